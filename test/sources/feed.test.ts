import { expect, test } from "vitest";
import { client, started } from "./client.ts";
import { FeedServer } from "./servers/FeedServer.ts";

const item = (guid: string, title: string) => ({ guid, title, date: new Date("2025-03-10T07:30:00Z") });

async function connected(...items: FeedServer["items"]) {
  const server = await started(FeedServer.start());
  server.items = items;
  return { server, reader: client({ kind: "feed", url: server.url }) };
}

test.each([
  ["rss", "etag", 304],
  ["atom", "last-modified", 304],
  ["rss", "none", 200],
] as const)(
  "a %s feed with validator %s delivers only what is new, also after a restart",
  async (format, validator, status) => {
    const { server, reader } = await connected(item("urn:1", "Flood in York"));
    Object.assign(server, { format, validator });
    expect(await reader.take(1)).toEqual(["Flood in York"]);
    expect((await reader.next()).outcomes).toEqual([]);
    server.items.unshift(item("urn:2", "Bridge closed"));
    const again = reader.resumed();
    expect(await again.take(1)).toEqual(["Bridge closed"]);
    expect(server.requests.map((request) => request.status)).toEqual([200, status, 200]);
    expect(again.gaps()).toEqual([]);
  },
);

test("a changed headline is an edit of the same message, and an undated item is dated when first seen", async () => {
  const { server, reader } = await connected({ guid: "7", title: "Three hurt" });
  const before = Date.now();
  const [{ message: first }] = (await reader.next()).outcomes;
  expect(first.createdAt).toBeGreaterThanOrEqual(before);
  server.items[0].title = "Five hurt";
  expect((await reader.next()).outcomes).toMatchObject([
    { message: { id: first.id, text: "Five hurt", editedAt: expect.any(Number) } },
  ]);
});

test.each([
  ["text/xml; charset=ISO-8859-1", ""],
  ["text/xml; charset=utf-8", ' encoding="ISO-8859-1"'],
])("a Latin-1 feed that is sent as %s keeps its accents", async (type, declared) => {
  const { server, reader } = await connected();
  const xml = `<?xml version="1.0"${declared}?><rss><channel><item><title>Séisme à Nice</title></item></channel></rss>`;
  server.faults.push((response) => response.writeHead(200, { "content-type": type }).end(xml, "latin1"));
  expect(await reader.take(1)).toEqual(["Séisme à Nice"]);
});

test.each([
  ["Tue, 01 Jul 2025 09:30:00 BST", undefined, "2025-07-01T08:30Z", undefined],
  ["Tue, 01 Jul 2025 09:30:00 BST", "Asia/Dhaka", "2025-07-01T03:30Z", undefined],
  ["2025-07-01 09:30:00", "Europe/Paris", "2025-07-01T07:30Z", undefined],
  ["2025-07-01 09:30:00", undefined, "2025-07-01T09:30Z", expect.stringContaining("read as UTC")],
])(
  "the date %s with the zone %s is %s, and any doubt is told at each poll",
  async (date, timeZone, time, notice) => {
    const server = await started(FeedServer.start());
    server.items = [{ guid: "1", title: "Flood", date }];
    const reader = client({ kind: "feed", url: server.url, timeZone });
    expect(await reader.next()).toMatchObject({
      outcomes: [{ message: { createdAt: Date.parse(time) } }],
      notice,
    });
    expect(await reader.next()).toMatchObject({ outcomes: [], notice });
  },
);

test("a date that cannot be read is told, and a relative link does not give away the feed's key", async () => {
  const server = await started(FeedServer.start());
  const xml =
    "<rss><channel><item><title>Flood</title><link>york</link><pubDate>soon</pubDate></item></channel></rss>";
  for (const [path, link] of [
    ["/news/feed.xml", "/news/york"],
    ["/x9Kq2mZp7w/feed.xml", "/york"],
  ]) {
    server.faults.push((response) => response.end(xml));
    expect(await client({ kind: "feed", url: new URL(path, server.url).href }).next()).toMatchObject({
      outcomes: [{ message: { url: new URL(link, server.url).href } }],
      notice: expect.stringContaining('"soon" cannot be used'),
    });
  }
});

test("two feeds that both number their items from 1 do not share ids", async () => {
  const feeds = [await connected(item("1", "Flood")), await connected(item("1", "Fire"))];
  const [one, other] = await Promise.all(
    feeds.map(async ({ reader }) => (await reader.next()).outcomes[0].message.id),
  );
  expect(one).not.toBe(other);
});

test("an empty feed changes nothing, and one that was replaced whole gives a gap", async () => {
  const { server, reader } = await connected(item("urn:1", "Flood"));
  await reader.next();
  for (const items of [[], server.items]) {
    server.items = items;
    expect((await reader.next()).outcomes).toEqual([]);
  }
  expect(reader.gaps()).toEqual([]);
  server.items = [item("urn:9", "Much later")];
  expect(await reader.take(1)).toEqual(["Much later"]);
  expect(reader.gaps()).toHaveLength(1);
});

test("a long feed comes in pieces, of which only the last moves the cursor", async () => {
  const { reader } = await connected(
    ...Array.from({ length: 1200 }, (_, index) => item(`urn:${index}`, "News")),
  );
  expect(await reader.take(1200)).toHaveLength(1200);
  expect(reader.seen.map(({ cursor }) => cursor.polledAt > 0)).toEqual([false, false, true]);
});

test.each([
  [
    "a 429",
    (response) => response.writeHead(429, { "retry-after": 120 }).end(),
    /429/,
    { retryAt: expect.any(Number) },
  ],
  ["a 503", (response) => response.writeHead(503).end(), /503/, { isLasting: false }],
  ["a 410", (response) => response.writeHead(410).end(), /410 \(Gone\)/, { isLasting: true }],
  ["a web page", (response) => response.end("<html><body>Sign in</body></html>"), /^The feed /, {}],
  [
    "a cut connection",
    (response) => response.write("<rss><channel>", () => response.destroy()),
    /dropped/,
    {},
  ],
  ["an endless body", (response) => response.end(Buffer.alloc(21 * 2 ** 20)), /more than 20 MB/, {}],
])("%s is named", async (_name, fault, message, circumstances) => {
  const { server, reader } = await connected();
  server.faults.push(fault);
  expect(await reader.failure()).toMatchObject({ message: expect.stringMatching(message), circumstances });
});
