// Finds the first report of an event or a story, and the first in each language. The earliest message is often not
// that: a collection on a marathon has small talk before the bombs, and a detector lets in a stray now and then.
//
// The earliest texts are tried in order, and the first that passes these tests is the first report:
//
// 1. If many texts name a happening, such as an explosion, it has to name one too, or an authority.
// 2. It has to share some words with the others in its language, and a story's main figures.
// 3. The further it lies ahead of the rest, the more typical of them it has to be.
//
// A witness is early, and uses other words than the news will. So an event's message that names its happening is
// spared the last two tests, unless it is hours ahead. A story is one claim, and spares none.
// No list has all the words for a happening, so the texts with which an event opens at full pace are spared the first.

import { MINUTE_MS, MOST_STRAYS } from "#schema/time.ts";
import { ATTRIBUTION, HAPPENING, HARM } from "./cues.ts";
import { getStyle, isNews } from "./genre.ts";
import type { Excerpt, Profile, SpeltProfile, Term, Wording } from "./profile.ts";
import {
  byTime,
  countTextsBefore,
  findHappenings,
  findTerm,
  isFigure,
  joinCues,
  narrowProfile,
} from "./profile.ts";

/** At most this share of the texts, and of the messages, come before the first report. An event's start is less in doubt. */
const LONGEST_PRELUDE = 1 / 3;
const EVENT_PRELUDE = 1 / 6;
/** Fewer texts are too few to tell which of them is the odd one. */
const FEWEST_TEXTS = 4;
const CLAIM_SHARE = 0.6;
const WITNESS_LEAD_MS: number = 180 * MINUTE_MS;

/** The first report in each language, the very first in front. */
export function findFirstReports(
  profile: Profile,
  even: SpeltProfile,
  { sample, opening, bulletins, earliest }: Excerpt,
  isStory: boolean,
): Wording[] {
  const figures = isStory
    ? even.spellings.filter((word, term) => even.shares[term] >= CLAIM_SHARE && isFigure(word))
    : [];
  const judge: Judge = {
    profile,
    isStory,
    figures: figures.map(({ key }) => key),
    happenings: findHappenings(even),
    norms: new Map(),
  };
  const held = sample.concat(opening, bulletins, earliest);
  const first = opening[findStart(judge, opening, sample)] ?? held.sort(byTime)[0];
  const firsts = new Map([[first.language, { message: first, merit: 2 }]]);
  for (const message of held.filter(({ language }) => language !== first.language).sort(byTime)) {
    const best = firsts.get(message.language)?.merit ?? -1;
    if (best === 2 || message.createdAt < first.createdAt) continue;
    const merit = message.source === null ? 0 : 1 + Number(isRelevant(judge, message));
    if (merit > best) firsts.set(message.language, { message, merit });
  }
  return Array.from(firsts.values(), ({ message }) => message).sort((a, b) => a.createdAt - b.createdAt);
}

function findStart(judge: Judge, opening: readonly Wording[], sample: readonly Wording[]): number {
  if (opening.length < FEWEST_TEXTS) return findStartAmongFew(judge.profile, opening);
  const last = LONGEST_PRELUDE * countTextsBefore(opening.length);
  const mostBefore = Math.ceil((sample.length - 1) * (judge.isStory ? LONGEST_PRELUDE : EVENT_PRELUDE));
  const passedOver: number[] = [];
  for (let index = 0; index < opening.length; index++) {
    const isLate = countTextsBefore(index) > last || countBefore(sample, opening[index]) > mostBefore;
    if (isLate && passedOver.length > 0) break;
    if (!isRelevant(judge, opening[index])) continue;
    if (isLate) return isOutbreak(opening, index) ? index : 0;
    if (!isStray(judge, opening, index)) return opensAtFullPace(judge, opening, index) ? 0 : index;
    // So many are no strays, but a slow beginning. A story may have more, since it gathers whatever is worded alike.
    if (passedOver.push(index) > MOST_STRAYS && !judge.isStory) break;
  }
  return passedOver[0] ?? 0;
}

function countBefore(messages: readonly Wording[], { createdAt }: Wording): number {
  let count = 0;
  for (const message of messages) if (message.createdAt < createdAt) count++;
  return count;
}

