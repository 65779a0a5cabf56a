// What `start` does before it serves. The serving itself is in ../serve.ts.

import { once } from "node:events";
import { createServer } from "node:http";
import { listen } from "#apps/api/listen.ts";
import { checkFiles, checkReadOptions } from "#pipeline/files/checks.ts";
import { readRedisUrl } from "#pipeline/jobs/parts.ts";
import { claimHome } from "../homeClaim.ts";
import { type ReadFlags, toReadOptions } from "../options.ts";
import { hostSetting, portSetting, providerSetting, publicOriginSetting, rateSetting } from "../settings.ts";
import { tell } from "../terminal.ts";

/** Checks all that can be checked at once, and only then loads and starts the rest. */
export async function start(
  files: string[],
  { worker, ...flags }: { worker: boolean } & ReadFlags,
): Promise<void> {
  const port = portSetting();
  const host = hostSetting();
  const publicOrigin = publicOriginSetting();
  const requestsPerMinute = rateSetting();
  const provider = providerSetting();
  readRedisUrl();
  const reading = toReadOptions(flags);
  checkReadOptions(reading);
  await checkFiles(files);
  claimHome();
  const probe = createServer();
  await listen(probe, port, host);
  await once(probe.close(), "close");
  if (process.env.HOST && !host) tell("HOST is not an IP address, so Groundswell listens on 127.0.0.1 only.");
  await (await import("../serve.ts")).serve(files, {
    port,
    host,
    publicOrigin,
    requestsPerMinute,
    provider,
    hasWorker: worker,
    reading,
  });
}
