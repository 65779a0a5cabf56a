// Readies a checkout for `npm pack`, `npm test` and the Docker image.
import { ensureBuilt } from "./build.js";
import { loadTypeScript } from "./loadTypeScript.js";

await loadTypeScript();
await ensureBuilt();
const { exitAfter, stopSignal } = await import("../apps/cli/exit.ts");
const { ensureWebApp } = await import("../apps/cli/webBuild.ts");

await exitAfter(() => ensureWebApp(stopSignal()));
