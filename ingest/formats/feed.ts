// RSS and Atom. The XML is streamed, each item's elements are gathered by name, and those become a message.

import { escapeUTF8 } from "entities/escape";
import { NoMessages, quote, Refusal } from "#ingest/errors.ts";
import type { Bytes } from "#ingest/readers/bytes.ts";
import { toUtf8 } from "#ingest/readers/bytes.ts";
import type { XmlHandler } from "#ingest/readers/xml.ts";
import { scanXml } from "#ingest/readers/xml.ts";
import { MAX_ID_LENGTH } from "#ingest/values/fields.ts";
import { htmlToText, toPlainText } from "#ingest/values/html.ts";
import type { Draft, Placed } from "#ingest/values/message.ts";
import { attempt, digest, makeSpareId, placed, toMessage } from "#ingest/values/message.ts";
import type { TimeContext } from "#ingest/values/time.ts";
import type { Instant } from "#schema/message.ts";
import type { MessageOutcome, Outcome } from "#schema/reading.ts";

interface FeedContext extends TimeContext {
  encoding?: string;
  /** What relative links are resolved against, where no xml:base says otherwise. */
  base?: string;
  /** When a live feed was fetched. With it, an item whose date is missing or unclear is not rejected. */
  undatedAt?: Instant;
}

/** RSS 1.0, RSS 2.0 and Atom. It throws a UserError for anything else, and for a feed that is cut short. */
export async function* readFeed(bytes: Bytes, context: FeedContext): AsyncGenerator<Placed[]> {
  try {
    yield* readFeedText(toUtf8(bytes, context.encoding), context);
  } catch (error) {
    throw error instanceof Refusal ? error.naming("The feed") : error;
  }
}

/** For bytes that are UTF-8 already. */
export async function* readFeedText(bytes: Bytes, context: FeedContext): AsyncGenerator<Placed[]> {
  const collector = collectItems(context.base);
  for await (const items of scanXml(bytes, collector))
    yield items.flatMap((item) => placed(convertItem(item, context), item.line));
  collector.checkRoot();
}

/** An item's text is its title and its summary. The whole article serves only where there is no summary. */
function convertItem(item: FeedItem, context: FeedContext): Outcome[] {
  const deleted = item.fields.get("deleted");
  if (deleted !== undefined) return [{ outcome: "deletion", target: { id: deleted } }];
  const draft = draftItem(item, context);
  const [dated] = attempt(() => [withSpareId(toMessage(draft, context, "date"))]);
  const { undatedAt } = context;
  if (dated.outcome !== "rejected" || undatedAt === undefined) return [dated];
  const written = quote(draft.createdAt ?? "");
  const [inUtc] = attempt(() => [toMessage(draft, { ...context, timeZone: "UTC" })]);
  if (dated.settledBy === "timeZone" && inUtc.outcome === "message") {
    const { message } = inUtc;
    // A zone that is ahead of UTC would put the latest items in the future.
    message.createdAt = Math.min(message.createdAt, undatedAt);
    message.editedAt &&= Math.min(message.editedAt, undatedAt);
    const warning = `Dates such as ${written} have no clear time zone and are read as UTC, so they may be hours out. Add the source again with its time zone.`;
    return [{ ...inUtc, warning }];
  }
  const undated = { ...draft, createdAt: new Date(undatedAt).toJSON(), editedAt: undefined };
  const warning = draft.createdAt
    ? `Dates such as ${written} cannot be used, so those items are dated when they are first seen.`
    : undefined;
  return attempt(() => [{ ...toMessage(undated, context), warning }]);
}

const SUMMARIES = ["description", "summary", "media:description", "content:encoded", "content"];

function draftItem({ fields, types, feed }: FeedItem, { timeZone }: FeedContext): Draft {
  const first = (...names: string[]): string | undefined =>
    names.map((name) => fields.get(name)).find(Boolean);
  const summaryName = SUMMARIES.find((name) => fields.has(name)) ?? "";
  const [title = "", summary = ""] = [first("title"), first(summaryName)];
  const isPlain = (name: string): boolean => /^(?:text|plain|text\/plain)$/i.test(types.get(name) ?? "");
  // Atom's default type is text, but many feeds that leave it out hold HTML.
  const isUntyped = /^(?:summary|content)$/.test(summaryName) && !types.has(summaryName);
  const text = joinText(
    isPlain("title") ? title : toPlainText(title),
    isPlain(summaryName) ? summary : isUntyped ? toPlainText(summary) : htmlToText(summary),
  );
  const link = first("resolved link");
  // Ids are made from the link as it is written, and the text as if it were HTML, since stored items have those ids.
  const id = first("guid", "id", "about", "link");
  const [published, updated] = [
    first("pubdate", "published", "dc:date", "issued"),
    first("updated", "modified"),
  ];
  const makeId = (): string =>
    digest(id ?? joinText(toPlainText(title), htmlToText(summary)), published ?? "");
  const [latitude, longitude] = first("georss:point")?.split(/[\s,]+/) ?? [
    first("geo:lat"),
    first("geo:long"),
  ];
  return {
    id: id !== undefined && id.length <= MAX_ID_LENGTH ? id : `item:${makeId()}`,
    text,
    createdAt: withOffset(published ?? updated, timeZone),
    author: (
      first("dc:creator", "author/name", "author") ??
      feed.get("author/name") ??
      feed.get("title")
    )?.slice(0, 200),
    lang: first("language", "dc:language") ?? feed.get("language") ?? feed.get("dc:language"),
    url: link,
    coordinates: latitude && { latitude, longitude },
    replyTo: first("thr:in-reply-to"),
    platform: "feed",
    // With no other date, `updated` is both when it appeared and which version this is.
    editedAt: updated === published ? undefined : withOffset(updated, timeZone),
    links: [link],
  };
}

