// Files that have no format of their own, and are read by their headings, values and shapes alone.

import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { previewInput } from "#pipeline/files/preview.ts";
import type { Message } from "#schema/message.ts";
import { readAll, readContent, upload, zipOf } from "#test/support/readContent.ts";

const FOLDER = join(import.meta.dirname, "../fixtures/tables");
const [FERRY, POWER, BRIDGE, SMOKE] = [
  "The Skelby ferry has run aground just off the north pier",
  "Power is out across the whole of Eastwick Vale",
  "Tollan bridge is closed after a barge hit the middle pier",
  "Thick smoke over the old paper mill in Harrowmere",
];
const [FIRE, LANDSLIDE] = [
  "Incendio junto a la estación de Valdeñosa, mucho humo",
  "Deslizamento fecha a estrada de São Brandão",
];

describe("the files of tools and spreadsheets", () => {
  // biome-ignore format: a table
  it.each<[file: string, time: string, author: string | undefined, text: string, timeZone?: string]>([
    ["ytdt-videos.csv", "2024-03-14T14:05:12Z", "Wrenna Holt", FERRY],
    ["crowdtangle.csv", "2023-11-23T19:12:45Z", "pia_rudd", POWER],
    ["vk-wall.json", "2024-02-15T16:10:40Z", "48211037", "В Заречном прорвало теплотрассу, улица в пару"],
    ["messenger.json", "2024-10-17T15:31:20.212Z", "Maëlle Orvain", "La rivière déborde à Brévannes, le marché est évacué"],
    ["r-windows.csv", "2024-04-16T13:25:00Z", "salma_nouri", "سيول قوية تغلق طريق وادي الرمان"],
    ["tweepy-bytes.csv", "2024-08-19T18:44:10Z", undefined, FIRE],
    ["excel-mojibake.csv", "2024-01-24T15:48:00Z", "jorn_albeck", "Güterzug bei Mühlenau entgleist, Strecke gesperrt"],
    ["youtube-api.json", "2023-11-23T19:12:45Z", "@pia_rudd", POWER],
    ["tiktok-research.json", "2024-07-18T13:20:05Z", "lio_farrant", BRIDGE],
    ["facebook-posts.json", "2024-05-16T19:22:00Z", undefined, LANDSLIDE],
    ["telethon.jsonl", "2023-11-23T19:12:45Z", "48211037", POWER],
    ["apify-tiktok.json", "2024-05-21T17:42:30Z", "oriel_banks", SMOKE],
    ["apify-instagram.json", "2024-03-14T14:05:12Z", "wrenna_holt", FERRY],
    ["meta-content-library.csv", "2024-08-19T18:44:10Z", "nuria_belmar", FIRE],
    ["zeeschuimer-tiktok-comments.ndjson", "2024-07-18T13:20:05Z", "lio_farrant", BRIDGE],
    ["snscrape-pandas.csv", "2024-07-18T13:20:05Z", "lio_farrant", BRIDGE],
    ["sentiment140.csv", "2024-05-21T17:42:30Z", "oriel_banks", SMOKE],
    ["hydrator.csv", "2024-03-14T14:05:12Z", "wrenna_holt", `${FERRY}\n"more" soon`],
    ["weibo-search.csv", "2024-06-20T07:15:00Z", "6148211037", "临溪镇暴雨导致河水漫过老桥，车辆请绕行", "Asia/Shanghai"],
    ["ytdt-comments.csv", "2024-07-18T13:20:05Z", "@lio_farrant", BRIDGE, "UTC"],
    ["discord.json", "2024-05-21T17:42:30Z", "oriel_banks", SMOKE],
    ["date-time-tr.csv", "2024-12-18T15:05:00Z", "Ece Duran", "Karşıdere yolu heyelan yüzünden kapandı", "Europe/Istanbul"],
    ["headings-ko.csv", "2024-09-23T06:30:00Z", "하늘산책", "솔내역 앞 도로가 침수되어 통제 중입니다", "Asia/Seoul"],
    ["date-ja.csv", "2024-11-14T09:18:00Z", "雲あるき", "浜里駅で停電、改札が止まっています", "Asia/Tokyo"],
    ["date-pt.csv", "2024-05-16T19:22:00Z", "Lia Moreno", LANDSLIDE, "America/Sao_Paulo"],
    ["date-uk.csv", "2024-10-22T14:12:00Z", "Оксана Верба", "У Липовому зникло світло після буревію", "Europe/Kyiv"],
    ["date-th.csv", "2024-09-25T08:40:00Z", "มะลิ", "น้ำท่วมตลาดบ้านริมคลอง รถเล็กผ่านไม่ได้", "Asia/Bangkok"],
  ])("reads %s", async (file, time, author, text, timeZone) => {
    const { messages, report, said } = await readAll([join(FOLDER, file)], { timeZone });
    expect(report).toMatchObject({ read: 4, added: 4 });
    expect([messages[0].createdAt, messages[0].author, messages[0].text]).toEqual([Date.parse(time), author, text]);
    expect(said.includes("no authors")).toBe(author === undefined);
  });

  it.each<[string, number, Partial<Message>]>([
    ["crowdtangle.csv", 1, { author: "Col Imber" }],
    ["crowdtangle.csv", 3, { text: "Lights are back on in our street after the outage" }],
    ["vk-wall.json", 3, { text: "Тепло обещают вернуть к полуночи", repostOf: "-3021/77" }],
    ["yt-dlp.info.json", 0, { id: "q7LmWz4Kx0A", author: "Tollan Today" }],
    ["yt-dlp.info.json", 1, { text: BRIDGE, author: "@lio_farrant", replyTo: "q7LmWz4Kx0A" }],
    ["yt-dlp.info.json", 4, { replyTo: "UgxK0q7LmWz4AaABAg" }],
    ["youtube-api.json", 1, { author: "@bram_oakes", replyTo: "UgwP0r5" }],
    ["facebook-posts.json", 2, { text: "Ônibus desviados pela serra até amanhã" }],
    ["telethon.jsonl", 3, { id: "1550012345/903", replyTo: "1550012345/900" }],
    ["apify-tiktok.json", 0, { hashtags: ["harrowmere"], platform: "tiktok" }],
    ["zeeschuimer-tiktok-comments.ndjson", 0, { id: "7392965023791841289" }],
    ["sentiment140.csv", 0, { id: "1467900311" }],
    ["hydrator.csv", 3, { repostOf: "1768277199993018651" }],
    ["weibo-search.csv", 3, { repostOf: "5047312345678901" }],
    ["ytdt-comments.csv", 3, { replyTo: "UgxK0q7" }],
    ["discord.json", 3, { replyTo: "1242532990156877123" }],
  ])("finds in %s that message %i has %j", async (file, index, fields) => {
    const { messages } = await readAll([join(FOLDER, file)], { timeZone: "UTC" });
    expect(messages[index]).toMatchObject(fields);
  });
});

