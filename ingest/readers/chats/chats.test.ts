import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { div, telegramMessageOf, telegramPageOf, whatsAppOf } from "#test/support/chatsOf.ts";
import { readAll, readContent, upload, zipOf } from "#test/support/readContent.ts";

const fixture = (name: string) => readFileSync(`test/fixtures/exports/${name}`);
const UTC = { timeZone: "UTC" };
const POSTS = [
  { id: "1", createdAt: Date.UTC(2024, 1, 15, 0, 5), author: "Ann Holt", text: "Ferry aground: north pier" },
  {
    id: "2",
    createdAt: Date.UTC(2024, 1, 15, 12, 30),
    author: "+44 7700 900123",
    text: "Two lines\n\n<3 & more",
  },
  { id: "3", createdAt: Date.UTC(2024, 1, 16, 19, 44), author: "سلمى", text: "الطريق مغلق" },
];
const withoutIds = (posts: { id: string }[]) => posts.map(({ id, ...rest }) => rest);

it.each([
  ["whatsapp-android.txt", "America/New_York", "2024-03-14T14:05:00Z", "Wrenna Holt", /^The Skelby .* pier$/],
  ["whatsapp-iphone.txt", "Europe/Berlin", "2024-01-24T15:48:00Z", "Jörn Albeck", /^Güterzug .* gesperrt$/],
  ["whatsapp-24h.txt", "Europe/London", "2023-11-23T19:12:00Z", "Pia Rudd", /^Power is .* Vale$/],
  ["telegram-messages.html", undefined, "2024-02-15T16:10:40Z", "Вера Лесникова", /^В Заречном .* пару$/],
])("%s is read, however it is cut into pieces", async (name, timeZone, time, author, text) => {
  const { messages } = await readAll([upload(fixture(name), "f", 7)], { timeZone });
  expect(messages).toHaveLength(4);
  expect(messages[0]).toMatchObject({
    createdAt: Date.parse(time),
    author,
    text: expect.stringMatching(text),
  });
});

describe("WhatsApp", () => {
  const locales =
    "en-US en-GB en-IN en-CA de fr fr-CA es es-CO pt-BR nl fi sv hu bg ru tr id vi ar-EG fa he hi bn th ja ko zh-CN zh-TW";
  it.each(locales.split(" "))("is read from both phones in %s", async (locale) => {
    for (const phone of ["android", "iphone"] as const) {
      // Korean puts a short year first, which so few dates cannot show.
      const options = locale === "ko" ? { ...UTC, dateOrder: "ymd" as const } : UTC;
      const { messages } = await readContent(whatsAppOf(POSTS, phone, locale), options);
      expect(messages).toMatchObject(withoutIds(POSTS));
    }
  });

  it("keeps what people wrote, and nothing that the app wrote", async () => {
    const android = [
      'Ann created group "Harbour: news"',
      "Ann: <Media omitted>",
      "Ann: IMG-20240314-WA0001.jpg (Datei angehängt)\nThe pier",
      "Ann: This message was deleted",
      "Ann: Closed <This message was edited>",
      "Ann: See this:\n[13/03, 09:00] Bo: pasted\nClosed on 14/03/24, 10:05 - all boats",
      "Ann: ok",
      "Ann: ok",
    ].map((body) => `14/03/2024, 10:05 - ${body}`);
    const read = await readContent(android.join("\n"), UTC);
    expect(read.messages.map(({ text }) => text)).toEqual([
      "The pier",
      "Closed",
      android[5].slice(25),
      "ok",
      "ok",
    ]);
    expect(read.report.skipped).toBe(3);
    const iphone = [
      "[14/03/2024, 10:05:00] Harbour: \u200eMessages and calls are end-to-end encrypted.",
      "\u200e[14/03/2024, 10:05:01] Ann: \u200eimage omitted",
      "\u200e[14/03/2024, 10:05:02] Ann: plan.pdf • \u200e3 pages \u200e<attached: 00000012-plan.pdf>",
      "\u200e[14/03/2024, 10:05:03] ~\u202fBo: The pier \u200e<attached: 00000013-PHOTO-2024-03-14.jpg>",
      "[14/03/2024, 10:05:04] \u202a+44\u00a07700\u202c: Ask @\u2068Bo\u2069 \u200e<This message was edited>",
      "[14/03/2024, 10:05:05] Ann: \u200eLocation: https://maps.google.com/?q=54.5,-0.6",
    ];
    expect((await readContent(iphone.join("\r\n"), UTC)).messages).toMatchObject([
      { author: "Bo", text: "The pier" },
      { author: "+44 7700", text: "Ask @Bo" },
      { coordinates: { latitude: 54.5, longitude: -0.6 } },
    ]);
  });

  it("asks for what a chat does not say, and takes no log for one", async () => {
    await expect(readContent(fixture("whatsapp-24h.txt"))).rejects.toThrow(/give --time-zone/);
    await expect(readContent("3/4/24, 10:05 AM - Ann: Hello there", UTC)).rejects.toThrow(
      /--date-order dmy or mdy/,
    );
    await expect(readContent("[2024-03-14 10:05:00] INFO: started", UTC)).rejects.toThrow(/no messages/);
  });

  it("is read from its ZIP without the attachments, and a later export adds only what is new", async () => {
    const attached = {
      "00000012-shifts.csv": "text,date\nA shift,2024-03-14T10:00:00Z",
      "00000013-Bo.vcf": "BEGIN:VCARD",
    };
    const exports = [POSTS.slice(0, 2), POSTS].map((posts) =>
      upload(zipOf({ "_chat.txt": whatsAppOf(posts, "iphone", "en-GB"), ...attached })),
    );
    expect((await readAll(exports, UTC)).report).toMatchObject({ added: 3, duplicate: 2 });
  });
});

