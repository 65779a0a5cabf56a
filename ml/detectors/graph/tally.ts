import { addCount } from "#ml/addCount.ts";
import { addScaled } from "#ml/vectors/dense.ts";
import type { Timeline } from "./timeline.ts";
import type { Term } from "./vocabulary.ts";

/** Sums over a set of posts. They can be added and taken away, so no comparison has to visit posts. */
export interface Tally {
  size: number;
  terms: Map<Term, number>;
  languages: Map<string, number>;
  timeline: Timeline;
  slotSum: number;
  /** The sum of the vectors of the posts that the model has read, and how many those are. */
  meaning: Float32Array | null;
  read: number;
  /** From `profileOf`, and how many posts have come or gone since. */
  profile: Profile | null;
  changes: number;
}

/** A set's mean post, as a vector of each term's share of the posts times its rarity. */
export interface Profile {
  /** The weightiest terms, first to last. Comparisons look at no others. */
  terms: Term[];
  /** Large where most posts hold the same rare terms, and near zero for a jumble. */
  squaredLength: number;
}

export function emptyTally(): Tally {
  return {
    size: 0,
    terms: new Map(),
    languages: new Map(),
    timeline: new Map(),
    slotSum: 0,
    meaning: null,
    read: 0,
    profile: null,
    changes: 0,
  };
}

export function addTally(total: Tally, part: Tally, sign: 1 | -1 = 1): Tally {
  total.size += sign * part.size;
  total.slotSum += sign * part.slotSum;
  total.changes += part.size;
  for (const [term, count] of part.terms) addCount(total.terms, term, sign * count);
  for (const [language, count] of part.languages) addCount(total.languages, language, sign * count);
  for (const [slot, count] of part.timeline) addCount(total.timeline, slot, sign * count);
  if (part.meaning !== null) addMeaning(total, part.meaning, part.read, sign);
  return total;
}

export function addMeaning(total: Tally, meaning: Float32Array, read: number, sign: 1 | -1 = 1): void {
  total.read += sign * read;
  total.meaning = total.read === 0 ? null : (total.meaning ?? new Float32Array(meaning.length));
  if (total.meaning !== null) addScaled(total.meaning, meaning, sign);
}

export function countOf({ terms }: Tally, term: Term): number {
  return terms.get(term) ?? 0;
}
