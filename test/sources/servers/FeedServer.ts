import { createHash } from "node:crypto";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import { gzipSync } from "node:zlib";
import { listenLocally } from "./listenLocally.ts";

export interface FeedItem {
  guid: string;
  title: string;
  /** A text is sent as it is. */
  date?: Date | string;
}

/** An RSS or Atom feed with the validators of RFC 9110. */
export class FeedServer {
  url = "";
  items: FeedItem[] = [];
  format: "rss" | "atom" = "rss";
  validator: "etag" | "last-modified" | "none" = "etag";
  readonly requests: { headers: IncomingHttpHeaders; status: number; at: number }[] = [];
  /** These answer the next requests in its place. */
  readonly faults: ((response: ServerResponse) => void)[] = [];
  private readonly versions: string[] = [];
  private readonly http = createServer(({ headers }, response) => {
    (this.faults.shift() ?? (() => this.serve(headers, response)))(response);
    this.requests.push({ headers, status: response.statusCode, at: Date.now() });
  });

  static async start(address?: string) {
    const server = new FeedServer();
    server.url = `http://${await listenLocally(server.http, address)}/feed.xml`;
    return server;
  }

  close() {
    this.http.close().closeAllConnections();
  }

  private serve(headers: IncomingHttpHeaders, response: ServerResponse) {
    const body = this.format === "rss" ? rssOf(this.items) : atomOf(this.items);
    if (this.versions.at(-1) !== body) this.versions.push(body);
    const etag = `W/"${createHash("md5").update(body).digest("hex")}"`;
    const modified = new Date(Date.UTC(2025, 0, this.versions.length)).toUTCString();
    if (this.validator !== "none")
      response.setHeader(this.validator, this.validator === "etag" ? etag : modified);
    if (headers["if-none-match"] === etag || headers["if-modified-since"] === modified)
      response.writeHead(304).end();
    else
      response
        .writeHead(200, { "content-type": "application/xml", "content-encoding": "gzip" })
        .end(gzipSync(body));
  }
}

function rssOf(items: FeedItem[]) {
  const rows = items.map(
    ({ guid, title, date }) =>
      `<item><guid isPermaLink="false">${guid}</guid><title>${title}</title>${date ? `<pubDate>${typeof date === "string" ? date : date.toUTCString()}</pubDate>` : ""}</item>`,
  );
  return `<?xml version="1.0"?><rss version="2.0"><channel><title>News</title>\n${rows.join("\n")}</channel></rss>`;
}

function atomOf(items: FeedItem[]) {
  const rows = items.map(
    ({ guid, title, date }) =>
      `<entry><id>${guid}</id><title>${title}</title><updated>${typeof date === "string" ? date : date?.toISOString()}</updated></entry>`,
  );
  return `<?xml version="1.0"?><feed xmlns="http://www.w3.org/2005/Atom"><title>News</title>\n${rows.join("\n")}</feed>`;
}
