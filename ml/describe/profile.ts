// The profile of a set of messages says which words they use, and how widely. Titles, keywords and summaries are all
// chosen from it.

import { hashText } from "#ml/random.ts";
import { listGreatest } from "#ml/ranking.ts";
import { clearTally, emptyTally, ensurePlace, findPlace, type Tally } from "#ml/tally.ts";
import type { Genre } from "#schema/event.ts";
import type { Instant } from "#schema/message.ts";
import { findWordCues, HAPPENING, HARM, KINDS } from "./cues.ts";

/** What describing an event needs of each message. */
export interface Wording {
  id: string;
  createdAt: Instant;
  text: string;
  language: string;
  author: string | null;
  /** The same for a message, its reposts and its pasted copies. */
  foldKey: string;
  isRepost: boolean;
  /** The account whose words these are, or "" if that is unknown. It is null for a reply. */
  source: string | null;
  /** Distinct content words. */
  words: Word[];
  /** These are null until they are first needed. */
  headlines: Headline[] | null;
  style: Style | null;
  /** Undefined until it is first needed, and null if the text gives none. */
  toll: Toll | null | undefined;
}

export interface Toll {
  count: number;
  isOfDead: boolean;
}

/** How one message is written. */
export interface Style {
  genre: Genre;
  /** Whether it is a report with nothing of its writer in it. */
  isPlain: boolean;
  /** Whether it has a word with which news is attributed. */
  isAttributed: boolean;
  hasLink: boolean;
}

/** The few messages from which a set of any size is described. */
export interface Excerpt {
  /** An even sample. It is never empty. */
  sample: readonly Wording[];
  /**
   * The earliest message of each of the first `OPENING_TEXTS` texts, and of ever fewer of the later ones, in order of
   * time. It has no replies.
   */
  opening: readonly Wording[];
  /** The same, for the plain reports that name both a happening and its harm, as a wire headline does. */
  bulletins: readonly Wording[];
  /** Each language's earliest messages. */
  earliest: readonly Wording[];
}

export const OPENING_TEXTS = 48;
/** Of the later texts, an opening has this many for each time that their number grows by a factor of e. */
export const OPENING_DENSITY = 20;

/** How many texts came before the one at `index` in an opening. Past the first, which are all there, it is an estimate. */
export function countTextsBefore(index: number): number {
  return index <= OPENING_TEXTS ? index : OPENING_TEXTS * Math.exp((index - OPENING_TEXTS) / OPENING_DENSITY);
}

/** A clause that could be a title. */
export interface Headline {
  clause: string;
  /** Which of the message's words it holds. */
  wordIndices: number[];
  /** The cues of all its words. */
  cues: number;
  /** From 0 to 1. */
  quality: number;
}

export interface Word {
  /** A hash of its stem: numbers are much quicker to look up than strings. */
  key: number;
  form: string;
  /** What kind of word it is, as `findWordCues` tells. */
  cues: number;
}

export function toWord(key: string, form: string): Word {
  return { key: hashText(key), form, cues: findWordCues(form) };
}

export function byTime(a: Wording, b: Wording): number {
  return a.createdAt - b.createdAt || (a.id < b.id ? -1 : Number(a.id > b.id));
}

/** A word's number in a description, from 0 in the order of first use. All its profiles number a word alike. */
export type Term = number;

/** What a set of messages talks about, with reposts and copies folded. */
export interface Profile {
  texts: FoldedText[];
  /** These lists are by term, and end at the last that was numbered when the profile was made. This has its first use. */
  words: Word[];
  /** The weight of the texts that use it. */
  shares: number[];
  /** How many texts use it, but for replies. */
  textCounts: number[];
}

/** The profile with which a description begins. */
export interface SpeltProfile extends Profile {
  /** By term, a use with the commonest spelling, where one has a majority. */
  spellings: Word[];
}

export interface FoldedText {
  /** The earliest that is neither a repost nor a reply, if there is one. */
  message: Wording;
  copies: Wording[];
  /** The weights of a profile's texts add up to 1. */
  weight: number;
  /** One for each of the message's words. */
  terms: Term[];
  /** The cues of all those words. */
  cues: number;
}

/** The keys of the terms. An event is described again at nearly every message, so one table serves all descriptions. */
const numbering: Tally = emptyTally();

/** Begins a description. `findTerm` and `widenProfile` no longer work with the profiles of the one before. */
export function buildProfile(messages: readonly Wording[]): SpeltProfile {
  clearTally(numbering);
  const { texts, words, shares, textCounts } = widenProfile({ words: [] }, messages, []);
  // Boyer and Moore's majority vote.
  const spellings = words.slice();
  const leads: number[] = new Array(words.length).fill(0);
  for (const { message, terms } of texts) {
    for (let index = 0; index < terms.length; index++) {
      const term = terms[index];
      const word = message.words[index];
      if (leads[term] === 0) spellings[term] = word;
      // Most uses are one object, and then the strings need not be fetched.
      leads[term] += spellings[term] === word || spellings[term].form === word.form ? 1 : -1;
    }
  }
  return { texts, words, shares, textCounts, spellings };
}

