// The `detect` job, which takes a workspace's active run through everything that waits for it: withdrawals, new
// messages, corrections and purges.

import { Readable } from "node:stream";
import { setTimeout } from "node:timers/promises";
import type { Graph } from "#graph/connection/graph.ts";
import { readStoresOnlyEvents, takeChatterTurn } from "#graph/erasure/chatter.ts";
import { readRunsToPurge, readWithdrawals } from "#graph/erasure/withdrawals.ts";
import { readJobs, readOpenJobs } from "#graph/jobs/queue.ts";
import { readSettledSeq } from "#graph/messages/reads.ts";
import { ensureActiveRun } from "#graph/runs/lifecycle.ts";
import type { Run } from "#graph/runs/run.ts";
import { readLastSeq } from "#graph/workspaces.ts";
import type { Detector } from "#ml/detectors/detector.ts";
import { countSeen } from "#ml/ticks.ts";
import type { Tracker } from "#ml/tracker/state.ts";
import { findCoordination } from "#pipeline/coordination/findCoordination.ts";
import { followCorrections, readPendingCorrections } from "#pipeline/correct/followCorrections.ts";
import { keepVectors } from "#pipeline/encoder.ts";
import { requestChatterDeletion } from "#pipeline/erase/chatter.ts";
import { divideWork } from "#pipeline/jobs/parts.ts";
import type { RunningJob } from "#pipeline/jobs/runningJob.ts";
import { resumeCascades } from "#pipeline/messages/cascades.ts";
import { maintain } from "#pipeline/models/maintenance.ts";
import type { DetectInput } from "#pipeline/runs/requests.ts";
import { exportSnapshots } from "#pipeline/snapshot/pages.ts";
import { watchBacklog } from "#pipeline/watch/liveWatch.ts";
import type { Changes } from "#schema/changes.ts";
import { inBatches, once } from "#schema/helpers.ts";
import type { ProgressListener } from "#schema/progress.ts";
import type { Snapshot } from "#schema/snapshot.ts";
import { MINUTE_MS } from "#schema/time.ts";
import { purgeDueRuns } from "./purge.ts";
import { resolvePlaces } from "./resolvePlaces.ts";
import { stepWithEntry } from "./runState.ts";
import { followWithdrawals } from "./withdrawals.ts";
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
  if (input) {
    await followImport(graph, workspace, input.importJobId, {
      onProgress: report,
      onDevice: recordDevice,
      signal,
    });
    return { summary: "A later detection takes the rest of the import." };
  }
  await resumeCascades(graph, workspace, "abandoned", { onProgress: report });
  await detectInWorkspace(graph, workspace, {
    onProgress: report,
    onDevice: recordDevice,
    signal,
    mayDeferPurges: true,
  });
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
      for (const { id } of await readWithdrawals(graph, run.id, MOST_EDITS)) editedIds.push(id);
      // What has come since has a job of its own. Going on to it would hold back the alerts of these messages.
      await advanceRun(writer, { enoughSeq: wanted });
      await followCorrections(writer);
      ({ isSaveNear } = writer);
    });
    if (hasWritten) continue;
    if (waits++ === 0) options.onProgress?.({ activity: "Waiting for another detection in this workspace" });
    await setTimeout(RETRY_MS, null, { signal: options.signal });
  }
  await resolvePlaces(graph, workspace, { ...options, editedIds });
  await watchBacklog(graph, workspace, options.signal);
  const patienceMs = wanted >= COSTLY_SAVE_MESSAGES ? STREAM_PAUSE_MS : 0;
  const isStreamBusy = once(
    async () => Boolean(options.mayDeferPurges) && awaitNextJob(graph, workspace, patienceMs),
  );
  await findCoordination(graph, workspace, { ...options, isStreamBusy });
  await tidyUp(graph, workspace, options, { newCount, isSaveNear, isStreamBusy });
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
  const options = isBusy ? { ...given, keepUp } : given;
  // A purge that comes first lets them all share one save.
  await purgeDueRuns(graph, workspace, isBusy && !isSaveDue, options);
  if (!isSaveDue) return;
  await writeRun(graph, await ensureActiveRun(graph, workspace), options, async (writer) => {
    if (writer.isSaveNear) await writer.save();
    if (isChatterDue) await requestChatterDeletion(writer);
  });
}

/** Takes one round of new messages. Their places and alerts follow in the job that they have queued. */
function keepUp(writer: Writer): Promise<void> {
  return advanceRun(writer, { enoughSeq: 0 });
}

/** From two pages of messages on, a round is a large import's. */
const LARGE_ROUND = 10_000;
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
    if (!isRunning || (await awaitNextJob(graph, workspace, 0))) return;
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

/** Tells whether another `detect` job is queued, or comes within `patienceMs`. */
async function awaitNextJob(graph: Graph, workspace: string, patienceMs: number): Promise<boolean> {
  for (const deadline = Date.now() + patienceMs; ; await setTimeout(RETRY_MS)) {
    const jobs = await readOpenJobs(graph, workspace, ["detect"]);
    if (jobs.some(({ status }) => status === "queued")) return true;
    if (Date.now() >= deadline) return false;
  }
}

