// What the chatter classifier reads of a message. Its common words tell most in English. Its word vectors, concepts
// and cues carry that over to other languages. Adverts ride on an event's hashtags, so the words of those are read
// apart, and only for their concepts. Names of accounts and the addresses of links are not read.

import * as cue from "#ml/describe/cues.ts";
import { hashText } from "#ml/random.ts";
import { type Concepts, type Match, readConcepts } from "#ml/vectors/concepts.ts";
import { addScaled } from "#ml/vectors/matrix.ts";
import { lookUpWord, MEANING_WIDTH } from "#ml/vectors/staticModel.ts";
import type { Analysis } from "#schema/analysis.ts";
import { memoize } from "#schema/helpers.ts";

export type Readable = Pick<Analysis, "text" | "words">;

export interface Features {
  /**
   * The sum of the word vectors outside hashtags, the strength of each concept outside hashtags and then within them,
   * the cues, the signs of form, and a constant.
   */
  dense: Float32Array;
  /** The words outside hashtags, in lower case. Unlike a message's content words, these include "I" and "my". */
  words: string[];
  /** Whether the static model knows fewer than half of its content words. */
  isUnreadable: boolean;
  /** Whether most of its content words are strange to the static model, as in a language that it hardly knows. */
  isUnfamiliar: boolean;
  /** Whether it names a happening, a need or a source outside its hashtags. */
  isVital: boolean;
  /** A hash of what it says besides its hashtags, mentions and links. It is null if that is only a word or two. */
  wording: number | null;
}

/** A long text says what it is at its start. */
const LONGEST_READ = { characters: 400, words: 40 };
const NOT_PROSE = /https?:\S*|[#@][^\s#@.,:;!?]+/g;
const WORD = /[a-zà-ÿа-я']+/g;

const CUES: number[] = [
  cue.HAPPENING & ~cue.HARM,
  cue.HARM,
  cue.ATTRIBUTION,
  cue.APPEAL,
  cue.SYMPATHY,
  cue.OPINION,
  cue.ADVERT,
];

/** Signs of how a text is written: with a link, as a reply, with a price, with measurements, or as a list. */
const FORMS: RegExp[] = [
  /http/,
  /^@/,
  /!/,
  /[?؟]/,
  /[%٪]/,
  /[$€£¥₹₽] ?\d|\d ?[$€£₽円元]/,
  /\d[.,]\d\D.*\d[.,]\d\D/,
  /\d ?°|\d ?[CF]\b/,
  /[ (]@ /,
  /\b\d\. ?\D.*\b\d\. ?\D.*\b\d\. ?\D/,
];

const LEAST_COSINE = 0.45;
/** The value of a concept, a cue or a form. A small value needs a large weight, which training resists. */
const SIGN = 0.5;

const FEWEST_WORDS = 3;

let concepts: Concepts | undefined;

/** `spare` is the `dense` of earlier features that are no longer needed, and is overwritten. */
export function readFeatures({ text, words }: Readable, spare?: Float32Array): Features {
  concepts ??= readConcepts(new URL("./concepts.txt", import.meta.url), LEAST_COSINE);
  const start = text.slice(0, LONGEST_READ.characters);
  const prose = start.replace(NOT_PROSE, "");
  const conceptCount = concepts.names.length;
  let next = MEANING_WIDTH + 2 * conceptCount;
  const dense =
    spare?.fill(0) ?? new Float32Array(4 * Math.ceil((next + CUES.length + FORMS.length + 1) / 4));
  const vectors: Float32Array[] = [];
  let cues = 0;
  let unknown = 0;
  let strange = 0;
  let isVital = false;
  for (const { form } of words.slice(0, LONGEST_READ.words)) {
    const word = readWord(form);
    const isProse = prose.includes(form);
    for (const { concept, strength } of word.matches) {
      const index = MEANING_WIDTH + (isProse ? 0 : conceptCount) + concept;
      dense[index] = Math.max(dense[index], SIGN * strength);
    }
    if (!isProse) continue;
    vectors.push(word.vector);
    cues |= word.cues;
    isVital ||= word.isVital;
    if (!word.isKnown) unknown++;
    if (word.isStrange) strange++;
  }
  for (const vector of vectors) addScaled(dense, vector, weighEach(vectors));
  for (const kind of CUES) dense[next++] = SIGN * Number((cues & kind) !== 0);
  for (const form of FORMS) dense[next++] = SIGN * Number(form.test(start));
  dense[next] = 1;
  return {
    dense,
    words: prose.toLowerCase().match(WORD) ?? [],
    isUnreadable: 2 * unknown > vectors.length,
    isUnfamiliar: 2 * strange > vectors.length,
    isVital,
    wording: vectors.length < FEWEST_WORDS ? null : hashText(prose.replaceAll(" ", "")),
  };
}

/** A sum over words is scaled by this, so that a long text is surer than a short one, but not in proportion. */
export function weighEach({ length }: readonly unknown[]): number {
  return 1 / Math.sqrt(length + 1);
}

interface Word {
  vector: Float32Array;
  isKnown: boolean;
  isStrange: boolean;
  isVital: boolean;
  matches: Match[];
  cues: number;
}

const VITAL_CUES: number = cue.HAPPENING | cue.APPEAL | cue.ATTRIBUTION;
const VITAL_STRENGTH = 0.7;
/** A word that has to be cut into this many pieces has a vector that means little. */
const STRANGE_PIECES = 3;

const readWord: (form: string) => Word = memoize((form) => {
  const { names, match } = concepts as Concepts;
  const { vector, pieceCount } = lookUpWord(form);
  const matches = match(form.toLowerCase());
  const cues = cue.findWordCues(form);
  const isVital =
    (cues & VITAL_CUES) !== 0 ||
    matches.some(({ concept, strength }) => strength >= VITAL_STRENGTH && names[concept].endsWith(" vital"));
  const isStrange = pieceCount >= STRANGE_PIECES;
  return { vector, isKnown: vector.some(Boolean), isStrange, isVital, matches, cues };
}, 50_000);
