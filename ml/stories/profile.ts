// What a post is compared by: its wording, its meaning, its figures, and whether it denies. Wording and meaning are
// both measured within the event, since "Leeds" and "fire" make an event and tell none of its stories apart. Profiles
// add up, so a story of any size is compared as quickly as a post.

import type { Wording } from "#ml/describe/profile.ts";
import { hashText } from "#ml/random.ts";
import {
  addToTally,
  emptyTally,
  ensurePlace,
  findPlace,
  removeKey,
  type Tally,
  tallyOnce,
} from "#ml/tally.ts";
import { addScaled, normalise } from "#ml/vectors/matrix.ts";
import { embedWord, MEANING_WIDTH } from "#ml/vectors/staticModel.ts";
import { memoize } from "#schema/helpers.ts";
import type { Coverage, Profile, Term } from "./state.ts";

/** Figures are what changes from one development to the next, so they count for more than words. */
const EMPHASES = { word: 1, number: 1.5, score: 2 };
const NUMBER = /^[\p{Nd}.,]+$/u;
/** An event counts as having had this many posts on other things, so that rarity is sound from its start. */
const PRIOR_POSTS = 12;
/** Added to a post's squared length, so that one with nothing but the event's own words is like no other. */
const LEAST_SUBSTANCE = 0.5;

/** Counts a new post's terms in its event, and gives its profile. */
export function profilePost(coverage: Coverage, { words, text, language }: Wording): Profile {
  const prose = text.replace(LINKS_AND_TAGS, " ");
  const scores = listScores(prose);
  const count = scores.length === 0 ? findCount(prose) : undefined;
  const wording = emptyTally(words.length + 1);
  const { keys, values } = wording;
  for (const { key, form } of words)
    values[ensurePlace(wording, key)] = NUMBER.test(form) ? EMPHASES.number : EMPHASES.word;
  for (const score of scores) values[ensurePlace(wording, score)] = EMPHASES.score;
  if (count !== undefined) values[ensurePlace(wording, count)] = EMPHASES.number;
  let squares = 0;
  for (let place = 0; place < keys.length; place++) {
    values[place] *= measureRarity(countTerm(coverage, keys[place]), coverage.seen);
    squares += values[place] ** 2;
  }
  for (let place = 0; place < keys.length; place++) values[place] /= Math.sqrt(squares + LEAST_SUBSTANCE);
  const meaning = new Float32Array(MEANING_WIDTH);
  for (const { key, form } of words) addScaled(meaning, embedWord(form), values[findPlace(wording, key)]);
  return {
    size: 1,
    wording,
    meaning: squares === 0 ? meaning : removeCommonMeaning(coverage, normalise(meaning)),
    languages: tallyLanguage(language),
    // A table of results gives no one score.
    scores: scores.length === 1 ? tallyOnce(scores[0]) : NO_FIGURES,
    counts: count === undefined ? NO_FIGURES : tallyOnce(count),
    negated: Number((NEGATIONS[language] ?? NEGATIONS.en).test(prose)),
  };
}

function countTerm({ terms }: Coverage, hash: number): Term {
  let term = terms.get(hash);
  if (term === undefined) {
    term = { postCount: 0, storyCount: 0, latest: [] };
    terms.set(hash, term);
  }
  term.postCount++;
  term.storyCount++;
  return term;
}

/**
 * Inverse document frequency, with stories as the documents. Counting posts would make a story's key word the less
 * telling the more it is told. But a word of most posts is the event's own, even while one story holds them all.
 */
function measureRarity({ postCount, storyCount }: Term, posts: number): number {
  const frequency = Math.max(storyCount, postCount * (postCount / posts) ** 2);
  return Math.log((posts + PRIOR_POSTS) / (frequency + 1));
}