interface AdvanceOptions {
  onCommit?(changes: Changes): void;
  /** It begins no further round once it has come this far. */
  enoughSeq?: number;
  /** It leaves the messages after this one. */
  mostSeq?: number;
}

/** Takes a run through the messages that it has not seen, with a commit for each page, and through its withdrawals. */
export async function advanceRun(
  writer: Writer,
  { onCommit, enoughSeq = Number.POSITIVE_INFINITY, mostSeq = Number.POSITIVE_INFINITY }: AdvanceOptions = {},
): Promise<void> {
  const { graph } = writer;
  const { workspace } = writer.run;
  for (let lastBacklog = Number.POSITIVE_INFINITY; ; ) {
    const lastSeq = Math.min(mostSeq, await readLastSeq(graph, workspace));
    const { cursor } = writer.run;
    const backlog = lastSeq - cursor.afterSeq;
    // A live stream never lets it finish, so it stops once another round would gain nothing.
    if (backlog <= 0 || backlog >= lastBacklog) break;
    if (!cursor.after) lastBacklog = backlog;

    // Before the messages up to lastSeq, among which may be one that was withdrawn and came back.
    await followWithdrawals(writer);
    const report = (done: number): void =>
      writer.report({ activity: "Detecting events", done, total: lastSeq, unit: "messages" });
    report(countSeen(writer.tracker.position));
    const range = cursor.after ? cursor : { afterSeq: cursor.afterSeq, throughSeq: lastSeq };
    await detectRange(writer, range, (changes, seen) => {
      onCommit?.(changes);
      report(seen);
    });

    const progress = { cursor: { afterSeq: range.throughSeq, throughSeq: range.throughSeq } };
    // After a large import there is time to save, which spares the next reader of the state the journal.
    const isLarge = !writer.isSaving && isBacklog(writer.tracker, Math.min(backlog, writer.journalWeight));
    if (isLarge && (await readLastSeq(graph, workspace)) === range.throughSeq)
      await writer.commit({ progress });
    else await writer.commitProgress(progress);
    if (range.throughSeq >= enoughSeq) break;
  }
}

/** A stream that brings this many messages in one step would fall far behind during a save, and its alerts with it. */
const BUSY_STEP = 50;

/** While one page is detected, Neo4j stores the last and reads the next. */
async function detectRange(
  writer: Writer,
  range: Run["cursor"],
  onCommit: (changes: Changes, seen: number) => void,
): Promise<void> {
  const { graph, state } = writer;
  const { workspace, isActive } = writer.run;
  const detector = await writer.openDetector();
  const pages: AsyncIterable<Snapshot> = Readable.from(exportSnapshots(graph, workspace, range, detector), {
    highWaterMark: 1,
  });
  const count = range.throughSeq - range.afterSeq;
  const isBehind = count >= BUSY_STEP || isBacklog(state.tracker, count);
  let taken = range.taken ?? 0;
  let committed = Promise.resolve();
  try {
    for await (const snapshot of pages) {
      graph.checkRoom();
      await readAhead(detector, snapshot, (progress) => writer.report(progress));
      const { changes, entry } = await stepWithEntry(detector, state, snapshot);
      const seen = countSeen(state.tracker.position);
      const last = snapshot.ids.length - 1;
      const after = { createdAt: snapshot.createdAt[last], id: snapshot.ids[last] };
      taken += snapshot.ids.length;
      await committed;
      // Analysts need not wait for a long import. A new run cannot place their corrections before its end.
      const isCorrected = isActive && (await readPendingCorrections(graph, writer.run)).length > 0;
      committed = writer
        .commit({
          changes,
          entry,
          progress: { cursor: { ...range, after, taken } },
          isBehind,
          isCatchingUp: count >= LARGE_ROUND,
          arrivedIds: snapshot.ids,
        })
        .then(() => onCommit(changes, seen));
      // Its failure is met when it is next awaited.
      committed.catch(() => {});
      if (isCorrected) await committed.then(() => followCorrections(writer));
    }
  } finally {
    await committed;
  }
}

/** Whether this many messages are a backlog or an import, rather than a stream's next few. */
function isBacklog({ window }: Tracker, messageCount: number): boolean {
  return messageCount > window.size / 10;
}

/** About half a second of one core. */
const TEXTS_PER_PART = 64;

/**
 * Embeds what a detector will read of a page, on all the workers that there are. Tracking, which must go in
 * order, then finds the vectors ready.
 */
export async function readAhead(
  detector: Detector,
  snapshot: Snapshot,
  onProgress?: ProgressListener,
): Promise<void> {
  // The encoder batches texts of one length. Longest first, so that the workers finish together.
  const texts = [...new Set(detector.textsToEncode?.(snapshot))].sort((a, b) => b.length - a.length);
  if (texts.length <= TEXTS_PER_PART) return;
  const parts = inBatches(texts, TEXTS_PER_PART);
  const vectors = new Map<string, Float32Array>();
  const report = (): void =>
    onProgress?.({ activity: "Embedding", done: vectors.size, total: texts.length, unit: "texts" });
  report();
  for await (const part of divideWork("embed", parts)) {
    for (const vector of part) vectors.set(texts[vectors.size], vector);
    report();
  }
  keepVectors(vectors);
}