const TEXTS = [
  "The river is over the quay",
  "Boats are out on Mill Street",
  "Stay away from the lower bridge",
];
const USERS = ["ana_k", "bo_l", "cy_m"];
const SECONDS = [0, 1, 2].map((index) => 1_715_869_320 + index * 600);
const ISO = SECONDS.map((seconds) => new Date(seconds * 1000).toJSON());
const three = <Item>(make: (index: number) => Item): Item[] => [0, 1, 2].map(make);
const json = (value: unknown) => JSON.stringify(value, null, 1);
const csv = (header: string, make: (index: number) => unknown[]) =>
  [
    header,
    ...three((index) =>
      make(index)
        .map((cell) => `"${String(cell).replaceAll('"', '""')}"`)
        .join(),
    ),
  ].join("\n");
/** The first post holds the second, which holds the third. */
const nest = (make: (index: number, inner: object[]) => object) => make(0, [make(1, [make(2, [])])]);

describe("other layouts of three posts", () => {
  // Each post's links: "re0" answers the first post, "rt0" reposts it, and "rt" reposts one that is not named.
  // biome-ignore format: a table
  it.each<[name: string, links: string, content: string]>([
    ["comments within comments", ",re0,re1", json({ data: [nest((i, data) => ({ id: `1_${i}`, message: TEXTS[i], created_time: ISO[i], from: { name: USERS[i] }, comments: { data } }))] })],
    ["a graph's edges and nodes", ",re0,re1", json(nest((i, edges) => ({ node: { id: `n${i}`, text: TEXTS[i], taken_at: SECONDS[i], owner: { username: USERS[i] }, edge_comments: { edges } } })))],
    ["native keys with replies", ",re0,re1", json([nest((i, replies) => ({ id: `n${i}`, text: TEXTS[i], createdAt: ISO[i], author: USERS[i], replies }))])],
    ["comments that count from 1 under each post", ",re0,re1", json([nest((i, comments) => ({ id: i || 1, body: TEXTS[i], by: USERS[i], time: SECONDS[i], comments }))])],
    ["a thread from Reddit's API", "?,re0,re1", json([nest((i, children) => ({ kind: "t1", data: { id: `c${i}`, parent_id: `t1_c${i - 1}`, subreddit: "x", author: USERS[i], body: TEXTS[i], created_utc: SECONDS[i], replies: { data: { children } } } }))])],
    ["posts beside their comments", ",re0,re0", json({ posts: [{ post_id: "p1", body: TEXTS[0], author: USERS[0], created: ISO[0] }], comments: [1, 2].map((i) => ({ comment_id: `c${i}`, post_id: "p1", comment: TEXTS[i], commenter: USERS[i], at: ISO[i] })), users: [{ username: "z", description: "I am not a post", created: ISO[0] }] })],
    ["chats within a file", ",,", json({ conversations: three((i) => ({ name: "Our street", MessageList: [{ arrivaltime: ISO[i], content: TEXTS[i], from: USERS[i] }] })) })],
    ["Python's lists in a cell", ",re0,re0", `post_id,text,time,username,comments_full\np1,${TEXTS[0]},${ISO[0]},${USERS[0]},"[${[1, 2].map((i) => `{'commenter_name': '${USERS[i]}', 'comment_text': '${TEXTS[i]}', 'image': None, 'comment_time': datetime.datetime(2024, 5, 16, 14, ${22 + i * 10}, tzinfo=datetime.timezone.utc)}`).join(", ")}]"`],
    ["times that serve as ids", ",,re0", json(three((i) => ({ user: USERS[i], text: TEXTS[i], ts: `${SECONDS[i]}.000100`, ...(i !== 1 && { thread_ts: `${SECONDS[0]}.000100` }) })))],
    ["a bot's updates", ",rt,re0", json({ result: three((i) => ({ message: { message_id: 10 + i, from: { username: USERS[i] }, chat: { id: -100 }, date: SECONDS[i], [i === 1 ? "caption" : "text"]: TEXTS[i], ...[{}, { forward_date: 1 }, { reply_to_message: { message_id: 10, text: TEXTS[0] } }][i] } })) })],
    ["native keys with another's author and links", ",rt0,re0", json(three((i) => ({ id: `n${i}`, text: TEXTS[i], createdAt: ISO[i], user: { username: USERS[i] }, renoteId: i === 1 ? "n0" : null, replyId: i === 2 ? "n0" : null })))],
    ["a text in marked pieces", ",,", json(three((i) => ({ from: USERS[i], date: ISO[i], text: i ? TEXTS[i] : ["The river ", { type: "bold", text: "is over the quay" }] })))],
    ["comments with their post in each row", "?,?,re0", csv("post_id,post_text,post_date,comment_id,parent_id,comment_author,comment_body,comment_date", (i) => ["p", "Report here", 1_715_000_000, `k${i}`, i === 2 ? "t1_k0" : "t3_p", USERS[i], TEXTS[i], SECONDS[i]])],
    ["a link under an unknown name", ",,re0", csv("id,date,author,text,comment_on", (i) => [`k9x${i}a`, ISO[i], USERS[i], TEXTS[i], i === 2 ? "k9x0a" : ""])],
    ["counts that are no links", ",,", csv("id,date,user,text,reply,retweet", (i) => [i + 1, ISO[i], USERS[i], TEXTS[i], [2, 0, 1][i], [1, 3, 0][i]])],
    ["kinds and addresses under a text's names", ",,", csv("created,handle,content,post,messageBody", (i) => [ISO[i], USERS[i], "photo", `https://e.example/${i}`, TEXTS[i]])],
    ["the time of collecting first", ",,", csv("timestamp,fullName,textContent,postTimestamp", (i) => ["2024-06-01T00:00:00Z", USERS[i], TEXTS[i], ISO[i]])],
    ["authors only in addresses", ",,", csv("Date,Tweet,Page for it", (i) => [ISO[i], TEXTS[i], `https://x.com/${USERS[i]}/status/1${i}`])],
    ["comments spread over numbered columns", ",re0,re1", `id,caption,owner,timestamp,${["comments/0/", "comments/0/replies/0/", "comments/1/"].flatMap((list) => ["id", "text", "owner", "timestamp"].map((key) => list + key))}\n${three((i) => [`n${i}`, TEXTS[i], USERS[i], ISO[i]])},,,,`],
    ["a post that names its newest answer", ",,re0", json(three((i) => ({ id: `post${i}`, user: USERS[i], text: TEXTS[i], date: ISO[i], ...[{ newest: "post2" }, {}, { reply_to_mesg_id: "post0" }][i] })))],
    ["answers whose own id is the reply's", "?,?,?", csv("Message ID,Reply ID,Display_name,ID,Message_text,Timestamp", (i) => [900, 5000 + i, USERS[i], 4_821_103 + i, TEXTS[i], ISO[i]]) ],
    ["a lone comment with two levels of answers", ",re0,re1", json({ comments: [0].map(() => { const make = (i: number) => ({ aweme_id: "71717822", cid: `7171780${i}`, text: TEXTS[i], create_time: SECONDS[i], user: { unique_id: USERS[i] }, reply_id: i ? "71717800" : "0", reply_to_reply_id: i === 2 ? "71717801" : "0" }); return { ...make(0), reply_comment: [make(1), make(2)] }; }) })],
    ["a caption among a graph's edges", ",re0,re0", json({ node: { id: "n0", owner: { username: USERS[0] }, taken_at_timestamp: SECONDS[0], edge_media_to_caption: { edges: [{ node: { text: TEXTS[0], created_at: SECONDS[0] } }] }, edge_media_to_comment: { edges: [1, 2].map((i) => ({ node: { id: `n${i}`, text: TEXTS[i], created_at: SECONDS[i], owner: { username: USERS[i] } } })) } } })],
    ["an author in a copy of the record, and its pictures", ",,", json(three((i) => ({ id: `n${i}`, caption: TEXTS[i], date: SECONDS[i], childPosts: [{ id: `p${i}`, caption: "", date: SECONDS[i] }], phone_struct: { taken_at: SECONDS[i], user: { username: USERS[i] } } })))],
    ["a lone post under a key of its own", ",re0,re0", json({ thread: { id: "n0", text: TEXTS[0], published_on: SECONDS[0], username: USERS[0] }, replies: [1, 2].map((i) => ({ id: `n${i}`, text: TEXTS[i], published_on: SECONDS[i], username: USERS[i] })) })],
    ["pieces of a text with no brackets around them", ",,", csv("Comment ID,Author,Comment Create Timestamp,Comment Text", (i) => [`n${i}`, USERS[i], ISO[i], (i ? [TEXTS[i]] : ["The river", " is over the quay"]).map((text) => JSON.stringify({ text }))])],
    ["Persian", ",,", csv("تاریخ,ساعت,نام کاربری,متن پیام", (i) => ["۱۴۰۳/۰۲/۲۷", `۱۴:${"۲۳۴"[i]}۲`, USERS[i], TEXTS[i]])],
    ["Greek", ",,", csv("Ημερομηνία,Ώρα,Όνομα χρήστη,Σχόλιο", (i) => ["16 Μαΐου 2024", `2:${22 + i * 10} μ.μ.`, USERS[i], TEXTS[i]])],
    ["Czech", ",,", csv("Datum,Uživatelské jméno,Text příspěvku", (i) => [`16. května 2024 14:${22 + i * 10}`, USERS[i], TEXTS[i]])],
    ["German", ",,re0", csv("Erstellt am,Verfasst von,Beitrag,Antwort auf,Nr.", (i) => [ISO[i], USERS[i], TEXTS[i], i === 2 ? 1 : "", i + 1])],
  ])("reads %s", async (_, links, content) => {
    const { messages, report } = await readContent(content, { timeZone: "UTC" });
    expect(report).toMatchObject({ read: 3, added: 3, warned: 0 });
    expect(messages).toMatchObject(three((i) => ({ text: TEXTS[i], author: USERS[i], createdAt: SECONDS[i] * 1000 })));
    const place = (id: string) => messages.findIndex((message) => message.id === id);
    const found = messages.map(({ replyTo, repostOf }) =>
      repostOf ? `rt${place(repostOf)}`.replace("-1", "") : replyTo && `re${place(replyTo)}`.replace("re-1", "?"),
    );
    expect(found.join()).toBe(links);
  });
});

