import { expect, test } from "vitest";
import { findStreamingUrl } from "#ingest/sources/mastodon.ts";
import { client, started } from "./client.ts";
import { until } from "./followed.ts";
import { MastodonServer, USER_TOKEN } from "./servers/MastodonServer.ts";

async function connected(request = {}) {
  const server = await started(MastodonServer.start());
  return { server, reader: client({ kind: "mastodon", url: `http://${server.host}`, ...request }) };
}

const numbered = (count: number) => Array.from({ length: count }, (_, index) => `Post ${index}`);

test("without a token it polls, pages through a burst in order, and delivers each status once", async () => {
  const { server, reader } = await connected();
  server.post("First", {}, Date.now() - 60_000);
  expect(await reader.take(1)).toEqual(["First"]);
  for (const text of numbered(130)) server.post(text);
  expect(await reader.take(130)).toEqual(numbered(130));
  const before = server.requests.length;
  expect((await reader.next()).outcomes).toEqual([]);
  expect(server.requests).toHaveLength(before + 1);
  expect(server.requests.filter(({ authorization }) => authorization)).toEqual([]);
});

test("polling sees recent edits and deletions, and takes no hidden status for deleted", async () => {
  const { server, reader } = await connected({ hashtag: "#Überschwemmung" });
  const [edited, deleted, hidden] = numbered(3).map((text) => server.post(`${text} #überschwemmung`));
  server.post("About something else");
  expect(await reader.take(3)).toHaveLength(3);
  server.edit(edited, "Corrected #überschwemmung");
  server.delete(deleted);
  hidden.visibility = "unlisted";
  expect((await reader.next()).outcomes).toMatchObject([
    { message: { text: "Corrected #überschwemmung", editedAt: expect.any(Number) } },
    { target: { alias: expect.stringContaining(deleted.id) } },
  ]);
});

test("an empty page keeps the cursor, deletes nothing, and is pointed out", async () => {
  const { server, reader } = await connected();
  const { id } = server.post("First");
  await reader.take(1);
  server.anonymous = "empty";
  server.post("Meanwhile");
  expect(await reader.next()).toMatchObject({
    outcomes: [],
    cursor: id,
    notice: expect.stringContaining("empty"),
  });
  server.anonymous = "allowed";
  expect(await reader.take(1)).toEqual(["Meanwhile"]);
});

test("a hashtag that nobody had used is followed from its first status", async () => {
  const { server, reader } = await connected({ hashtag: "new" });
  await reader.next();
  for (const text of numbered(50)) server.post(`${text} #new`);
  expect((await reader.take(1))[0]).toBe("Post 0 #new");
});

test("it waits for the rate limit to reset rather than be refused, and a 429 says how long", async () => {
  const { server, reader } = await connected();
  server.post("First");
  server.allowance = { remaining: 2, resetAt: Date.now() + 600_000 };
  const { retryAt = 0 } = await reader.next();
  expect((retryAt - Date.now()) / 60_000).toBeCloseTo(10, 0);
  reader.next().catch(() => {});
  const { circumstances } = await reader.resumed().failure();
  expect(circumstances.status).toBe(429);
  expect((circumstances.retryAt - Date.now()) / 60_000).toBeCloseTo(10, 0);
  expect(server.refused).toBe(1);
});

test("with a token it streams, and after a drop fetches what it missed and tells what it cannot", async () => {
  const { server, reader } = await connected({ token: USER_TOKEN });
  await reader.next();
  const [kept, deleted] = [server.post("Kept"), server.post("Deleted")];
  server.edit(kept, "Edited");
  server.delete(deleted);
  expect(await reader.take(4)).toEqual(["Kept", "Deleted", "Edited", "deletion"]);
  server.drop();
  await reader.failure();
  server.post("Published out of order", {}, Date.parse(kept.created_at) - 1000);
  for (const text of numbered(100)) server.post(text);
  const again = reader.resumed();
  expect(await again.take(42)).toHaveLength(62);
  server.post("During the backfill");
  expect((await again.take(41)).at(-1)).toBe("During the backfill");
  expect(again.seen[0].outcomes[0]).toMatchObject({ message: { text: "Published out of order" } });
  expect(again.gaps()).toMatchObject([{ reason: expect.stringContaining("no edits or deletions") }]);
  expect(reader.gaps()).toEqual([]);
  expect(server.requests.filter(({ url }) => url.href.includes(USER_TOKEN))).toEqual([]);
});

