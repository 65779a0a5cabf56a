// The static model's table, and its file. A row is a word or a piece of one: its key, a direction in four bits a
// number, a weight and a cost. The keys are sorted, so that the file is searched as it lies.

import { fstatSync, openSync, readSync } from "node:fs";
import { dot } from "./matrix.ts";

/** The length of a word's or a message's vector. */
export const MEANING_WIDTH = 128;
/** Comes before the key of a piece that continues a word, such as "+ing". */
export const CONTINUATION = "+";

export interface StaticTable {
  /** The UTF-16 code units of all keys in order, with nothing between them. */
  keys: Uint16Array;
  /** Where each row's key starts, and lastly where the last one ends. */
  keyStarts: Uint32Array;
  /** The length of each row's vector, in 255ths. */
  weights: Uint8Array;
  /** The negative log of each row's frequency, rounded. A word is cut into the pieces that cost least. */
  costs: Uint8Array;
  /** The page of `PAGE_ROWS` directions that holds a row. They are most of the file, so each is read when first needed. */
  readPage(row: number): DataView;
  /** All rows. */
  root: Range;
}

export interface Row {
  key: string;
  /** At most 1 long. */
  vector: Float32Array;
  cost: number;
}

/** A word without its case, but with its accents. */
export function toExactKey(form: string): string {
  return form.normalize("NFKC").toLowerCase();
}

/** The rows from `low` up to `high`, whose keys all start with the same `depth` characters. */
export interface Range {
  low: number;
  high: number;
  depth: number;
  /** What a wide range has been narrowed to, by the next character. Nearly every word passes through the same few. */
  branches: Map<number, Range> | null;
}

const WIDE_ROWS = 64;
const NO_ROWS: Range = toRange(0, 0, 0);

function toRange(low: number, high: number, depth: number): Range {
  return { low, high, depth, branches: high - low >= WIDE_ROWS ? new Map() : null };
}

/** The rows whose keys start with `prefix`. */
export function findRange(table: StaticTable, prefix: string): Range {
  let range = table.root;
  for (let at = 0; at < prefix.length && range !== NO_ROWS; at++)
    range = narrowRange(table, range, prefix.charCodeAt(at));
  return range;
}

/** The range's rows whose next character is `code`, as a step down a trie would give them. */
export function narrowRange(table: StaticTable, range: Range, code: number): Range {
  let branch = range.branches?.get(code);
  if (branch !== undefined) return branch;
  const low = searchCharacter(table, range, code);
  const high = searchCharacter(table, range, code + 1);
  if (low === high) return NO_ROWS;
  branch = toRange(low, high, range.depth + 1);
  range.branches?.set(code, branch);
  return branch;
}

