// A profile says what some messages are about: how often they have each of their commonest words, hashtags and places.
// It counts whole messages, and not a topic's tokens, because the sampler tends to give a word to one topic alone even
// where the messages of several have it.

import { addCount } from "#schema/helpers.ts";
import type { Document, Kind } from "./corpus.ts";
import { KINDS } from "./corpus.ts";

export interface Profile {
  /** The number of messages. */
  size: number;
  terms: Record<Kind, Counts>;
  /** For each kind, the sum of its squared counts. */
  squares: Record<Kind, number>;
}

type Counts = Map<string, number>;

const TERMS_KEPT = 20;

export function buildProfile(documents: readonly Document[]): Profile {
  return toProfile(documents.length, (kind, counts) => {
    for (const document of documents) {
      for (const key of document[kind]) addCount(counts, key, 1);
      if (kind !== "places" || document.retweetEdges.length === 0) continue;
      for (const key of document.origins) addCount(counts, key, 1);
    }
  });
}

export function addProfiles(one: Profile, other: Profile): Profile {
  return toProfile(one.size + other.size, (kind, counts) => {
    for (const { terms } of [one, other])
      for (const [key, count] of terms[kind]) addCount(counts, key, count);
  });
}

export function dropProfileTerms({ size, terms }: Profile, isGone: (term: string) => boolean): Profile {
  return toProfile(size, (kind, counts) => {
    for (const [key, count] of terms[kind]) if (kind === "places" || !isGone(key)) counts.set(key, count);
  });
}

/**
 * The cosine between two profiles, lowered where both have hashtags, or both have places, and those differ. So two
 * floods stay apart if their places do. It is 0 for profiles with no word in common.
 */
export function compareProfiles(one: Profile, other: Profile): number {
  let shared = dot(one.terms.words, other.terms.words);
  if (shared === 0) return 0;
  let agreement = 1;
  for (const kind of ["hashtags", "places"] as const) {
    const [length, otherLength] = [Math.sqrt(one.squares[kind]), Math.sqrt(other.squares[kind])];
    if (length === 0 || otherLength === 0) continue;
    const product = dot(one.terms[kind], other.terms[kind]);
    // A difference counts for as much as the terms are typical of their messages, on the side where they are less so.
    const weight = Math.min(1, length / one.size, otherLength / other.size);
    agreement *= 1 - weight * (1 - product / (length * otherLength));
    shared += product;
  }
  return (agreement * shared) / (measureLength(one) * measureLength(other));
}

function measureLength({ squares }: Profile): number {
  return Math.sqrt(squares.words + squares.hashtags + squares.places);
}

function toProfile(size: number, fill: (kind: Kind, counts: Counts) => void): Profile {
  const [words, hashtags, places] = KINDS.map((kind) => {
    const counts: Counts = new Map();
    fill(kind, counts);
    if (counts.size <= TERMS_KEPT) return counts;
    return new Map([...counts].sort((one, other) => other[1] - one[1]).slice(0, TERMS_KEPT));
  });
  const squares = {
    words: dot(words, words),
    hashtags: dot(hashtags, hashtags),
    places: dot(places, places),
  };
  return { size, terms: { words, hashtags, places }, squares };
}

function dot(one: Counts, other: Counts): number {
  let sum = 0;
  for (const key of one.keys()) if (other.has(key)) sum += (one.get(key) ?? 0) * (other.get(key) ?? 0);
  return sum;
}