describe("what a row is not", () => {
  it("takes neither its post's id nor its picture's address, even alone in its file", async () => {
    const data = { cid: "7392", text: TEXTS[0], create_time: SECONDS[0], user: { unique_id: "ana" } };
    const { messages } = await readContent([{ item_id: "1", data, display_url: "https://e.example/1.jpg" }]);
    expect([messages[0].id, messages[0].url]).toEqual(["7392", undefined]);
  });

  it("is no message in an export's own lists, logs, searches and direct conversations", async () => {
    const post = (i: number) => ({
      type: "message",
      user: USERS[i],
      text: TEXTS[i],
      ts: `${SECONDS[i]}.000100`,
    });
    const { messages } = await readContent(
      zipOf({
        "channels.json": json(
          three((i) => ({
            id: `C${i}`,
            created: SECONDS[i],
            purpose: { value: "All the news of the town" },
          })),
        ),
        "D01ABCDEFG/2024-05-16.json": json([post(2)]),
        "general/2024-05-16.json": json([post(0)]),
        "general/2024-05-17.json": json([{ ...post(1), thread_ts: post(0).ts }]),
        "own.json": json({
          CommentsList: [{ date: ISO[2], comment: "Mine" }],
          SearchList: [{ Date: ISO[2], SearchTerm: "how to stop a flood" }],
        }),
      }),
    );
    expect(messages).toMatchObject([{ id: post(0).ts }, { replyTo: post(0).ts }, { text: "Mine" }]);
  });

  it("is no message where the platform wrote it", async () => {
    const kinds = [{ subtype: "channel_join" }, { type: "GuildMemberJoin" }, { type: "message" }];
    const { report } = await readContent(three((i) => ({ ...kinds[i], text: TEXTS[i], ts: SECONDS[i] })));
    expect(report).toMatchObject({ added: 1, skips: [{ reason: "a service message", count: 2 }] });
  });
});