/**
 * Gives the profile of other messages, in the terms of the latest one. `candidates` may be quoted, but were not drawn
 * fairly, so their words do not count.
 */
export function widenProfile(
  latest: Pick<Profile, "words">,
  messages: readonly Wording[],
  candidates: readonly Wording[],
): Profile {
  const counted = foldCopies(messages);
  const texts = [...counted.values()];
  weighTexts(texts);
  if (candidates.length > 0)
    texts.push(...foldCopies(candidates.filter(({ foldKey }) => !counted.has(foldKey))).values());
  const words = latest.words.slice();
  for (const text of texts) {
    const said = text.message.words;
    text.terms = new Array(said.length);
    for (let index = 0; index < said.length; index++) {
      text.terms[index] = ensurePlace(numbering, said[index].key);
      if (text.terms[index] === words.length) words.push(said[index]);
      text.cues |= said[index].cues;
    }
  }
  return countTerms(texts, words);
}

/** The profile of some of a profile's texts, all of which then count. */
export function narrowProfile({ words }: Profile, some: readonly FoldedText[]): Profile {
  const texts = some.map((text) => ({ ...text }));
  weighTexts(texts);
  return countTerms(texts, words);
}

/** Gives -1 for a word that no profile of this description has. */
export function findTerm({ key }: Pick<Word, "key">): Term {
  return findPlace(numbering, key);
}

/** A term's share, which is 0 if the profile lacks it. */
export function getShare({ shares }: Profile, term: Term): number {
  return term >= 0 && term < shares.length ? shares[term] : 0;
}

/** A reply talks about a report more than it repeats it. */
const REPLY_WEIGHT = 0.1;

function weighTexts(texts: FoldedText[]): void {
  let total = 0;
  for (const text of texts) {
    // Being repeated counts for something, but far less than being said in other words.
    text.weight = Math.sqrt(text.copies.length) * (text.message.source === null ? REPLY_WEIGHT : 1);
    total += text.weight;
  }
  for (const text of texts) text.weight /= total;
}

function countTerms(texts: FoldedText[], words: Word[]): Profile {
  const shares: number[] = new Array(words.length).fill(0);
  const textCounts: number[] = new Array(words.length).fill(0);
  for (const { message, terms, weight } of texts) {
    const count = weight > 0 && message.source !== null ? 1 : 0;
    for (let index = 0; index < terms.length; index++) {
      shares[terms[index]] += weight;
      textCounts[terms[index]] += count;
    }
  }
  return { texts, words, shares, textCounts };
}

const NO_TERMS: Term[] = [];

function foldCopies(messages: readonly Wording[]): Map<string, FoldedText> {
  const texts = new Map<string, FoldedText>();
  for (const message of messages) {
    const text = texts.get(message.foldKey);
    if (text === undefined) {
      texts.set(message.foldKey, { message, copies: [message], weight: 0, terms: NO_TERMS, cues: 0 });
      continue;
    }
    text.copies.push(message);
    const order = rankCopy(message) - rankCopy(text.message) || byTime(message, text.message);
    if (order < 0) text.message = message;
  }
  return texts;
}

/** The kinds of happening that many of the texts name, as cues. It is 0 unless a good share of them name one. */
export function findHappenings({ texts }: Profile): number {
  const measure = (cue: number): number => {
    let share = 0;
    for (const { cues, weight } of texts) if (cues & cue) share += weight;
    return share;
  };
  if (measure(HAPPENING) < HAPPENING_SHARE) return 0;
  return KINDS.reduce((kinds, kind) => (measure(kind) >= KIND_SHARE ? kinds | kind : kinds), HARM);
}

const HAPPENING_SHARE = 0.3;
const KIND_SHARE = 0.12;

const FIGURE = /^(?:\p{Nd}|(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)$)/iu;

export function isFigure({ form }: Pick<Word, "form">): boolean {
  return FIGURE.test(form);
}

export function givesToll({ words }: Pick<Wording, "words">): boolean {
  for (let index = 0; index < words.length; index++)
    if (words[index].cues & HARM && words.slice(Math.max(0, index - 2), index + 3).some(isFigure))
      return true;
  return false;
}

export function joinCues(words: readonly Word[]): number {
  let cues = 0;
  for (const word of words) cues |= word.cues;
  return cues;
}

function rankCopy({ source, isRepost }: Wording): number {
  return source === null ? 2 : Number(isRepost);
}

export interface Keyword extends Pick<Word, "key" | "form"> {
  weight: number;
}

const NUMBER = /^[\p{Nd}.,]+$/u;

/** The words that most texts use, weightiest first. A weight is the word's share of `messageCount`. */
export function pickKeywords(
  { spellings, shares }: SpeltProfile,
  count: number,
  messageCount = 1,
): Keyword[] {
  const leaders = listGreatest(shares, count, (term) => !NUMBER.test(spellings[term].form));
  return leaders.map((term) => ({
    key: spellings[term].key,
    form: spellings[term].form,
    weight: shares[term] * messageCount,
  }));
}
