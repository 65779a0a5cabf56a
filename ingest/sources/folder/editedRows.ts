// Finds the rows that were edited when their file was rewritten. A table does not tell of its edits, and a collector that
// overwrites its file with its newest rows makes none, so a row that has gone is paired with a new one only on evidence.
//
// The rows that both versions have divide the others into stretches. Two rows are one in these cases:
//
// 1. They have the same id, which is more than a row number, and the same time or text.
// 2. They are in the same stretch, which is small beside the rest of the file, and differ in one thing or have like texts.
// 3. Nearly all of a stretch is plainly the same posts, as after a spreadsheet has dropped the seconds.
// 4. They are plainly the same post, wherever the new one now is, and other rows have stayed.
//
// What two rows have in common counts only if no other row has it, since many may share an author and a date.

import { max, pairs as toNeighbours, zip } from "d3-array";
import { isRowNumber } from "#ingest/readers/tables/rows.ts";
import type { Message } from "#schema/message.ts";
import { shareMostWords } from "#schema/spelling.ts";
import { MINUTE_MS } from "#schema/time.ts";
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
const NEARLY_ALL = 0.75;

/** `doubts` are the pairs that may as well be an edit as two messages. */
export function findEditedRows(former: Rows, present: Rows): { edits: Pair[]; doubts: Pair[] } {
  const [gone, added] = [findStretches(former, present), findStretches(present, former)];
  const [allGone, allAdded] = [gone, added].map((stretches) => [...stretches.values()].flat());
  const keptCount = former.size - allGone.length;
  const pairing = new Pairing([...former.values()], [...present.values()]);
  const isSamePost = ([row, other]: Pair): boolean =>
    FIELDS.text(row) === FIELDS.text(other) || pairing.isUnique(row, TIME);
  const suspects: Pair[] = [];
  pairing.accept(pairing.find(allGone.filter(hasLastingId), allAdded, SAME_ID));
  for (const [place, rows] of gone) {
    const others = added.get(place) ?? [];
    const isSmall = rows.length <= keptCount;
    const pairs = isSmall
      ? pairing.find(rows, others, ONE_CHANGE)
      : pairing.find(rows, others, rows.length > 1 ? SAME_POSTS : SAME_POST).filter(isSamePost);
    // A gauge may overwrite its only row several times within the minute, or the day, that it states.
    const isLone = former.size === 1 && rows[0].createdAt % MINUTE_MS === 0;
    const heldCount = pairing.keepFree(rows).filter(({ message }) => message).length;
    if (isLone) suspects.push(...pairs);
    else if (isSmall || (pairs.length > 0 && pairs.length >= NEARLY_ALL * heldCount)) {
      pairing.accept(pairs);
      const [left, unpaired] = [pairing.keepFree(rows), pairing.keepFree(others)];
      const opposite = zip(left, unpaired) as Pair[];
      if (left.length === unpaired.length)
        pairing.accept(opposite.filter((pair) => isRewording(pair) && pairing.isPossible(pair)));
      for (const pair of opposite) if (haveAnythingInCommon(pair)) suspects.push(pair);
    }
  }
  if (keptCount > 0) pairing.accept(pairing.find(allGone, allAdded, SAME_POST).filter(isSamePost));
  // All the times have changed, as with another time zone, or else a bot has said it all again.
  const repeats = pairing.find(allGone, allAdded, [REPEAT], () => true);
  const doubts = repeats.length >= Math.max(2, NEARLY_ALL * former.size) ? repeats : suspects;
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

/** Of a deleted row, only the id and the time are left to go by. */
function isRewording([row, other]: Pair): boolean {
  if (!row.message || !other.message)
    return (
      row.isDeleted === true &&
      (FIELDS.minute(row) === FIELDS.minute(other) || (row.ownId !== "" && row.ownId === other.ownId))
    );
  return row.message.author === other.message.author && shareMostWords(row.message.text, other.message.text);
}

function haveAnythingInCommon([{ message }, { message: other }]: Pair): boolean {
  if (!message || !other) return false;
  const { author, createdAt, text } = message;
  return author === other.author || createdAt === other.createdAt || shareMostWords(text, other.text);
}

class Pairing {
  readonly accepted: Pair[] = [];
  private readonly taken: Set<Row> = new Set();
  /** The keys that several rows of a version have. */
  private readonly repeated: Map<Likeness, Set<string>> = new Map();
  private readonly latest: number;
  private readonly isInOrder: boolean;

  constructor(
    private readonly former: Row[],
    private readonly present: Row[],
  ) {
    this.latest = max(former, FIELDS.time) ?? 0;
    const steps = toNeighbours(present, (row, next) => next.createdAt - row.createdAt);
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
   * A row with a later time may be a collector's next report, as in a table with a row for each gauge. It is not, if it
   * is older than what the file had already, and still has its text or its place in time.
   */
  isPossible([row, other]: Pair): boolean {
    const isSameText = FIELDS.text(row) === FIELDS.text(other);
    if (hasLastingId(row) && other.ownId !== "" && other.ownId !== row.ownId) return false;
    if (other.createdAt <= row.createdAt || (isSameText && hasLastingId(row))) return true;
    return other.createdAt < this.latest && (isSameText || this.isInOrder);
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
