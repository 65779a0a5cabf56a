// Tells what kind of messages an event or a story is made of. Each text gets a genre from its words and its form, and
// the texts then vote. Folding a development away costs more than showing a remark, so reports need no majority.

import { sum } from "d3-array";
import type { Genre } from "#schema/event.ts";
import { MINUTE_MS } from "#schema/time.ts";
import {
  ADVERT,
  APPEAL,
  ATTRIBUTION,
  findTextCues,
  findWordCues,
  HAPPENING,
  HARM,
  namesHarmAndHappening,
  OPINION,
  PRONOUN,
  SYMPATHY,
  THANKS,
  VERB,
} from "./cues.ts";
import type { Profile, Style, Wording } from "./profile.ts";
import { givesToll, joinCues } from "./profile.ts";

/** This share of reports makes a report. An event draws more remarks than one of its stories. */
const REPORT_SHARE = { story: 0.4, event: 0.2 };
/** So many people who exclaim at a happening in its first minutes are its witnesses. */
const FEWEST_WITNESSES = 3;
const FIRST_MINUTES_MS: number = 5 * MINUTE_MS;

/** So many plain reports of a happening are news, even among more prayers, if they are this share of the texts. */
const FEWEST_REPORTS = 3;
const NEWS_SHARE = 0.2;

/** `early` is the profile that has the opening too. */
export function findGenre(profile: Profile, early: Profile, first: Wording, isStory: boolean): Genre {
  const startedAt = first.createdAt;
  // A claim stays a claim, whatever is said in answer to it.
  const told = profile.texts.filter(({ message }) => message.source !== null);
  if (told.length === 0) return "comment";
  const total = sum(told, ({ weight }) => weight);
  const votes: Record<Genre, number> = { report: 0, comment: 0, sympathy: 0, spam: 0 };
  const witnesses: number[] = [];
  let reports = 0;
  for (const { message, weight, cues } of told) {
    const { genre, isPlain } = getStyle(message);
    votes[genre] += weight / total;
    if (!(cues & HAPPENING)) continue;
    if (isPlain) reports++;
    if (genre === "comment" && Math.abs(message.createdAt - startedAt) <= FIRST_MINUTES_MS)
      witnesses.push(weight / total);
  }
  if (witnesses.length >= FEWEST_WITNESSES) votes.report += sum(witnesses);
  if (votes.spam >= 0.5 || isTemplate(profile)) return "spam";
  if (reports >= Math.max(FEWEST_REPORTS, NEWS_SHARE * told.length)) return "report";
  const enough = isStory ? Math.max(REPORT_SHARE.story, votes.sympathy) : REPORT_SHARE.event;
  if (votes.report >= enough || (isStory && holdsNews(early, first))) return "report";
  if (votes.spam > votes.comment + votes.sympathy) return "spam";
  return votes.sympathy >= votes.comment ? "sympathy" : "comment";
}

/** One solid report is enough for each so many texts, and `FEWEST_REPORTS` are for any but a very large story. */
const TEXTS_PER_SOLID = { small: 8, large: 30 };

/**
 * Mourners repeat the news that they mourn, and soon outnumber it. So a story is a report, whatever the vote, if it has
 * reports that name their source or give a toll, or if it opens with a plain report that the next texts take up.
 */
function holdsNews({ texts }: Profile, first: Wording): boolean {
  const told = texts.map(({ message }) => message).filter(({ source }) => source !== null);
  const solid = told.filter(
    (message) => isNews(message) && (getStyle(message).isAttributed || givesToll(message)),
  );
  const { small, large } = TEXTS_PER_SOLID;
  const needed = Math.max(Math.min(FEWEST_REPORTS, told.length / small), told.length / large);
  if (new Set(solid.map(({ source, foldKey }) => source || foldKey)).size >= needed) return true;
  const kinds = getStyle(first).isPlain ? joinCues(first.words) & HAPPENING : 0;
  const takers = told.filter(
    (message) => joinCues(message.words) & kinds && getStyle(message).genre !== "sympathy",
  );
  return takers.length >= Math.max(2, REPORT_SHARE.story * told.length);
}

/** Whether a message is the report of a happening. */
export function isNews(message: Wording): boolean {
  return (joinCues(message.words) & HAPPENING) !== 0 && getStyle(message).genre === "report";
}

const FEWEST_TEMPLATE_POSTS = 3;
const POSTS_PER_ACCOUNT = 3;