describe("Telegram's HTML", () => {
  const post = (id: number, author?: string, html?: string) =>
    telegramMessageOf({ ...POSTS[1], id: `${id}`, author }, html);

  it("has replies across pages, forwards and links", async () => {
    const reply = div(
      "reply_to details",
      'In reply to <a href="messages.html#go_to_message1">this message</a>',
    );
    const source = div(
      "from_name",
      'Port news<span class="date details" title="01.01.2020 10:00:00 UTC+00:00"> 01.01.2020</span>',
    );
    const text = div(
      "text",
      'Shut, <a href="https://example.org/?a&amp;b">says</a> <a href="https://t.me/port">@port</a>',
    );
    const { messages } = await readContent(
      zipOf({
        "Export/messages.html": telegramPageOf("Harbour", [post(1, "Ann via @gif"), post(2)]),
        "Export/messages2.html": telegramPageOf("Harbour", [
          post(3, "Bo", reply + div("text", "Yes")),
          post(4, "Cy", div("forwarded body", source + text)),
          post(5, undefined, div("forwarded body", text)),
          post(6, "Deleted Account"),
        ]),
        "Export/files/table.csv": "text,date\nA shift,2024-03-14T10:00:00Z",
      }),
    );
    expect(messages.map(({ author }) => author)).toEqual(["Ann", "Ann", "Bo", "Cy", "Cy", undefined]);
    expect(messages[1].text).toBe(POSTS[1].text);
    expect(messages[2].replyTo).toBe(messages[0].id);
    const forward = {
      text: "Shut, says @port",
      createdAt: POSTS[1].createdAt,
      links: ["https://example.org/?a&b"],
    };
    expect(messages[3]).toMatchObject({ ...forward, repostOf: expect.stringMatching(/^unknown:/) });
    expect(messages[4].repostOf).toBe(messages[3].repostOf);
  });

  it("leaves a whole account's private chats unopened", async () => {
    const entry = (folder: string, type: string) =>
      `<a class="entry block_link clearfix" href="../chats/${folder}/messages.html#allow_back">${div("pull_right info details", type)}</a>`;
    const { messages, said } = await readContent(
      zipOf({
        "export_results.html": "<html></html>",
        "lists/chats.html":
          entry("chat_1", "private") + entry("chat_2", "group") + entry("chat_3", "channel"),
        "chats/chat_1/messages.html": telegramPageOf("Mum", [post(1, "Mum")]),
        "chats/chat_1/files/table.csv": "text,date\nA shift,2024-03-14T10:00:00Z",
        "chats/chat_2/messages.html": telegramPageOf("Harbour", [post(1, "Ann")]),
        "chats/chat_3/messages.html": telegramPageOf("Port", [post(1, "Port")]),
      }),
    );
    expect(messages.map(({ author }) => author)).toEqual(["Ann", "Port"]);
    expect(said).toContain("its private chats (1) were not opened");
  });

  it("asks an old export for its zone, and refuses a page that is cut short", async () => {
    const page = fixture("telegram-messages.html").toString();
    const old = page.replaceAll(" UTC+03:00", "");
    await expect(readContent(old)).rejects.toThrow(/give --time-zone/);
    expect((await readContent(old, { timeZone: "Europe/Moscow" })).messages).toEqual(
      (await readContent(page)).messages,
    );
    await expect(readContent(page.slice(0, -100))).rejects.toThrow(/is cut short at line/);
  });
});