describe("long files", () => {
  const comments = (count: number) =>
    Array.from({ length: count }, (_, index) => ({
      id: `c${index}`,
      text: `Comment ${index}`,
      author: "bo",
      timestamp: SECONDS[1],
    }));
  const video = { id: "v1", description: "A barge hits the bridge", uploader: "ana", timestamp: SECONDS[0] };

  it.each([
    ["a list", comments(1201), 0],
    ["a post before its comments", { ...video, comments: comments(1200) }, 1200],
    ["a post after its comments", { comments: comments(1200), ...video }, 0],
    ["comments after a list of posts", { videos: [video], comments: comments(1200) }, 0],
  ])("lose nothing of %s", async (_, content, replies) => {
    const { messages } = await readContent(json(content));
    expect([messages.length, messages.filter(({ replyTo }) => replyTo).length]).toEqual([1201, replies]);
  });

  it("finds an author, an original and replies under keys that come late", async () => {
    const late = {
      id: "z",
      text: "",
      timestamp: SECONDS[2],
      sender_name: "cy",
      copy_history: [{ id: "c0", text: "Comment 0" }],
      replies: [{ ...comments(1)[0], id: "r" }],
    };
    expect((await readContent([...comments(300), late])).messages.slice(-2)).toMatchObject([
      { text: "Comment 0", author: "cy", repostOf: "c0" },
      { id: "r", replyTo: "z" },
    ]);
  });
});

