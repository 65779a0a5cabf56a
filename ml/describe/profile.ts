// The profile of a set of messages says which words they use, and how widely. Titles, keywords and summaries are all
// chosen from it.

import { hashText } from "#ml/random.ts";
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

/** What a set of messages talks about, with reposts and copies folded. */
export interface Profile {
  texts: FoldedText[];
  /** In the order of first use. */
  terms: Term[];
  termsByKey: Map<number, Term>;
}

export interface FoldedText {
  /** The earliest that is neither a repost nor a reply, if there is one. */
  message: Wording;
  copies: Wording[];
  /** The weights of a profile's texts add up to 1. */
  weight: number;
  /** One for each of the message's words. */
  terms: Term[];
}

export interface Term {
  key: number;
  /** Its place among the profile's terms. */
  index: number;
  /** The commonest spelling, where one has a majority. */
  form: string;
  formLead: number;
  cues: number;
  /** The weight of the texts that use it. */
  share: number;
  /** How many texts use it, but for replies. */
  textCount: number;
}

/** A reply talks about a report more than it repeats it. */
const REPLY_WEIGHT = 0.1;

/** `candidates` may be quoted, but were not drawn fairly, so their words do not count. */
export function buildProfile(messages: readonly Wording[], candidates: readonly Wording[] = []): Profile {
  const texts = foldCopies(messages);
  let total = 0;
  for (const text of texts) {
    // Being repeated counts for something, but far less than being said in other words.
    text.weight = Math.sqrt(text.copies.length) * (text.message.source === null ? REPLY_WEIGHT : 1);
    total += text.weight;
  }
  const counted = candidates.length > 0 ? new Set(texts.map(({ message }) => message.foldKey)) : null;
  texts.push(...foldCopies(candidates.filter(({ foldKey }) => !counted?.has(foldKey))));
  const terms: Term[] = [];
  const termsByKey = new Map<number, Term>();
  for (const text of texts) {
    text.weight /= total;
    for (const { key, form, cues } of text.message.words) {
      let term = termsByKey.get(key);
      if (term === undefined) {
        term = { key, index: terms.length, form, formLead: 0, cues, share: 0, textCount: 0 };
        terms.push(term);
        termsByKey.set(key, term);
      }
      // Boyer and Moore's majority vote.
      if (term.formLead === 0) term.form = form;
      term.formLead += term.form === form ? 1 : -1;
      term.share += text.weight;
      if (text.weight > 0 && text.message.source !== null) term.textCount++;
      text.terms.push(term);
    }
  }
  return { texts, terms, termsByKey };
}

function foldCopies(messages: readonly Wording[]): FoldedText[] {
  const texts = new Map<string, FoldedText>();
  for (const message of messages) {
    const text = texts.get(message.foldKey);
    if (text === undefined) {
      texts.set(message.foldKey, { message, copies: [message], weight: 0, terms: [] });
      continue;
    }
    text.copies.push(message);
    const order = rankCopy(message) - rankCopy(text.message) || byTime(message, text.message);
    if (order < 0) text.message = message;
  }
  return [...texts.values()];
}

/** The kinds of happening that many of the texts name, as cues. It is 0 unless a good share of them name one. */
export function findHappenings({ texts }: Profile): number {
  const cues = texts.map(({ message }) => joinCues(message.words));
  const measure = (cue: number): number =>
    texts.reduce((share, { weight }, index) => (cues[index] & cue ? share + weight : share), 0);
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
  return words.some(
    ({ cues }, index) => cues & HARM && words.slice(Math.max(0, index - 2), index + 3).some(isFigure),
  );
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
export function pickKeywords({ terms }: Profile, count: number, messageCount = 1): Keyword[] {
  const leaders: Term[] = [];
  for (const term of terms) {
    if (leaders.length === count && leaders[count - 1].share >= term.share) continue;
    if (NUMBER.test(term.form)) continue;
    let place = Math.min(leaders.length, count - 1);
    for (; place > 0 && leaders[place - 1].share < term.share; place--) leaders[place] = leaders[place - 1];
    leaders[place] = term;
  }
  return leaders.map(({ key, form, share }) => ({ key, form, weight: share * messageCount }));
}
