import { type Choices, toChoices } from "./choices.ts";
import { type Rows, toRows } from "./rows.ts";

/** The paper's tweet d, as keys. A model without hashtags or places is given none. */
export interface Document {
  words: string[];
  hashtags: string[];
  /** Those that it names. */
  places: string[];
  /** Where it and its original come from. These count only if they are in a retweet edge (section 4.1). */
  origins: string[];
  /** What it adds to the graphs G_H and G_L. An edge to a term that no document has is left out. */
  hashtagEdges: Edge[];
  retweetEdges: Edge[];
}

export type Edge = [from: string, to: string];

export const KINDS = ["words", "hashtags", "places"] as const;
export type Kind = (typeof KINDS)[number];

/** Documents in typed arrays. Words, hashtags and places are all "terms", numbered in that order. */
export interface Corpus {
  size: number;
  termCount: number;
  terms: Record<Kind, Map<string, number>>;
  words: Rows;
  /** Each document's own, weighted by n_h and n_l: how many documents have them (Eqs. 1 and 2). */
  hashtags: Choices;
  places: Choices;
  /** By term, weighted likewise: a hashtag's subgraph g_h (co-occurrence) or a place's g_l (retweets). */
  subgraphs: Choices;
}

/** Goes through `documents` several times and keeps none, so a large corpus need never be held as objects. */
export function buildCorpus(documents: Iterable<Document>): Corpus {
  const terms: Corpus["terms"] = { words: new Map(), hashtags: new Map(), places: new Map() };
  const retweeting = new Set<string>();
  for (const { retweetEdges } of documents)
    for (const [from, to] of retweetEdges) retweeting.add(from).add(to);
  const keysOf = (document: Document, kind: Kind): string[] =>
    kind === "places" && document.origins.length > 0
      ? [...new Set([...document.places, ...document.origins.filter((place) => retweeting.has(place))])]
      : document[kind];
  let termCount = 0;
  const [words, hashtags, places] = KINDS.map((kind) =>
    toRows(documents, (document) =>
      keysOf(document, kind).map((key) => {
        const known = terms[kind].get(key);
        if (known !== undefined) return known;
        terms[kind].set(key, termCount);
        return termCount++;
      }),
    ),
  );
  const frequencies = new Int32Array(termCount);
  for (const { targets } of [hashtags, places]) for (const term of targets) frequencies[term]++;
  return {
    size: words.offsets.length - 1,
    termCount,
    terms,
    words,
    hashtags: toChoices(hashtags, frequencies),
    places: toChoices(places, frequencies),
    subgraphs: toChoices(subgraphsOf(documents, terms, termCount), frequencies),
  };
}

/** Section 3.1: edges have neither weight nor direction. */
function subgraphsOf(documents: Iterable<Document>, terms: Corpus["terms"], termCount: number): Rows {
  const neighbours = new Array<Set<number> | null>(termCount).fill(null);
  const link = (kind: Kind, oneKey: string, otherKey: string): void => {
    const one = terms[kind].get(oneKey);
    const other = terms[kind].get(otherKey);
    if (one === undefined || other === undefined || one === other) return;
    neighbours[one] = (neighbours[one] ?? new Set<number>()).add(other);
    neighbours[other] = (neighbours[other] ?? new Set<number>()).add(one);
  };
  for (const { hashtagEdges, retweetEdges } of documents) {
    for (const [from, to] of hashtagEdges) link("hashtags", from, to);
    for (const [from, to] of retweetEdges) link("places", from, to);
  }
  return toRows(neighbours, (row) => row ?? []);
}
