// Follows Bluesky through Jetstream, a WebSocket of all its events, in either of that service's two protocols.

import { jetstream } from "#ingest/formats/bluesky.ts";
import { SourceError } from "#ingest/network/failures.ts";
import { BACKLOG_FULL, openSocket } from "#ingest/network/socket.ts";
import { tryParseJson } from "#ingest/values/fields.ts";
import type { Instant } from "#schema/message.ts";
import type { Gap } from "#schema/source.ts";
import { DAY_MS } from "#schema/time.ts";
import { UserError } from "#schema/userError.ts";
import type { ClientOptions, Delivery, LiveOutcome, SourceKind } from "./kind.ts";
import { ADDRESS, KEYWORDS, LANGUAGES, NAME } from "./kind.ts";

export const jetstreamSource: SourceKind = {
  name: "jetstream",
  label: "Bluesky",
  summary: "Bluesky's Jetstream, in either protocol.",
  options: [
    { ...KEYWORDS, note: "With none, it keeps all of Bluesky, millions of posts a day." },
    LANGUAGES,
    NAME,
    {
      ...ADDRESS,
      label: "Jetstream server",
      note: "It is Bluesky's own server unless given. An address that ends in /subscribe is read with the first protocol.",
      isRequired: false,
    },
  ],
  defaultUrl: "wss://jetstream.us-east.bsky.network",
  defaultName: "bluesky",
  checkRequest: (url) => ({ url: completeAddress(url).href }),
  follow: followJetstream,
};

const PATHS = { v1: "/subscribe", v2: "/xrpc/network.bsky.jetstream.subscribeEvents" };
/** Bluesky's numbered hosts speak only the first protocol. */
const V1_HOST = /^jetstream\d\..*\.bsky\.network$/;

/** The path says which protocol is spoken, so a bare host is given one. */
function completeAddress(url: URL): URL {
  url.protocol = url.protocol.replace("http", "ws");
  url.pathname = url.pathname.replace(/\/$/, "") || PATHS[V1_HOST.test(url.hostname) ? "v1" : "v2"];
  if (Object.values(PATHS).some((path) => url.pathname.endsWith(path))) return url;
  throw new UserError(`A Jetstream address ends in ${PATHS.v2}, in ${PATHS.v1}, or with the host.`);
}

/** Times are not strictly in order, so a stream that is resumed by time starts this much earlier. */
const REWIND_MS = 5000;
/** A new source starts from the moment when it was added, which need not be the time of any event. */
const QUIET_START_MS = 60_000;

const EARLY_REPLAY =
  "Jetstream began its replay earlier than it was asked to, and those events are being passed over.";

interface Cursor extends Position {
  /** Set while the stream has not come as far as this time, from which its events are wanted. */
  wantedFrom?: Instant;
  /** The accounts whose histories were most recently sent again. */
  resynced?: string[];
}

/**
 * Follows Jetstream from the last stored event. It is resumed by number where the server numbers its events and still
 * knows that number, and otherwise by time.
 */
async function* followJetstream(options: ClientOptions<Cursor>): AsyncGenerator<Delivery<Cursor | null>> {
  let { cursor } = options;
  for (let seq = cursor?.seq; ; ) {
    try {
      for await (const delivery of subscribe({ ...options, cursor }, seq)) {
        cursor = delivery.cursor;
        yield delivery;
      }
      seq = undefined;
    } catch (error) {
      const name = error instanceof SourceError && error.circumstances.errorName;
      if (name === BACKLOG_FULL) seq = cursor?.seq;
      else if (name === "CursorTooOld" && seq !== undefined) seq = undefined;
      else throw error;
    }
  }
}

/** Ends without an error only if `seq` turns out not to be the event that was stored. */
async function* subscribe(
  options: ClientOptions<Cursor>,
  seq?: number,
): AsyncGenerator<Delivery<Cursor | null>> {
  let { cursor } = options;
  const from = cursor?.wantedFrom ?? cursor?.time ?? options.readThrough;
  const url = toSubscriptionUrl(options.settings.url, seq ?? 1000 * (from - REWIND_MS));
  const socket = await openSocket(url, options);
  const resyncs = new Resyncs(cursor?.resynced, options.addedAt);
  let slack = cursor === null ? QUIET_START_MS : 0;
  let hasBegun = false;
  // The server may start a recent time at the first event of the segment that it is writing, an hour earlier.
  let isEarly = seq === undefined || cursor?.wantedFrom !== undefined;
  try {
    for (;;) {
      const { frames } = await socket.take();
      const delivery: Delivery<Cursor | null> = { outcomes: [], cursor };
      let failure: string | undefined;
      for (const text of frames) {
        const frame = readFrame(text, Date.now());
        const { position, info, error } = frame;
        failure ??= error;
        if (info === "OutdatedCursor") slack = 0;
        if (position && !hasBegun) {
          hasBegun = true;
          // A cursor is inclusive, so the stored event comes first. Any other means new numbers, or a hole.
          if (seq !== undefined && (position.seq !== seq || position.time !== cursor?.time)) return;
          if (seq !== undefined) continue;
          if (position.time > from + slack) delivery.gap = gapBetween(from, position.time);
        }
        if (position) isEarly &&= position.time < from - REWIND_MS;
        if (position && isEarly) {
          cursor = { ...position, wantedFrom: from };
          continue;
        }
        delivery.outcomes.push(...resyncs.sift(frame));
        // An event of the overlap must not take the cursor back, nor a false date take it past the present.
        if (position && position.time >= from && position.time < Date.now() + 3_600_000) cursor = position;
      }
      if (isEarly && hasBegun && frames.length > 0) delivery.notice = EARLY_REPLAY;
      cursor &&= { ...cursor, resynced: resyncs.accounts };
      yield { ...delivery, cursor, readThrough: cursor?.wantedFrom ? undefined : cursor?.time };
      if (failure) throw new SourceError(`${url.host} ended the stream with ${failure}.`);
    }
  } finally {
    socket.close();
  }
}