/** Shared by many posts, whose profiles never change. */
const NO_FIGURES: Tally = emptyTally();
const tallyLanguage = memoize((language) => tallyOnce(hashText(language)), 1000);
const LINKS_AND_TAGS = /https?:\S+|[@#]\w+/g;
const SCORE = /(?<![\d.,:/-])(\d{1,2})[\])*]? ?(?:[-–x]|:(?!\d\d)) ?[[(*]?(\d{1,2})(?![\d:/-])/g;

/** The hashes of a text's scores, such as 2-1 in a match or 52-48 in a vote, whichever side comes first. */
function listScores(prose: string): number[] {
  if (prose.search(SCORE) < 0) return [];
  return [...new Set(Array.from(prose.matchAll(SCORE), ([, ...sides]) => hashText(sides.sort().join("-"))))];
}

/** From two up. "One" is more often an article or a pronoun. */
const NUMERALS: string[] = [
  "two|deux|dos",
  "three|third|trois|tres",
  "four|quatre|cuatro",
  "five|cinq|cinco",
];
/** A number that a word follows, and that is no year, hour or age. */
const COUNT = new RegExp(
  String.raw`(?<![\w.,:/$'-])(?:(?!(?:19|20)\d\d)(\d[\d,]*)|${NUMERALS.map((names) => `(${names})`).join("|")}) (?![ap]\.?m\b|years?\b|yrs?\b|ans\b|años\b)\p{L}`,
  "iu",
);

/** The hash of the first count in a text. */
function findCount(prose: string): number | undefined {
  const match = COUNT.exec(prose);
  return match === null
    ? undefined
    : hashText(match[1]?.replaceAll(",", "") ?? String(2 + match.slice(2).findIndex(Boolean)));
}

/** These are stop words, and so are missing from a post's terms, but they turn a claim into its denial. */
const NEGATIONS: Record<string, RegExp> = {
  en: /\b(?:no|not|never|den(?:y|ies|ied)|false)\b|n['’]t\b/i,
  fr: /\b(?:pas|aucune?|dément|faux|fausse)\b/i,
  es: /\b(?:no|ning[uú]na?|niega|desmiente|fals[oa])\b/i,
  ar: /(?:^|\s)و?(?:لا|لم|ليس|[يت]?نف[يى])\s/,
};

/** The running mean forgets after about this many posts. It starts as if from a few that mean nothing. */
const MEAN_POSTS = { most: 1000, prior: 5 };

/** Takes the event's mean out of a post's meaning, and lets the post count towards that mean. */
function removeCommonMeaning({ commonMeaning, seen }: Coverage, meaning: Float32Array): Float32Array {
  addScaled(meaning, commonMeaning, -1);
  addScaled(commonMeaning, meaning, 1 / Math.min(seen + MEAN_POSTS.prior, MEAN_POSTS.most));
  return normalise(meaning);
}

const TYPICAL_TERMS = 16;

export function emptyProfile(): Profile {
  return {
    size: 0,
    wording: emptyTally(2 * TYPICAL_TERMS),
    meaning: new Float32Array(MEANING_WIDTH),
    languages: emptyTally(),
    scores: emptyTally(),
    counts: emptyTally(),
    negated: 0,
  };
}

/** Adds a profile to a sum, or with a sign of -1 takes it out. */
export function addProfile(sum: Profile, profile: Profile, sign: 1 | -1 = 1): Profile {
  sum.size += sign * profile.size;
  sum.negated += sign * profile.negated;
  addScaled(sum.meaning, profile.meaning, sign);
  addTally(sum.languages, profile.languages, sign);
  addTally(sum.wording, profile.wording, sign);
  addTally(sum.scores, profile.scores, sign);
  addTally(sum.counts, profile.counts, sign);
  return sum;
}

/** What may be left of a weight after all that was added has been taken away. */
const ROUNDING = 1e-9;

function addTally(sum: Tally, { keys, values }: Tally, sign: 1 | -1): void {
  for (let place = 0; place < keys.length; place++)
    if (addToTally(sum, keys[place], sign * values[place]) < ROUNDING) removeKey(sum, keys[place]);
}