/** The range's first row whose next character is `code` or a later one. A key that has no more comes first. */
function searchCharacter(
  { keys, keyStarts }: StaticTable,
  { low, high, depth }: Range,
  code: number,
): number {
  while (low < high) {
    const middle = (low + high) >>> 1;
    const position = keyStarts[middle] + depth;
    if (position >= keyStarts[middle + 1] || keys[position] < code) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The row whose key is just what the range's keys share, if there is one. */
export function findExactRow({ keyStarts }: StaticTable, { low, high, depth }: Range): number | undefined {
  return low < high && keyStarts[low + 1] - keyStarts[low] === depth ? low : undefined;
}

export function readKey({ keys, keyStarts }: StaticTable, row: number): string {
  return String.fromCharCode(...keys.subarray(keyStarts[row], keyStarts[row + 1]));
}

const ROW_BYTES: number = MEANING_WIDTH / 2;
/** The sixteen values that lose least of a standard normal variable (Max, "Quantizing for minimum distortion", 1960). */
const LEVELS: number[] = [
  -2.733, -2.069, -1.618, -1.256, -0.942, -0.657, -0.388, -0.128, 0.128, 0.388, 0.657, 0.942, 1.256, 1.618,
  2.069, 2.733,
];
const FULL_WEIGHT = 255;

/** Adds a row's vector, times `factor`, to `target`. */
export function addRow(table: StaticTable, row: number, target: Float32Array, factor: number): void {
  const page = table.readPage(row);
  const start = findInPage(row);
  const scale = (factor * table.weights[row]) / FULL_WEIGHT / Math.sqrt(MEANING_WIDTH);
  for (let i = 0; i < ROW_BYTES; i++) {
    const byte = page.getUint8(start + i);
    target[2 * i] += LEVELS[byte & 15] * scale;
    target[2 * i + 1] += LEVELS[byte >> 4] * scale;
  }
}

const PAGE_ROWS = 64;

/** Where a row's direction starts in its page. */
export function findInPage(row: number): number {
  return (row % PAGE_ROWS) * ROW_BYTES;
}

const HEADER_BYTES = 8;

/**
 * The file holds the number of rows and of the keys' bytes; a byte a row for the key's length, then for the weight,
 * then for the cost; the directions; and the keys, in UTF-16 since that needs no decoding. It stays open.
 */
export function readTable(path: string | URL): StaticTable {
  const file = openSync(path, "r");
  const read = <View extends NodeJS.ArrayBufferView>(target: View, position: number): View => {
    if (readSync(file, target, 0, target.byteLength, position) < target.byteLength) throw new Error(DAMAGED);
    return target;
  };
  const header = read(Buffer.alloc(HEADER_BYTES), 0);
  const [rows, keyBytes] = [header.readUInt32LE(0), header.readUInt32LE(4)];
  const keysAt = HEADER_BYTES + rows * (3 + ROW_BYTES);
  if (fstatSync(file).size !== keysAt + keyBytes) throw new Error(DAMAGED);
  const [lengths, weights, costs] = [0, 1, 2].map((list) =>
    read(new Uint8Array(rows), HEADER_BYTES + list * rows),
  );
  const keyStarts = new Uint32Array(rows + 1);
  for (let row = 0; row < rows; row++) keyStarts[row + 1] = keyStarts[row] + lengths[row];
  const pages: DataView[] = new Array(Math.ceil(rows / PAGE_ROWS));
  return {
    keys: read(new Uint16Array(keyBytes / 2), keysAt),
    keyStarts,
    weights,
    costs,
    readPage(row) {
      const page = Math.floor(row / PAGE_ROWS);
      const first = page * PAGE_ROWS;
      pages[page] ??= read(
        new DataView(new ArrayBuffer(Math.min(PAGE_ROWS, rows - first) * ROW_BYTES)),
        HEADER_BYTES + 3 * rows + first * ROW_BYTES,
      );
      return pages[page];
    },
    root: toRange(0, rows, 0),
  };
}

const DAMAGED = "The static model's table is damaged: install Groundswell again.";

/** The rows must be sorted by key. */
export function encodeTable(rows: readonly Row[]): Buffer {
  const keys = Buffer.from(rows.map(({ key }) => key).join(""), "utf16le");
  const header = Buffer.alloc(HEADER_BYTES);
  header.writeUInt32LE(rows.length, 0);
  header.writeUInt32LE(keys.length, 4);
  const lengths = rows.map(({ vector }) => Math.sqrt(dot(vector, vector)));
  const directions = new Uint8Array(rows.length * ROW_BYTES);
  rows.forEach(({ vector }, row) => {
    const scale = Math.sqrt(MEANING_WIDTH) / (lengths[row] || 1);
    for (let i = 0; i < MEANING_WIDTH; i++) {
      directions[row * ROW_BYTES + (i >> 1)] |= findLevel(vector[i] * scale) << (4 * (i & 1));
    }
  });
  return Buffer.concat([
    header,
    Uint8Array.from(rows, ({ key }) => key.length),
    Uint8Array.from(lengths, (length) => Math.round(Math.min(1, length) * FULL_WEIGHT)),
    Uint8Array.from(rows, ({ cost }) => Math.round(cost)),
    directions,
    keys,
  ]);
}

function findLevel(value: number): number {
  let level = 0;
  while (level < LEVELS.length - 1 && 2 * value > LEVELS[level] + LEVELS[level + 1]) level++;
  return level;
}
