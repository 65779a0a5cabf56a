// Follows an RSS or Atom feed by polling it, and comparing each version with the one before.

import { createHash } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { readFeed } from "#ingest/formats/feed.ts";
import { SourceError } from "#ingest/network/failures.ts";
import type { Download } from "#ingest/network/http.ts";
import { download } from "#ingest/network/http.ts";
import { maskSourceUrl } from "#schema/maskUrl.ts";
import type { Instant } from "#schema/message.ts";
import type { Outcome } from "#schema/reading.ts";
import type { Gap } from "#schema/source.ts";
import { UserError } from "#schema/userError.ts";
import type { ClientOptions, Delivery, SourceKind } from "./kind.ts";
import { ADDRESS, describePolling, KEYWORDS, LANGUAGES, NAME } from "./kind.ts";
import { checkReading, TIME_ZONE } from "./readOptions.ts";

const POLL_SECONDS = 300;

export const feedSource: SourceKind = {
  name: "feed",
  label: "RSS or Atom",
  summary: "An RSS or Atom feed.",
  options: [
    { ...ADDRESS, label: "Address of the feed", example: "https://news.example/feed.xml" },
    KEYWORDS,
    LANGUAGES,
    NAME,
    TIME_ZONE,
    describePolling(POLL_SECONDS),
  ],
  pollSeconds: POLL_SECONDS,
  firstRetryMs: 60_000,
  readsDocument: true,
  checkRequest: (_url, request) => checkReading(request),
  follow: followFeed,
};

const ACCEPT = "application/atom+xml, application/rss+xml, application/xml;q=0.9, */*;q=0.8";
const ITEMS_PER_DELIVERY = 500;

interface FeedCursor {
  /** The server's own words for the version that was stored, as the headers of a conditional request. */
  conditions: Record<string, string>;
  items: Fingerprints;
  polledAt: Instant;
  /** What is amiss with that version's dates. */
  notice?: string;
}

/** Polls an RSS or Atom feed with conditional requests. A restart waits for the next poll to be due. */
async function* followFeed(options: ClientOptions<FeedCursor>): AsyncGenerator<Delivery<FeedCursor>> {
  const { settings, signal } = options;
  const url = new URL(settings.url);
  let cursor: FeedCursor = options.cursor ?? { conditions: {}, items: {}, polledAt: 0 };
  const untilDue = (): number => Math.max(0, cursor.polledAt + 1000 * settings.pollSeconds - Date.now());
  // A resumed source is healthy while it waits.
  if (untilDue() > 0) yield { outcomes: [], cursor, notice: cursor.notice };
  for (;;) {
    await setTimeout(untilDue(), null, { signal });
    const polledAt = Date.now();
    const answer = await download(url, { accept: ACCEPT, ...cursor.conditions }, options);
    if (answer.status === 304) {
      cursor = { ...cursor, polledAt };
      yield { outcomes: [], cursor, readThrough: polledAt, notice: cursor.notice };
      continue;
    }
    const read = await readItems(answer, polledAt, settings.reading?.timeZone);
    const { outcomes, items, gap } = compareItems(settings.url, read, cursor, polledAt);
    while (outcomes.length > ITEMS_PER_DELIVERY)
      yield { outcomes: outcomes.splice(0, ITEMS_PER_DELIVERY), cursor };
    const [etag, modified] = [answer.headers.get("etag"), answer.headers.get("last-modified")];
    const conditions = {
      ...(etag && { "if-none-match": etag }),
      ...(modified && { "if-modified-since": modified }),
    };
    const notice = read
      .flatMap((each) => (each.outcome === "message" && each.warning) || [])
      .find((text) => text.startsWith("Dates"));
    cursor = { conditions, items, polledAt, notice };
    yield { outcomes, cursor, readThrough: polledAt, gap, notice };
  }
}

async function readItems(
  { url, headers, body }: Download,
  now: Instant,
  timeZone?: string,
): Promise<Outcome[]> {
  // The server's charset comes before the feed's own (RFC 7303), except for UTF-8, which servers state out of habit.
  const encoding = /charset="?(?!utf-?8)([\w-]+)/i.exec(headers.get("content-type") ?? "")?.[1];
  // A private feed's key must not get into its items' links.
  const { origin, pathname } = new URL(url);
  const base = maskSourceUrl(origin + pathname) === origin + pathname ? origin + pathname : origin;
  const context = { now, undatedAt: now, encoding, timeZone, base };
  const outcomes: Outcome[] = [];
  try {
    for await (const batch of readFeed([body], context))
      for (const { line, ...item } of batch) outcomes.push(item);
  } catch (error) {
    throw error instanceof UserError ? new SourceError(error.message) : error;
  }
  return outcomes;
}

/** A hash of each item's text, by a hash of its id. */
type Fingerprints = Record<string, string>;

const GAP_REASON = "The feed was replaced whole between two polls, so items may have come and gone unseen.";

/** What is new or changed since the last version of a feed. An item that has left it is not deleted. */
function compareItems(
  url: string,
  read: Outcome[],
  last: { items: Fingerprints; polledAt: Instant },
  now: Instant,
): { outcomes: Outcome[]; items: Fingerprints; gap?: Gap } {
  const items: Fingerprints = {};
  const outcomes: Outcome[] = [];
  let overlaps = false;
  for (const outcome of read.map((each) => withOwnId(url, each))) {
    const item = outcome.outcome === "message" ? outcome : undefined;
    const key = hash(item?.message.id ?? JSON.stringify(outcome));
    items[key] ??= hash(item?.message.text ?? "");
    const earlier = last.items[key];
    overlaps ||= earlier !== undefined;
    if (earlier === items[key]) continue;
    // RSS has no time of editing, so a corrected headline shows only as a different text.
    outcomes.push(item && earlier ? { ...item, message: { ...item.message, editedAt: now } } : outcome);
  }
  // An empty feed is often a passing fault, and says nothing about what was missed.
  if (read.length === 0) return { outcomes, items: last.items };
  const hasGap = !overlaps && Object.keys(last.items).length > 0;
  return { outcomes, items, ...(hasGap && { gap: { from: last.polledAt, to: now, reason: GAP_REASON } }) };
}

function withOwnId(url: string, outcome: Outcome): Outcome {
  // A guid that is no URI, such as "123", names an item only within its own feed.
  const own = (id: string): string => (/^[a-z]+:/i.test(id) ? id : `feed:${hash(url)}/${id}`);
  if (outcome.outcome === "deletion" && "id" in outcome.target)
    return { ...outcome, target: { id: own(outcome.target.id) } };
  if (outcome.outcome !== "message") return outcome;
  return { ...outcome, spareId: undefined, message: { ...outcome.message, id: own(outcome.message.id) } };
}

/** The guid within an id that `withOwnId` made. */
export function findOwnGuid(id: string): string | undefined {
  return /^feed:[\w-]{11}\/(.*)$/s.exec(id)?.[1];
}

function hash(text: string): string {
  return createHash("sha256").update(text).digest("base64url").slice(0, 11);
}
