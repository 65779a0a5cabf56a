import { describe, expect, it } from "vitest";
import { digest } from "#ingest/values/message.ts";
import { readAll, readContent, upload } from "#test/support/readContent.ts";
import { readFeed } from "./feed.ts";

const TIME = Date.UTC(2024, 2, 1, 14, 30);
const DATE = "<pubDate>Fri, 01 Mar 2024 14:30:00 GMT</pubDate>";
const rss = (...items: string[]) =>
  `<rss><channel><title>News</title><language>fr</language>\n${items.map((item) => `<item>${item}</item>\n`).join("")}</channel></rss>`;

describe("readFeed", () => {
  it("reads RSS in the encoding that it declares, with HTML as text", async () => {
    const item = `<title>Crue &amp; d&eacute;gâts</title><link>https://news.example/1</link>${DATE}
      <description><![CDATA[<p>Un\r\npont</p><p>fermé</p>]]></description><georss:point>45.7 4.8</georss:point>`;
    const bytes = Buffer.from(`<?xml version="1.0" encoding="ISO-8859-1"?>${rss(item)}`, "latin1");
    const url = "https://news.example/1";
    expect(await readContent(bytes)).toMatchObject({
      messages: [
        {
          id: url,
          url,
          text: "Crue & dégâts\n\nUn\npont\n\nfermé",
          createdAt: TIME,
          author: "News",
          lang: "fr",
          coordinates: { latitude: 45.7, longitude: 4.8 },
        },
      ],
      report: { notes: [] },
    });
  });

  it("reads Atom, with its updates and deleted entries", async () => {
    const entry = (
      id: string,
      title: string,
      updated: string,
    ) => `<entry><id>urn:${id}</id><title>${title}</title>
      <link rel="self" href="https://news.example/self"/><link href="https://news.example/${id}"/>
      <published>2024-03-01T14:30:00Z</published><updated>2024-03-01T${updated}:00Z</updated><author><name>Ana</name></author>
      <content type="xhtml"><div>a &lt;b&gt;<br/>c</div></content></entry>`;
    const feed = `<feed>${entry("1", "Old", "14:30")}${entry("1", "New", "16:00")}${entry("2", "Gone", "14:30")}<at:deleted-entry ref="urn:2"/></feed>`;
    expect((await readContent(feed)).messages).toMatchObject([
      { id: "urn:1", text: "New\n\na <b>\nc", author: "Ana", url: "https://news.example/1", createdAt: TIME },
    ]);
  });

  it("resolves links by xml:base and leaves plain text alone, with the ids that such items have always had", async () => {
    const dated = "<updated>2024-03-01T14:30:00Z</updated>";
    const feed = `<feed xml:base="https://news.example/world/">
      <entry xml:base="floods/"><title type="text">R&amp;amp;D</title><link xml:base="2024/" href="york"/>${dated}
        <summary type="text">Level &lt;b and &lt;rising&gt;</summary></entry>
      <entry><title>Two</title><link href="../leeds"/>${dated}<summary>&lt;p&gt;Untyped&lt;/p&gt;</summary></entry>
      <entry><title>Three</title>${dated}<summary type="text">a &lt;b&gt;</summary></entry></feed>`;
    expect((await readContent(feed)).messages).toMatchObject([
      {
        id: "york",
        url: "https://news.example/world/floods/2024/york",
        text: "R&amp;D\n\nLevel <b and <rising>",
      },
      { id: "../leeds", url: "https://news.example/leeds", text: "Two\n\nUntyped" },
      { id: `item:${digest("Three\n\na", "")}`, text: "Three\n\na <b>" },
    ]);
  });

  it("keeps apart two sites' articles with the same number", async () => {
    const other = rss("<guid>7</guid><title>Ferry</title><pubDate>Sat, 02 Mar 2024 10:00:00 GMT</pubDate>");
    const { messages, report } = await readAll(
      [rss(`<guid>7</guid><title>Crue</title>${DATE}`), other, other].map((feed) => upload(feed)),
    );
    expect(messages.map(({ id }) => id)).toEqual(["7", expect.stringMatching(/^7~/)]);
    expect(report.duplicate).toBe(1);
  });

  it("rejects an undated item by its line, unless it is told when the item was seen", async () => {
    const bytes = [Buffer.from(rss("<title>Crue</title>"))];
    const read = async (undatedAt?: number) => (await readFeed(bytes, { now: TIME, undatedAt }).next()).value;
    expect(await read()).toEqual([{ outcome: "rejected", line: 2, reason: '"date" is missing' }]);
    expect(await read(TIME)).toMatchObject([{ message: { createdAt: TIME } }]);
  });

  it("expands no entity that the feed defines", async () => {
    const feed = `<!DOCTYPE rss [<!ENTITY big "expanded">]>${rss(`<title>&big;</title>${DATE}`)}`;
    expect((await readContent(feed)).messages[0].text).toBe("&big;");
  });

  it.each([
    ["it is a web page", "<!doctype html><html><body>Hi</body></html>"],
    ['it is XML that starts with "urlset"', "<urlset></urlset>"],
    ["is cut short at line 2", rss(`<title>Crue</title>${DATE}`).slice(0, -30)],
    ["is nested more than 100 levels deep", rss("<a>".repeat(200))],
  ])("refuses a file that %s", async (cause, content) => {
    await expect(readContent(content)).rejects.toThrow(cause);
  });
});
