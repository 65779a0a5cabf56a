// Follows a Mastodon server's public or hashtag timeline, by its stream or by polling its REST API.

import { setTimeout } from "node:timers/promises";
import { mastodon } from "#ingest/formats/mastodon.ts";
import type { Access } from "#ingest/network/addresses.ts";
import { readRetryTime, SourceError } from "#ingest/network/failures.ts";
import { download } from "#ingest/network/http.ts";
import type { SocketOptions } from "#ingest/network/socket.ts";
import { openSocket } from "#ingest/network/socket.ts";
import { tryParseJson } from "#ingest/values/fields.ts";
import type { Instant } from "#schema/message.ts";
import type { SourceRequest, SourceSettings } from "#schema/source.ts";
import { UserError } from "#schema/userError.ts";
import type { ClientOptions, Delivery, LiveOutcome, SourceKind } from "./kind.ts";
import { ADDRESS, describePolling, KEYWORDS, LANGUAGES, NAME } from "./kind.ts";
import { describeAccess } from "./mastodonAccess.ts";

const POLL_SECONDS = 30;

export const mastodonSource: SourceKind = {
  name: "mastodon",
  label: "Mastodon",
  summary: "A Mastodon server's public or hashtag timeline.",
  options: [
    {
      ...ADDRESS,
      label: "Server",
      note: "A server, or a hashtag's page.",
      example: "social.example",
      isShort: true,
    },
    {
      name: "hashtag",
      type: "text",
      flag: "--hashtag <tag>",
      label: "Hashtag",
      help: "Follows this hashtag rather than the whole public timeline.",
      isShort: true,
      noun: "a hashtag",
    },
    {
      name: "token",
      type: "secret",
      flag: "--token-stdin",
      label: "Token",
      help: "A user's token with the scope read:statuses, which turns streaming on. It is never shown again.",
      noun: "a token",
    },
    {
      name: "localOnly",
      type: "switch",
      flag: "--local-only",
      label: "Only this server’s own accounts",
      help: "Leaves out the posts of other servers' accounts.",
      noun: "the local timeline",
    },
    KEYWORDS,
    LANGUAGES,
    NAME,
    describePolling(POLL_SECONDS),
  ],
  pollSeconds: POLL_SECONDS,
  checkRequest,
  follow: followMastodon,
};

/** A link to a hashtag's page gives that hashtag too. */
function checkRequest(url: URL, { hashtag, localOnly }: SourceRequest): Partial<SourceSettings> {
  const [isUnderstood, tag] = /^\/(?:tags\/([^/]+)\/?|home|explore|public|about)?$/.exec(url.pathname) ?? [];
  if (!isUnderstood) {
    throw new UserError(
      'A Mastodon source is a server or a hashtag\'s page; to follow one account, add its address with ".rss" as a feed.',
    );
  }
  const linked = tag ? new URLSearchParams(`tag=${tag}`).get("tag") : null;
  return { url: `${url.origin}/`, hashtag: checkHashtag(hashtag ?? linked), localOnly: localOnly ?? false };
}

