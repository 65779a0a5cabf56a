// Finds the rows without ids that were edited when their file was rewritten. Such a row's id is made from its author, time
// and text, so an edit gives it another, and its earlier version must be replaced.
//
// A mark is kept of each row, in the file's order. The rows that both versions of the file have divide the others into
// stretches, and a row that has gone is paired with a new one in three cases:
//
// 1. They are in the same stretch, which is small beside the rest of the file, and differ in one thing.
// 2. Nearly all of a stretch is plainly the same posts, as after a spreadsheet has dropped the seconds.
// 3. They have the same author, a time that no other row has and a like text, wherever the new one now is.
//
// What two rows have in common counts only if no other row has it, since many may share an author and a date.
// A log that has been emptied, or that drops its oldest rows, meets none of these, so its messages stay.

import { hash } from "node:crypto";
import { group } from "d3-array";
import type { Message } from "#schema/message.ts";
import { isMadeUp } from "#schema/reading.ts";
import { MINUTE_MS } from "#schema/time.ts";

const HASHED = ["author", "text", "start", "end"] as const;
type Field = (typeof HASHED)[number] | "time" | "minute";
type Mark = Record<Field | "id", string>;
type Pair = [former: Mark, present: Mark];

const HASH_LENGTH = 5;
/** Texts are alike if they begin or end with so many of the same characters. */
const EDGE_LENGTH = 10;

/**
 * Gives the mark to append to a file's others, or nothing for a message with an id of its own. It holds the author and
 * the text only as hashes. The time is exact, since nothing else may tell a bot's rows apart.
 */
export function markRow({ id, author = "", createdAt, text }: Message): string {
  if (!isMadeUp(id)) return "";
  const values = [author, text, text.slice(0, EDGE_LENGTH), text.slice(-EDGE_LENGTH)];
  const hashes = values.map((value) => hash("sha1", value, "base64").slice(0, HASH_LENGTH));
  return `${hashes.join("")},${createdAt.toString(36)},${id} `;
}

/** What two rows must have in common for each of the three cases, the surest first. */
const LIKE_TEXT: Field[][] = [
  ["author", "time", "start"],
  ["author", "time", "end"],
];
const SAME_TEXT: Field[][] = [
  ["text", "time"],
  ["text", "author", "minute"],
];
const ONE_CHANGE: Field[][] = [
  ...SAME_TEXT,
  ...LIKE_TEXT,
  ["text", "author"],
  ["author", "time"],
  ["time", "start"],
  ["time", "end"],
];
const TIME: Field[] = ["time"];
const NEARLY_ALL = 0.75;

/** Gives the ids of the rows in `formerMarks` that an edited row in `marks` replaces. */
export function findEditedRows(formerMarks: string, marks: string): string[] {
  const [former, present] = [parseMarks(formerMarks), parseMarks(marks)];
  const [gone, added] = [findStretches(former, present), findStretches(present, former)];
  const keptCount = former.size - [...gone.values()].flat().length;
  const isUnique = createUniquenessTest(former, present);
  const hasOwnTime = (row: Mark): boolean => isUnique(row, TIME);
  const taken = new Set<Mark>();
  for (const [place, rows] of gone) {
    const others = added.get(place) ?? [];
    const isSmall = rows.length <= keptCount;
    const pairs = isSmall
      ? pairRows(rows, others, ONE_CHANGE, isUnique)
      : pairRows(rows, others, [...SAME_TEXT, ...LIKE_TEXT], isUnique).filter(([row, other]) =>
          row.text === other.text ? rows.length > 1 || row.author === other.author : hasOwnTime(row),
        );
    if (isSmall || pairs.length >= NEARLY_ALL * rows.length) for (const row of pairs.flat()) taken.add(row);
  }
  const [left, unpaired] = [gone, added].map((stretches) =>
    [...stretches.values()].flat().filter((row) => keptCount > 0 && !taken.has(row) && hasOwnTime(row)),
  );
  for (const [row] of pairRows(left, unpaired, LIKE_TEXT, isUnique)) taken.add(row);
  return [...taken].flatMap(({ id }) => (former.has(id) ? id : []));
}

function parseMarks(marks: string): Map<string, Mark> {
  return new Map(
    marks
      .split(" ")
      .slice(0, -1)
      .map((mark) => {
        const [hashes, time, id] = mark.split(",");
        const hashed = HASHED.map((field, index) => [
          field,
          hashes.slice(index * HASH_LENGTH, (index + 1) * HASH_LENGTH),
        ]);
        const minute = String(Math.floor(Number.parseInt(time, 36) / MINUTE_MS));
        return [id, { id, time, minute, ...Object.fromEntries(hashed) }];
      }),
  );
}

/** Gives the rows that the other version lacks, by the id of the last row before them that it has. */
function findStretches(rows: Map<string, Mark>, others: Map<string, Mark>): Map<string, Mark[]> {
  const stretches = new Map<string, Mark[]>();
  let place = "";
  for (const row of rows.values()) {
    if (others.has(row.id)) place = row.id;
    else if (stretches.has(place)) stretches.get(place)?.push(row);
    else stretches.set(place, [row]);
  }
  return stretches;
}

/** Tells whether neither version of the file has several rows that agree with a row in these fields. */
type UniquenessTest = (row: Mark, fields: Field[]) => boolean;

function createUniquenessTest(...versions: Map<string, Mark>[]): UniquenessTest {
  const indexes = new Map<Field[], Map<string, Mark[]>[]>();
  return (row, fields) => {
    const byKey =
      indexes.get(fields) ?? versions.map((rows) => group(rows.values(), (each) => toKey(each, fields)));
    indexes.set(fields, byKey);
    return byKey.every((rows) => (rows.get(toKey(row, fields))?.length ?? 0) <= 1);
  };
}

function pairRows(rows: Mark[], others: Mark[], likenesses: Field[][], isUnique: UniquenessTest): Pair[] {
  const [left, unpaired] = [new Set(rows), new Set(others)];
  const pairs: Pair[] = [];
  for (const fields of likenesses) {
    const candidates = new Map(Array.from(unpaired, (row) => [toKey(row, fields), row]));
    for (const row of left) {
      const other = candidates.get(toKey(row, fields));
      if (other === undefined || !isUnique(row, fields)) continue;
      pairs.push([row, other]);
      left.delete(row);
      unpaired.delete(other);
    }
  }
  return pairs;
}

function toKey(row: Mark, fields: Field[]): string {
  return fields.map((field) => row[field]).join();
}
