// Turns one row into a message, undoing what spreadsheets do to texts and ids, and making up an id where there is
// none.

import { quote, Rejection } from "#ingest/errors.ts";
import type { Cell, TableFormat } from "#ingest/formats/format.ts";
import { expandLinks, findTweetId } from "#ingest/formats/twitter.ts";
import { parseJsonCell } from "#ingest/readers/json/parse.ts";
import { asText, hasLostDigits, isObject, MAX_ID_LENGTH } from "#ingest/values/fields.ts";
import { hasLostLetters } from "#ingest/values/garbled.ts";
import { toPlainText } from "#ingest/values/html.ts";
import type { Draft } from "#ingest/values/message.ts";
import { digest, makeSpareId, referenced, toMessage } from "#ingest/values/message.ts";
import type { TimeContext } from "#ingest/values/time.ts";
import { parseSpelling } from "#ingest/values/timeSpelling.ts";
import type { MessageOutcome, Outcome } from "#schema/reading.ts";
import type { ColumnMapping } from "#schema/readOptions.ts";
import { DAY_MS, ZONE_STEP_MS } from "#schema/time.ts";
import { joinRuns, toBareId } from "./cells.ts";
import type { Sources } from "./choice.ts";
import { readRole } from "./choice.ts";
import { draftLinks } from "./links.ts";
import { readWrittenTime } from "./timeColumns.ts";

/** What a row's columns say. Its first text is given apart, since "NA" there is a word and no gap. */
export function draftRow(cell: Cell, firstText: string, sources: Sources): Draft {
  const written = joinRuns(readRole(cell, sources.text) ?? (firstText.length < 10 ? firstText : ""));
  const text = /^\[(?:deleted|removed)\]$/.test(written)
    ? ""
    : toPlainText(removeFormulaGuard(written, readRole(cell, sources.id))).trim();
  const { id, repostOf, replyTo, quoteOf } = draftLinks(cell, sources, text);
  const [latitude, longitude] = [readRole(cell, sources.latitude), readRole(cell, sources.longitude)].map(
    (angle) => angle?.normalize("NFKC").replace(",", ".").replace("−", "-"),
  );
  return {
    id,
    text,
    createdAt: readWrittenTime(cell, sources),
    author: readRole(cell, sources.author)?.replace(/^'(?=[=+\-@'\d])/, ""),
    authorLocation: readRole(cell, sources.authorLocation),
    // Many tools write 0, 0 for a place that they do not know.
    coordinates:
      Number(latitude ?? 0) === 0 && Number(longitude ?? 0) === 0 ? undefined : { latitude, longitude },
    lang: toLanguageTag(readList(readRole(cell, sources.lang), /[|,;]/)?.[0]),
    url: readRole(cell, sources.url),
    repostOf,
    replyTo,
    quoteOf,
    platform: readRole(cell, sources.platform),
    links: readList(readRole(cell, sources.links), /[\s|,;]+(?=http)/),
    hashtags: readList(readRole(cell, sources.hashtags), /[\s|,;]+/),
    label: sources.label?.length ? (readRole(cell, sources.label) ?? null) : undefined,
  };
}

/** A file that guards its ids with an apostrophe does the same for a text that would pass for a formula. */
function removeFormulaGuard(text: string, id: string | undefined): string {
  return id?.startsWith("'") ? text.replace(/^'(?=[=+\-@'\t\r])/, "") : text;
}

function readList(value: string | undefined, separator: RegExp): unknown[] | undefined {
  const items = parseJsonCell(value);
  return items
    ? [
        ...items.map((item) => (isObject(item) ? (item.name ?? item.text ?? item.tag) : item)),
        ...expandLinks(items),
      ]
    : value?.startsWith("[")
      ? undefined
      : value?.split(separator);
}

const ID_FIELDS = ["id", "repostOf", "replyTo", "quoteOf", "author"] as const;
const SITE =
  /^https?:\/\/(?:\w+\.)?(twitter|x|reddit|facebook|instagram|tiktok|youtube|bsky|t)\.(?:com|app|me)\//;
/** The addresses of posts that name their author. */
const HANDLE =
  /^https?:\/\/(?:(?:\w+\.)?(?:twitter|x)\.com\/(?!i\/)(\w+)\/status|(?:www\.)?(?:tiktok\.com|threads\.\w+)\/@([\w.]+)\/|bsky\.app\/profile\/([\w.:-]+)\/post|t\.me\/(?:s\/)?(\w{4,})\/\d)/;
const PLATFORMS: Record<string, string> = { x: "twitter", bsky: "bluesky", t: "telegram" };

