// The `detect` job that runs beside a large import, so that its events need not wait for its end.

import { setTimeout } from "node:timers/promises";
import type { Graph } from "#graph/connection/graph.ts";
import { readJobs } from "#graph/jobs/queue.ts";
import { readSettledSeq } from "#graph/messages/reads.ts";
import { ensureActiveRun } from "#graph/runs/lifecycle.ts";
import { readLastSeq } from "#graph/workspaces.ts";
import { hasQueuedDetection } from "#pipeline/runs/requests.ts";
import { MINUTE_MS } from "#schema/time.ts";
import { advanceRun, LARGE_ROUND } from "./advanceRun.ts";
import { purgeDueRuns } from "./purge.ts";
import type { WriterOptions } from "./writer.ts";
import { tryToWriteRun } from "./writer.ts";

/** An import that stores nothing for this long may have lost its process. */
const IMPORT_PATIENCE_MS = 30_000;
const IMPORT_POLL_MS = 500;

/**
 * Takes the active run through the messages of an import that is under way, in whole ticks, so that it finds what it
 * would have found afterwards. It gives way to any other detection, such as the one that the import queues at its end.
 */
export async function followImport(
  graph: Graph,
  workspace: string,
  importJobId: string,
  options: WriterOptions,
  round: number = LARGE_ROUND,
): Promise<void> {
  // The job before may have left its purges to this one, which can last as long as the import does.
  await purgeDueRuns(graph, workspace, false, options);
  for (let [storedSeq, storedAt, triedSeq] = [0, Date.now(), 0]; ; ) {
    await setTimeout(IMPORT_POLL_MS, null, { signal: options.signal });
    const isRunning = (await readJobs(graph, [importJobId])).get(importJobId)?.status === "running";
    if (!isRunning || (await hasQueuedDetection(graph, workspace))) return;
    const throughSeq = await readLastSeq(graph, workspace);
    if (throughSeq !== storedSeq) [storedSeq, storedAt] = [throughSeq, Date.now()];
    else if (Date.now() - storedAt > IMPORT_PATIENCE_MS) return;
    if (throughSeq - triedSeq < round) continue;
    triedSeq = throughSeq;
    await tryToWriteRun(graph, await ensureActiveRun(graph, workspace), options, async (writer) => {
      const { tickMs = MINUTE_MS } = await writer.openDetector();
      const range = { afterSeq: writer.run.cursor.afterSeq, throughSeq };
      await advanceRun(writer, { mostSeq: await readSettledSeq(graph, workspace, range, tickMs) });
    });
  }
}
