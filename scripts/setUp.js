// Readies a checkout for `npm pack`, and with --downloads for `npm test`.
import { loadTypeScript } from "./loadTypeScript.js";

await loadTypeScript();
const { exitAfter } = await import("../apps/cli/exitAfter.ts");
const { ensureWebApp } = await import("../apps/cli/ensureWebApp.ts");
const { showProgress } = await import("../apps/cli/showProgress.ts");
const { stopSignal } = await import("../apps/cli/stopSignal.ts");

await exitAfter(async () => {
  if (process.argv.includes("--downloads")) {
    // Here rather than in the tests, which run side by side and would each fetch it.
    const { fetchEncoderFiles } = await import("../pipeline/models/fetchEncoderFiles.ts");
    await fetchEncoderFiles(showProgress);
  }
  await ensureWebApp(stopSignal());
});
