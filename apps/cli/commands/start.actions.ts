// What `start` does before it serves. The serving itself is in ../serve.ts.

import { once } from "node:events";
import { createServer } from "node:http";
import { listen } from "#apps/api/listen.ts";
import { checkFiles, checkReadOptions } from "#pipeline/files/checks.ts";
import { readRedisUrl } from "#pipeline/jobs/parts.ts";
import { Stopped, stopSignal } from "../exit.ts";
import { claimHome } from "../homeClaim.ts";
import { type ReadFlags, toReadOptions } from "../options.ts";
import type { ServeOptions } from "../serve.ts";
import { hostSetting, portSetting, providerSetting, publicOriginSetting, rateSetting } from "../settings.ts";
import { withGraph } from "../store.ts";
import { tell } from "../terminal.ts";
import { ensureWebApp } from "../webBuild.ts";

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
  const options = { port, host, publicOrigin, requestsPerMinute, provider, hasWorker: worker, reading };
  await startTogether(files, options);
}

/** The web app is built, and the server's code is loaded, while Neo4j downloads and starts. */
async function startTogether(
  files: string[],
  options: Omit<ServeOptions, "webApp" | "onReady">,
): Promise<void> {
  const ended = new AbortController();
  const webApp = ensureWebApp(AbortSignal.any([stopSignal(), ended.signal]));
  // Its failure is met where `serve` waits for it.
  const building = webApp.catch(() => {});
  const load = (): Promise<typeof import("../serve.ts")> => import("../serve.ts");
  let isReady = false;
  const onReady = (): void => {
    isReady = true;
  };
  try {
    await withGraph(
      async (...store) => (await load()).serve(...store, files, { ...options, webApp, onReady }),
      {
        onLaunch: () => void load().catch(() => {}),
      },
    );
  } catch (error) {
    // Being stopped is how serving ends well.
    if (!(isReady && error instanceof Stopped)) throw error;
  } finally {
    ended.abort();
    await building;
  }
}
