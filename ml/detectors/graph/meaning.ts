// What two sets of posts have in common where their languages differ, and so their words cannot agree. A set's meaning
// is the sum of its weightiest words' vectors from the static model (ml/vectors). The model tells what happened much
// better than where, so the two sets' names are compared as well, by their sound.

import { addScaled, dot, normalise } from "#ml/vectors/matrix.ts";
import { embedWord, MEANING_WIDTH } from "#ml/vectors/staticModel.ts";
import { fold } from "#schema/spelling.ts";
import type { GraphState, Group, TickWork } from "./state.ts";
import type { Pairing, PostSums } from "./sums.ts";
import { countInRest, countRest, getProfile } from "./sums.ts";
import { countTerm } from "./termCounts.ts";
import type { Term, Vocabulary } from "./vocabulary.ts";

/** The cosines that unrelated news reaches, and that two events of one kind reach, such as two floods. */
const ANY_NEWS = 0.42;
const SAME_KIND = 0.68;
const WEIGHT = 1.2;
/** Where fewer pairs of posts than this differ in language, the words say enough. */
const LEAST_FOREIGN_SHARE = 0.25;

/** Measures what two sets have in common across languages, on the scale of their shared wording (affinity.ts). */
export function measureSharedMeaning({ state, signals }: TickWork, pairing: Pairing): number {
  const foreign = measureForeignShare(pairing);
  if (foreign < LEAST_FOREIGN_SHARE || !signals.has("meaning")) return 0;
  if (!hasLanguage(state, pairing.part) || !hasLanguage(state, pairing.whole)) return 0;
  const { vocabulary } = state;
  const cosine = dot(getMeaning(vocabulary, pairing.part), getMeaningOfRest(vocabulary, pairing));
  if (cosine <= ANY_NEWS) return 0;
  return WEIGHT * foreign * Math.max(0, cosine - (namesClash(vocabulary, pairing) ? SAME_KIND : ANY_NEWS));
}

const CLOSEST_IN_MEANING = 2;

/** Of the prominent groups that are mostly in other languages than `part`, finds the closest to it in meaning. */
export function findClosestForeign({ state, signals }: TickWork, part: PostSums): Group[] {
  if (!signals.has("meaning") || !hasLanguage(state, part) || !isAmongForeign(state, part)) return [];
  const foreign: { group: Group; cosine: number }[] = [];
  for (const group of state.prominent) {
    const { sums: whole } = group;
    if (whole === part || whole.size === 0) continue;
    if (measureForeignShare({ part, whole, isInside: false }) < 0.5) continue;
    const cosine = dot(getMeaning(state.vocabulary, part), getMeaning(state.vocabulary, whole));
    if (cosine > ANY_NEWS) foreign.push({ group, cosine });
  }
  return foreign
    .sort((a, b) => b.cosine - a.cosine)
    .slice(0, CLOSEST_IN_MEANING)
    .map(({ group }) => group);
}

/** The chance that a post from each side is in a different language. */
export function measureForeignShare(pairing: Pairing): number {
  const { part, whole, isInside } = pairing;
  let alike = 0;
  for (const [language, count] of part.languages) {
    alike += count * ((whole.languages.get(language) ?? 0) - (isInside ? count : 0));
  }
  return 1 - alike / (part.size * countRest(pairing));
}

/**
 * Short texts are now and then taken for another language. So a language is believed only above this share of the
 * window, or when this many posts of one set are in it.
 */
const BELIEVED_SHARE = 0.02;
const BELIEVED_POSTS = 4;

/** Whether most of the posts are in languages that can be believed. */
function hasLanguage({ languages, posts }: GraphState, sums: PostSums): boolean {
  let believed = 0;
  for (const [language, count] of sums.languages) {
    const isCommon = (languages.get(language) ?? 0) >= BELIEVED_SHARE * posts.size;
    if (language !== "und" && (isCommon || count >= BELIEVED_POSTS)) believed += count;
  }
  return believed >= 0.75 * sums.size;
}

