// Tells what kind of word a word is, for genres, titles and first reports. Each kind is a bit, so that the cues of a
// whole text are one number.

import { areClose } from "#ml/vectors/matrix.ts";
import { embedBriefly, embedWords } from "#ml/vectors/staticModel.ts";
import { memoize } from "#schema/helpers.ts";
import { fold } from "#schema/spelling.ts";
import * as lexicon from "./lexicon.ts";

export const HARM = 1;
export const ATTRIBUTION = 2;
export const VERB = 4;
export const SYMPATHY = 8;
export const PRONOUN = 16;
export const OPINION = 32;
export const ADVERT = 64;
export const POINTER = 128;
export const SIDE_STORY = 256;
export const APPEAL = 512;
export const THANKS = 1024;
/** The bit of each kind of happening. */
export const KINDS: number[] = lexicon.HAPPENINGS.map((_, index) => 2048 << index);
/** Any happening or harm. */
export const HAPPENING: number = KINDS.reduce((all, kind) => all | kind, HARM);

export function namesHarmAndHappening(cues: number): boolean {
  return (cues & HARM) !== 0 && (cues & HAPPENING) !== HARM;
}

/** The cues of a text's words, without its links, mentions and hashtags. */
export function findTextCues(text: string, language: string): number {
  let cues = 0;
  for (const word of text.match(PIECES) ?? []) {
    // In Italian, "i" is an article.
    if (!NO_WORD.test(word) && (language !== "it" || word.toLowerCase() !== "i")) cues |= findWordCues(word);
  }
  return cues;
}

const PIECES = /https?:\S*|[#@][\p{L}\p{M}\p{N}_]+|(?:\p{Lu}\.){2,}|[\p{L}\p{M}]+/gu;
const NO_WORD = /[#@:.]/;
const PAST_FORM =
  /^(?!united|hundred|sacred|naked|\p{L}*[hm]med|mohamed)\p{L}{3,}(?:[^e]ed|é|ée|és|ées|ó|aron|ieron)$/u;
/** "And", "in", "for" and "the", which Arabic joins to the next word. */
const CLITICS = /^[وف]?(?:[بك]?ال|لل|[بل])?/;

export const findWordCues: (form: string) => number = memoize((form) => {
  const word = fold(form).replace(/(\p{L})\1{2,}/gu, (run, letter) => (letter < "z" ? letter : run));
  // "MA" and "MI" are states.
  if (/^[A-Z]{2}$/.test(form)) return lookUp(word) & ~PRONOUN;
  let listed = 0;
  for (const bare of new Set([word, word.replace(/^[وف]/, ""), word.replace(CLITICS, "")]))
    listed ||= lookUp(bare);
  return (listed || findCuesByMeaning(form.toLowerCase())) | (PAST_FORM.test(form.toLowerCase()) ? VERB : 0);
}, 50_000);

/** From this cosine on, two words are translations or forms of each other. */
const SAME_MEANING = 0.86;
/** Shorter words mean too many things in too many languages. */
const SHORTEST_WORD = 4;

let typicalWords: { vector: Float32Array; cues: number }[] | undefined;

/** Gives a word that no list has the cues of a typical word with the same meaning. */
const findCuesByMeaning: (form: string) => number = memoize((form) => {
  if (form.length < SHORTEST_WORD && /^[\p{sc=Latin}\p{N}]*$/u.test(form)) return 0;
  typicalWords ??= lexicon.TYPICAL_WORDS.trim()
    .split(/\s+/)
    .map((word) => ({
      vector: embedWords([word]),
      cues: lookUp(word) & ~VERB,
    }));
  const own = embedBriefly(form);
  return typicalWords.find(({ vector }) => areClose(vector, own, SAME_MEANING))?.cues ?? 0;
}, 50_000);

function lookUp(word: string): number {
  let cues = ENTRIES.get(word) ?? 0;
  for (let end = 3; end <= Math.min(word.length, LONGEST_STEM); end++)
    cues |= ENTRIES.get(`${word.slice(0, end)}*`) ?? 0;
  return cues;
}

const LONGEST_STEM = 12;
const ENTRIES = new Map<string, number>();

for (const [cue, list] of [
  ...KINDS.map((kind, index) => [kind, lexicon.HAPPENINGS[index]] as const),
  [HARM, lexicon.HARMS],
  [ATTRIBUTION, lexicon.ATTRIBUTIONS],
  [VERB, lexicon.VERBS],
  [SYMPATHY, lexicon.SYMPATHIES],
  [PRONOUN, lexicon.PRONOUNS],
  [OPINION, lexicon.OPINIONS],
  [ADVERT, lexicon.ADVERTS],
  [SIDE_STORY, lexicon.SIDE_STORIES],
  [APPEAL, lexicon.APPEALS],
  [THANKS, lexicon.THANKS],
  [POINTER, lexicon.POINTERS],
] as const) {
  for (const entry of fold(list).trim().split(/\s+/)) ENTRIES.set(entry, (ENTRIES.get(entry) ?? 0) | cue);
}
