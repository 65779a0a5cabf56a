import { setTimeout } from "node:timers/promises";
import type { Graph } from "#graph/connection/graph.ts";
import { purgeHistory } from "#graph/erasure/purgeHistory.ts";
import { readExpiredIds, readRetentionDays, readUnusedIds } from "#graph/erasure/retention.ts";
import { readKeptRuns } from "#graph/runs/keptRuns.ts";
import { withLease } from "#graph/runs/lease.ts";
import { readRuns } from "#graph/runs/run.ts";
import { readWithdrawals } from "#graph/withdrawals/readWithdrawals.ts";
import { followWithdrawals } from "#pipeline/detect/followWithdrawals.ts";
import { openWriter, RETRY_MS } from "#pipeline/detect/writer.ts";
import { BATCH_MESSAGES } from "#pipeline/import/cutBatches.ts";
import type { Ledgers } from "#pipeline/import/store/Ledgers.ts";
import { requestDetection } from "#pipeline/jobs/requestDetection.ts";
import type { RunningJob } from "#pipeline/jobs/runningJob.ts";
import type { Instant } from "#schema/message.ts";
import { amendLedgers } from "./amendLedgers.ts";
import { replaceRuns } from "./replaceRuns.ts";
import { cutoffOf } from "./setRetention.ts";

/** Deletes the messages that are past the workspace's retention, with their history. Gives how many. */
export async function expireMessages(job: RunningJob): Promise<number> {
  const { graph, workspace, report } = job;
  const days = await readRetentionDays(graph, workspace);
  if (days === null) return 0;
  const cutoff = cutoffOf(days);
  const expire = (ids: string[]): Promise<unknown> =>
    amendLedgers(graph, workspace, ids, (ledgers) => dropOld(ledgers, ids, cutoff));
  let count = 0;
  for (;;) {
    const ids = await readExpiredIds(graph, workspace, cutoff, BATCH_MESSAGES);
    if (ids.length === 0) break;
    report(`Deleting old messages: ${count}`);
    await expire(ids);
    count += ids.length;
  }
  for (let after: string | undefined = ""; after !== undefined; ) {
    const ids = await readUnusedIds(graph, workspace, after, BATCH_MESSAGES);
    await expire(ids);
    after = ids.at(-1);
  }
  const isEmptied =
    count > 0 && (await readExpiredIds(graph, workspace, Number.MAX_SAFE_INTEGER, 1)).length === 0;
  // No later message would push these out of the detector's window.
  if (isEmptied) await replaceRuns(job);
  else for (const { id } of await readKeptRuns(graph, workspace)) await followIn(job, id);
  await purgeHistory(graph, workspace, cutoff);
  if (count > 0) await requestDetection(graph, workspace);
  return count;
}

/** Unlike a deletion, it leaves no tombstone, and spares the reposts, which keep the text that they had borrowed. */
async function dropOld(ledgers: Ledgers, ids: readonly string[], cutoff: Instant): Promise<void> {
  for (const ledger of ids.map((id) => ledgers.get(id))) {
    const isOld = ledger.shown
      ? ledger.shown.message.createdAt < cutoff
      : ledger.versions.every(({ message }) => message.createdAt < cutoff);
    if (!isOld) continue;
    ledger.versions = [];
    ledgers.changed.add(ledger);
  }
  await ledgers.includeReposts();
  for (const { shown, versions } of ledgers.changed) {
    for (const version of versions) if (version.origin === shown?.origin) version.message = shown.message;
  }
}

/** Also in a run that is not active, which would otherwise keep the words until it is. */
async function followIn({ graph, workspace, signal }: RunningJob, runId: string): Promise<void> {
  while (await hasWithdrawals(graph, runId)) {
    const hadLease = await withLease(graph, runId, async (lease) => {
      const run = (await readRuns(graph, workspace)).find(({ id }) => id === runId);
      if (run) await followWithdrawals(await openWriter(graph, lease, run));
    });
    if (hadLease) return;
    await setTimeout(RETRY_MS, null, { signal });
  }
}

async function hasWithdrawals(graph: Graph, runId: string): Promise<boolean> {
  return (await readWithdrawals(graph, runId, 1)).length > 0;
}
