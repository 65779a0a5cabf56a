// Cuts a text into words, hashtags, mentions and links. Each word keeps the kind of gap before it, from which the
// finders of names and places tell where a phrase or a sentence ends.

import { ACCOUNT } from "#schema/spelling.ts";
import { isStopWordIn } from "./lexicon.ts";
import type { Word } from "./words.ts";
import { toWord } from "./words.ts";

export interface Token {
  word: Word;
  /** What parts it from the word before: a space or hyphen, lesser punctuation, or a sentence's end. */
  after: "space" | "hyphen" | "pause" | "stop";
  inHashtag: boolean;
}

/** Lists are in reading order, with repeats. */
interface TokenisedText {
  tokens: Token[];
  hashtags: string[];
  mentions: string[];
  links: string[];
}

const LETTER = String.raw`\p{L}\p{M}\p{N}\u200c\u200d`;
/** Text often follows Twitter's links with no space, and their end is known. */
const TWITTER_LINK = String.raw`(?:https?://t\.co|pic\.twitter\.com)/[A-Za-z\d]*…?`;
const LINK_START = String.raw`[Hh]ttps?:/|HTTPS?:/|www\.|[a-z\d][a-z\d.-]{0,60}\.[a-z]{2,3}/(?=\w)`;
const LINK = String.raw`${TWITTER_LINK}|(?:${LINK_START})[^\s<>"“”«»\u3000-\u303f\uff00-\uff20\p{Extended_Pictographic}]*`;
const EMAIL = String.raw`\w[\w.+-]{0,63}@[a-z\d-]+(?:\.[a-z\d-]+)+`;
const CREDIT = String.raw`\b(?:RT|MT|[Vv]ia|rt):? ?`;
const HASHTAG = String.raw`\d*[\p{L}_][${LETTER}_]*`;
const DOTTED_ACRONYM = String.raw`(?:[A-Z]\.)+[A-Z]\b\.?`;
const ELISION = String.raw`(?:[cdjlmnstyCDJLMNSTY]|(?:[JjLlPpQq][a-z]{2,3})?(?:[Qq]u|QU)|[dn]?[ae]ll)(?=['’]\p{L})`;
const NUMBER = String.raw`\p{Nd}+(?:[.,]\p{Nd}+)+`;
const CONTRACTION = String.raw`['’](?:[sSdm]|ll|re|ve)\b`;
const WORD = String.raw`[\p{L}\p{N}][${LETTER}]*(?:(?!${CONTRACTION})['’]\p{L}+)?`;
const PIECE = new RegExp(
  [
    `(${LINK})`,
    String.raw`(?:${CREDIT}|(?<!\w))[@＠](${ACCOUNT})`,
    `[#＃](${HASHTAG})`,
    EMAIL,
    `(${DOTTED_ACRONYM})`,
    `(${ELISION}|${NUMBER}|${WORD})(?:${CONTRACTION})?`,
  ].join("|"),
  "gu",
);
/** No-break and thin spaces, and the tags that a web page leaves in a text. */
const SPACE_OR_MARKUP =
  /[\t\u00a0\u2000-\u200a\u202f]|<\/?(?:[abip]|br|em|strong|span|div)(?: [^<>=]*=[^<>]*| ?\/)?>/g;
