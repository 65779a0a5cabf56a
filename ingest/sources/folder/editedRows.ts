// Finds the rows that were edited when their file was rewritten. A table does not tell of its edits, and a collector that
// overwrites its file with its newest rows makes none, so a row that has gone is paired with a new one only on evidence.
//
// The rows that both versions have divide the others into stretches. A row that has gone and a new one are taken for
// two versions of one message in these cases:
//
// 1. They have the same id, which is more than a row number, and the same time or text.
// 2. They are in the same stretch, which is small beside the rest of the file, and differ in one thing or have like texts.
// 3. Nearly all the rows of a longer stretch have kept their text, or their author and time, as when a spreadsheet
//    drops the seconds.
// 4. They have the same author and time and a like text, wherever the new one now is, and other rows have stayed.
//
// What two rows have in common counts only if no other row has it, since many may share an author and a date.

import { max, mode, pairs as toNeighbours, zip } from "d3-array";
import { isRowNumber } from "#ingest/readers/tables/rows.ts";
import type { Instant, Message } from "#schema/message.ts";
import { shareMostWords } from "#schema/spelling.ts";
import { MINUTE_MS, ZONE_STEP_MS } from "#schema/time.ts";
import type { RowEntry } from "./rowLists.ts";

export interface Row extends RowEntry {
  /** A row that has gone has none unless the workspace holds it. */
  message?: Message;
  isDeleted?: boolean;
}

/** A version's rows in their order, by a key that the other version has too if the row has stayed. */
export type Rows = Map<string, Row>;
type Pair = [former: Row, present: Row];

/** Texts are alike if they begin or end with so many of the same characters. */
const EDGE_LENGTH = 10;
const FIELDS = {
  id: ({ ownId }: Row) => ownId,
  time: ({ createdAt }: Row) => createdAt,
  minute: ({ createdAt }: Row) => Math.floor(createdAt / MINUTE_MS),
  author: ({ message }: Row) => message?.author,
  text: ({ message }: Row) => message?.text,
  start: ({ message }: Row) => message?.text.slice(0, EDGE_LENGTH),
  end: ({ message }: Row) => message?.text.slice(-EDGE_LENGTH),
};

/** What two rows must have in common. Each list has the surest first. */
type Likeness = (keyof typeof FIELDS)[];
const SAME_ID: Likeness[] = [
  ["id", "time"],
  ["id", "text"],
];
const SAME_POST: Likeness[] = [
  ["text", "author", "minute"],
  ["author", "time", "start"],
  ["author", "time", "end"],
];
const SAME_TEXT: Likeness = ["text", "time"];
const REPEAT: Likeness = ["text", "author"];
const TIME: Likeness = ["time"];
const SAME_POSTS: Likeness[] = [SAME_TEXT, ...SAME_POST, ["author", "time"]];
const ONE_CHANGE: Likeness[] = [...SAME_POSTS, REPEAT, ["time", "start"], ["time", "end"]];
/** A bot's rows share one of these. They all have like texts, so a like text with another time is no sign of an edit. */
const TEMPLATE: Likeness[] = [
  ["author", "start"],
  ["author", "end"],
];
const NEARLY_ALL = 0.75;

/**
 * `doubts` are the pairs that may as well be an edit as two messages. `wasInDoubt` says that the file's last rewrite had
 * some, as each one has where a collector keeps a row for each gauge.
 */