test("a refused token and a timeline that needs one are lasting faults, which do not quote the token", async () => {
  const { server, reader } = await connected({ token: "revoked-secret" });
  const refused = await reader.failure();
  expect(refused).toMatchObject({
    message: expect.stringContaining("refused the token"),
    circumstances: { isLasting: true },
  });
  expect(JSON.stringify([refused, refused.stack])).not.toContain("revoked-secret");
  server.anonymous = "401";
  const anonymous = client({ kind: "mastodon", url: `http://${server.host}` });
  expect((await anonymous.failure()).message).toContain("only with a token");
  await until(() => expect(server.connections).toBe(0));
});

const [OPEN, OFF] = [
  { local: "public", remote: "public" },
  { local: "disabled", remote: "disabled" },
] as const;

test.each([
  [
    { token: USER_TOKEN },
    OFF,
    OPEN,
    "has turned its public timeline off. Add the source again with a hashtag. To follow",
  ],
  [{}, OFF, { ...OPEN, remote: "authenticated" }, "off. Add the source again with a hashtag and a token."],
  [
    { token: USER_TOKEN, hashtag: "flood" },
    OFF,
    OFF,
    "has turned its hashtag timelines off. Follow another server.",
  ],
  [{}, { ...OPEN, remote: "authenticated" }, OFF, "read:statuses, or for only the server's own accounts."],
] as const)(
  "a timeline that is withheld is a fault, with an offer of what works (%#)",
  async (request, live, hashtags, words) => {
    const { server, reader } = await connected(request);
    server.access = { live_feeds: live, hashtag_feeds: hashtags };
    server.post("Unseen #flood");
    await expect(reader.next()).rejects.toMatchObject({
      message: expect.stringContaining(words),
      circumstances: { isLasting: true },
    });
  },
);

test("where the public timeline is off, a hashtag works, and so does the token of the server's staff", async () => {
  const { server, reader } = await connected({ hashtag: "flood" });
  server.access = { live_feeds: OFF, hashtag_feeds: OPEN };
  server.post("Seen #flood");
  expect(await reader.take(1)).toEqual(["Seen #flood"]);
  server.isStaff = true;
  const staff = client({ kind: "mastodon", url: `http://${server.host}`, token: USER_TOKEN });
  expect(await staff.take(1)).toEqual(["Seen #flood"]);
});

test("a timeline that is partly off says so, and one that is turned off between polls fails", async () => {
  const { server, reader } = await connected({ token: USER_TOKEN });
  server.access = { live_feeds: { ...OPEN, local: "disabled" }, hashtag_feeds: OPEN };
  server.streamingUrl = "";
  server.post("From elsewhere");
  expect(await reader.next()).toMatchObject({
    outcomes: [{}],
    notice: expect.stringContaining("its own accounts out"),
  });
  server.access.live_feeds = OFF;
  await expect(reader.next()).rejects.toThrow("turned its public timeline off");
});

test("a server that names no stream is polled with the token", async () => {
  const { server, reader } = await connected({ token: USER_TOKEN });
  server.streamingUrl = "";
  server.post("Polled");
  expect(await reader.next()).toMatchObject({ outcomes: [{}], notice: expect.stringContaining("polled") });
});

test("the token goes only to an encrypted stream in the server's own domain", () => {
  const settings = { url: "https://social.example/", hashtag: "flood", localOnly: true } as never;
  const from = (streaming: string) =>
    findStreamingUrl(settings, { configuration: { urls: { streaming } } })?.href;
  expect(from("wss://stream.social.example")).toBe(
    "wss://stream.social.example/api/v1/streaming?stream=hashtag%3Alocal&tag=flood",
  );
  for (const other of ["ws://social.example", "wss://unsocial.example", "wss://social.example.test"])
    expect(from(other)).toBeUndefined();
});
