// Turns a message into the features that detection and search use: its language, content words, hashtags, names,
// mentions and links, and a key that copies of one text share.

import { hash } from "node:crypto";
import { decodeHTMLStrict } from "entities/decode";
import type { Analysis, Feature } from "#schema/analysis.ts";
import { memoizeByText } from "#schema/helpers.ts";
import type { Message } from "#schema/message.ts";
import { toHashtagKey } from "#schema/spelling.ts";
import { detectLanguage } from "./language.ts";
import { findNames } from "./names.ts";
import type { Token } from "./tokens.ts";
import { isContentWord, tokenise } from "./tokens.ts";
import { shortenKey } from "./words.ts";

/** Finds what one message holds. The result depends on that message alone, and its reposts may share its lists. */
export function analyse(message: Message): Analysis {
  const { text, language, words, hashtags, entities, mentions, links, copyKey } = readText(message);
  return {
    text,
    language,
    words,
    hashtags: distinctFeatures(hashtags.concat(message.hashtags ?? []), toHashtagKey),
    entities,
    mentions,
    links: distinctFeatures(wholeLinks(links, message.links), toLinkKey),
    copyKey,
  };
}

/** The source may know of more hashtags and links than these, which are as the text has them. */
type TextAnalysis = Omit<Analysis, "hashtags" | "links"> & { hashtags: string[]; links: string[] };

const readText: (message: Message) => TextAnalysis = memoizeByText(analyseText, ({ lang }) => lang);

function analyseText(message: Message): TextAnalysis {
  const text = decodeEntities(message.text);
  const { tokens, hashtags, mentions, links } = tokenise(text);
  const language = detectLanguage(message.lang, tokens);
  const contentTokens = tokens.filter((token) => isContentWord(token, language));
  return {
    text,
    language,
    words: contentTokens.map(({ word }) => word.feature),
    hashtags,
    entities: distinct(findNames(tokens, language)),
    mentions: distinctFeatures(mentions, (account) => account.toLowerCase()),
    links,
    copyKey: toCopyKey(tokens, text),
  };
}

/** Feeds often escape twice. Strict decoding leaves alone the "&copy=1" of a link. */
function decodeEntities(text: string): string {
  return text.includes("&") ? decodeHTMLStrict(text.replaceAll("&amp;", "&")) : text;
}

/** Where the source gives the full addresses, the shortened ones in the text would count each link twice. */
function wholeLinks(inText: string[], given: string[] | undefined): string[] {
  if (given === undefined) return inText;
  return [
    ...given,
    ...inText.filter((link) => !/^(?:https?:\/\/)?t\.co\//.test(link) && /^http/i.test(link)),
  ];
}

function distinctFeatures(forms: string[], toKey: (form: string) => string): Feature[] {
  return distinct(forms.map((form) => ({ key: toKey(form), form })));
}

function distinct(features: Feature[]): Feature[] {
  if (features.length === 0) return features;
  const byKey = new Map<string, Feature>();
  for (const { key, form } of features) {
    if (key !== "" && !byKey.has(key)) byKey.set(key, { key: shortenKey(key), form });
  }
  return [...byKey.values()];
}

const COPY_KEY_LENGTH = 16;

/** Messages with no words, such as two different links, are copies only if their whole text is equal. */
function toCopyKey(tokens: Token[], text: string): string {
  const wording = tokens.map(({ word }) => word.folded).join("");
  return hash("sha1", wording || text, "base64url").slice(0, COPY_KEY_LENGTH);
}

const LINK_PARTS = /^(?:https?:\/+)?(?:www\.)?([^/?#]*)([^?#]*)(?:\?([^#]*))?/i;
const TRACKING_PARAMETER =
  /^(?:utm_\w+|at_\w+|fbclid|gclid|igshid|mc_[ce]id|ref_src|ref_url|xtor|ocid|cmpid|smid|si)=/i;

/** The same for every address of one page. A path keeps its case, which short links depend on. */
function toLinkKey(link: string): string {
  const [, host = "", path = "", query = ""] = LINK_PARTS.exec(link) ?? [];
  const parameters = query
    .split("&")
    .filter((parameter) => parameter !== "" && !TRACKING_PARAMETER.test(parameter));
  const page = host.toLowerCase() + path.replace(/\/$/, "");
  return parameters.length > 0 ? `${page}?${parameters.join("&")}` : page;
}