/** Whether a few accounts post the same thing again and again, and not as news. */
function isTemplate({ texts }: Profile): boolean {
  if (texts.some(({ cues }) => cues & (HAPPENING | ATTRIBUTION | APPEAL))) return false;
  const accounts = new Set<string>();
  let posts = 0;
  for (const { copies } of texts) {
    for (const { isRepost, author } of copies) {
      if (isRepost || author === null) continue;
      accounts.add(author);
      posts++;
    }
  }
  return posts >= Math.max(FEWEST_TEMPLATE_POSTS, POSTS_PER_ACCOUNT * accounts.size);
}

export function getStyle(message: Wording): Style {
  message.style ??= readStyle(message);
  return message.style;
}

/** Whether a message is a plain report that names both a happening and its harm. */
export function isBulletin(message: Wording): boolean {
  return namesHarmAndHappening(joinCues(message.words)) && getStyle(message).isPlain;
}

const BAIT =
  /\b(?:every|each|per|1|chaque|cada) (?:retweet|rt)\b|\b(?:retweet|rt|follow) ?(?:to|and|&|\+|pour|para) ?(?:win|donate|follow|rt|gagner|tenter|ganar)\b|\bI'm at .* in .*http|^I'm at .*http|\bfree (?:\S+ )?bets?\b|\bI (?:liked|added) a (?:@YouTube )?video|\bjust posted a photo|#jobs?\b|\bapply now\b/i;
const STREAM = /live ?stream|\bstream\w* .*\b(?:live|hd|free)\b|\bwatch\b.* vs?\b|بث مباشر/i;
const PRICE = /[$£€] ?\d+\.\d\d\b(?! ?[mb])|\d% off\b|\bRs\.? ?\d+ ?\/-|\d+ bids\b/i;
const PHONE = /\d{8}/;
const WISH =
  /\b(?:rest in (?:peace|paradise)|r\.i\.p|(?:stay|be|keep) (?:safe|strong)|good (?:morning|night|luck)|hearts? (?:go|is|are|break|ache)|thinking (?:of|about) (?:all|every|you|those|the)|hope (?:that )?(?:every|all|you)|stands? with|god (?:be|help)|bon(?:ne)? (?:chance|journée|nuit|continuation)|buen[oa]s (?:d[ií]as|noches))|الله (?:ي|لا ي)|لا حول|صباح الخير|🙏/iu;