export function findEditedRows(
  former: Rows,
  present: Rows,
  wasInDoubt: boolean,
): { edits: Pair[]; doubts: Pair[] } {
  const [gone, added] = [findStretches(former, present), findStretches(present, former)];
  const [allGone, allAdded] = [gone, added].map((stretches) => [...stretches.values()].flat());
  const keptCount = former.size - allGone.length;
  const latest = max(former.values(), FIELDS.time) ?? 0;
  // Where some row has given way to the latest news, the others that have become later are reports too.
  const olderCount = allAdded.filter(({ createdAt }) => createdAt < latest).length;
  const hasReports = wasInDoubt || olderCount < Math.min(allGone.length, allAdded.length);
  const reportsFrom = hasReports ? Number.NEGATIVE_INFINITY : latest;
  const pairing = new Pairing([...former.values()], [...present.values()], reportsFrom);
  // One gauge's readings may be overwritten with another's of the same times.
  const mayBeOtherSeries = allGone.length > keptCount && isOnSchedule([...former.values()]);
  const isSamePost = ([row, other]: Pair): boolean =>
    FIELDS.text(row) === FIELDS.text(other) || (!mayBeOtherSeries && pairing.isUnique(row, TIME));
  const suspects: Pair[][] = [];
  // The numbers are those of the cases at the top of this file. First comes 1.
  pairing.accept(pairing.find(allGone.filter(hasLastingId), allAdded, SAME_ID));
  for (const [place, rows] of gone) {
    const others = added.get(place) ?? [];
    // A small stretch falls under 2, and any other under 3.
    const isSmall = rows.length <= keptCount && !mayBeOtherSeries;
    const found = pairing.find(rows, others, isSmall ? ONE_CHANGE : rows.length > 1 ? SAME_POSTS : SAME_POST);
    const pairs = isSmall ? found : found.filter(isSamePost);
    if (mayBeOtherSeries) suspects.push(found);
    const heldCount = pairing.keepFree(rows).filter(({ message }) => message).length;
    if (!isSmall && pairs.length < Math.max(1, NEARLY_ALL * heldCount)) continue;
    pairing.accept(pairs);
    const [left, unpaired] = [pairing.keepFree(rows), pairing.keepFree(others)];
    const opposite = zip(left, unpaired) as Pair[];
    if (left.length === unpaired.length)
      pairing.accept(opposite.filter((pair) => isRewording(pair, pairing) && pairing.isPossible(pair)));
    suspects.push(opposite.filter(haveAnythingInCommon));
  }
  // This is 4.
  if (keptCount > 0) pairing.accept(pairing.find(allGone, allAdded, SAME_POST).filter(isSamePost));
  // All the times have changed, as with another time zone, or else a bot has said it all again.
  const repeats = pairing.find(allGone, allAdded, [REPEAT], () => true);
  const doubts = repeats.length >= Math.max(2, NEARLY_ALL * former.size) ? repeats : suspects.flat();
  return { edits: pairing.accepted, doubts: doubts.filter((pair) => pairing.keepFree(pair).length === 2) };
}

/** Gives the rows that the other version lacks, by the key of the last row before them that it has. */
function findStretches(rows: Rows, others: Rows): Map<string, Row[]> {
  const stretches = new Map<string, Row[]>();
  let place = "";
  for (const [key, row] of rows) {
    if (others.has(key)) place = key;
    else if (stretches.has(place)) stretches.get(place)?.push(row);
    else stretches.set(place, [row]);
  }
  return stretches;
}

function hasLastingId({ ownId }: Row): boolean {
  return ownId !== "" && !isRowNumber(ownId);
}

/** Tells whether the rows are on whole minutes and evenly spaced. A gauge's only row is so too. */
function isOnSchedule(rows: Row[]): boolean {
  const steps = listSteps(rows);
  const usual = mode(steps);
  return (
    rows.every(({ createdAt }) => createdAt % MINUTE_MS === 0) &&
    steps.filter((step) => step === usual).length >= NEARLY_ALL * steps.length
  );
}

function listSteps(rows: Row[]): number[] {
  return toNeighbours(rows, (row, next) => next.createdAt - row.createdAt);
}