/** Whether the window has a believable language besides that of the posts. In most streams it has not. */
function isAmongForeign({ languages, posts }: GraphState, sums: PostSums): boolean {
  for (const [language, count] of languages) {
    const isOwn = 2 * (sums.languages.get(language) ?? 0) > sums.size;
    if (!isOwn && language !== "und" && count >= BELIEVED_SHARE * posts.size) return true;
  }
  return false;
}

/** Gives a set's meaning, at length 1. It is kept for as long as the set's profile is. */
function getMeaning(vocabulary: Vocabulary, sums: PostSums): Float32Array {
  const profile = getProfile(vocabulary, sums);
  profile.meaning ??= embedTerms(profile.terms, (term) => countTerm(sums, term));
  return profile.meaning;
}

function getMeaningOfRest(vocabulary: Vocabulary, pairing: Pairing): Float32Array {
  const { part, whole, isInside } = pairing;
  // A small part hardly changes the meaning of the whole.
  if (!isInside || whole.size >= 20 * part.size) return getMeaning(vocabulary, whole);
  return embedTerms(getProfile(vocabulary, whole).terms, (term) => countInRest(pairing, term));
}

function embedTerms(terms: Term[], count: (term: Term) => number): Float32Array {
  const sum = new Float32Array(MEANING_WIDTH);
  for (const term of terms) if (term.kind === "words") addScaled(sum, embedWord(term.form), count(term));
  return normalise(sum);
}

const LEADING_TERMS = 12;
const LEADING_SHARE = 0.25;

/** Whether one side keeps naming something, and neither side's names turn up in the other in any spelling. */
function namesClash(vocabulary: Vocabulary, pairing: Pairing): boolean {
  const { part, whole } = pairing;
  const findLeaders = (sums: PostSums, size: number, count: (term: Term) => number): Term[] =>
    getProfile(vocabulary, sums)
      .terms.filter((term) => count(term) >= LEADING_SHARE * size)
      .slice(0, sums.size === 1 ? undefined : LEADING_TERMS);
  const ours = findLeaders(part, part.size, (term) => countTerm(part, term));
  const theirs = findLeaders(whole, countRest(pairing), (term) => countInRest(pairing, term));
  // A post or two may well leave the place unsaid.
  if (!ours.some(isName) && (part.size < 3 || !theirs.some(isName))) return false;
  return !sharesName(ours, theirs) && !sharesName(theirs, ours);
}

/** Whether a name among `some` is also among `others`, as it is or in another script. */
function sharesName(some: Term[], others: Term[]): boolean {
  const sounds = new Set(others.map(({ form }) => toPhoneticKey(form)).filter(({ length }) => length > 1));
  return some.some((term) => isName(term) && (others.includes(term) || sounds.has(toPhoneticKey(term.form))));
}

export function isName({ kind }: Term): boolean {
  return kind === "entities" || kind === "hashtags";
}

/** Consonants that stand in for each other when a name passes between Latin, Arabic and Cyrillic letters. */
const ALIKE = [
  "bpبپбп",
  "fvفڤфв",
  "tتطثт",
  "dدضذд",
  "szxسصشزظсзшщчц",
  "kqcكقخкх",
  "gjجغگгж",
  "lلл",
  "mمм",
  "nنн",
  "rرр",
];
const SOUNDS = new Map(ALIKE.flatMap((letters) => [...letters].map((letter) => [letter, letters[0]])));

/** A name's consonants, alike for "Beirut", "Beyrouth" and "بيروت". It is empty for other scripts. */
export function toPhoneticKey(name: string): string {
  const spelling = fold(name)
    .replace(/^#?(ال|al-|el-)/, "")
    .replaceAll("ph", "f")
    .replace(/c(?=[heiy])/g, "s");
  return [...spelling]
    .map((letter) => SOUNDS.get(letter) ?? "")
    .join("")
    .replace(/(.)\1+/g, "$1");
}
