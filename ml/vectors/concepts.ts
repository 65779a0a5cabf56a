// A concept is a line of words that mean nearly the same, such as "trapped stranded atrapados". A word in any language
// is matched to a concept by being listed, or else by how close its vector is to the mean of the listed words'.

import { readFileSync } from "node:fs";
import { memoize } from "#schema/helpers.ts";
import { fold } from "#schema/spelling.ts";
import { dot } from "./matrix.ts";
import { embedBriefly, embedWords } from "./staticModel.ts";

export interface Concepts {
  /** What stands before the colon on each line. */
  names: string[];
  /** The concepts that a word expresses. Callers must not change the answer. */
  match(form: string): Match[];
}

export interface Match {
  /** An index into `names`. */
  concept: number;
  /** Above 0, and 1 for a listed word. */
  strength: number;
}

/** From this cosine on, a word is as good as listed. */
const FULL_COSINE = 0.9;
const REMEMBERED_WORDS = 50_000;

/** Reads lines of the form "name: word word". A word matches no concept to which its cosine is below `leastCosine`. */
export function readConcepts(file: URL, leastCosine: number): Concepts {
  const lines = readFileSync(file, "utf8")
    .split("\n")
    .filter((line) => /^\w/.test(line))
    .map((line) => line.trim().split(": "));
  const centres = lines.map(([, words]) => embedWords(words.split(" ")));
  const listings = new Map<string, number[]>();
  for (const [concept, [, words]] of lines.entries()) {
    for (const word of fold(words).split(" ")) listings.set(word, [...(listings.get(word) ?? []), concept]);
  }
  const match = (form: string): Match[] => {
    const listed = listings.get(fold(form));
    const vector = embedBriefly(form);
    const matches: Match[] = [];
    for (let concept = 0; concept < centres.length; concept++) {
      const cosine = listed?.includes(concept)
        ? FULL_COSINE
        : Math.min(FULL_COSINE, dot(vector, centres[concept]));
      if (cosine > leastCosine)
        matches.push({ concept, strength: (cosine - leastCosine) / (FULL_COSINE - leastCosine) });
    }
    return matches;
  };
  return { names: lines.map(([name]) => name), match: memoize(match, REMEMBERED_WORDS) };
}
