// How many posts of a set hold each term. The detector spends more time on these counts than on anything else, and every
// post has its own. So they are two plain arrays, with a hash table once they are long, which is several times cheaper
// to make, read and save than a Map.

import type { Term } from "./vocabulary.ts";

export interface TermCounts {
  /** In the order in which they came. One whose count has fallen to zero stays until the table next grows. */
  terms: Term[];
  counts: number[];
  /** Places in `terms`, each after its term's id, by open addressing. A free cell has the id 0. */
  table: Int32Array | null;
}

/** Up to this many terms are searched one by one. */
const MOST_WITHOUT_TABLE = 32;

export function emptyTermCounts(): TermCounts {
  return { terms: [], counts: [], table: null };
}

/** Gives a term's place in `terms`, or -1. */
export function findTerm({ terms, table }: TermCounts, term: Term): number {
  if (table !== null) return table[probe(table, term.id) + 1] - 1;
  for (let place = 0; place < terms.length; place++) if (terms[place] === term) return place;
  return -1;
}

export function countTerm(held: TermCounts, term: Term): number {
  const place = findTerm(held, term);
  return place < 0 ? 0 : held.counts[place];
}

/** Changes a term's count, which never falls below zero. */
export function addTerm(held: TermCounts, term: Term, change: number): void {
  const { terms, counts, table } = held;
  const place = findTerm(held, term);
  if (place >= 0) counts[place] = Math.max(0, counts[place] + change);
  if (place >= 0 || change <= 0) return;
  if (table !== null) enter(table, term, terms.length);
  terms.push(term);
  counts.push(change);
  if (terms.length > (table === null ? MOST_WITHOUT_TABLE : table.length / 4)) compactTerms(held);
}

/** Drops the terms that no post holds any more, and makes a table with room for half as many again. */
export function compactTerms(held: TermCounts): void {
  const { terms, counts } = held;
  const table = new Int32Array(4 << (32 - Math.clz32(1.5 * terms.length)));
  let kept = 0;
  for (let place = 0; place < terms.length; place++) {
    if (counts[place] === 0) continue;
    terms[kept] = terms[place];
    counts[kept] = counts[place];
    enter(table, terms[kept], kept++);
  }
  terms.length = counts.length = kept;
  held.table = table;
}

/** Places count from 1 here, so that a free cell gives -1. */
function enter(table: Int32Array, { id }: Term, place: number): void {
  const cell = probe(table, id);
  table[cell] = id;
  table[cell + 1] = place + 1;
}

/** Finds the cell that has an id, or else the free one that it would get. The table is at most half full. */
function probe(table: Int32Array, id: number): number {
  const mask = table.length - 2;
  let cell = (id >> 5) & mask;
  while (table[cell] !== id && table[cell] !== 0) cell = (cell + 2) & mask;
  return cell;
}
