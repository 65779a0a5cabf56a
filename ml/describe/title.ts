// Chooses a title. Every clause of every text at hand is a candidate, and scores by how many of the common words it
// holds and by how much it reads like a headline (headlines.ts). The winner is then tidied.
//
// A story's title is its claim, so the more of that it holds the better. An event's title names the happening that
// all its stories are about, so early texts count for more, and details and passing figures count against a clause.

import { bisector } from "d3-array";
import type { EventFacts } from "#schema/event.ts";
import { memoize } from "#schema/helpers.ts";
import type { Instant } from "#schema/message.ts";
import { MINUTE_MS } from "#schema/time.ts";
import { findWordCues, HAPPENING, HARM, KINDS, POINTER, SIDE_STORY, VERB } from "./cues.ts";
import { getStyle } from "./genre.ts";
import { getHeadlines, rateTrust } from "./headlines.ts";
import type { FoldedText, Headline, Keyword, Profile, Term, Word, Wording } from "./profile.ts";
import { buildProfile, findHappenings, findTerm, getShare, isFigure, joinCues } from "./profile.ts";
import { findStaleTolls } from "./staleTolls.ts";

/** How much better a new title must be, or how much commoner a new language, so that titles do not flicker. */
const TITLE_EDGE = 1.1;
const LANGUAGE_EDGE = 1.5;
/** A clause with fewer content words gains nothing by its brevity. */
const FULL_STATEMENT_WORDS = 7;

export interface Title {
  title: string;
  /** The message that the title comes from. */
  titleMessage: Wording;
}

/** How one kind of title values words and clauses. */
interface Scoring {
  /** By term. */
  worths: number[];
  /** Factors from 0 to 1, for all clauses of a message and for one of them. `terms` are those of the message's words. */
  rateMessage(message: Wording): number;
  rateClause?(headline: Headline, message: Wording, terms: Term[]): number;
}

/** A clause from long after the first report is worth this share, and half of that is lost in `STORY_AGE_MS`. */
const OLD_CLAUSE = 0.58;
const STORY_AGE_MS: number = 40 * MINUTE_MS;
const OTHER_GENRE = 0.5;

/**
 * A timeline shows a story's title at the time of its first report, so the title should be what was said then, and not
 * a later correction. It should also be of the story's genre.
 */
export function chooseStoryTitle(
  profile: Profile,
  { startedAt, genre }: Pick<EventFacts, "startedAt" | "genre">,
  incumbent: Wording | null,
): Title {
  // The root keeps the two or three names that every message has from outweighing what is said of them.
  const worths = profile.shares.map((share) => Math.sqrt(share));
  const rateMessage = (message: Wording): number => {
    const age = Math.abs(message.createdAt - startedAt) / STORY_AGE_MS;
    return (
      (OLD_CLAUSE + (1 - OLD_CLAUSE) / (1 + age)) * (getStyle(message).genre === genre ? 1 : OTHER_GENRE)
    );
  };
  return chooseTitle(profile, incumbent, { worths, rateMessage });
}

/** The best title that one message gives. */
export function quoteTitle(message: Wording): Title {
  return chooseStoryTitle(
    buildProfile([message]),
    { startedAt: message.createdAt, genre: getStyle(message).genre },
    null,
  );
}

/** The last text counts for this share of the first, and its clauses for `LATE_CLAUSE` of theirs. */
const LATE_TEXT = 0.25;
const LATE_CLAUSE = 0.75;
/** Among fewer texts than this, none is late. */
const FEW_TEXTS = 24;
/** The share of a word that the even sample happens to lack. */
const UNSEEN_SHARE = 0.005;
/** A word that at most this share of the texts use is a detail, and each lowers a clause's worth. */
const DETAIL_SHARE = 0.015;
const DETAIL = 0.94;
const LONG_TITLE = 90;
/** A word that an even sample of a large event lacks belongs to a side story, and each lowers a clause's worth. */
const SIDE_WORD = 0.92;
/** A clause loses this share of its worth if it has none of the event's few commonest words. */
const [MAIN_WORDS, WITHOUT_MAIN_WORDS] = [4, 0.4];
/** Unless this share of the texts use the commonest, they may be those of one story, even a false one. */
const MAIN_SHARE = 0.35;
/** A figure that a smaller share of the whole event gives is soon outdated. */
const LASTING_SHARE = 0.08;
const [PASSING_FIGURE, STALE_TOLL] = [0.8, 0.5];
/** What a clause is worth if it only points to the news, and the event is large enough to have better. */
const POINTING = 0.7;

