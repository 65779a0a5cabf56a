// Counts what became of a batch's messages, for an import's report or a source's counts.

import type { MessageHistory, Version } from "#graph/messages/history.ts";
import type { Amendment } from "#graph/messages/writes.ts";
import { countReading } from "#pipeline/files/report.ts";
import type { ImportReport, Origin } from "#schema/import.ts";
import type { Instant } from "#schema/message.ts";
import type { Reading } from "#schema/reading.ts";
import { formatTime } from "#schema/time.ts";

const WAITING = "a repost whose original is not in the workspace";
const DELETED = "a message that was deleted or replaced";

/** What became of a batch. Each of its messages is added, duplicate or skipped. */
export interface StoredCounts {
  added: number;
  duplicate: number;
  /** The reason, by record. */
  skipped: Map<object, string>;
  /** The records that were kept under their spare id. */
  renamed: Set<object>;
  /** The duplicates whose id is held with another time, and that time. */
  keptTimes: Map<object, Instant>;
  /** Reposts from this origin that were skipped for want of their original, and are in the workspace now. */
  released: number;
  edited: number;
  deleted: number;
  /** The ids about which this origin has said something new, where an undo has to look. */
  claimedIds: string[];
}

/** Counts a batch as it is entered, so that the result does not depend on where batches are cut. */
export class BatchCounter {
  readonly counts: StoredCounts = {
    added: 0,
    duplicate: 0,
    skipped: new Map(),
    renamed: new Set(),
    keptTimes: new Map(),
    released: 0,
    edited: 0,
    deleted: 0,
    claimedIds: [],
  };
  /** The batch's new messages, in their order. */
  readonly arrivals: Map<MessageHistory, "added" | "waiting"> = new Map();

  constructor(private readonly origin: Origin | null) {}

  add(history: MessageHistory): void {
    this.arrivals.set(history, "added");
    this.counts.added++;
  }

  repeat(isEdit: boolean): void {
    this.counts.duplicate++;
    if (isEdit) this.counts.edited++;
  }

  wait(record: object, history: MessageHistory): void {
    this.arrivals.set(history, "waiting");
    this.counts.skipped.set(record, WAITING);
  }

  passOverDeleted(record: object): void {
    this.counts.skipped.set(record, DELETED);
  }

  /** Counts a message that has gone or appeared since it was entered. */
  countChange(history: MessageHistory, wasShown: boolean, shown: Version | undefined): void {
    if (wasShown && !shown) {
      const isReplaced = history.removals.some(({ kind }) => kind === "replacement");
      this.counts[isReplaced ? "edited" : "deleted"]++;
    } else if (!wasShown && shown?.origin === this.origin) this.counts.released++;
  }

  countAmendments(amendments: readonly Amendment[]): void {
    for (const { history, shown } of amendments) {
      this.countChange(history, history.shown !== undefined || this.arrivals.get(history) === "added", shown);
      if ([...history.versions, ...history.removals].some(({ origin }) => origin === this.origin))
        this.counts.claimedIds.push(history.id);
    }
  }
}

/** Adds a batch's readings to a report, with what became of them. */
export function addToReport(report: ImportReport, readings: readonly Reading[], counts: StoredCounts): void {
  for (const reading of readings) countReading(report, asStored(reading, counts));
  const { added, duplicate, edited, deleted } = counts;
  // What appears without having waited is the message of an account that is active again.
  const released = Math.min(
    counts.released,
    report.skips.find(({ reason }) => reason === WAITING)?.count ?? 0,
  );
  report.added += added + released;
  report.skipped -= released;
  report.duplicate += duplicate;
  report.edited += edited;
  report.deleted = Math.max(0, report.deleted + deleted - (counts.released - released));
  for (const skip of report.skips) if (skip.reason === WAITING) skip.count -= released;
  report.skips = report.skips.filter(({ count }) => count > 0);
}

function asStored(reading: Reading, { skipped, renamed, keptTimes }: StoredCounts): Reading {
  if (reading.outcome !== "message") return reading;
  const reason = skipped.get(reading);
  if (reason !== undefined) return { outcome: "skipped", reason, file: reading.file, line: reading.line };
  const keptTime = keptTimes.get(reading);
  if (keptTime !== undefined) {
    const times = `${formatTime(keptTime)}, which stays, and not ${formatTime(reading.message.createdAt)}`;
    return {
      ...reading,
      warning: `its id came before with the time ${times}; if that is wrong, undo the import that brought it`,
    };
  }
  if (!renamed.has(reading)) return reading;
  return {
    ...reading,
    warning: `its id is that of another message, so it was kept as ${JSON.stringify(reading.spareId)}`,
  };
}
