// Finds the words of the static model that are nearest to a vector, in all its languages.
//
// The angle between two vectors can be told roughly from how many of their numbers differ in sign (Charikar, 2002).
// Counting those rules out nearly all of the table in a few milliseconds, and only the rest is compared in full.

import { dot, normalise } from "./matrix.ts";
import { openTable } from "./staticModel.ts";
import { addRow, CONTINUATION, findInPage, MEANING_WIDTH, readKey } from "./staticTable.ts";

export interface NearWord {
  word: string;
  /** The cosine of its vector and the one that was asked about. */
  similarity: number;
}

/** Unrelated words differ in 64 signs of the 128, give or take 6, and words with a cosine of 0.5 in 43. */
const MOST_DIFFERENT_SIGNS = 52;
/** A number takes four bits, of which the highest is set if it is positive. */
const SIGN_BITS = 0x88888888;

/** The words whose cosine with a vector of length 1 is at least `least`, nearest first. */
export function findNearWords(vector: Float32Array, least: number): NearWord[] {
  const table = openTable();
  const signs = packSigns(vector);
  const other = new Float32Array(MEANING_WIDTH);
  const found: NearWord[] = [];
  for (let row = 0; row < table.weights.length; row++) {
    if (countDifferentSigns(table.readPage(row), findInPage(row), signs) > MOST_DIFFERENT_SIGNS) continue;
    addRow(table, row, other.fill(0), 1);
    const similarity = dot(vector, normalise(other));
    if (similarity >= least) found.push({ word: readKey(table, row), similarity });
  }
  return found
    .filter(({ word }) => !word.startsWith(CONTINUATION))
    .sort((a, b) => b.similarity - a.similarity);
}

/** Lays a vector's signs out as a row of the table has them, eight to a 32-bit integer. */
function packSigns(vector: Float32Array): Int32Array {
  const signs = new Int32Array(MEANING_WIDTH / 8);
  for (let i = 0; i < MEANING_WIDTH; i++) if (vector[i] > 0) signs[i >> 3] |= 8 << (4 * (i & 7));
  return signs;
}

function countDifferentSigns(page: DataView, start: number, signs: Int32Array): number {
  let count = 0;
  for (let i = 0; i < signs.length; i++) {
    const different = (page.getInt32(start + 4 * i, true) ^ signs[i]) & SIGN_BITS;
    // The product's highest four bits are the sum of the eight bits.
    count += Math.imul(different >>> 3, 0x11111111) >>> 28;
  }
  return count;
}
