import { once } from "node:events";
import { createServer } from "node:http";
import { listen } from "#apps/api/listen.ts";
import { checkFiles } from "#pipeline/files/checkFiles.ts";
import { claimHome } from "../serving.ts";
import { portSetting } from "../settings.ts";

/** Checks all that can be checked at once, and only then loads and starts the rest. */
export async function start(files: string[]): Promise<void> {
  const port = portSetting();
  await checkFiles(files);
  claimHome();
  const probe = createServer();
  await listen(probe, port);
  await once(probe.close(), "close");
  await (await import("../serve.ts")).serve(files, port);
}