function checkHashtag(given: string | null): string | null {
  const hashtag = given?.trim().replace(/^#/, "").normalize() ?? null;
  if (hashtag === null || /^[\p{L}\p{M}\p{N}_·・\u200c]{1,100}$/u.test(hashtag)) return hashtag;
  throw new UserError("A Mastodon source follows one hashtag, of letters and digits; add a source for each.");
}

const INSTANCE = "/api/v2/instance";
const NO_STREAM = "The server offers no stream within its own domain, so it is polled.";

/** Streams a timeline where there is a token, and polls it otherwise. */
async function* followMastodon(options: ClientOptions<string>): AsyncGenerator<Delivery<string | null>> {
  const { settings, signal } = options;
  const api = new MastodonApi(settings, options);
  const timeline = new Timeline(api, settings, options.cursor);
  try {
    const instance = await api.find(INSTANCE);
    const withheld = await timeline.checkAccess(instance);
    const stream = settings.token === null ? null : findStreamingUrl(settings, instance);
    if (stream !== null) {
      for await (const delivery of followStream(stream, timeline, { ...options, headers: api.authorization }))
        yield { notice: withheld, ...delivery };
    }
    const notice = withheld ?? (settings.token === null ? undefined : NO_STREAM);
    for (;;) {
      for await (const delivery of timeline.catchUp()) yield { notice, ...delivery };
      await setTimeout(1000 * settings.pollSeconds, null, { signal });
    }
  } catch (error) {
    // Mastodon answers 422 where it wants a user's token and has none.
    if (!(error instanceof SourceError && [401, 403, 422].includes(error.circumstances.status ?? 0)))
      throw error;
    const fault = settings.token === null ? "shows this timeline only with a token" : "refused the token";
    throw new SourceError(
      `${api.server.host} ${fault}; it must be a user's, with the scope read:statuses.`,
      error.circumstances,
    );
  }
}

const EVENTS = ["update", "status.update", "delete"];
const GAP_REASONS = {
  filled:
    "The stream was down. Its new posts were fetched afterwards, but Mastodon repeats no edits or deletions.",
  unfilled:
    "The stream was down, and the server's timeline was empty, so no posts could be fetched afterwards.",
};

interface StreamEvent {
  event?: string;
  payload?: string;
  error?: unknown;
  status?: number;
}

/**
 * A stream has no cursor, so what it missed is read from the timeline. The socket is opened first, to leave
 * no moment uncovered, and is read last, so that the cursor never passes a status that is not stored.
 */
async function* followStream(
  url: URL,
  timeline: Timeline,
  options: ClientOptions<string> & SocketOptions,
): AsyncGenerator<Delivery<string | null>, never> {
  const socket = await openSocket(url, options);
  try {
    const outage = { from: options.readThrough, to: Date.now() };
    let reason = GAP_REASONS.filled;
    for await (const { notice, readThrough, ...delivery } of timeline.catchUp()) {
      if (notice) reason = GAP_REASONS.unfilled;
      yield delivery;
    }
    let gap = options.cursor === null ? undefined : { ...outage, reason };
    for (; ; gap = undefined) {
      const { frames, heardAt } = await socket.take();
      const outcomes = frames.flatMap((frame) => readEvent(url, timeline, frame));
      yield { outcomes, cursor: timeline.cursor, readThrough: heardAt, gap };
    }
  } finally {
    socket.close();
  }
}

function readEvent({ host }: URL, timeline: Timeline, frame: string): LiveOutcome[] {
  const { event, payload, error, status } = (tryParseJson(frame) ?? {}) as StreamEvent;
  if (error !== undefined)
    throw new SourceError(`${host} refused the subscription.`, { status, isLasting: true });
  if (event === undefined) return [{ outcome: "rejected", reason: "not a Mastodon event" }];
  if (!EVENTS.includes(event)) return [{ outcome: "skipped", reason: "not about a status" }];
  const id = event === "update" ? (tryParseJson(String(payload)) as { id?: unknown })?.id : undefined;
  if (typeof id === "string" && /^\w+$/.test(id)) timeline.cursor = laterId(timeline.cursor, id);
  return timeline.convert({ event, payload });
}

/**
 * Where to stream from, given the server's description of itself. The token goes there, so an address
 * outside the server's own domain, or with less encryption, is not used.
 */
export function findStreamingUrl({ url, hashtag, localOnly }: SourceSettings, instance: unknown): URL | null {
  const server = new URL(url);
  const stated = (instance as { configuration?: { urls?: { streaming?: unknown } } })?.configuration?.urls
    ?.streaming;
  if (typeof stated !== "string" || !/^wss?:/.test(stated) || !URL.canParse(stated)) return null;
  const stream = new URL("/api/v1/streaming", stated);
  if (!`.${stream.hostname}`.endsWith(`.${server.hostname}`)) return null;
  if (server.protocol === "https:" && stream.protocol !== "wss:") return null;
  stream.searchParams.set("stream", (hashtag === null ? "public" : "hashtag") + (localOnly ? ":local" : ""));
  if (hashtag !== null) stream.searchParams.set("tag", hashtag);
  return stream;
}

const PAGE_STATUSES = 40;
/** A status can be published after one with a later id. */
const REWIND_MS = 10_000;
const EMPTY = "The timeline is empty; the server may show it only with a token, or not at all.";

interface Status {
  id: string;
  edited_at?: string | null;
}

/** A public or hashtag timeline, read through the REST API. The cursor is the latest status's id. */
class Timeline {
  cursor: string | null;
  private readonly api: MastodonApi;
  private readonly settings: SourceSettings;
  /** The newest page as it last was: ids, with their times of editing. */
  private newest: Map<string, unknown> = new Map();

  constructor(api: MastodonApi, settings: SourceSettings, cursor: string | null) {
    [this.api, this.settings, this.cursor] = [api, settings, cursor];
  }

  /** Throws if the server withholds this timeline, and gives a notice if it withholds a part. */
  async checkAccess(instance: unknown): Promise<string | undefined> {
    const { refusal, notice } = describeAccess(this.settings, instance);
    if (refusal === undefined) return notice;
    if (this.settings.token !== null && (await this.readPage()).length > 0) return undefined;
    throw new SourceError(refusal, { isLasting: true });
  }

  /** Delivers all since the cursor, oldest first. The newest page shows edits and deletions too. */
  async *catchUp(): AsyncGenerator<Delivery<string | null>> {
    const readThrough = Date.now();
    const newest = await this.readPage();
    if (newest.length === 0) {
      // The timeline may have been turned off since the last poll.
      if (this.newest.size > 0) await this.checkAccess(await this.api.find(INSTANCE));
      // A new hashtag may have more than a page by the next time.
      this.cursor ??= idAt(readThrough);
      return yield { ...this.deliver([]), notice: EMPTY };
    }
    if (this.cursor !== null) yield* this.readUpTo(newest[0].id, this.cursor);
    const deletions = await this.findDeletions(newest);
    const delivery = this.deliver(newest);
    this.newest = new Map(newest.map(({ id, edited_at }) => [id, edited_at]));
    yield { ...delivery, outcomes: [...delivery.outcomes, ...deletions], readThrough };
  }

  convert(statusOrEvent: object): LiveOutcome[] {
    return mastodon.convert(statusOrEvent, { now: Date.now(), server: this.api.server.host });
  }

  private async *readUpTo(end: string, cursor: string): AsyncGenerator<Delivery<string | null>> {
    // While polling, a newest page that reaches back to the cursor is all there is.
    if (this.newest.size > 0 && compareIds(end, cursor) <= 0) return;
    for (let after = rewindId(cursor, REWIND_MS); compareIds(after, end) < 0; ) {
      const page = (await this.readPage(after)).filter(({ id }) => compareIds(id, after) > 0);
      const missed = page.filter(({ id }) => compareIds(id, end) < 0);
      if (missed.length === 0) return;
      yield this.deliver(missed);
      after = page[page.length - 1].id;
    }
  }

  /** A status can leave a timeline for other reasons, so the server is asked about each. */
  private async findDeletions(newest: Status[]): Promise<LiveOutcome[]> {
    const deletions: LiveOutcome[] = [];
    for (const id of this.newest.keys()) {
      const hasScrolledOff = newest.length === PAGE_STATUSES && compareIds(id, newest[0].id) < 0;
      if (hasScrolledOff || newest.some((status) => status.id === id)) continue;
      if ((await this.api.find(`/api/v1/statuses/${id}`)) !== null) continue;
      deletions.push(...this.convert({ event: "delete", payload: id }));
    }
    return deletions;
  }

  private deliver(statuses: Status[]): Delivery<string | null> {
    for (const { id } of statuses) this.cursor = laterId(this.cursor, id);
    const outcomes = statuses
      .filter(({ id, edited_at }) => !this.newest.has(id) || this.newest.get(id) !== edited_at)
      .flatMap((status) => this.convert(status));
    return { outcomes, cursor: this.cursor, retryAt: this.api.retryAt };
  }

  /** Oldest first. */
  private async readPage(after?: string): Promise<Status[]> {
    const { hashtag, localOnly } = this.settings;
    const page = await this.api.get(
      `/api/v1/timelines/${hashtag === null ? "public" : `tag/${encodeURIComponent(hashtag)}`}`,
      { limit: String(PAGE_STATUSES), ...(localOnly && { local: "true" }), ...(after && { min_id: after }) },
    );
    if (Array.isArray(page) && page.every((status) => /^\w+$/.test(status?.id ?? ""))) {
      return page.sort((a: Status, b: Status) => compareIds(a.id, b.id));
    }
    throw new SourceError(`${this.api.server.host} does not answer as a Mastodon server does.`, {
      isLasting: true,
    });
  }
}

/** One server's REST API, which waits rather than go over its rate limit. */
class MastodonApi {
  readonly server: URL;
  readonly authorization: Record<string, string>;
  /** Set while the allowance is used up. */
  retryAt: Instant | undefined;
  private readonly access: Access;

  constructor({ url, token }: SourceSettings, access: Access) {
    this.server = new URL(url);
    this.authorization = token === null ? {} : { authorization: `Bearer ${token}` };
    this.access = access;
  }

  async get(path: string, query: Record<string, string> = {}): Promise<unknown> {
    const wait = (this.retryAt ?? 0) - Date.now();
    if (wait > 0) await setTimeout(wait, null, { signal: this.access.signal });
    const url = new URL(path, this.server);
    url.search = new URLSearchParams(query).toString();
    const { headers, body } = await download(
      url,
      { accept: "application/json", ...this.authorization },
      this.access,
    );
    this.retryAt = readRetryTime(headers);
    return tryParseJson(body.toString());
  }

  /** Null where `get` would fail with a 404. */
  async find(path: string): Promise<unknown> {
    try {
      return await this.get(path);
    } catch (error) {
      if (error instanceof SourceError && error.circumstances.status === 404) return null;
      throw error;
    }
  }
}

/** Ids are strings, which sort by length and then by character. */
function compareIds(a: string, b: string): number {
  return a.length - b.length || (a < b ? -1 : Number(a > b));
}

function laterId(a: string | null, b: string): string {
  return a !== null && compareIds(a, b) > 0 ? a : b;
}

/** Mastodon's own ids are milliseconds shifted by 16 bits. */
function idAt(time: Instant): string {
  return String(BigInt(time) << 16n);
}

/** Another kind of server's id is left as it is. */
function rewindId(id: string, milliseconds: number): string {
  return /^\d{17,19}$/.test(id) ? String(BigInt(id) - BigInt(idAt(milliseconds))) : id;
}
