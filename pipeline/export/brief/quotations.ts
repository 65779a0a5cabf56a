// Turns messages into what a brief quotes and cites. A quotation keeps a message's words and their order, hedges
// included. It loses only its links, its emoji, the label, "RT @name:" or addressees in front, and the hashtags that trail it.

import type { FullMessage } from "#graph/queries/exportedMessages.ts";
import { readFullMessages } from "#graph/queries/exportedMessages.ts";
import { analyse } from "#ingest/analysis/analyse.ts";
import { trimMessage } from "#ml/describe/clauses.ts";
import { findTextCues } from "#ml/describe/cues.ts";
import { getStyle } from "#ml/describe/genre.ts";
import { getHeadlines } from "#ml/describe/headlines.ts";
import type { Wording } from "#ml/describe/profile.ts";
import { toWord } from "#ml/describe/profile.ts";
import type { Mask } from "#pipeline/export/pseudonyms/mask.ts";
import type { ExportSource } from "#pipeline/export/selection.ts";
import type { Feature } from "#schema/analysis.ts";
import type { Citation } from "#schema/brief.ts";
import { findSource } from "#schema/credits.ts";
import { fold } from "#schema/spelling.ts";

/** A message as it may be shown. */
export interface Quotation extends Omit<Citation, "number" | "description"> {
  text: string;
  language: string;
  /** The original is not in the workspace, so the time and the address are those of a repost. */
  isRepost: boolean;
  /** Its content words before any masking, by which quotations are compared. They are never shown. */
  words: Feature[];
  /** How much it reads like a wire report, from 0 to 1, and the kinds of word in it (see ml/describe/cues.ts). */
  quality: number;
  cues: number;
  placeIds: string[];
  /** The message before any masking, against which a title that was cut from it is masked. */
  source: FullMessage;
}

/** Gives the quotations by the ids that were asked for. A deleted message, or one with no words, is left out. */
export async function readQuotations(
  { graph, scope, mask }: ExportSource,
  ids: (string | null | undefined)[],
): Promise<Map<string, Quotation>> {
  const read = async (wanted: typeof ids): Promise<FullMessage[]> =>
    (await readFullMessages(graph, scope, [...new Set(wanted.flatMap((id) => id ?? []))])).filter(
      // The words that an edited message had at the time are not kept.
      ({ message }) => (message.editedAt ?? message.createdAt) <= scope.asOf,
    );
  const asked = await read(ids);
  const originals = await read(asked.map(({ message }) => message.repostOf));
  await mask.study([...asked, ...originals]);
  return new Map(
    asked.flatMap((full) => {
      const original = originals.find(({ message }) => message.id === full.message.repostOf);
      const quotation = toQuotation(original ?? full, mask);
      return /[\p{L}\p{N}]/u.test(quotation.text) ? [[full.message.id, quotation]] : [];
    }),
  );
}

export function countKeywords({ words }: Quotation, keywords: string[]): number {
  const held = new Set(words.map(({ form }) => fold(form)));
  return keywords.filter((keyword) => keyword.split(" ").every((word) => held.has(fold(word)))).length;
}

/** Of several in a row, the last names the author. */
const REPOST_PREFIX = /^(?:\s*["“]?[RM]T:? ?@(\w+)[\s:]+)+/i;

function toQuotation(full: FullMessage, mask: Mask): Quotation {
  const { text, author, createdAt, repostOf } = full.message;
  const [prefix = "", credited] = REPOST_PREFIX.exec(text) ?? [];
  const writer = credited ?? (repostOf === undefined ? author : undefined);
  const wording = toLine(trimMessage(text.slice(prefix.length).replace(ADDRESSEES, "")));
  const { words } = analyse({ ...full.message, text: wording });
  const shown = mask.message(full);
  return {
    messageId: shown.message.id,
    author: writer ? toLine(mask.account(writer)) : null,
    createdAt,
    url: toWebAddress(shown.message.url),
    // It is cut only after it is masked, since half a name or number would not be recognised.
    text: shorten(spellOutTags(mask.title(wording, [full]))),
    language: full.language,
    isRepost: credited !== undefined || repostOf !== undefined,
    words,
    quality: rateReport(full, words),
    cues: findTextCues(wording, full.language),
    placeIds: shown.namedPlaces.map(({ id }) => id),
    source: full,
  };
}

const [PERSONAL_WORTH, CUT_WORTH] = [0.65, 0.8];

/** A title takes a message's best clause, but a quotation has the rest too. */
function rateReport({ message, language }: FullMessage, words: Feature[]): number {
  const wording: Wording = {
    ...message,
    author: null,
    language,
    foldKey: message.id,
    isRepost: false,
    source: findSource(message),
    words: words.map(({ key, form }) => toWord(key, form)),
    headlines: null,
    style: null,
    toll: undefined,
  };
  const best = Math.max(...getHeadlines(wording).map(({ quality }) => quality));
  const isCut = /(?:…|\.\.\.)$/.test(message.text);
  return best * (getStyle(wording).isPlain ? 1 : PERSONAL_WORTH) * (isCut ? CUT_WORTH : 1);
}

/** One mention before a small letter may be the sentence's subject. */
const ADDRESSEES = /^(?:\.?@\w+\s+){2,}|^\.?@\w+\s+(?=\p{Lu})/u;

/** Control characters, and those that would turn the direction of the rest of the line. */
const CONTROLS = /[\p{Cc}\u200e\u200f\u202a-\u202e\u2066-\u2069]/gu;

/** Any text from a user, as one line that cannot disturb its neighbours. */
export function toLine(text: string): string {
  return text.replace(CONTROLS, " ").replace(/\s+/g, " ").trim();
}

/**
 * A tag of plain words inside a sentence loses its sign. One in joined capitals keeps it, as does one that ends an
 * Arabic sentence, which may be no part of that. Arabic tags join their words with underscores.
 */
function spellOutTags(text: string): string {
  return text.replace(/(?<!\S)#(\p{L}[\p{L}\p{M}\p{N}_]*)/gu, (whole, tag: string, start: number) => {
    const keepsSign =
      /\p{Ll}\p{Lu}|\p{Lu}{2}\p{Ll}/u.test(tag) ||
      (/\p{Lo}/u.test(tag) && start + whole.length === text.length);
    return (keepsSign ? whole : tag).replace(/(?<=\p{Lo}\p{M}*)_/gu, " ");
  });
}

const LONGEST = 200;

function shorten(text: string): string {
  const characters = [...text];
  if (characters.length <= LONGEST) return text;
  return `${characters
    .slice(0, LONGEST)
    .join("")
    .replace(/ \S{0,30}$/, "")}…`;
}

/** Only a web address becomes a link. In its normal form it has no space or angle bracket that could end one. */
export function toWebAddress(url: string | undefined): string | null {
  return url && /^https?:\/\//i.test(url) && URL.canParse(url) ? new URL(url).href : null;
}