describe("what is not found", () => {
  const table = csv("date,city,category,text", (i) => [
    ISO[i],
    ["Norham", "Kelso", "Ayr"][i],
    `kind_${i}`,
    TEXTS[i],
  ]);

  it("is said by the report and the preview, and no other column is taken for it", async () => {
    const note = "no authors, reply links or repost links were found";
    expect((await readContent(table)).said).toContain(note);
    expect((await previewInput(upload(table))).notes).toEqual([expect.stringContaining(note)]);
  });

  it("leaves room in the report for other notes", async () => {
    const files = Object.fromEntries(Array.from({ length: 101 }, (_, index) => [`${index}.csv`, table]));
    expect((await readContent(zipOf({ ...files, "z.txt": "Our notes" }))).said).toContain(
      "z.txt: passed over",
    );
  });

  it("rejects each comment that has no time", async () => {
    const { report } = await readContent([
      { text: TEXTS[0], date: ISO[0], comments: [{ text: TEXTS[1] }, { text: TEXTS[2] }] },
    ]);
    expect(report).toMatchObject({
      added: 1,
      rejected: 2,
      rejections: [{ reason: expect.stringContaining('"comments" has no times') }, {}],
    });
  });

  it("warns of letters that a spreadsheet has replaced", async () => {
    const { report } = await readContent(`date,text\n${ISO[0]},???? ????? ??\n${ISO[1]},Really???`);
    expect(report.warnings).toMatchObject([{ line: 2 }]);
  });
});