const PLEA =
  /\b(?:(?:needs?|send|please|pls) (?:help|rescue)|besoin d['’]aide|au secours|auxilio)|انقذو|أنقذو|النجدة/i;
const SCORE = /\b\d ?[-–] ?\d\b|\b(?:half|full)[ -]?time\b|\bhat[ -]?trick/i;
const LINK = /https?:\/\/\S*/g;
const TAG = /#[\p{L}\p{N}_]+/gu;
const EMOTION = /[!?]{2}|[\u{1f600}-\u{1f64f}\u{1f910}-\u{1f92f}❤♥💔]|(?<!\S)[:;]-?[()DP](?!\S)/u;
/** What no newsroom writes, but is too weak a sign of feeling to outweigh a fact. */
const CASUAL =
  /^\p{Ll}|!|\.\.\.?\s*\p{L}|n['’]t\b|['’](?:ll|d|re)\b|\b(?:just|so|too|very|totally|such|best|worst|good|bad|great|ever|never|always|still|only|like|if|would|going to|needs?|this|that['’]s|it['’]s|they|he|c['’]est|quel(?:le)?|bien|tous|tout|mais|quand|muy|pero|tan)\b/u;
const LAUGHTER = /\b(?:lol|lmf?ao|(?:ha|ja){2,}|p?[mt]dr)\b|😂|ههه/iu;
const QUESTION = /[?؟]/;
const NUMBER = /(?<![\w@#])\d/;
const QUOTATION = /["“«][^"”»@]{12,}["”»]/g;
/** The start of a long text tells enough, and some of these patterns take the square of a text's length. */
const LONGEST_READ = 600;
const MANY_TAGS = 5;
/** A statement has at least this many content words. */
const FEWEST_WORDS = 4;

function readStyle(message: Wording): Style {
  const text = message.text.slice(0, LONGEST_READ).replace(LINK, " ");
  const cues = findTextCues(text, message.language);
  const reading: Reading = {
    message,
    text,
    cues,
    hasLink: message.text.search(LINK) >= 0,
    tags: text.match(TAG) ?? [],
  };
  const { genre, isPlain } = judgeGenre(reading);
  return { genre, isPlain, isAttributed: (cues & ATTRIBUTION) !== 0, hasLink: reading.hasLink };
}

function judgeGenre(reading: Reading): Pick<Style, "genre" | "isPlain"> {
  const { message, text, cues } = reading;
  if (isSpam(reading)) return { genre: "spam", isPlain: false };
  // Whoever is quoted may speak of themselves, in a report.
  const own = cues & (PRONOUN | OPINION | SYMPATHY) ? text.replace(QUOTATION, " ") : text;
  const ownCues = own === text ? cues : findTextCues(own, message.language);
  const isWish = (ownCues & SYMPATHY) !== 0 || WISH.test(own);
  const isCourteous =
    (ownCues & THANKS) !== 0 || reading.tags.some((tag) => findWordCues(tag.slice(1)) & SYMPATHY);
  const facts = countFacts(reading);
  const feelings = countFeelings(reading, ownCues) + Number(isCourteous);
  if (!isWish && facts > feelings) return { genre: "report", isPlain: feelings < 1 };
  const sentences = facts >= 2 && message.source !== null ? text.split(SENTENCE_END) : [];
  if (sentences.some((sentence) => statesFact(sentence, message.language)))
    return { genre: "report", isPlain: false };
  return { genre: isWish || isCourteous ? "sympathy" : "comment", isPlain: false };
}

/** A message, with its text cleared of links. */
interface Reading {
  message: Wording;
  text: string;
  cues: number;
  hasLink: boolean;
  tags: string[];
}

function isSpam({ message, text, cues, hasLink, tags }: Reading): boolean {
  if (BAIT.test(message.text.slice(0, LONGEST_READ))) return true;
  // Adverts ride on a crisis's hashtags, so those excuse only a message that sells nothing.
  if ((cues & ADVERT ? cues : cues | joinCues(message.words)) & (HAPPENING | ATTRIBUTION | APPEAL))
    return false;
  const isMostlyTags = tags.length >= Math.max(MANY_TAGS, text.split(" ").length / 3);
  return (
    [cues & ADVERT || PRICE.test(text), hasLink, PHONE.test(text), isMostlyTags].filter(Boolean).length >=
      2 || STREAM.test(text)
  );
}

/** Counts the signs of news. A link, a number and the form of a statement are half a sign each. */
function countFacts({ message: { words, language }, text, cues, hasLink, tags }: Reading): number {
  const has = (cue: number): number => Number((cues & cue) !== 0);
  // Only the English verbs are listed at any length.
  const isStatement =
    words.length - tags.length >= FEWEST_WORDS &&
    (hasLink || ((has(VERB) || language !== "en") && !CASUAL.test(text)));
  return (
    Math.min(1.5, has(HAPPENING & ~HARM) + has(HARM)) +
    has(ATTRIBUTION) +
    1.5 * has(APPEAL) +
    2 * Number(SCORE.test(text) || PLEA.test(text)) +
    [hasLink, NUMBER.test(text), isStatement].filter(Boolean).length / 2
  );
}

/** Counts the signs that a message is about its writer, or is said to someone. */
function countFeelings({ message, text }: Reading, ownCues: number): number {
  const signs = [
    ownCues & PRONOUN,
    ownCues & OPINION,
    EMOTION.test(text),
    LAUGHTER.test(text),
    QUESTION.test(text),
    message.source === null,
  ];
  return signs.filter(Boolean).length + Number(text.includes("!")) / 2;
}

const SENTENCE_END = /(?<=[.!?؟…])(?<!\b\p{L}\.)\s|\n/u;
const FEWEST_FACT_WORDS = 5;

/** A message may give the news in one sentence, and its writer's feelings in another. */
function statesFact(sentence: string, language: string): boolean {
  const cues = findTextCues(sentence, language);
  const isImpersonal =
    !(cues & (PRONOUN | OPINION | SYMPATHY | THANKS)) && !QUESTION.test(sentence) && !WISH.test(sentence);
  return (
    isImpersonal &&
    (cues & (HAPPENING | ATTRIBUTION | APPEAL)) !== 0 &&
    sentence.trim().split(" ").length >= FEWEST_FACT_WORDS
  );
}
