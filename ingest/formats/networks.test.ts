import { describe, expect, it } from "vitest";
import { readContent, zipOf } from "#test/support/readContent.ts";

const AT = "2024-03-01T14:30:00.000Z";
const TIME = Date.parse(AT);

describe("Jetstream", () => {
  const uri = (rkey: string, did = "did:plc:a") => `at://${did}/app.bsky.feed.post/${rkey}`;
  const event = (
    rkey: string,
    record?: object,
    { operation = "create", type = "post", did = "did:plc:a", late = 0 } = {},
  ) => ({
    did,
    time_us: (TIME + late) * 1000,
    kind: "commit",
    commit: {
      operation,
      collection: `app.bsky.feed.${type}`,
      rkey,
      record: record && { createdAt: AT, ...record },
    },
  });
  const repost = (rkey: string, of: string) =>
    event(rkey, { subject: { uri: uri(of) } }, { type: "repost", did: "did:plc:b" });

  it("reads the same post in both protocols, whatever unknown embeds and facets it has", async () => {
    const first = event("1", {
      text: "Crue news.example/cr...",
      langs: ["fr"],
      reply: { parent: { uri: uri("0") } },
      embed: { $type: "com.example.poll", record: { record: { uri: uri("9") } }, options: 3 },
      facets: [{ features: [{ uri: "https://news.example/crue" }, { $type: "com.example.bold" }] }, 7],
      tags: ["meteo"],
    });
    const second = {
      $type: "message",
      payload: {
        $type: "network.bsky.jetstream.subscribeEvents#commit",
        seq: 1,
        did: first.did,
        time: AT,
        ...first.commit,
      },
    };
    for (const frame of [first, second]) {
      expect((await readContent([frame])).messages).toEqual([
        {
          id: uri("1"),
          text: "Crue news.example/cr...",
          createdAt: TIME,
          author: "did:plc:a",
          lang: "fr",
          replyTo: uri("0"),
          quoteOf: uri("9"),
          platform: "bluesky",
          url: "https://bsky.app/profile/did:plc:a/post/1",
          links: ["https://news.example/crue"],
          hashtags: ["meteo"],
        },
      ]);
    }
  });

  it("gives a repost the text of an original that comes later, and applies updates and deletions", async () => {
    const { messages, report } = await readContent([
      repost("r1", "1"),
      event("1", { text: "Before" }),
      event("1", { text: "After" }, { operation: "update", late: 5000 }),
      repost("r2", "1"),
      event("r2", undefined, { operation: "delete", type: "repost", did: "did:plc:b" }),
      event("l", {}, { type: "like" }),
    ]);
    expect(messages).toMatchObject([
      { repostOf: uri("1"), text: "After" },
      { id: uri("1"), text: "After" },
    ]);
    expect(report).toMatchObject({ read: 6, added: 3, duplicate: 1, skipped: 2, edited: 1, deleted: 1 });
  });

  it("leaves out the posts of an account that is inactive at the end, or was ever deleted", async () => {
    const histories = {
      deleted: ["deleted", "active"],
      deactivated: ["deactivated"],
      suspended: ["active", "suspended"],
      reverted: ["takendown", "active"],
    };
    const { messages, report } = await readContent(
      Object.entries(histories).flatMap(([did, statuses]) => [
        event("1", { text: "Hi" }, { did }),
        ...statuses.map((status) => ({
          did,
          time_us: TIME * 1000,
          account: { active: status === "active", status },
        })),
      ]),
    );
    expect(messages).toMatchObject([{ author: "reverted" }]);
    expect(report).toMatchObject({ added: 4, deleted: 3 });
  });

  it.each(["2091-01-01T00:00:00Z", "0000-10-14T15:06:10Z", "soon"])(
    "dates a post that claims %s when it was seen",
    async (createdAt) => {
      expect(await readContent([event("1", { text: "Hi", createdAt })])).toMatchObject({
        messages: [{ createdAt: TIME }],
        report: { warned: 1 },
      });
    },
  );
});

describe("Bluesky's post views", () => {
  it("reads a feed's repost as the reposter's, at the time of reposting", async () => {
    const post = {
      uri: "at://did:plc:a/app.bsky.feed.post/1",
      author: { did: "did:plc:a", handle: "ana.example" },
      record: { text: "Crue", createdAt: AT },
      indexedAt: AT,
    };
    const reason = { by: { did: "did:plc:b", handle: "bo.example" }, indexedAt: "2024-03-01T15:30:00Z" };
    expect(
      (await readContent(JSON.stringify({ feed: [{ post }, { post, reason }], cursor: "x" }))).messages,
    ).toMatchObject([
      { id: post.uri, author: "ana.example", createdAt: TIME },
      { repostOf: post.uri, author: "bo.example", text: "Crue", createdAt: TIME + 3_600_000 },
    ]);
  });
});