interface EventProfiles {
  /** It favours the early texts. */
  profile: Profile;
  /** That of an even sample. */
  even: Profile;
  /** The keywords of the even sample. */
  keywords: Keyword[];
  /** As in `Independence`. */
  uses: number[];
}

/** The words of the happening are common both early and throughout, unlike those of a false start or a side story. */
export function chooseEventTitle(
  { profile, even, keywords, uses }: EventProfiles,
  startedAt: Instant,
  incumbent: Wording | null,
): Title {
  const since = profile.texts
    .filter(({ message }) => message.createdAt >= startedAt)
    .sort((a, b) => a.message.createdAt - b.message.createdAt);
  const rateMessage = ({ createdAt }: Wording): number =>
    LATE_CLAUSE ** (byCreation.left(since, createdAt) / Math.max(since.length, FEW_TEXTS));
  const getEvenShare = (term: Term): number => getShare(even, term) || UNSEEN_SHARE;
  const early: number[] = new Array(profile.words.length).fill(0);
  since.forEach(({ terms, weight }, place) => {
    const earlyWeight = weight * LATE_TEXT ** (place / Math.max(since.length, FEW_TEXTS));
    for (let index = 0; index < terms.length; index++) early[terms[index]] += earlyWeight;
  });
  // A lower power would favour details, and a higher one bare names.
  const worths = early.map((share, term) =>
    Math.cbrt(share * (uses[term] > 1 ? getEvenShare(term) : UNSEEN_SHARE)),
  );
  const kinds = findHappenings(even) & ~HARM;
  // "Blast" says as much as "explosion".
  for (const kind of KINDS.filter((kind) => kinds & kind)) {
    const synonyms: Term[] = [];
    for (let term = 0; term < worths.length; term++) if (profile.words[term].cues & kind) synonyms.push(term);
    const most = Math.max(...synonyms.map((term) => worths[term]));
    for (const term of synonyms) worths[term] = (worths[term] + most) / 2;
  }
  const fewTexts = Math.round(DETAIL_SHARE * profile.texts.length);
  const isLarge = even.texts.length >= FEW_TEXTS;
  const mainWords = keywords.slice(0, MAIN_WORDS).map(({ key, form, weight }) => ({
    key,
    weight,
    kinds: findWordCues(form) & kinds,
  }));
  const hasMainWords = isLarge && mainWords[0]?.weight >= MAIN_SHARE;
  const isStale = findStaleTolls(since);
  const rateClause = ({ wordIndices, clause, cues }: Headline, { words }: Wording, terms: Term[]): number => {
    const said: Word[] = [];
    let factor = 1;
    for (const index of wordIndices) {
      said.push(words[index]);
      if (words[index].cues & (HAPPENING | VERB)) continue;
      const term = terms[index];
      if (term < 0 || uses[term] <= fewTexts) factor *= DETAIL;
      if (isLarge && getShare(even, term) === 0) factor *= SIDE_WORD;
    }
    if (hasMainWords) factor *= 1 - WITHOUT_MAIN_WORDS * measureLack(said, mainWords);
    if (clause.length > LONG_TITLE) factor *= 0.85;
    if (kinds !== 0) factor *= rateHappening(joinCues(said), kinds);
    if (isLarge && cues & POINTER) factor *= POINTING;
    if (cues & HARM && isStale(clause)) factor *= STALE_TOLL;
    else if (
      wordIndices.some((index) => getEvenShare(terms[index]) < LASTING_SHARE && isFigure(words[index]))
    )
      factor *= PASSING_FIGURE;
    return factor;
  };
  return chooseTitle(profile, incumbent, { worths, rateMessage, rateClause });
}

/** The share of the main words, by weight, that a clause lacks. Any word for the same kind of happening will do. */
function measureLack(said: Word[], mainWords: (Omit<Keyword, "form"> & { kinds: number })[]): number {
  let lacking = 0;
  let total = 0;
  for (const { key, kinds, weight } of mainWords) {
    total += weight;
    if (!said.some((word) => word.key === key || word.cues & kinds)) lacking += weight;
  }
  return lacking / total;
}