/** Turns a row's draft into outcomes, or throws a Rejection. The sample shows which columns of ids are rounded. */
export function createRowConverter(
  format: TableFormat,
  mapping: ColumnMapping,
  sample: Cell[],
): (draft: Draft, cell: Cell, context: TimeContext) => Outcome[] {
  const isRounded = createRoundingTest(
    ID_FIELDS.map((field) => sample.map((cell) => toBareId(cell(mapping[field] ?? "")))),
  );
  return (draft, cell, context) => {
    const warnings = ID_FIELDS.flatMap((field) => {
      const id = asText(draft[field]);
      if (id === "" || !isRounded(id)) return [];
      draft[field] = undefined;
      return `${quote(mapping[field])} is ${quote(id)}, a rounded number that has lost digits, and was not used; export ids as text`;
    });
    const original = format.refine?.(draft, cell);
    if (mapping.title !== undefined)
      draft.text = withTitle(toPlainText(cell(mapping.title) ?? ""), asText(draft.text));
    if (draft.createdAt === undefined) throw new Rejection(`${quote(mapping.createdAt)} is empty`);
    const site = SITE.exec(asText(draft.url))?.[1];
    draft.platform ??= site && (PLATFORMS[site] ?? site);
    const read = toIdentifiedMessage(draft, context, mapping.createdAt);
    // This comes after the id is made, which must not depend on it.
    const handle =
      read.message.author ??
      HANDLE.exec(read.message.url ?? "")
        ?.slice(1)
        .find(Boolean);
    if (handle && format.name === "table" && mapping.author === undefined) read.message.author = handle;
    if (hasLostLetters(read.message.text))
      warnings.push(
        "letters of its text were replaced by ? or \ufffd, as when a spreadsheet saves CSV in a code page that lacks them",
      );
    if (warnings.length > 0) read.warning = warnings.concat(read.warning ?? []).join("; ");
    return original ? [...referenced([original], context), read] : [read];
  };
}

/** Without an id, the same row must get the same one in any file and at any place in it. */
function toIdentifiedMessage(draft: Draft, context: TimeContext, timeName?: string): MessageOutcome {
  const id = asText(draft.id) || findTweetId(asText(draft.url));
  draft.id = id === undefined || id.length > MAX_ID_LENGTH ? `row:${digest(id ?? "")}` : id;
  const read = toMessage(draft, context, timeName);
  const { author = "", createdAt, text, editedAt } = read.message;
  if (id === undefined)
    read.message.id = `row:${digest(author, createdAt, text.normalize("NFKC").replace(/\s+/g, " "), text === "" ? asText(draft.url) : "")}`;
  // A Bluesky address is unique in the world. A row number, or the address of a page that changes, is not.
  else if (editedAt === undefined && !id.startsWith("at://")) read.spareId = makeSpareId(read.message);
  if (createdAt % ZONE_STEP_MS === 0 && isRowNumber(id ?? "") && isMidnight(asText(draft.createdAt)))
    read.hasOnlyDate = true;
  return read;
}

export function isRowNumber(id: string): boolean {
  return /^\d{1,7}$/.test(id);
}

function isMidnight(written: string): boolean {
  return Object.values(parseSpelling(written)?.wallClocks ?? {}).some((time) => time % DAY_MS === 0);
}

/** For a post, a vendor's title is just the start of its text. */
function withTitle(title: string, text: string): string {
  const start = (value: string): string => value.replace(/\s+/g, " ").replace(/ ?(?:\.\.\.|…)$/, "");
  return start(text).includes(start(title).slice(0, 80)) ? text : `${title}\n\n${text}`.trim();
}

/**
 * Tells which ids have lost digits, given a sample of each column of ids. A spreadsheet keeps 15 digits and a float
 * up to 17, and both write zeros after them. Some real ids end like that too, so it takes a column to tell.
 */
function createRoundingTest(columns: (string | undefined)[][]): (id: string) => boolean {
  const long = columns.map((values) =>
    [...new Set(values)].filter((id): id is string => /^\d{16,}$/.test(id ?? "")),
  );
  const [isFromSheet, isFromFloat] = [long.some(wentThroughSheet), long.some(wentThroughFloat)];
  return (id) => hasLostDigits(id) || (isFromSheet && hasFifteenDigits(id)) || (isFromFloat && isFloat(id));
}

/** Real ids would have four zeros in all after their fifteenth digits only by a chance of 1 in 10,000. */
function wentThroughSheet(ids: string[]): boolean {
  return ids.every(hasFifteenDigits) && ids.reduce((zeros, id) => zeros + id.length - 15, 0) >= 4;
}

/** About one real id in 200 looks like a float. */
function wentThroughFloat(ids: string[]): boolean {
  const [long, suspect] = [ids.filter((id) => id.length >= 18), ids.filter(isFloat)];
  if (suspect.length < 3) return suspect.length === long.length && suspect.some((id) => id.endsWith("000"));
  return suspect.length * 5 >= long.length;
}

function hasFifteenDigits(id: string): boolean {
  return /^\d{15}0+$/.test(id);
}

function isFloat(id: string): boolean {
  return /^\d{17,19}0$/.test(id) && String(Number(id)) === id;
}

let languageTags: Map<string, string> | undefined;

/** "fr" for "French", as vendors write it. A tag stays as it is. */
function toLanguageTag(language: unknown): string | undefined {
  if (typeof language !== "string") return undefined;
  const tag = /^[a-z]{2,3}(?:[-_]\w+)*(?![a-z])/i.exec(language.normalize("NFKC"))?.[0];
  if (tag) return tag;
  languageTags ??= indexLanguageNames();
  return languageTags.get(language.replace(/\s*\(.*/, "").toLowerCase());
}

function indexLanguageNames(): Map<string, string> {
  const names = new Intl.DisplayNames("en", { type: "language", fallback: "none" });
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  const codes = letters.flatMap((first) => letters.map((second) => first + second));
  return new Map(
    codes.flatMap((code) =>
      names.of(code) ? [[String(names.of(code)).toLowerCase(), new Intl.Locale(code).language]] : [],
    ),
  );
}