describe("Mastodon", () => {
  const uri = (id: string) => `https://social.example/users/ana/statuses/${id}`;
  const status = (id: string, fields = {}) => ({
    id,
    uri: uri(id),
    created_at: AT,
    content: `<p>Toot ${id}</p>`,
    account: { acct: "ana", url: "https://social.example/@ana" },
    ...fields,
  });

  it("turns HTML into text, with whole links, its warning, and no line for the quote", async () => {
    const content =
      '<p class="quote-inline">RE: <a>x</a></p><p>A &amp; b<br>c</p><p><a><span class="invisible">https://</span><span>news.example/a</span></a></p><script>x</script>';
    expect(
      (
        await readContent([
          status("1", { content, spoiler_text: "Flood", quote: { quoted_status: status("0") } }),
        ])
      ).messages,
    ).toMatchObject([
      {
        id: uri("1"),
        text: "Flood\n\nA & b\nc\n\nhttps://news.example/a",
        author: "ana@social.example",
        quoteOf: uri("0"),
      },
    ]);
  });

  it("follows boosts, and the replies, edits and deletions that use the server's own ids", async () => {
    const edit = status("1", { content: "Edited", edited_at: "2024-03-01T15:00:00Z" });
    const { messages } = await readContent([
      status("2", { in_reply_to_id: "1" }),
      { event: "update", payload: JSON.stringify(status("1")) },
      status("3", { content: "", reblog: status("9") }),
      status("4"),
      status("5", { visibility: "direct" }),
      { event: "status.update", payload: JSON.stringify(edit) },
      { event: "delete", payload: "4" },
    ]);
    expect(messages).toMatchObject([
      { replyTo: uri("1") },
      { text: "Edited" },
      { text: "Toot 9", repostOf: uri("9") },
    ]);
  });

  it("reads an account's archive, without its profile or direct messages", async () => {
    const actor = "https://social.example/users/ana";
    const activity = (id: string, to: string) => ({
      type: "Create",
      actor,
      published: AT,
      to: [to],
      object: { id: uri(id), content: "<p>Crue</p>" },
    });
    const outbox = {
      orderedItems: [
        activity("1", "https://www.w3.org/ns/activitystreams#Public"),
        activity("2", "https://social.example/users/bo"),
      ],
    };
    const archive = zipOf({
      "outbox.json": JSON.stringify(outbox),
      "actor.json": JSON.stringify({ id: actor, summary: "About me", published: AT }),
    });
    expect((await readContent(archive)).messages).toMatchObject([
      { id: uri("1"), text: "Crue", author: "ana@social.example" },
    ]);
  });
});

describe("Telegram", () => {
  const message = (id: number, fields = {}) => ({
    id,
    type: "message",
    date: "2024-03-01T15:30:00",
    date_unixtime: String(TIME / 1000),
    from: "Ana",
    from_id: "user7",
    text: "Hi",
    ...fields,
  });
  const chat = (id: number, type: string, messages: object[]) => ({ name: "Chat", type, id, messages });

  it("joins rich text, and reads replies, forwards and places", async () => {
    const text = ["See ", { type: "text_link", text: "this", href: "https://news.example/a" }];
    const records = [
      message(1, { type: "service" }),
      message(2, { text, forwarded_from: "News" }),
      message(3, { reply_to_message_id: 2, location_information: { latitude: 45, longitude: 4 } }),
    ];
    expect(
      (await readContent(JSON.stringify(chat(5, "personal_chat", records), null, 1))).messages,
    ).toMatchObject([
      {
        id: "5/2",
        text: "See this",
        createdAt: TIME,
        author: "Ana (7)",
        links: ["https://news.example/a"],
        repostOf: expect.any(String),
      },
      { id: "5/3", replyTo: "5/2", coordinates: { latitude: 45, longitude: 4 } },
    ]);
  });

  it.each([0, 1])(
    "keeps a whole account's chats apart, and leaves out the private ones (indent %i)",
    async (indent) => {
      const account = {
        contacts: { list: [{ first_name: "Bo", date: "2024-03-01T15:30:00" }] },
        chats: { list: [chat(5, "public_channel", [message(1)]), chat(6, "personal_chat", [message(1)])] },
        left_chats: { list: [chat(8, "public_supergroup", [message(1)])] },
      };
      const { messages, said } = await readContent(JSON.stringify(account, null, indent));
      expect(messages.map(({ id }) => id)).toEqual(["5/1", "8/1"]);
      expect(said).toContain("export that chat alone");
    },
  );

  it("asks for the zone of an old export", async () => {
    const old = JSON.stringify(chat(5, "public_channel", [message(1, { date_unixtime: undefined })]));
    await expect(readContent(old)).rejects.toThrow("has no time zone; give --time-zone");
    expect((await readContent(old, { timeZone: "Europe/Paris" })).messages[0].createdAt).toBe(TIME);
  });
});

describe("Reddit", () => {
  const common = { created_utc: TIME / 1000, subreddit: "lyon", author: "ana" };

  it("keeps comments and submissions apart, and takes no placeholder for a text or an author", async () => {
    const { messages } = await readContent([
      { ...common, id: "5e12", title: "Crue", selftext: "A &amp; b", created_utc: String(TIME / 1000) },
      { ...common, id: "5e12", body: "[removed]", author: "[deleted]", parent_id: "t3_5e12", edited: false },
      { ...common, id: "c", body: "Gone", _meta: { was_deleted_later: true } },
    ]);
    expect(messages).toEqual([
      { id: "t3_5e12", text: "Crue\n\nA & b", createdAt: TIME, author: "ana", platform: "reddit" },
      { id: "t1_5e12", text: "", createdAt: TIME, replyTo: "t3_5e12", platform: "reddit" },
    ]);
  });

  it("reads a listing of the API", async () => {
    const listing = {
      kind: "Listing",
      data: { children: [{ kind: "t1", data: { ...common, id: "a", body: "Hi" } }] },
    };
    expect((await readContent([listing])).messages).toMatchObject([{ id: "t1_a", text: "Hi" }]);
  });
});
