// The `detect` job, which takes a workspace's active run through everything that waits for it: withdrawals, new
// messages, corrections and purges.

import { setTimeout } from "node:timers/promises";
import type { Graph } from "#graph/connection/graph.ts";
import { readStoresOnlyEvents, takeChatterTurn } from "#graph/erasure/chatter.ts";
import { readRunsToPurge, readWithdrawals } from "#graph/erasure/withdrawals.ts";
import { ensureActiveRun } from "#graph/runs/lifecycle.ts";
import { readLastSeq } from "#graph/workspaces.ts";
import { findCoordination } from "#pipeline/coordination/findCoordination.ts";
import { followCorrections, readPendingCorrections } from "#pipeline/correct/followCorrections.ts";
import { requestChatterDeletion } from "#pipeline/erase/chatter.ts";
import type { RunningJob } from "#pipeline/jobs/runningJob.ts";
import { resumeCascades } from "#pipeline/messages/cascades.ts";
import { maintain } from "#pipeline/models/maintenance.ts";
import type { DetectInput } from "#pipeline/runs/requests.ts";
import { hasQueuedDetection } from "#pipeline/runs/requests.ts";
import { watchBacklog } from "#pipeline/watch/liveWatch.ts";
import { once } from "#schema/helpers.ts";
import { MINUTE_MS } from "#schema/time.ts";
import { advanceRun } from "./advanceRun.ts";
import { followImport } from "./followImport.ts";
import { purgeDueRuns } from "./purge.ts";
import { resolvePlaces } from "./resolvePlaces.ts";
import type { Writer, WriterOptions } from "./writer.ts";
import { RETRY_MS, tryToWriteRun, writeRun } from "./writer.ts";

interface DetectOptions extends WriterOptions {
  /** Whether purges may be left to the next job, if one is waiting. */
  mayDeferPurges?: boolean;
}

/** Deleting chatter may begin with a save, so a stream does it this often, and an import of so many messages at once. */
const CHATTER_TURNS = { everyMs: 5 * MINUTE_MS, importMessages: 500 };
/** From this many messages on, a save takes so long that it pays to see whether the stream goes on. */
const COSTLY_SAVE_MESSAGES = 5000;
/** Longer than the time between a busy source's batches. */
const STREAM_PAUSE_MS = 3000;
/** Edited messages past this many get their places in context only when their event is next read again. */
const MOST_EDITS = 2000;

/** The run commits page by page, so another attempt goes on from the last page. */
export async function detectJob({
  graph,
  workspace,
  signal,
  report,
  recordDevice,
  input,
}: RunningJob<DetectInput>): Promise<{ summary: string }> {
  const options = { onProgress: report, onDevice: recordDevice, signal };
  if (input) {
    await followImport(graph, workspace, input.importJobId, options);
    return { summary: "A later detection takes the rest of the import." };
  }
  await resumeCascades(graph, workspace, "abandoned", { onProgress: report });
  await detectInWorkspace(graph, workspace, { ...options, mayDeferPurges: true });
  await maintain(graph, workspace);
  return { summary: "The events are up to date." };
}

