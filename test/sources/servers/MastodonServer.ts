import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { type WebSocket, WebSocketServer } from "ws";
import { listenLocally } from "./listenLocally.ts";

export const USER_TOKEN = "a-users-secret-token";

type Level = "public" | "authenticated" | "disabled";
type Status = ReturnType<typeof newStatus>;

/** Timelines, rate limits and the WebSocket stream, after Mastodon's API documentation and its `PublicFeed`. */
export class MastodonServer {
  host = "";
  readonly requests: { url: URL; authorization?: string; at: number }[] = [];
  /** Who may read each timeline, as a server since version 4.5 states it. */
  access?: Record<"live_feeds" | "hashtag_feeds", Record<"local" | "remote", Level>>;
  /** Whether the token's user may see timelines that are turned off. */
  isStaff = false;
  /** How an older server answers a request with no token: as usual, or in either way of a disabled feed. */
  anonymous: "allowed" | "401" | "empty" = "allowed";
  /** Requests left until `resetAt`. */
  allowance = { remaining: 300, resetAt: 0 };
  refused = 0;
  streamingUrl?: string;
  statuses: Status[] = [];
  private sequence = 0n;
  private readonly readers = new Map<WebSocket, string | null>();
  private readonly sockets = new WebSocketServer({ noServer: true });
  private readonly http = createServer((request, response) => this.answer(request, response)).on(
    "upgrade",
    (request, socket, head) => {
      const { url, authorization } = this.note(request);
      if (authorization !== `Bearer ${USER_TOKEN}`)
        return void socket.end("HTTP/1.1 401 Unauthorized\r\n\r\n");
      this.sockets.handleUpgrade(request, socket, head, (reader) => {
        this.readers.set(reader, url.searchParams.get("tag"));
        reader.on("close", () => this.readers.delete(reader));
      });
    },
  );

  static async start() {
    const server = new MastodonServer();
    server.host = await listenLocally(server.http);
    return server;
  }

  get connections() {
    return this.readers.size;
  }

  post(text: string, fields: Partial<Status> = {}, time = Date.now()) {
    const status = { ...newStatus(String((BigInt(time) << 16n) + this.sequence++), text, time), ...fields };
    this.statuses.push(status);
    this.broadcast(status, "update", JSON.stringify(status));
    return status;
  }

  edit(status: Status, text: string) {
    Object.assign(status, { content: `<p>${text}</p>`, edited_at: new Date(Date.now() + 1).toISOString() });
    this.broadcast(status, "status.update", JSON.stringify(status));
  }

  delete(status: Status) {
    this.statuses = this.statuses.filter((each) => each !== status);
    this.broadcast(status, "delete", status.id);
  }

  drop() {
    for (const reader of this.readers.keys()) reader.terminate();
    this.readers.clear();
  }

  close() {
    this.drop();
    this.http.close().closeAllConnections();
  }

  private broadcast(status: Status, event: string, payload: string) {
    for (const [reader, tag] of this.readers) {
      const stream = tag === null ? ["public"] : ["hashtag", tag];
      if (isListed(status, tag) && (event === "delete" || this.isOn(status, tag)))
        reader.send(JSON.stringify({ stream, event, payload }));
    }
  }

  private isOn({ account }: Status, tag: string | null) {
    const levels = this.access?.[tag === null ? "live_feeds" : "hashtag_feeds"];
    return this.isStaff || levels?.[account.acct.includes("@") ? "remote" : "local"] !== "disabled";
  }

  private note({ url = "", headers: { authorization } }: IncomingMessage) {
    this.requests.push({ url: new URL(url, `http://${this.host}`), authorization, at: Date.now() });
    return this.requests[this.requests.length - 1];
  }

  private answer(request: IncomingMessage, response: ServerResponse) {
    const { url, authorization } = this.note(request);
    if (Date.now() >= this.allowance.resetAt)
      this.allowance = { remaining: 300, resetAt: Date.now() + 300_000 };
    const isOver = this.allowance.remaining === 0;
    if (isOver) this.refused++;
    else this.allowance.remaining--;
    const [status, body] = isOver ? [429, { error: "Too many requests" }] : this.route(url, authorization);
    response.writeHead(status, {
      "content-type": "application/json",
      "x-ratelimit-limit": 300,
      "x-ratelimit-remaining": this.allowance.remaining,
      "x-ratelimit-reset": new Date(this.allowance.resetAt).toISOString(),
    });
    response.end(JSON.stringify(body));
  }

  private route({ pathname, searchParams }: URL, authorization?: string): [number, unknown] {
    if (pathname === "/api/v2/instance") {
      const urls = { streaming: this.streamingUrl ?? `ws://${this.host}` };
      return [200, { configuration: { urls, timelines_access: this.access } }];
    }
    const isRefused = authorization ? authorization !== `Bearer ${USER_TOKEN}` : this.anonymous === "401";
    if (isRefused) return [401, { error: "The access token is invalid" }];
    const one = this.statuses.find(({ id }) => pathname === `/api/v1/statuses/${id}`);
    if (one) return [200, one];
    const [isTimeline, tag] = /^\/api\/v1\/timelines\/(?:public|tag\/(.+))$/.exec(pathname) ?? [];
    if (!isTimeline) return [404, { error: "Record not found" }];
    if (!authorization && this.anonymous === "empty") return [200, []];
    const { local = "public", remote = "public" } = this.access?.[tag ? "hashtag_feeds" : "live_feeds"] ?? {};
    if (!authorization && (local !== "public" || (remote !== "public" && !searchParams.has("local"))))
      return [422, { error: "This method requires an authenticated user" }];
    const limit = Math.min(40, Number(searchParams.get("limit") ?? 20));
    const after = searchParams.get("min_id");
    const listed = this.statuses
      .filter(
        (status) =>
          isListed(status, tag ? decodeURIComponent(tag) : null) && BigInt(status.id) > BigInt(after ?? 0),
      )
      .filter((status) => this.isOn(status, tag ?? null))
      .sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)));
    return [200, (after === null ? listed.slice(-limit) : listed.slice(0, limit)).reverse()];
  }
}

function isListed({ content, visibility }: Status, tag: string | null) {
  return visibility === "public" && (tag === null || content.toLowerCase().includes(`#${tag.toLowerCase()}`));
}

function newStatus(id: string, text: string, time: number) {
  return {
    id,
    uri: `https://social.example/users/writer/statuses/${id}`,
    url: `https://social.example/@writer/${id}`,
    created_at: new Date(time).toISOString(),
    edited_at: null as string | null,
    in_reply_to_id: null as string | null,
    content: `<p>${text}</p>`,
    spoiler_text: "",
    visibility: "public",
    language: "en",
    reblog: null,
    account: { id: "1", username: "writer", acct: "writer@social.example" },
    tags: [],
    mentions: [],
  };
}