// These are the ids that the first release gave.
it.each([
  ["date,author,text\n1715869320,ana,The quay is flooded", "row:84c32098f3e7d89004cb"],
  ["date,author,text,review_id\n1715869320,ana,The quay is flooded,r1", "row:84c32098f3e7d89004cb"],
  [
    "date,author,text,Tweet Link\n1715869320,ana,The quay is flooded,https://x.com/ana/status/17",
    "row:84c32098f3e7d89004cb",
  ],
  ["date,text,city\n1715869320,The quay is flooded,Norham", "row:4f7a9cb280a7fd24dd7e"],
  ["date,text,url\n1715869320,The quay is flooded,https://t.me/norham/4", "row:4f7a9cb280a7fd24dd7e"],
  ["date,author,text\n1715869320,ana,Le cafÃ© est fermÃ©", "row:0784021ae42cd2b9a2c2"],
])("keeps the id of %j, so that importing it again doubles nothing", async (content, id) => {
  expect((await readContent(content)).messages[0].id).toBe(id);
});

describe("texts that are percent-encoded", () => {
  const texts = ["Crue à Valmérane: 2 + 3 m", "The quay is flooded", "Évacuez!"];
  const toForm = (text: string) => new URLSearchParams({ text }).toString().slice("text=".length);
  it.each([encodeURIComponent, toForm])(
    "are read as they were written, and keep their ids",
    async (encode) => {
      const { messages, said } = await readContent(
        csv("id,date,user,text", (i) => [`a%20${i}`, ISO[i], USERS[i], encode(texts[i])]),
      );
      expect(messages).toMatchObject(texts.map((text, i) => ({ text, id: `a%20${i}` })));
      expect(said).toContain("percent-encoded");
    },
  );

  it("are found among plain ones, and no address or sum is taken for one", async () => {
    const written = [
      "The%20quay%20is%20flooded",
      "https://example.org/a%20b",
      "de.wikipedia.org/wiki/Gro%C3%9F%C3%B6rner",
      "Map:https://example.org/a%20b",
      "wind+rain+hail",
      "wind+rain+hail=100%",
      "50% off",
      "Up 50%20 people say",
    ];
    const { messages } = await readContent(
      `date,text\n${written.map((text) => `${ISO[0]},${text}\n`).join("")}`,
    );
    expect(messages.map(({ text }) => text)).toEqual(["The quay is flooded", ...written.slice(1)]);
  });
});

// biome-ignore format: a table
it.each<[name: string, header: string, cells: string[], parent?: string]>([
  ["point to a later row", "reply", ["2", "", ""]],
  ["point to their own row", "reply", ["", "2", ""]],
  ["are headed in the plural", "replies", ["", "", "1"]],
  ["stand beside other counts", "reply,like", [",4", ",", "1,7"]],
  ["could be either", "reply", ["", "", "1"], "1"],
])("tells counts from links to row numbers where they %s", async (_name, header, cells, parent) => {
  const { messages, said } = await readContent(
    `id,date,user,text,${header}\n${cells.map((cell, i) => `${i + 1},${ISO[i]},${USERS[i]},Report ${i} of the flood,${cell}\n`).join("")}`,
  );
  expect(messages.map(({ replyTo }) => replyTo)).toEqual([undefined, undefined, parent]);
  expect(said.includes("if it holds counts, give --map replyTo=")).toBe(parent !== undefined);
});

it("does not open a table that was sent to a WhatsApp chat on Android, and does open one that only lies beside it", async () => {
  const files = {
    "WhatsApp Chat with Rescue.txt":
      "3/14/24, 10:01 AM - Ana: Donors (1).csv (file attached)\n3/14/24, 10:05 AM - Bo: The ferry is aground\n",
    "Donors (1).csv": `date,text\n${ISO[0]},Private gift of a boat`,
    "tips.csv": `date,text\n${ISO[0]},The quay is flooded`,
  };
  const { messages } = await readContent(zipOf(files), { timeZone: "UTC" });
  expect(messages.map(({ text }) => text).sort()).toEqual(["The ferry is aground", "The quay is flooded"]);
});