/** Takes the active run through all that waits for it: messages, deletions and edits, corrections, places, alerts and coordination. */
export async function detectInWorkspace(
  graph: Graph,
  workspace: string,
  options: DetectOptions = {},
): Promise<void> {
  const wanted = await readLastSeq(graph, workspace);
  const editedIds: string[] = [];
  let [newCount, isSaveNear] = [0, false];
  for (let waits = 0; ; ) {
    // Asked again each time, since another writer may have done the work, or switched runs.
    const run = await ensureActiveRun(graph, workspace);
    newCount = Math.max(newCount, wanted - run.cursor.afterSeq);
    // The count starts anew if the workspace is emptied.
    const hasUnseen = run.cursor.afterSeq < Math.min(wanted, await readLastSeq(graph, workspace));
    if (!hasUnseen && (await readPendingCorrections(graph, run)).length === 0) break;
    const hasWritten = await tryToWriteRun(graph, run, options, async (writer) => {
      editedIds.push(...(await readEditedIds(writer)));
      // What has come since has a job of its own. Going on to it would hold back the alerts of these messages.
      await advanceRun(writer, { enoughSeq: wanted });
      await followCorrections(writer);
      ({ isSaveNear } = writer);
    });
    if (hasWritten) continue;
    if (waits++ === 0) options.onProgress?.({ activity: "Waiting for another detection in this workspace" });
    await setTimeout(RETRY_MS, null, { signal: options.signal });
  }
  await placeAndAlert(graph, workspace, editedIds, options);
  const patienceMs = wanted >= COSTLY_SAVE_MESSAGES ? STREAM_PAUSE_MS : 0;
  const isStreamBusy = once(
    async () => Boolean(options.mayDeferPurges) && awaitNextJob(graph, workspace, patienceMs),
  );
  await findCoordination(graph, workspace, { ...options, isStreamBusy });
  await tidyUp(graph, workspace, options, { newCount, isSaveNear, isStreamBusy });
}

async function readEditedIds({ graph, run }: Writer): Promise<string[]> {
  return (await readWithdrawals(graph, run.id, MOST_EDITS)).map(({ id }) => id);
}

async function placeAndAlert(
  graph: Graph,
  workspace: string,
  editedIds: string[],
  options: WriterOptions,
): Promise<void> {
  await resolvePlaces(graph, workspace, { ...options, editedIds });
  await watchBacklog(graph, workspace, options.signal, () =>
    findCoordination(graph, workspace, { ...options, isForAlert: true }),
  );
}

interface Aftermath {
  newCount: number;
  isSaveNear: boolean;
  isStreamBusy(): Promise<boolean>;
}

/** Does what needs the state to be saved: purges, the deletion of chatter, and emptying a long journal. */
async function tidyUp(
  graph: Graph,
  workspace: string,
  given: WriterOptions,
  { newCount, isSaveNear, isStreamBusy }: Aftermath,
): Promise<void> {
  let isChatterDue = false;
  if (await readStoresOnlyEvents(graph, workspace)) {
    const isImport = newCount >= CHATTER_TURNS.importMessages && !(await isStreamBusy());
    isChatterDue = await takeChatterTurn(graph, workspace, isImport ? 0 : CHATTER_TURNS.everyMs);
  }
  const isSaveDue = isSaveNear || isChatterDue;
  if (!isSaveDue && (await readRunsToPurge(graph, workspace)).length === 0) return;
  const isBusy = await isStreamBusy();
  const options = isBusy ? { ...given, keepUp: (writer: Writer) => keepUp(writer, given) } : given;
  // A purge that comes first lets them all share one save.
  await purgeDueRuns(graph, workspace, isBusy && !isSaveDue, options);
  if (!isSaveDue) return;
  await writeRun(graph, await ensureActiveRun(graph, workspace), options, async (writer) => {
    if (writer.isSaveNear) await writer.save();
    if (isChatterDue) await requestChatterDeletion(writer);
  });
}

/** Takes one round of new messages all the way, or their alerts would wait for the save, and then hold up the stream. */
async function keepUp(writer: Writer, options: WriterOptions): Promise<void> {
  const { graph } = writer;
  const { workspace, commits } = writer.run;
  const editedIds = await readEditedIds(writer);
  await advanceRun(writer, { enoughSeq: 0 });
  if (writer.run.commits === commits) return;
  await placeAndAlert(graph, workspace, editedIds, options);
  await findCoordination(graph, workspace, { ...options, isStreamBusy: async () => true });
}

/** Tells whether another `detect` job is queued, or comes within `patienceMs`. */
async function awaitNextJob(graph: Graph, workspace: string, patienceMs: number): Promise<boolean> {
  for (const deadline = Date.now() + patienceMs; ; await setTimeout(RETRY_MS)) {
    if (await hasQueuedDetection(graph, workspace)) return true;
    if (Date.now() >= deadline) return false;
  }
}