const REMEMBERED_RESYNCS = 100;
const HISTORY: LiveOutcome = { outcome: "skipped", reason: "an old post that was sent again" };

/**
 * When Jetstream has lost track of an account, it sends a sync event and then all the account's records, as if they had
 * just been created. Only the recent ones can be posts that the source has missed.
 */
class Resyncs {
  constructor(
    public accounts: string[] = [],
    private readonly addedAt: Instant,
  ) {}

  sift({ outcomes, position, did = "", isSync }: Frame): LiveOutcome[] {
    if (isSync) this.accounts = [did, ...this.accounts].slice(0, REMEMBERED_RESYNCS);
    if (!position || !this.accounts.includes(did)) return outcomes;
    const since = Math.max(this.addedAt, position.time - DAY_MS);
    return outcomes.map((each) =>
      each.outcome === "message" && (each.message.editedAt ?? each.message.createdAt) < since
        ? HISTORY
        : each,
    );
  }
}

function gapBetween(from: number, to: number): Gap {
  return { from, to, reason: "Jetstream no longer had the events of this time." };
}

/** An event's place in the stream. Bluesky's numbered hosts do not number their events. */
interface Position {
  time: Instant;
  seq?: number;
}

interface Frame {
  outcomes: LiveOutcome[];
  position?: Position;
  did?: string;
  isSync?: boolean;
  /** The name of a v2 notice, such as OutdatedCursor. */
  info?: string;
  /** The name of a v2 error, after which the server hangs up. */
  error?: string;
}

interface Commit {
  record?: { langs?: unknown };
}

interface Envelope {
  $type?: string;
  error?: unknown;
  time_us?: unknown;
  cursor?: unknown;
  commit?: Commit;
  payload?: Commit & { $type?: unknown; did?: unknown; name?: unknown; seq?: unknown; time?: unknown };
}

/** Reads a frame of either protocol. One that makes no sense is rejected, and the stream goes on. */
function readFrame(text: string, now: Instant): Frame {
  const envelope = tryParseJson(text) as Envelope | undefined;
  const { $type, error, time_us, commit, payload } = envelope ?? {};
  if ($type === "error") return { outcomes: [], error: /^\w{1,50}$/.exec(String(error))?.[0] ?? "an error" };
  if (String(payload?.$type).endsWith("#info")) return { outcomes: [], info: String(payload?.name) };
  const time = typeof time_us === "number" ? Math.floor(time_us / 1000) : Date.parse(String(payload?.time));
  if (!(time > 0)) return { outcomes: [{ outcome: "rejected", reason: "not a Jetstream event" }] };
  const langs = (commit ?? payload)?.record?.langs;
  const languages = Array.isArray(langs) ? langs.map(String) : undefined;
  const seq = payload?.seq ?? envelope?.cursor;
  return {
    outcomes: jetstream.convert(envelope, { now }).map((outcome) => ({ ...outcome, languages })),
    position: { time, seq: typeof seq === "number" ? seq : undefined },
    did: String(payload?.did),
    isSync: String(payload?.$type).endsWith("#sync"),
  };
}

const COLLECTIONS = ["app.bsky.feed.post", "app.bsky.feed.repost"];
/** A pasted address may set these, in ways that we could not read. A list of accounts is kept. */
const OUR_PARAMETERS =
  /^(wantedCollections|collections|kinds|cursor|compress|zstdDictionary|requireHello|maxMessageSizeBytes)$/;

/** Asks for posts, reposts, changes to accounts and resyncs, in the protocol that the path names. */
export function toSubscriptionUrl(address: string, cursor: number): URL {
  const url = new URL(address);
  const isV1 = url.pathname.endsWith(PATHS.v1);
  url.search = new URLSearchParams([
    ...[...url.searchParams].filter(([name]) => !OUR_PARAMETERS.test(name)),
    ...COLLECTIONS.map((name): [string, string] => [isV1 ? "wantedCollections" : "collections", name]),
    ...(isV1 ? [] : ["commit", "account", "sync"]).map((kind): [string, string] => ["kinds", kind]),
    ["cursor", String(cursor)],
  ]).toString();
  return url;
}