/** Tells whether a row that stands in another's place is that one in other words. */
function isRewording([row, other]: Pair, pairing: Pairing): boolean {
  if (row.message && other.message)
    return (
      row.message.author === other.message.author &&
      shareMostWords(row.message.text, other.message.text) &&
      (row.createdAt === other.createdAt || TEMPLATE.every((likeness) => pairing.isUnique(row, likeness)))
    );
  // Of a deleted row, only the id and the time are left to go by. A date that other rows share says nothing.
  const hasSharedDate = row.createdAt % ZONE_STEP_MS === 0 && !pairing.isUnique(row, TIME);
  if (!row.isDeleted || (hasSharedDate && !hasLastingId(row))) return false;
  return FIELDS.minute(row) === FIELDS.minute(other) || (row.ownId !== "" && row.ownId === other.ownId);
}

function haveAnythingInCommon([{ message }, { message: other }]: Pair): boolean {
  if (!message || !other) return false;
  const { author, createdAt, text } = message;
  return author === other.author || createdAt === other.createdAt || shareMostWords(text, other.text);
}

/** Pairs the rows of two versions, each row at most once. */
class Pairing {
  readonly accepted: Pair[] = [];
  private readonly taken: Set<Row> = new Set();
  /** The keys that several rows of a version have. */
  private readonly repeated: Map<Likeness, Set<string>> = new Map();
  private readonly isInOrder: boolean;

  constructor(
    private readonly former: Row[],
    private readonly present: Row[],
    /** A row whose time has moved on to this, or beyond, is a new report. */
    private readonly reportsFrom: Instant,
  ) {
    const steps = listSteps(present);
    this.isInOrder = steps.every((step) => step >= 0) || steps.every((step) => step <= 0);
  }

  keepFree(rows: Row[]): Row[] {
    return rows.filter((row) => !this.taken.has(row));
  }

  accept(pairs: Pair[]): void {
    for (const pair of pairs) {
      this.accepted.push(pair);
      this.taken.add(pair[0]).add(pair[1]);
    }
  }

  /** Gives the pairs of free rows that share a likeness which no other row has. They are not accepted yet. */
  find(
    rows: Row[],
    others: Row[],
    likenesses: Likeness[],
    isWanted = (pair: Pair) => this.isPossible(pair),
  ): Pair[] {
    const left = new Set(this.keepFree(rows).filter(({ message }) => message));
    const unpaired = new Set(this.keepFree(others));
    const pairs: Pair[] = [];
    for (const likeness of left.size > 0 ? likenesses : []) {
      const candidates = new Map(Array.from(unpaired, (row) => [toKey(row, likeness), row]));
      for (const row of left) {
        const other = candidates.get(toKey(row, likeness));
        if (other === undefined || !this.isUnique(row, likeness) || !isWanted([row, other])) continue;
        pairs.push([row, other]);
        left.delete(row);
        unpaired.delete(other);
      }
    }
    return pairs;
  }

  /**
   * A row with a later time may be a collector's next report, as in a table with a row for each gauge. It is an edit
   * only if it is before `reportsFrom`, and either keeps its text or leaves the file in the order of time.
   */
  isPossible([row, other]: Pair): boolean {
    const isSameText = FIELDS.text(row) === FIELDS.text(other);
    if (hasLastingId(row) && other.ownId !== "" && other.ownId !== row.ownId) return false;
    if (other.createdAt <= row.createdAt || (isSameText && hasLastingId(row))) return true;
    return other.createdAt < this.reportsFrom && (isSameText || this.isInOrder);
  }

  isUnique(row: Row, likeness: Likeness): boolean {
    const repeated = this.repeated.get(likeness) ?? this.findRepeated(likeness);
    this.repeated.set(likeness, repeated);
    return !repeated.has(toKey(row, likeness));
  }

  private findRepeated(likeness: Likeness): Set<string> {
    const repeated = new Set<string>();
    for (const rows of [this.former, this.present]) {
      const seen = new Set<string>();
      for (const row of rows) {
        const key = toKey(row, likeness);
        (seen.has(key) ? repeated : seen).add(key);
      }
    }
    return repeated;
  }
}

function toKey(row: Row, likeness: Likeness): string {
  return likeness.map((field) => FIELDS[field](row)).join("\0");
}
