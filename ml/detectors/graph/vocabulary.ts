// The terms of the stream, and what each weighs. A term is a word, hashtag, name, mention or link.

import type { GroupKey } from "#ml/detectors/detector.ts";
import type { Arrival } from "#ml/ticks.ts";

export const TERM_KINDS = ["words", "hashtags", "entities", "mentions", "links"] as const;
type TermKind = (typeof TERM_KINDS)[number];

export interface Term {
  kind: TermKind;
  /** A whole number, scattered so that it can serve as a hash. */
  id: number;
  /** As it was last written, with its "#" or "@". */
  form: string;
  emphasis: number;
  /** How many posts have held it. */
  posts: number;
  /** How many posts the stream had when one last held it. */
  lastSeen: number;
  /** The latest posts that hold it, each as its arrival, its slot and the term's weight in it. */
  postings: number[];
  /** The group that holds it most often, through which a dormant event is found again. */
  topGroup: GroupKey | null;
}

export interface Vocabulary {
  /** By their keys. */
  terms: Record<TermKind, Map<string, Term>>;
  /** How many terms and posts there have been. */
  added: number;
  posts: number;
}

export function emptyVocabulary(): Vocabulary {
  const [words, hashtags, entities, mentions, links] = TERM_KINDS.map(() => new Map<string, Term>());
  return { terms: { words, hashtags, entities, mentions, links }, added: 0, posts: 0 };
}

export const SIGILS: Record<TermKind, string> = {
  words: "",
  hashtags: "#",
  entities: "",
  mentions: "@",
  links: "",
};
/**
 * How much each kind of term counts. Names tell one flood from another, while a mention is as often a source or a
 * friend as a subject.
 */
const EMPHASES: Record<TermKind, number> = {
  words: 1,
  hashtags: 1.2,
  entities: 1.2,
  mentions: 0.7,
  links: 1,
};
/** The stream counts as following this many posts on other things, so that rarity is sound from its start. */
const PRIOR_POSTS = 1000;

/** Finds a term, or adds it. */
export function ensureTerm(vocabulary: Vocabulary, kind: TermKind, key: string, form: string): Term {
  const terms = vocabulary.terms[kind];
  let term = terms.get(key);
  if (term === undefined) {
    // Knuth's multiplier is odd, so no id comes twice in two billion terms.
    const id = Math.imul(++vocabulary.added, 0x9e3779b1) & 0x7fffffff;
    term = { kind, id, form, emphasis: EMPHASES[kind], posts: 0, lastSeen: 0, postings: [], topGroup: null };
    terms.set(key, term);
  }
  // Words of two languages can share a stem, as "boats" and "boate" do, and the latest is the likelier to be meant.
  term.form = SIGILS[kind] + form;
  return term;
}

/**
 * A term's weight: how rare it is apart from the `held` posts of the group in question. Plain inverse
 * document frequency would make the name of the day's largest event its least important word.
 */
export function weighTerm({ posts }: Vocabulary, term: Term, held: number): number {
  // A term that nearly every post holds is what the messages were collected by, and tells none apart.
  const telling = Math.min(1, 10 * (1 - term.posts / (posts + 3)));
  return term.emphasis * telling * (logCount(posts + PRIOR_POSTS) - logCount(term.posts - held + 1));
}

/** The logarithms that were last worked out, each in the cell of its count's lowest bits. */
const logs = { counts: new Int32Array(4096), values: new Float64Array(4096) };

/** The logarithm of a whole number, or zero below 1. Nearly all calls repeat an earlier one. */
function logCount(count: number): number {
  const cell = count & 4095;
  if (logs.counts[cell] !== count) {
    logs.counts[cell] = count;
    logs.values[cell] = Math.log(Math.max(1, count));
  }
  return logs.values[cell];
}

/**
 * Gives the share of a term's weight that counts towards the length of a post's vector. A term that only one post
 * holds has had no chance to match, so it should not make that post look unlike all others.
 */
export function getLengthShare({ posts, kind }: Term): number {
  if (posts > 1) return 1;
  // Shorteners give every post a link of its own.
  return kind === "links" ? 0.05 : 0.5;
}

/** How many numbers of `Term.postings` stand for one post. */
export const POSTING = 3;

/** The latest posts that hold a term. */
export function listHolders({ postings }: Term): Arrival[] {
  return postings.filter((_, index) => index % POSTING === 0);
}

/** Forgets a term. Sums that still count it are left with a nameless term, which no later post can match. */
export function dropTerm({ terms }: Vocabulary, key: string, term: Term): void {
  term.form = "";
  terms[term.kind].delete(key);
}
