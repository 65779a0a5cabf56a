// Readies a checkout for `npm pack` and `npm test`.
import { loadTypeScript } from "./loadTypeScript.js";

await loadTypeScript();
const { exitAfter } = await import("../apps/cli/exitAfter.ts");
const { ensureWebApp } = await import("../apps/cli/ensureWebApp.ts");
const { stopSignal } = await import("../apps/cli/stopSignal.ts");

await exitAfter(() => ensureWebApp(stopSignal()));