/** The texts that lead up to a report may come this many times as slowly as those after it. */
const FULL_PACE = 2;

/** Small talk has a past. A few texts that have none, and lead straight into the news on its subject, are of witnesses. */
function opensAtFullPace(judge: Judge, opening: readonly Wording[], index: number): boolean {
  const edge = Math.min(opening.length - 1, index + MOST_STRAYS);
  if (judge.isStory || index === 0 || index > MOST_STRAYS || edge === index) return false;
  const lead = opening[index].createdAt - opening[0].createdAt;
  const isOnSubject = (message: Wording): boolean => {
    const norm = getNorm(judge, message.language);
    return measureTypicality(norm, message) >= RELEVANT.report * findQuantile(norm, 0.5);
  };
  return lead <= FULL_PACE * measurePace(opening, index, edge) && opening.slice(0, index).every(isOnSubject);
}

/** A text that has fewer than this share of its words in common with another says something else. */
const LEAST_OVERLAP = 0.3;

/** A remark that comes this long before the report of a happening, and names none, is not about it. */
const SMALL_TALK_LEAD_MS: number = 60 * MINUTE_MS;

/** Among a few texts, only the report of a happening, or one that is repeated far more, tells what they are about. */
function findStartAmongFew({ texts }: Profile, opening: readonly Wording[]): number {
  const news = opening.findIndex(({ words }) => joinCues(words) & (HAPPENING | ATTRIBUTION));
  const isAfterSmallTalk =
    news > 0 &&
    isNews(opening[news]) &&
    opening[news].createdAt - opening[news - 1].createdAt >= SMALL_TALK_LEAD_MS &&
    !opening.slice(0, news).some((message) => getStyle(message).isPlain);
  if (isAfterSmallTalk) return news;
  const main = texts.find(({ message, weight }) => weight > 0.6 && message.source !== null);
  if (main === undefined) return 0;
  const isAlike = ({ language, words }: Wording): boolean => {
    const shared = words.filter(({ key }) => main.message.words.some((word) => word.key === key)).length;
    return (
      language !== main.message.language ||
      shared >= LEAST_OVERLAP * Math.min(words.length, main.terms.length)
    );
  };
  return Math.max(0, opening.findIndex(isAlike));
}

/** In its first minutes, an event may still have less news than small talk. The news then comes far faster. */
function isOutbreak(opening: readonly Wording[], index: number): boolean {
  const edge = index + 2 * MOST_STRAYS;
  return (
    edge < opening.length && measurePace(opening, 0, index) >= ISOLATED * measurePace(opening, index, edge)
  );
}

/** The mean time between two texts. */
function measurePace(opening: readonly Wording[], from: number, to: number): number {
  return (opening[to].createdAt - opening[from].createdAt) / (countTextsBefore(to) - countTextsBefore(from));
}

function isStray(judge: Judge, opening: readonly Wording[], index: number): boolean {
  const message = opening[index];
  const { isolation, lead } = measureIsolation(opening, index);
  if (isolation < ISOLATED) return false;
  if (!judge.isStory && lead < WITNESS_LEAD_MS && joinCues(message.words) & judge.happenings) return false;
  // News often trickles for hours before it spreads, so a plain report may be far more isolated than a remark.
  const excess = getStyle(message).isPlain ? isolation / PLAIN_ALLOWANCE : isolation;
  return excess > 1 && !isAsTypicalAs(judge, message, Math.min(0.9, 0.3 * Math.log10(excess)));
}

/** Texts are isolated when those after them come this many times as fast. */
const ISOLATED = 8;
const PLAIN_ALLOWANCE = 30;
/** No pace counts as faster than a text in this time. */
const FASTEST_PACE_MS = 2000;

/**
 * How many times as fast as the texts from `index` on those after them come, and the longest silence among the first.
 * It tries one text, then two, four and so on, since strays may come in any number.
 */
