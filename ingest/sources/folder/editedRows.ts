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
// A log that has been emptied, or that drops its oldest rows, meets none of these, so its messages stay.

import { hash } from "node:crypto";
import { group, rollup } from "d3-array";
import type { Message } from "#schema/message.ts";
import { isMadeUp } from "#schema/reading.ts";
import { MINUTE_MS } from "#schema/time.ts";

const FIELDS = ["author", "time", "minute", "text", "start", "end"] as const;
type Field = (typeof FIELDS)[number];
type Mark = Record<Field | "id", string>;
type Pair = [former: Mark, present: Mark];

const HASH_LENGTH = 3;
/** Texts are alike if they begin or end with so many of the same characters. */
const EDGE_LENGTH = 10;

/** Gives the mark to append to a file's others, or nothing for a message with an id of its own. It holds only hashes. */
export function markRow({ id, author = "", createdAt, text }: Message): string {
  if (!isMadeUp(id)) return "";
  const values = [
    author,
    createdAt,
    Math.floor(createdAt / MINUTE_MS),
    text,
    text.slice(0, EDGE_LENGTH),
    text.slice(-EDGE_LENGTH),
  ];
  return `${values.map((value) => hash("sha1", String(value), "base64").slice(0, HASH_LENGTH)).join("")}${id} `;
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
const NEARLY_ALL = 0.75;

/** Gives the ids of the rows in `formerMarks` that an edited row in `marks` replaces. */
export function findEditedRows(formerMarks: string, marks: string): string[] {
  const [former, present] = [parseMarks(formerMarks), parseMarks(marks)];
  const [gone, added] = [findStretches(former, present), findStretches(present, former)];
  const keptCount = former.size - [...gone.values()].flat().length;
  const [formerTimes, presentTimes] = [former, present].map((rows) =>
    rollup(
      rows.values(),
      ({ length }) => length,
      ({ time }) => time,
    ),
  );
  const hasOwnTime = ({ time }: Mark): boolean => formerTimes.get(time) === 1 && presentTimes.get(time) === 1;
  const taken = new Set<Mark>();
  for (const [place, rows] of gone) {
    const others = added.get(place) ?? [];
    const isSmall = rows.length <= keptCount;
    const pairs = isSmall
      ? pairRows(rows, others, ONE_CHANGE)
      : pairRows(rows, others, [...SAME_TEXT, ...LIKE_TEXT]).filter(([row, other]) =>
          row.text === other.text ? rows.length > 1 || row.author === other.author : hasOwnTime(row),
        );
    if (isSmall || pairs.length >= NEARLY_ALL * rows.length) for (const row of pairs.flat()) taken.add(row);
  }
  const [left, unpaired] = [gone, added].map((stretches) =>
    [...stretches.values()].flat().filter((row) => keptCount > 0 && !taken.has(row) && hasOwnTime(row)),
  );
  for (const [row] of pairRows(left, unpaired, LIKE_TEXT)) taken.add(row);
  return [...taken].flatMap(({ id }) => (former.has(id) ? id : []));
}

function parseMarks(marks: string): Map<string, Mark> {
  return new Map(
    marks
      .split(" ")
      .slice(0, -1)
      .map((mark) => {
        const hashes = FIELDS.map((field, index) => [
          field,
          mark.slice(index * HASH_LENGTH, (index + 1) * HASH_LENGTH),
        ]);
        const id = mark.slice(FIELDS.length * HASH_LENGTH);
        return [id, { id, ...Object.fromEntries(hashes) }];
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

function pairRows(rows: Mark[], others: Mark[], likenesses: Field[][]): Pair[] {
  const [left, unpaired] = [new Set(rows), new Set(others)];
  const pairs: Pair[] = [];
  for (const fields of likenesses) {
    const toKey = (row: Mark): string => fields.map((field) => row[field]).join();
    const candidates = group(unpaired, toKey);
    for (const row of left) {
      const other = candidates.get(toKey(row))?.shift();
      if (other === undefined) continue;
      pairs.push([row, other]);
      left.delete(row);
      unpaired.delete(other);
    }
  }
  return pairs;
}