function joinText(title: string, summary: string): string {
  return summary.startsWith(title) ? summary : `${title}\n\n${summary}`.trim();
}

/** BST is British Summer Time, unless the user has said that the feed is from Bangladesh. */
function withOffset(date: string | undefined, timeZone: string | undefined): string | undefined {
  return timeZone === "Asia/Dhaka" ? date : date?.replace(/(?<=\d )BST$/, "+0100");
}

/** A guid should be unique in the world, but many are just a site's own article numbers. */
function withSpareId(outcome: MessageOutcome): MessageOutcome {
  const { message } = outcome;
  return /^[a-z]+:/i.test(message.id) || message.editedAt
    ? outcome
    : { ...outcome, spareId: makeSpareId(message) };
}

interface FeedItem {
  line: number;
  /** The item's elements by name, in lower case: the first of each. An Atom author's is "author/name". */
  fields: Map<string, string>;
  /** The `type` attributes of those that have one. */
  types: Map<string, string>;
  /** What the feed says of itself before this item. */
  feed: Map<string, string>;
}

const ROOTS = /^(?:rss|rdf:rdf|feed)$/;
const ITEMS = /^(?:item|entry|at:deleted-entry)$/;
/** Elements that hold the fields of interest, and not text. */
const GROUPS = /^(?:channel|author|media:group)$/;

/** Gathers each item's fields. Markup inside a field stays markup, for `htmlToText` to read. */
function collectItems(documentBase: string | undefined): XmlHandler<FeedItem> & { checkRoot(): void } {
  const feed = new Map<string, string>();
  let root: string | undefined;
  let item: FeedItem | undefined;
  let field: { name: string; text: string; depth: number; isXhtml: boolean } | undefined;
  let author: string | undefined;
  const set = (name: string, value = ""): void => {
    const fields = item?.fields ?? feed;
    if (value.trim() !== "" && !fields.has(name) && fields.size < 1000) fields.set(name, value.trim());
  };
  /** The base address within each open element. */
  const bases = [documentBase];
  const resolve = (address = ""): string | undefined =>
    address.trim() === "" ? undefined : URL.parse(address, bases.at(-1))?.href;
  const setLink = (link = ""): void => {
    set("link", link);
    set("resolved link", /^\s*https?:/i.test(link) ? link : resolve(link));
  };
  const checkRoot = (): void => {
    if (root === undefined) throw new NoMessages("it is not RSS or Atom");
    if (root === "html")
      throw new NoMessages("it is a web page; give its RSS feed, or export as JSON or CSV");
    if (!ROOTS.test(root)) throw new NoMessages(`it is XML that starts with ${quote(root)}, not RSS or Atom`);
  };
  return {
    checkRoot,
    open(tag, attributes, line) {
      const name = normaliseTag(tag);
      bases.push(resolve(attributes["xml:base"]) ?? bases.at(-1));
      if (root === undefined) {
        root = name;
        checkRoot();
        set("language", attributes["xml:lang"]);
      } else if (field) {
        field.depth++;
        field.text += `<${name}>`;
      } else if (ITEMS.test(name)) {
        item = { line, fields: new Map(), types: new Map(), feed };
        set("about", attributes["rdf:about"]);
        set("deleted", attributes.ref);
        set("language", attributes["xml:lang"]);
      } else if (GROUPS.test(name)) {
        if (name === "author") author = "";
      } else {
        const fullName = author === undefined ? name : `author/${name}`;
        field = { name: fullName, text: "", depth: 0, isXhtml: attributes.type === "xhtml" };
        if (name === "link" && (attributes.rel ?? "alternate") === "alternate") setLink(attributes.href);
        if (attributes.type && SUMMARIES.concat("title").includes(name) && !item?.fields.has(name))
          item?.types.set(name, attributes.type);
        if (name === "thr:in-reply-to") set(name, attributes.ref);
      }
    },
    text(text) {
      if (field) field.text += field.isXhtml ? escapeUTF8(text) : text;
      else if (author !== undefined) author += text;
    },
    close(tag) {
      const name = normaliseTag(tag);
      if (field?.name === "link" && field.depth === 0) setLink(field.text);
      bases.pop();
      if (field && field.depth-- > 0) {
        if (name !== "br") field.text += `</${name}>`;
      } else if (field) {
        set(field.name, field.text);
        field = undefined;
      } else if (name === "author") {
        set(name, author);
        author = undefined;
      } else if (ITEMS.test(name)) {
        const finished = item;
        item = undefined;
        return finished;
      }
      return undefined;
    },
  };
}

function normaliseTag(tag: string): string {
  return tag.toLowerCase().replace(/^(?:atom|a10):/, "");
}