/** A crisis's title names what happened and what harm it did, and not one victim or what was done later. */
function rateHappening(cues: number, kinds: number): number {
  return (cues & kinds ? 1 : 0.7) * (cues & HARM ? 1 : 0.9) * (cues & SIDE_STORY ? 0.75 : 1);
}

const byCreation = bisector(({ message }: FoldedText) => message.createdAt);

/** The best clause in the main language. A reply supplies one only where there is nothing else. */
function chooseTitle(
  profile: Profile,
  incumbent: Wording | null,
  { worths, rateMessage, rateClause }: Scoring,
): Title {
  const told = profile.texts.filter(({ message }) => message.source !== null);
  const texts = told.length > 0 ? told : profile.texts;
  const language = findMainLanguage(texts, incumbent?.language);
  let best = { clause: "", titleMessage: texts[0].message, score: -1 };
  const consider = (message: Wording, terms: Term[], edge: number): void => {
    if (message.language !== language) return;
    // No clause can beat this, and cleaning a text costs far more than adding up its words.
    let ceiling = 0;
    for (let index = 0; index < terms.length; index++) if (terms[index] >= 0) ceiling += worths[terms[index]];
    ceiling /= Math.sqrt(FULL_STATEMENT_WORDS);
    if (edge * ceiling <= best.score) return;
    const factor = edge * rateMessage(message);
    if (factor * ceiling * rateTrust(message) <= best.score) return;
    for (const headline of getHeadlines(message)) {
      const { wordIndices, quality, clause } = headline;
      let worth = 0;
      for (const index of wordIndices) if (terms[index] >= 0) worth += worths[terms[index]];
      const unrated =
        (factor * quality * worth) / Math.sqrt(Math.max(wordIndices.length, FULL_STATEMENT_WORDS));
      const score =
        rateClause && unrated > best.score ? unrated * rateClause(headline, message, terms) : unrated;
      if (score > best.score) best = { clause, titleMessage: message, score };
    }
  };
  if (incumbent !== null && (incumbent.source !== null || told.length === 0)) {
    consider(incumbent, incumbent.words.map(findTerm), TITLE_EDGE);
  }
  for (const { message, terms } of texts) consider(message, terms, 1);
  return { title: polishOnce(best.clause), titleMessage: best.titleMessage };
}

function findMainLanguage(texts: FoldedText[], current: string | undefined): string {
  const weights = new Map<string, number>();
  let main = "und";
  for (const { message, weight } of texts) {
    const { language } = message;
    if (language === "und") continue;
    const sum = (weights.get(language) ?? 0) + weight * (language === current ? LANGUAGE_EDGE : 1);
    weights.set(language, sum);
    if (sum > (weights.get(main) ?? 0)) main = language;
  }
  return main;
}

/** Most descriptions keep the title of the one before. */
const polishOnce: (clause: string) => string = memoize(polish, 5000);

/** A clause as a title: tags spelt out, a capital at the start and no stop at the end. */
export function polish(clause: string): string {
  const plain = withoutStrayQuotes(clause)
    // An email address stays whole, so that a pseudonymised export can find it.
    .replace(/(?:#|(?<![\p{sc=Latin}\w])@)([\p{L}\p{M}\p{N}_]+)/gu, (_, tag: string) => spellOut(tag))
    .replace(/(?<!\.)\.{2,}$/, "…")
    .replace(/(?<!\.\p{L})\.$|\s?!+$/u, "")
    .trim();
  // "iPhone" keeps its spelling.
  return plain.replace(/^\p{Ll}(?!\p{Lu})/u, (letter) => letter.toUpperCase());
}

/** "PortAlden" and "port_alden" are two words, and "McAlden" is one. */
function spellOut(tag: string): string {
  return tag.replaceAll("_", " ").replace(/(?<=\p{L}\p{Ll})(?<!Mc)(?=\p{Lu})/gu, " ");
}

function withoutStrayQuotes(clause: string): string {
  const quotes = clause.match(/["“”«»]/g) ?? [];
  return quotes.length % 2 === 1 ? clause.replace(/["“”«»]/g, "") : clause;
}
