// A workspace can be set to store only the messages that are in events. Nobody knows at once which those are, so every
// message is stored at first, and goes once it has left the window without ever having been in an event. That takes two steps:
//
// 1. Every few minutes, the active run's writer notes which messages have settled, and queues an `erase` job.
// 2. That job deletes the chatter among them, beside detection and a small batch at a time.

import { difference } from "d3-array";
import { readCorrections } from "#graph/corrections/log.ts";
import type { Settled } from "#graph/erasure/chatter.ts";
import {
  deleteChatter,
  lockForChatter,
  noteChatterDone,
  readChatterDoneSeq,
  readIdsBefore,
} from "#graph/erasure/chatter.ts";
import { readOpenJobs, submitJob } from "#graph/jobs/queue.ts";
import { withLease } from "#graph/leases.ts";
import { readRuns } from "#graph/runs/run.ts";
import { discardCache } from "#graph/runs/savedState.ts";
import { readLatestSeen } from "#graph/runs/storedWindow.ts";
import { readAlertedIds } from "#graph/watchlists/alerts.ts";
import { WINDOW_MESSAGES, WINDOW_MS } from "#ml/ticks.ts";
import { PASSED_OVER_PER_WEIGHT } from "#pipeline/detect/runState.ts";
import type { Writer } from "#pipeline/detect/writer.ts";
import type { RunningJob } from "#pipeline/jobs/runningJob.ts";
import type { CorrectionRequest } from "#schema/correction.ts";
import { listMovedIds } from "#schema/correction.ts";
import type { EraseInput } from "./requests.ts";

/** Step 1. It does nothing while the last job is still at work. */
export async function requestChatterDeletion(writer: Writer): Promise<void> {
  const { graph, tracker } = writer;
  const { workspace, id: runId } = writer.run;
  if (tracker.window.size === 0 || (await readOpenJobs(graph, workspace, ["erase"])).length > 0) return;
  // The saved state and its journal hold whole messages, and a later deletion of one that has gone would not reach them. So
  // the state is saved first. A busy stream, whose deletions have it saved often anyway, does that only if the journal
  // reaches back past the window. The messages that its journal may hold although they never entered the window then wait.
  if (writer.journalWeight >= (writer.isBusy ? tracker.window.size : 1)) await writer.save();
  const { clock, window, passedOver } = tracker.position;
  const throughSeq =
    writer.run.cursor.afterSeq - (passedOver > 0 ? writer.journalWeight * PASSED_OVER_PER_WEIGHT : 0);
  const before = window[0].clock;
  const range = { afterSeq: await readChatterDoneSeq(graph, workspace), throughSeq };
  if ((await readIdsBefore(graph, workspace, range, before, 1)).length === 0) return;
  const lateIds = [...tracker.window.values()].flatMap(({ id, createdAt }) => (createdAt < before ? id : []));
  const settled = { runId, throughSeq, before, lateIds, clock };
  const input: EraseInput = { account: null, settled };
  await submitJob(graph, { kind: "erase", workspace, title: "Delete messages that are in no event", input });
}

/** The workspace is locked for each batch, and a live source waits meanwhile. */
const BATCH_MESSAGES = 1000;

/** Step 2, which gives how many messages went. What it has to leave, as during a re-detection, is left to the next job. */
export async function dropChatter({ graph, workspace, report }: RunningJob, noted: Settled): Promise<number> {
  const runs = await readRuns(graph, workspace);
  const run = runs.find(({ id, isActive }) => isActive && id === noted.runId);
  if (run === undefined) return 0;
  for (const { id } of runs) if (id !== run.id) await withLease(graph, id, () => discardCache(graph, id));
  // The run's state may be rebuilt at any moment, from the latest messages.
  const [earliest] = await readLatestSeen(graph, run, WINDOW_MESSAGES);
  const rebuiltFrom = Math.max(earliest?.createdAt ?? 0, noted.clock - WINDOW_MS);
  const settled = { ...noted, before: Math.min(noted.before, rebuiltFrom) };
  const spared = new Set([...settled.lateIds, ...(await readAlertedIds(graph, workspace))]);
  const doneSeq = await readChatterDoneSeq(graph, workspace);
  let count = 0;
  // A message that a deleted one referred to has been spared for its sake, and so is looked at again.
  for (let [afterSeq, again]: [number, string[]] = [doneSeq, []]; ; ) {
    const range = { afterSeq, throughSeq: settled.throughSeq };
    const page = await readIdsBefore(graph, workspace, range, settled.before, BATCH_MESSAGES);
    const ids = [...again, ...page.map(({ id }) => id)].filter((id) => !spared.has(id));
    if (page.length + ids.length === 0) break;
    report({ activity: "Deleting messages that are in no event", done: count });
    const deleted = await graph.transaction(async (transaction) => {
      if (!(await lockForChatter(transaction, workspace, run.id))) return undefined;
      const named = (await readCorrections(transaction, workspace)).flatMap(({ request }) =>
        listNamed(request),
      );
      return deleteChatter(transaction, workspace, [...difference(ids, named)], settled);
    });
    if (deleted === undefined) return count;
    count += deleted.count;
    [afterSeq, again] = [page.at(-1)?.seq ?? settled.throughSeq, deleted.referredIds];
  }
  await noteChatterDone(graph, workspace, doneSeq, settled);
  return count;
}

/** A message that an analyst has corrected stays, whether or not a run has followed that yet. */
function listNamed(request: CorrectionRequest): string[] {
  return request.kind === "triage" ? [request.messageId] : listMovedIds(request);
}
