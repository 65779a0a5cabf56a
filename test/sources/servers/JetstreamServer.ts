import { once } from "node:events";
import { createServer, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import { listenLocally } from "./listenLocally.ts";

export const V1 = "/subscribe";
export const V2 = "/xrpc/network.bsky.jetstream.subscribeEvents";
const LEXICON = "network.bsky.jetstream.subscribeEvents";

export interface JetstreamEvent {
  did: string;
  commit?: { operation: string; collection: string; rkey: string; record?: object };
  account?: { active: boolean; status?: string };
  sync?: { rev: string };
}

type Logged = JetstreamEvent & { seq: number; time: number; isResent?: boolean };

/** Both of Jetstream's protocols, after its `internal/subscribe` package and the `subscribeEvents` lexicon. */
export class JetstreamServer {
  host = "";
  readonly requests: URL[] = [];
  /** The next connections are refused with these. */
  readonly refusals: { status: number; retryAfter?: number }[] = [];
  log: Logged[] = [];
  nextSeq = 1;
  /** As the numbered hosts, it does not number its events, and finds a time exactly. */
  isLegacy = false;
  private downUntil = 0;
  private floor = { seq: 0, time: 0 };
  private readonly readers = new Map<WebSocket, (event: Logged) => void>();
  private readonly sockets = new WebSocketServer({ noServer: true });
  private readonly http = createServer().on("upgrade", (request, socket, head) => {
    const url = new URL(request.url ?? "", `ws://${this.host}`);
    this.requests.push(url);
    socket.on("error", () => {});
    const refusal = Date.now() < this.downUntil ? { status: 503 } : this.refusals.shift();
    const fault = faultOf(url, this.floor.seq);
    if (refusal) refuse(socket, refusal.status, "ServiceUnavailable", refusal.retryAfter);
    else if (fault) refuse(socket, fault === "NotFound" ? 404 : 400, fault);
    else this.sockets.handleUpgrade(request, socket, head, (reader) => this.serve(reader, url));
  });

  static async start() {
    const server = new JetstreamServer();
    server.host = await listenLocally(server.http);
    return server;
  }

  get connections() {
    return this.readers.size;
  }

  publish(event: JetstreamEvent & { isResent?: boolean }, time = Date.now()) {
    const logged = { ...event, seq: this.nextSeq++, time };
    this.log.push(logged);
    for (const send of this.readers.values()) send(logged);
  }

  /** Gives the post's URI. */
  post(
    rkey: string,
    text: string,
    fields: object = {},
    { did = "did:plc:writer", time = Date.now(), operation = "create" } = {},
  ) {
    const collection = "app.bsky.feed.post";
    const record = { $type: collection, text, createdAt: new Date(time).toISOString(), ...fields };
    this.publish({ did, commit: { operation, collection, rkey, record } }, time);
    return `at://${did}/${collection}/${rkey}`;
  }

  repost(rkey: string, uri: string, did = "did:plc:reposter") {
    const collection = "app.bsky.feed.repost";
    const record = { $type: collection, subject: { uri, cid: "bafy" }, createdAt: new Date().toISOString() };
    this.publish({ did, commit: { operation: "create", collection, rkey, record } });
    return `at://${did}/${collection}/${rkey}`;
  }

  delete(uri: string) {
    const [did, collection, rkey] = uri.slice("at://".length).split("/");
    this.publish({ did, commit: { operation: "delete", collection, rkey } });
  }

  /** Sends every post of an account again, as the server does when it has lost track of one. */
  resync(did: string, posts: Record<string, { text: string; time: number }>) {
    const collection = "app.bsky.feed.post";
    this.publish({ did, sync: { rev: "3k" } });
    for (const [rkey, { text, time }] of Object.entries(posts)) {
      const record = { $type: collection, text, createdAt: new Date(time).toISOString() };
      this.publish({ did, commit: { operation: "create", collection, rkey, record }, isResent: true });
    }
  }

  /** Pings, as the server does every 30 seconds, and drops each reader whose pong is late. */
  async ping(allowedMs = 5000) {
    const answers = [...this.readers.keys()].map((reader) => {
      reader.ping();
      return once(reader, "pong", { signal: AbortSignal.timeout(allowedMs) }).catch(() => reader.terminate());
    });
    await Promise.all(answers);
  }

  /** Moves the replay window on, past all but the last `kept` events. */
  expire(kept: number) {
    this.log = this.log.slice(-kept);
    this.floor = this.log[0];
  }

  sendRaw(text: string) {
    for (const reader of this.readers.keys()) reader.send(text);
  }

  /** Stops answering pings. */
  freeze() {
    for (const reader of this.readers.keys()) reader.pause();
  }

  /** Cuts the connections with no closing frame. */
  drop() {
    for (const reader of this.readers.keys()) reader.terminate();
    this.readers.clear();
  }

  /** Drops the connections, and refuses new ones for a while. */
  goDown(milliseconds: number) {
    this.downUntil = Date.now() + milliseconds;
    this.drop();
  }

  close() {
    this.drop();
    this.http.close();
  }

  private serve(reader: WebSocket, { pathname, searchParams }: URL) {
    const isV2 = pathname === V2;
    const collections = searchParams.getAll(isV2 ? "collections" : "wantedCollections");
    const kinds = searchParams.getAll("kinds");
    const send = (event: Logged) => {
      if (event.commit && collections.length > 0 && !collections.includes(event.commit.collection)) return;
      if (kinds.length > 0 && !kinds.includes(kindOf(event))) return;
      if (isV2) reader.send(JSON.stringify(v2Frame(event)));
      else if (!event.sync && !event.isResent) reader.send(JSON.stringify(v1Frame(event, this.isLegacy)));
    };
    const cursor = Number(searchParams.get("cursor") ?? Number.POSITIVE_INFINITY);
    const isTime = cursor >= 1e15;
    if (isV2 && isTime && cursor < 1000 * this.floor.time) {
      reader.send(
        JSON.stringify({ $type: "message", payload: { $type: `${LEXICON}#info`, name: "OutdatedCursor" } }),
      );
    }
    // The log is all one active segment, and a time within that is resolved to the segment's first event.
    const isSegmentStart = isTime && !this.isLegacy && cursor <= 1000 * Date.now();
    for (const event of this.log)
      if (isSegmentStart || (isTime ? 1000 * event.time : event.seq) >= cursor) send(event);
    this.readers.set(reader, send);
    reader.on("close", () => this.readers.delete(reader)).on("error", () => {});
    if (isV2) reader.on("message", () => reader.close(1008));
  }
}

function faultOf({ pathname, searchParams }: URL, floorSeq: number) {
  if (pathname !== V2) return pathname === V1 ? undefined : "NotFound";
  if (searchParams.has("wantedCollections") || searchParams.has("wantedDids")) return "InvalidRequest";
  return Number(searchParams.get("cursor") ?? floorSeq) < floorSeq ? "CursorTooOld" : undefined;
}

function refuse(socket: Duplex, status: number, error: string, retryAfter?: number) {
  const body = JSON.stringify({ error, message: "Refused" });
  const wait = retryAfter === undefined ? "" : `Retry-After: ${retryAfter}\r\n`;
  socket.end(
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${wait}Content-Length: ${body.length}\r\n\r\n${body}`,
  );
}

function kindOf({ commit, sync }: Logged) {
  return commit ? "commit" : sync ? "sync" : "account";
}

function v1Frame(logged: Logged, isLegacy: boolean) {
  const { seq, time, ...event } = logged;
  return { ...event, time_us: 1000 * time, cursor: isLegacy ? undefined : seq, kind: kindOf(logged) };
}

function v2Frame({ seq, time, did, commit, account, sync }: Logged) {
  const body = commit
    ? { $type: `${LEXICON}#commit`, rev: "3k", ...commit }
    : sync
      ? { $type: `${LEXICON}#sync`, sync: { did, ...sync } }
      : { $type: `${LEXICON}#account`, account: { did, ...account } };
  return {
    $type: "message",
    payload: { seq, did, time: new Date(time).toISOString().replace("Z", "000Z"), ...body },
  };
}
