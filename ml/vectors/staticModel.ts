// The static model: a multilingual vector for every word and message, looked up in a table that was distilled from
// the whole model in miniLm.ts. staticModel.md says how it was made and what it is good for.
//
// 1. A word is looked up with its accents, and then without.
// 2. A word that has no row is cut into the likeliest pieces that have, and gets the weighted sum of theirs.
// 3. A message gets the sum of its words' vectors, at length 1. The order of its words does not count.
//
// Only addition, multiplication, division and square roots are used, so every machine gives the same numbers.

import { readFileSync } from "node:fs";
import { memoize } from "#schema/helpers.ts";
import { fold } from "#schema/spelling.ts";
import { addScaled, normalise } from "./matrix.ts";
import {
  addRow,
  CONTINUATION,
  decodeTable,
  findExactRow,
  findRange,
  MEANING_WIDTH,
  narrowRange,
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
  shipped ??= decodeTable(readFileSync(TABLE_FILE));
  return shipped;
}

/**
 * A word's vector. Its length, from 0 to about 1, is the word's weight: "the" is short, and "earthquake" long.
 * Callers share it, and must not change it.
 */
export const embedWord: (form: string) => Float32Array = memoize((form) => {
  const table = openTable();
  const vector = new Float32Array(MEANING_WIDTH);
  for (const { row, share } of findPieces(table, form)) addRow(table, row, vector, share);
  return vector;
}, REMEMBERED_WORDS);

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

interface Cut {
  cost: number;
  /** Where the last piece starts. */
  start: number;
  /** That piece's row, unless a character was passed over. */
  row?: number;
}

/** Viterbi's algorithm: `best[end]` is the cheapest way to cut the first `end` characters. */
function cutWord(table: StaticTable, word: string): Piece[] {
  const best: Cut[] = [{ cost: 0, start: 0 }];
  const offer = (end: number, cut: Cut): void => {
    if (best[end] === undefined || cut.cost < best[end].cost) best[end] = cut;
  };
  const [continuations, words] = [findRange(table, CONTINUATION), findRange(table, "")];
  for (let start = 0; start < word.length; start++) {
    offer(start + 1, { cost: best[start].cost + SKIP_COST, start });
    for (const rows of start === 0 ? [words] : [continuations, words]) {
      const before = best[start].cost + PIECE_COST + (start > 0 && rows === words ? INNER_WORD_COST : 0);
      const range = { ...rows };
      for (let end = start + 1; end <= word.length && range.low < range.high; end++) {
        narrowRange(table, range, word.charCodeAt(end - 1));
        const row = findExactRow(table, range);
        if (row !== undefined) offer(end, { cost: before + table.costs[row], start, row });
      }
    }
  }
  const pieces: Piece[] = [];
  for (let end = word.length; end > 0; end = best[end].start) {
    const { start, row } = best[end];
    if (row !== undefined) pieces.push({ row, share: (end - start) / word.length });
  }
  return pieces;
}
