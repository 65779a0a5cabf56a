// Takes a run through the stored messages that it has not seen, a page at a time, in rounds until it has caught up.

import { Readable } from "node:stream";
import type { Run } from "#graph/runs/run.ts";
import { readLastSeq } from "#graph/workspaces.ts";
import type { Detector } from "#ml/detectors/detector.ts";
import { countSeen } from "#ml/ticks.ts";
import type { Tracker } from "#ml/tracker/state.ts";
import { followCorrections, readPendingCorrections } from "#pipeline/correct/followCorrections.ts";
import { keepVectors } from "#pipeline/encoder.ts";
import { divideWork } from "#pipeline/jobs/parts.ts";
import { exportSnapshots } from "#pipeline/snapshot/pages.ts";
import type { Changes } from "#schema/changes.ts";
import { inBatches } from "#schema/helpers.ts";
import type { ProgressListener } from "#schema/progress.ts";
import type { Snapshot } from "#schema/snapshot.ts";
import { stepWithEntry } from "./runState.ts";
import { followWithdrawals } from "./withdrawals.ts";
import type { Writer } from "./writer.ts";

/** From two pages of messages on, a round is a large import's. */
export const LARGE_ROUND = 10_000;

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
