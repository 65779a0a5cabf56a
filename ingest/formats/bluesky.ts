// Bluesky's two formats: the posts that its API gives, and the events of its Jetstream.

import { quote, Rejection } from "#ingest/errors.ts";
import type { Loose } from "#ingest/values/fields.ts";
import { asText, objectsIn, readId, required } from "#ingest/values/fields.ts";
import type { Draft } from "#ingest/values/message.ts";
import { attempt, referenced, skipped, toMessage } from "#ingest/values/message.ts";
import type { TimeContext } from "#ingest/values/time.ts";
import { parseSpelling } from "#ingest/values/timeSpelling.ts";
import type { Instant } from "#schema/message.ts";
import type { MessageOutcome, Outcome } from "#schema/reading.ts";
import type { RecordContext, RecordFormat } from "./format.ts";

/** Posts as Bluesky's API gives them: alone, in a feed's entries, or as the records of a repository. */
export const blueskyViews: RecordFormat = {
  name: "bluesky",
  label: "Bluesky",
  recognises(entry) {
    const { uri, record, value } = entry.post ?? entry;
    return asText(uri).includes("/app.bsky.feed.post/") && (record ?? value) !== undefined;
  },
  convert: (entry, context) => attempt(() => convertEntry(entry ?? {}, context)),
};

function convertEntry(entry: Loose, context: RecordContext): Outcome[] {
  const view = entry.post ?? entry;
  const draft = draftView(view) ?? {};
  const quoted = view.embed?.record?.record ?? view.embed?.record;
  const embedded = referenced([draftView(quoted), draftView(entry.reply?.parent)], context);
  const { by, indexedAt, uri } = entry.reason ?? {};
  if (!by) return [...embedded, toPost(draft, view.indexedAt, context)];
  const repost = draftRepost(draft, by, indexedAt);
  return [
    ...embedded,
    ...referenced([draft], context),
    toMessage({ ...repost, id: uri ?? repost.id }, context),
  ];
}

function draftView(view: Loose): Draft | undefined {
  const record = view?.record ?? view?.value;
  // "handle.invalid" is what every account with a lapsed domain is called.
  const handle = view?.author?.handle === "handle.invalid" ? undefined : view?.author?.handle;
  return record ? draftPost(view.uri, record, handle ?? asText(view.uri).split("/")[2]) : undefined;
}

const [POST, REPOST] = ["app.bsky.feed.post", "app.bsky.feed.repost"];

/** Bluesky's Jetstream, in both protocols: the second wraps a flat event in `payload`. */
export const jetstream: RecordFormat = {
  name: "jetstream",
  label: "Bluesky Jetstream",
  recognises: ({ did, time_us, payload }) =>
    (did !== undefined && time_us !== undefined) || asText(payload?.$type).includes("jetstream"),
  convert: (frame, context) => attempt(() => convertEvent(frame?.payload ?? frame ?? {}, context)),
};

function convertEvent(event: Loose, context: RecordContext): Outcome[] {
  const { operation, collection, rkey, record } = event.commit ?? event;
  const account = event.account ?? event;
  const seenAt = event.time_us ?? event.time;
  if (typeof account.active === "boolean") {
    // Any other inactive account may come back: one that is deactivated, suspended or taken down.
    const isDeleted = !account.active && account.status === "deleted";
    const status = isDeleted
      ? undefined
      : { isActive: account.active, at: parseInstant(seenAt) ?? context.now };
    return [{ outcome: "deletion", target: { idPrefix: `at://${readDid(event)}/`, status } }];
  }
  if (collection !== POST && collection !== REPOST)
    return skipped("not a post (a like, a follow or the like)");
  const did = readDid(event);
  const id = `at://${did}/${collection}/${required("rkey", readId("rkey", rkey))}`;
  if (operation === "delete") return [{ outcome: "deletion", target: { id } }];
  if (!record) throw new Rejection('"record" is missing');
  const draft = draftPost(id, record, did);
  if (collection === REPOST) draft.repostOf = required("subject", readId("subject", record.subject?.uri));
  if (operation === "update") draft.editedAt = seenAt;
  return [toPost(draft, seenAt, context)];
}

function readDid(event: Loose): string {
  return required("did", readId("did", event.did));
}

/** An app.bsky.feed.post record. Embeds and facets of types that are not known here are passed over. */
function draftPost(uri: unknown, record: Loose, author: unknown): Draft {
  const features = objectsIn(record?.facets).flatMap((facet) => objectsIn(facet.features));
  const embed = record?.embed;
  const quoted = asText(embed?.record?.uri ?? embed?.record?.record?.uri);
  const [, did, key] = /^at:\/\/([^/\s]+)\/app\.bsky\.feed\.post\/(\S+)$/.exec(asText(uri)) ?? [];
  return {
    id: uri,
    text: record?.text ?? "",
    createdAt: record?.createdAt,
    author,
    lang: asText(record?.langs?.[0]),
    url: did && `https://bsky.app/profile/${did}/post/${key}`,
    replyTo: asText(record?.reply?.parent?.uri),
    // A list or a feed can be embedded in the same way.
    quoteOf: quoted.includes("/app.bsky.feed.post/") ? quoted : undefined,
    platform: "bluesky",
    links: [...features.map(({ uri }) => uri), (embed?.external ?? embed?.media?.external)?.uri],
    hashtags: features.map(({ tag }) => tag).concat(record?.tags),
  };
}

/** A repost as a feed shows it: who and when, and seldom an id of its own. An account reposts a post only once. */
export function draftRepost(original: Draft, by: { did: unknown; handle: unknown }, at: unknown): Draft {
  const { id, text, lang, url, links, hashtags, platform } = original;
  return {
    id: `at://${asText(by.did)}/repost/${asText(id).replace("at://", "")}`,
    createdAt: at,
    author: by.handle ?? by.did,
    repostOf: id,
    ...{ text, lang, url, links, hashtags, platform },
  };
}

const CLOCK_SKEW_MS = 300_000;

/** A post's time is whatever its app claims. As on Bluesky, it cannot be later than when the post was first seen. */
function toPost(draft: Draft, seenAt: unknown, context: TimeContext): MessageOutcome {
  const [claimed, seen] = [draft.createdAt, seenAt].map(parseInstant);
  const isCredible = claimed !== undefined && claimed <= (seen ?? context.now) + CLOCK_SKEW_MS;
  const known = isCredible ? undefined : (seen ?? decodeKeyTime(asText(draft.id)));
  if (known === undefined) return toMessage(draft, context);
  return {
    ...toMessage({ ...draft, createdAt: new Date(known).toJSON() }, context),
    warning: `it claims the time ${quote(asText(draft.createdAt))}, so ${seen ? "the time when it was first seen" : "the time in its id"} was used`,
  };
}

function parseInstant(value: unknown): number | undefined {
  const { wallClocks, offset } = parseSpelling(asText(value)) ?? {};
  const time = (wallClocks?.certain ?? Number.NaN) - (offset ?? Number.NaN);
  return time > 0 ? time : undefined;
}

const KEY_DIGITS = "234567abcdefghijklmnopqrstuvwxyz";

/** A record's key is a "timestamp identifier": microseconds in 11 digits of base 32, then two of a clock's id. */
export function decodeKeyTime(uri: string): Instant | undefined {
  const digits = /\/(3[2-7a-z]{10})[2-7a-z]{2}$/.exec(uri)?.[1];
  if (digits === undefined) return undefined;
  return Math.floor([...digits].reduce((sum, digit) => sum * 32 + KEY_DIGITS.indexOf(digit), 0) / 1000);
}
