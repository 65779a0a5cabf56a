// How many posts of a set hold each term. Every post has its own counts, so they are two plain lists, which are far
// cheaper to make and to save than a Map, and only long ones get an index.

import { emptyTally, ensurePlace, findPlace, removeKey, type Tally } from "#ml/tally.ts";
import type { Term } from "./vocabulary.ts";

export interface TermCounts {
  /** In the order in which they came, until one is removed. */
  terms: Term[];
  counts: number[];
  /** The terms' ids, in the same places. */
  index: Tally | null;
}

/** Up to this many terms are searched one by one. */
const MOST_WITHOUT_INDEX = 32;

export function emptyTermCounts(): TermCounts {
  return { terms: [], counts: [], index: null };
}

/** Gives a term's place in the lists, or -1. */
export function findTerm({ terms, index }: TermCounts, term: Term): number {
  if (index !== null) return findPlace(index, term.id);
  for (let place = 0; place < terms.length; place++) if (terms[place] === term) return place;
  return -1;
}

export function countTerm(held: TermCounts, term: Term): number {
  const place = findTerm(held, term);
  return place < 0 ? 0 : held.counts[place];
}

/** Changes a term's count, and removes the term if none is left. */
export function addTerm(held: TermCounts, term: Term, change: number): void {
  const place = findTerm(held, term);
  if (place < 0) {
    if (change > 0) appendTerm(held, term, change);
  } else if (held.counts[place] + change > 0) held.counts[place] += change;
  else removeTerm(held, place);
}

function appendTerm(held: TermCounts, term: Term, count: number): void {
  held.terms.push(term);
  held.counts.push(count);
  if (held.index !== null) ensurePlace(held.index, term.id);
  else if (held.terms.length > MOST_WITHOUT_INDEX) {
    held.index = emptyTally(2 * MOST_WITHOUT_INDEX);
    for (const { id } of held.terms) ensurePlace(held.index, id);
  }
}

/** The last term takes the removed one's place. */
export function removeTerm({ terms, counts, index }: TermCounts, place: number): void {
  if (index !== null) removeKey(index, terms[place].id);
  terms[place] = terms[terms.length - 1];
  counts[place] = counts[counts.length - 1];
  terms.pop();
  counts.pop();
}