function measureIsolation(opening: readonly Wording[], index: number): { isolation: number; lead: number } {
  const last = opening.length - 1;
  const found = { isolation: 0, lead: 0 };
  for (let count = 1; index + count + 2 <= last; count *= 2) {
    const edge = index + count;
    if (count > 1 && countTextsBefore(edge) > LONGEST_PRELUDE * countTextsBefore(last)) break;
    if (opening[edge].createdAt - opening[index].createdAt < MINUTE_MS) continue;
    const following = measurePace(opening, edge, Math.min(last, edge + Math.max(5, count)));
    const isolation = measurePace(opening, index, edge) / (following + FASTEST_PACE_MS);
    if (isolation > found.isolation)
      Object.assign(found, { isolation, lead: measurePace(opening, index, edge) });
  }
  return found;
}

interface Judge {
  profile: Profile;
  isStory: boolean;
  /** As `findHappenings` gives them. */
  happenings: number;
  /** The keys of the figures that most of a story's texts give, such as a toll or a score, and so are part of its claim. */
  figures: number[];
  /** By language, as they are needed. */
  norms: Map<string, Norm>;
}

/** What is usual in one language: its texts, and how typical each is, in ascending order. */
interface Norm {
  profile: Profile;
  length: number;
  typicalities: Float64Array;
}

/** A relevant report is at least this share as typical as the median text, and any other message nearly as typical. */
const RELEVANT = { report: 0.5, other: 0.9 };

function isRelevant(judge: Judge, message: Wording): boolean {
  if (judge.profile.texts.length < FEWEST_TEXTS || isWitness(judge, message)) return true;
  const norm = getNorm(judge, message.language);
  const typicality = measureTypicality(norm, message);
  if (judge.figures.some((figure) => !message.words.some(({ key }) => key === figure))) return false;
  if (judge.isStory && typicality >= SAME_CLAIM) return true;
  if (judge.happenings !== 0 && !(joinCues(message.words) & (HAPPENING | ATTRIBUTION))) return false;
  return (
    typicality >=
    RELEVANT[getStyle(message).genre === "report" ? "report" : "other"] * findQuantile(norm, 0.5)
  );
}

function isWitness({ isStory, happenings }: Judge, { words }: Wording): boolean {
  return !isStory && (joinCues(words) & happenings & ~HARM) !== 0;
}

/** A text this close to the others says what they say, however early it is. */
const SAME_CLAIM = 0.7;

function isAsTypicalAs(judge: Judge, message: Wording, quantile: number): boolean {
  const norm = getNorm(judge, message.language);
  return measureTypicality(norm, message) >= Math.min(SAME_CLAIM, findQuantile(norm, quantile));
}

function findQuantile({ typicalities }: Norm, quantile: number): number {
  return typicalities[Math.floor(quantile * typicalities.length)];
}

/** A language with few texts is held against all, with which it may share names. */
function getNorm({ profile: whole, norms }: Judge, language: string): Norm {
  const known = norms.get(language);
  if (known) return known;
  const texts = whole.texts.filter(({ message }) => message.language === language);
  const isApart = texts.length >= FEWEST_TEXTS && texts.length < 0.8 * whole.texts.length;
  const key = isApart ? language : "";
  const norm = norms.get(key) ?? buildNorm(isApart ? narrowProfile(whole, texts) : whole);
  norms.set(key, norm).set(language, norm);
  return norm;
}

function buildNorm(profile: Profile): Norm {
  let squares = 0;
  const { shares, textCounts } = profile;
  for (let term = 0; term < shares.length; term++) if (textCounts[term] > 1) squares += shares[term] ** 2;
  const norm: Norm = {
    profile,
    length: Math.sqrt(squares),
    typicalities: new Float64Array(profile.texts.length),
  };
  for (let place = 0; place < profile.texts.length; place++)
    norm.typicalities[place] = measureCosine(norm, profile.texts[place].terms);
  norm.typicalities.sort();
  return norm;
}

/** The cosine between a text's words and the shares of the words that several texts use. */
function measureTypicality(norm: Norm, { words }: Wording): number {
  return measureCosine(norm, words.map(findTerm));
}

function measureCosine({ profile: { shares, textCounts }, length }: Norm, terms: Term[]): number {
  let product = 0;
  for (let index = 0; index < terms.length; index++)
    if (terms[index] >= 0 && textCounts[terms[index]] > 1) product += shares[terms[index]];
  return product && product / length / Math.sqrt(terms.length);
}
