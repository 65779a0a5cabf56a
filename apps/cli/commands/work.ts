import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { startWorker } from "#apps/worker/startWorker.ts";
import { redisUrl } from "#pipeline/jobs/redisUrl.ts";
import { log } from "#pipeline/log.ts";
import { LANES, type Lane } from "#schema/lanes.ts";
import { homeDirectory } from "../settings.ts";
import { Stopped } from "../stopSignal.ts";
import { tell } from "../tell.ts";
import { withGraph } from "../withGraph.ts";

const PULSE_MS = 10_000;

export async function work({ only: lanes = [...LANES] }: { only?: Lane[] }): Promise<void> {
  const source = redisUrl() ? "Redis" : "Neo4j";
  await mkdir(homeDirectory(), { recursive: true });
  let pulsedAt = 0;
  // For a health check, which can tell from the file's age whether the worker reaches its servers.
  const onPoll = async (): Promise<void> => {
    if (Date.now() - pulsedAt < PULSE_MS) return;
    pulsedAt = Date.now();
    await writeFile(join(homeDirectory(), "worker-pulse"), new Date().toISOString());
  };
  await withGraph(async (graph, signal, address) => {
    const { stopped } = await startWorker({
      graph,
      address,
      signal,
      lanes,
      onTrouble: (line) => log.warn(line),
      onNews: (line) => log.info(line),
      onPoll,
    });
    tell(`Taking jobs from ${source}: ${lanes.join(", ")}.`);
    await stopped;
  }).catch((error: unknown) => {
    // Being stopped is how a worker ends well.
    if (!(error instanceof Stopped)) throw error;
  });
}