const SENTENCE_END = /[.!?:|\n…؟。"“«»([—–•►]|- |\p{Extended_Pictographic}/u;

/** Platforms and feeds cut a long text, mid-word if need be, and add an ellipsis and perhaps a link. */
const CUT_ENDING = /(?<!\S)\S*[^\s.!?](?:…|\.\.\.)(?=(?: +https?:\S+)*\s*$)/;
const SHORTEST_CUT_TEXT = 115;

/** The finders of words and of places cut the same text one after the other. */
let last: { text: string; found: TokenisedText } | undefined;

/** Callers must not change the answer. */
export function tokenise(text: string): TokenisedText {
  if (last?.text !== text) last = { text, found: cutText(text) };
  return last.found;
}

function cutText(wholeText: string): TokenisedText {
  const text = withoutCutWord(wholeText.replace(SPACE_OR_MARKUP, " "));
  const found: TokenisedText = { tokens: [], hashtags: [], mentions: [], links: [] };
  let previousEnd = -1;
  for (let match = PIECE.exec(text); match !== null; match = PIECE.exec(text)) {
    const { 1: link, 2: mention, 3: hashtag, 4: dottedAcronym, 5: word } = match;
    // An e-mail address, or a hashtag with no word in it, may have come before the first token.
    const after =
      previousEnd < 0 || found.tokens.length === 0 ? "stop" : gapKind(text.slice(previousEnd, match.index));
    // A possessive stays in the gap, where it parts the two names of "Canada's Yukon".
    previousEnd = link || mention ? -1 : match.index + (word ?? match[0]).length;
    if (word && !UNSPACED_SCRIPT.test(word))
      found.tokens.push({ word: toWord(word), after, inHashtag: false });
    else if (word) addWords(found.tokens, splitUnspaced(word), after, false);
    else if (dottedAcronym) addWords(found.tokens, [dottedAcronym.replaceAll(".", "")], after, false);
    else if (mention) found.mentions.push(mention);
    else if (link) addLink(found.links, link);
    else if (hashtag) {
      found.hashtags.push(hashtag);
      addWords(found.tokens, splitHashtag(hashtag), after === "stop" ? after : "pause", true);
    }
  }
  return found;
}

function withoutCutWord(text: string): string {
  const mayBeCut = text.length >= SHORTEST_CUT_TEXT && (text.includes("…") || text.includes("..."));
  return mayBeCut ? text.replace(CUT_ENDING, "…") : text;
}

function gapKind(gap: string): Token["after"] {
  if (gap === " ") return "space";
  if (gap === "-") return "hyphen";
  return SENTENCE_END.test(gap) ? "stop" : "pause";
}

function addWords(tokens: Token[], forms: string[], after: Token["after"], inHashtag: boolean): void {
  for (let index = 0; index < forms.length; index++) {
    tokens.push({ word: toWord(forms[index]), after: index === 0 ? after : "space", inHashtag });
  }
}

function addLink(links: string[], candidate: string): void {
  const link = candidate.replace(/(?<![.,;:!?'’)\]،؟])[.,;:!?'’)\]،؟]+$/, "");
  const isWhole = /\w\.[a-z]{2}/i.test(link) && !link.endsWith("…") && !/\/t\.co\/?\w{0,6}$/.test(link);
  if (isWhole) links.push(link);
}

/** Thai, Lao, Myanmar, Khmer, kana and Han. */
const UNSPACED_SCRIPT = /[\u0e01-\u0eff\u1000-\u109f\u1780-\u17ff\u3041-\u30ff\u3400-\u9fff]/;
/** No word starts with these, so "NSWfires" is not "NS Wfires". */
const CONSONANT_CLUSTER = "[B-DF-HJ-LNP-RTV-XZ][bcdfgjkmpqstvxz]|Ss";
const HASHTAG_JOINT = new RegExp(
  [
    "_+",
    String.raw`(?<=\p{Ll})(?=\p{Lu})`,
    // UK|Floods and I|Stand
    String.raw`(?<=\p{Lu}{2}|[AIJL])(?=\p{Lu}\p{Ll}{2})(?!${CONSONANT_CLUSTER})`,
    // NSW|fires and CO|flood
    String.raw`(?<=\p{Lu}{2})(?=\p{Ll}{3})(?:(?<=(?=${CONSONANT_CLUSTER}).)|(?<!\p{Lu}{3}|[AIJL].))`,
    // Euro|2016, but TF1 and PS4 stay whole
    String.raw`(?<=\p{L}{2})(?=\p{Nd}{2})|(?<=\p{Nd})(?=\p{Lu})`,
  ].join("|"),
  "u",
);

/** The segmenter's time grows with the square of its input. */
const STRETCH = /.{1,500}/gu;
const segmenter = new Intl.Segmenter("und", { granularity: "word" });

/** "RussianMeteor", "UKFloods2014" and "حفر_الباطن" as words. */
export function splitHashtag(hashtag: string): string[] {
  return hashtag.split(HASHTAG_JOINT).filter(Boolean).flatMap(splitUnspaced);
}

/** The segmenter is slow, so only scripts that are written without spaces go through it. */
function splitUnspaced(letters: string): string[] {
  if (!UNSPACED_SCRIPT.test(letters)) return [letters];
  const stretches = letters.match(STRETCH) ?? [];
  return stretches.flatMap((stretch) => Array.from(segmenter.segment(stretch), ({ segment }) => segment));
}

const ACRONYMS_LIKE_STOP_WORDS = new Set(["US", "UN", "EU", "WHO", "LA", "AI"]);

export function isContentWord({ word }: Token, language: string): boolean {
  if (word.casing === "upper" && language === "en" && ACRONYMS_LIKE_STOP_WORDS.has(word.form)) return true;
  return !word.isStop && !isStopWordIn(language, word.folded);
}
