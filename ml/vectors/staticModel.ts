// The static model: a multilingual vector for every word and message, looked up in a table that was distilled from
// the whole model in miniLm.ts. staticModel.md says how it was made and what it is good for.
//
// 1. A word is looked up with its accents, and then without.
// 2. A word that has no row is cut into the likeliest pieces that have, and gets the weighted sum of theirs.
// 3. A message gets the sum of its words' vectors, at length 1. The order of its words does not count.
//
// Only addition, multiplication, division and square roots are used, so every machine gives the same numbers.

import { memoize } from "#schema/helpers.ts";
import { fold } from "#schema/spelling.ts";
import { addScaled, normalise } from "./matrix.ts";
import {
  addRow,
  CONTINUATION,
  findExactRow,
  findRange,
  MEANING_WIDTH,
  narrowRange,
  type Range,
  readTable,
  type StaticTable,
  toExactKey,
} from "./staticTable.ts";

export { MEANING_WIDTH };

export const TABLE_FILE: URL = new URL("./staticModel.bin", import.meta.url);
/** About 35 MB of vectors. */
const REMEMBERED_WORDS = 50_000;

let shipped: StaticTable | undefined;

/** The shipped table, which is read when it is first needed. */
export function openTable(): StaticTable {
  shipped ??= readTable(TABLE_FILE);
  return shipped;
}

/**
 * A word's vector. Its length, from 0 to about 1, is the word's weight: "the" is short, and "earthquake" long.
 * Callers share it, and must not change it.
 */
export function embedWord(form: string): Float32Array {
  return lookUpWord(form).vector;
}

export interface WordEntry {
  vector: Float32Array;
  /** How many of the table's rows the vector was put together from. */
  pieceCount: number;
}

export const lookUpWord: (form: string) => WordEntry = memoize((form) => {
  if (form !== form.toLowerCase()) return lookUpWord(form.toLowerCase());
  const table = openTable();
  const vector = allocateVector();
  const pieces = findPieces(table, form);
  for (const { row, share } of pieces) addRow(table, row, vector, share);
  return { vector, pieceCount: pieces.length };
}, REMEMBERED_WORDS);

const VECTORS_PER_BLOCK = 256;
let block = new Float32Array(0);
let used = 0;

/** To give each vector memory of its own would take longer than to fill it. */
function allocateVector(): Float32Array {
  if (used === block.length) [block, used] = [new Float32Array(VECTORS_PER_BLOCK * MEANING_WIDTH), 0];
  used += MEANING_WIDTH;
  return block.subarray(used - MEANING_WIDTH, used);
}

/** A message's vector, from the forms of its content words. It has length 1, or is zero if no word is known. */
export function embedWords(forms: Iterable<string>): Float32Array {
  const sum = new Float32Array(MEANING_WIDTH);
  for (const form of forms) addScaled(sum, embedWord(form), 1);
  return normalise(sum);
}

const brief = new Float32Array(MEANING_WIDTH);

/** A word's vector at length 1, which the next call overwrites. To allocate one costs more than most uses of it. */
export function embedBriefly(form: string): Float32Array {
  brief.set(embedWord(form));
  return normalise(brief);
}

export interface Piece {
  row: number;
  /** How much of the row's vector the word gets. */
  share: number;
}

/** No word is longer, and the rest of what is would only cost time. */
const MAX_LETTERS = 48;
/** "goooal" is "goal". */
const STRETCHED = /(\p{L})\1{2,}/gu;

/** The rows whose vectors make up a word's. */
export function findPieces(table: StaticTable, form: string): Piece[] {
  const exact = toExactKey(form.slice(0, MAX_LETTERS));
  const findWhole = (key: string): number | undefined => findExactRow(table, findRange(table, key));
  let row = findWhole(exact);
  if (row !== undefined) return [{ row, share: 1 }];
  const folded = fold(exact);
  const plain = folded.replace(STRETCHED, "$1");
  if (folded !== exact) row = findWhole(folded);
  if (plain !== folded) row ??= findWhole(folded.replace(STRETCHED, "$1$1")) ?? findWhole(plain);
  return row === undefined ? cutWord(table, plain) : [{ row, share: 1 }];
}

/** Added for each piece, so that a few long pieces beat many short ones. */
const PIECE_COST = 4;
/** Added for a whole word inside another, as in "bostonstrong" or after an Arabic "and". */
const INNER_WORD_COST = 2;
/** For passing over a character that no piece has. */
const SKIP_COST = 100;
const NO_CUT = 1e9;

/** Viterbi's algorithm. `costs[end]` is that of the cheapest cut of the first `end` characters. */
function cutWord(table: StaticTable, word: string): Piece[] {
  const costs: number[] = new Array(word.length + 1).fill(NO_CUT);
  // Where the last piece of each cut starts, and its row, which is -1 if a character was passed over.
  const starts = costs.slice();
  const rows = costs.slice();
  const offer = (start: number, end: number, row: number, cost: number): void => {
    if (costs[start] + cost >= costs[end]) return;
    costs[end] = costs[start] + cost;
    starts[end] = start;
    rows[end] = row;
  };
  const offerPieces = (start: number, among: Range, cost: number): void => {
    for (let end = start + 1, range = among; end <= word.length && range.low < range.high; end++) {
      range = narrowRange(table, range, word.charCodeAt(end - 1));
      const row = findExactRow(table, range);
      if (row !== undefined) offer(start, end, row, cost + table.costs[row]);
    }
  };
  costs[0] = 0;
  const continuations = findRange(table, CONTINUATION);
  for (let start = 0; start < word.length; start++) {
    offer(start, start + 1, -1, SKIP_COST);
    if (start > 0) offerPieces(start, continuations, PIECE_COST);
    offerPieces(start, table.root, PIECE_COST + (start > 0 ? INNER_WORD_COST : 0));
  }
  const pieces: Piece[] = [];
  for (let end = word.length; end > 0; end = starts[end])
    if (rows[end] >= 0) pieces.push({ row: rows[end], share: (end - starts[end]) / word.length });
  return pieces;
}
