import { Readable } from "node:stream";
import { readLastSeq } from "#graph/workspaces/readLastSeq.ts";
import type { Detector } from "#ml/detectors/detector.ts";
import { followLog } from "#pipeline/correct/followLog.ts";
import { exportSnapshots } from "#pipeline/snapshot/exportSnapshots.ts";
import { type Changes, noChanges } from "#schema/changes.ts";
import type { Snapshot } from "#schema/snapshot.ts";
import { followWithdrawals } from "./followWithdrawals.ts";
import { restoreDetector } from "./journal/restore.ts";
import { stepWithEntry } from "./journal/stepWithEntry.ts";
import { keepWarm } from "./journal/warmStates.ts";
import { readAhead } from "./readAhead.ts";
import type { Writer } from "./writer.ts";

/** Takes a run through the messages that it has not seen, with a commit for each page, and then through the log. */
export async function advanceRun(
  writer: Writer,
  detector: Detector,
  onProgress?: (line: string) => void,
  onCommit?: (changes: Changes) => void,
): Promise<void> {
  const { graph, tracker } = writer;
  const { workspace, isActive } = writer.run;
  const state = { tracker, detector: await restoreDetector(graph, writer.run, detector) };
  const report = (lastSeq: number): void => {
    const [done, all] = [tracker.position.arrivals, lastSeq].map((count) => count.toLocaleString("en"));
    onProgress?.(`Detecting events: ${done} of ${all} messages`);
  };
  for (let lastBacklog = Number.POSITIVE_INFINITY; ; ) {
    const lastSeq = await readLastSeq(graph, workspace);
    const { cursor } = writer.run;
    const backlog = lastSeq - cursor.afterSeq;
    // A live stream never lets it finish, so it stops once another round would gain nothing.
    if (backlog <= 0 || backlog >= lastBacklog) break;
    if (!cursor.after) lastBacklog = backlog;
    // Before the messages up to lastSeq, among which may be one that was withdrawn and came back.
    await followWithdrawals(writer);
    report(lastSeq);
    const range = cursor.after ? cursor : { afterSeq: cursor.afterSeq, throughSeq: lastSeq };
    // The stream reads the next page while this one is detected.
    const pages: AsyncIterable<Snapshot> = Readable.from(exportSnapshots(graph, workspace, range), {
      highWaterMark: 1,
    });
    for await (const snapshot of pages) {
      graph.checkRoom();
      await readAhead(detector, snapshot, onProgress);
      const { changes, entry } = await stepWithEntry(detector, state, snapshot);
      const last = snapshot.ids.length - 1;
      const after = { createdAt: snapshot.createdAt[last], id: snapshot.ids[last] };
      const taken = (writer.run.cursor.taken ?? 0) + snapshot.ids.length;
      await writer.commit({ changes, state, entry, progress: { cursor: { ...range, after, taken } } });
      onCommit?.(changes);
      report(lastSeq);
      // Analysts need not wait for a long import. A new run cannot place their corrections before its end.
      if (isActive) await followLog(writer);
    }
    const finished = { afterSeq: range.throughSeq, throughSeq: range.throughSeq };
    // After a large import there is time to save, which spares the next reader of the state the journal.
    const isLarge = Math.min(backlog, writer.journalWeight) > tracker.window.size / 10;
    const saves = isLarge && (await readLastSeq(graph, workspace)) === range.throughSeq;
    await writer.commit({ changes: noChanges(), state: saves ? state : {}, progress: { cursor: finished } });
  }
  await followLog(writer);
  keepWarm(writer.run, "detector", state.detector, tracker.window.size);
}
