import { appendFileSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { sum } from "d3-array";
import { expect, test } from "vitest";
import type { Graph } from "#graph/connection/graph.ts";
import { resetWorkspace } from "#graph/emptying.ts";
import { writeRetentionDays } from "#graph/erasure/retention.ts";
import { readOpenJobs } from "#graph/jobs/queue.ts";
import { readSources } from "#graph/sources.ts";
import { addSource, changeSource } from "#pipeline/sources/management.ts";
import { storeLive } from "#pipeline/sources/store.ts";
import { scratchDirectory } from "#test/support/scratchDirectory.ts";
import { testGraph } from "#test/support/testGraph.ts";
import { started } from "./client.ts";
import { followed, LOCAL, until } from "./followed.ts";
import { FeedServer } from "./servers/FeedServer.ts";
import { JetstreamServer, V1 } from "./servers/JetstreamServer.ts";
import { MastodonServer, USER_TOKEN } from "./servers/MastodonServer.ts";

const graph = await testGraph();

async function bluesky(request = {}, path = "") {
  const server = await started(JetstreamServer.start());
  return {
    server,
    live: await followed(graph, { kind: "jetstream", url: `ws://${server.host}${path}`, ...request }),
  };
}

test("filters choose posts, and reposts, edits and deletions follow the posts that were chosen", async () => {
  const { server, live } = await bluesky({ keywords: ["flood"], languages: ["en"] });
  const english = { langs: ["en"] };
  server.repost("r1", server.post("a", "Flood in York", english));
  server.repost("r2", server.post("b", "Breakfast", english));
  server.post("c", "Flood à Paris", { langs: ["fr"] });
  const deleted = server.post("d", "Flood hoax", english);
  server.post("e", "Flood in Leeds", english, { time: Date.now() - 1000 });
  server.post("f", "Flood spam", english, { did: "did:plc:spam" });
  live.startRunner();
  await live.holds("Flood in York", "Flood in York", "Flood hoax", "Flood in Leeds", "Flood spam");
  server.delete(deleted);
  server.post("e", "Dry in Leeds", english, { operation: "update" });
  server.publish({ did: "did:plc:spam", account: { active: false, status: "deleted" } });
  server.sendRaw("{cut");
  await live.holds("Flood in York", "Flood in York", "Dry in Leeds");
  const counts = { added: 5, duplicate: 1, edited: 1, deleted: 2, skipped: 3, rejected: 1 };
  await live.shows({
    health: "healthy",
    counts,
    lastRejection: "not a Jetstream event",
    lagSeconds: expect.any(Number),
  });
  expect(await readOpenJobs(graph, live.workspace)).toMatchObject([{ kind: "detect" }]);
  expect(live.errors).toEqual([]);
});

test("an inactive account's posts and their reposts are hidden until it is back, and a deletion stays final", async () => {
  const { server, live } = await bluesky();
  const did = "did:plc:writer";
  const setStatus = (status?: string) => server.publish({ did, account: { active: !status, status } });
  const kept = server.post("a", "Kept");
  const deleted = server.post("b", "Deleted meanwhile");
  server.repost("r", kept);
  server.post("c", "Another's", {}, { did: "did:plc:other" });
  live.startRunner();
  await live.holds("Kept", "Kept", "Deleted meanwhile", "Another's");
  setStatus("takendown");
  await live.holds("Another's");
  server.delete(deleted);
  server.repost("late", kept);
  await live.shows({ counts: { added: 5, deleted: 4 } });
  setStatus();
  await live.holds("Kept", "Kept", "Kept", "Another's");
  setStatus("deactivated");
  await live.holds("Another's");
  setStatus("deleted");
  setStatus();
  server.post("d", "Last", {}, { did: "did:plc:other" });
  await live.holds("Another's", "Last");
  const remains =
    "MATCH (m:Absent) WHERE m.key STARTS WITH $workspace + '/' AND m.claims CONTAINS 'Kept' RETURN m.id";
  expect(await graph.read(remains, { workspace: live.workspace })).toEqual([]);
});

test("a commit that fails moves no cursor, and the overlap after it doubles nothing and revives nothing", async () => {
  const { server, live } = await bluesky({}, V1);
  server.isLegacy = true;
  let failsNext = false;
  const transaction: Graph["transaction"] = (work) =>
    graph.transaction(async (statements) => {
      const result = await work(statements);
      if (!failsNext) return result;
      failsNext = false;
      throw new Error("The disk is full");
    });
  live.startRunner({ ...graph, transaction });
  server.post("a", "Kept");
  server.delete(server.post("b", "Deleted"));
  await live.holds("Kept");
  await live.shows({ counts: { deleted: 1 } });
  failsNext = true;
  // Beyond the overlap, so only an unmoved cursor brings the first back.
  server.post("c", "Rolled back", {}, { time: Date.now() + 10_000 });
  server.post("d", "After", {}, { time: Date.now() + 30_000 });
  await live.holds("Kept", "Rolled back", "After");
  await live.shows({ health: "healthy", counts: { added: 4, duplicate: 1 } });
  expect(live.errors).toMatchObject([{ message: "The disk is full" }]);
});

test("of several processes one runs a source, and another takes over where it stopped", async () => {
  const { server, live } = await bluesky();
  const stopFirst = live.startRunner();
  server.post("a", "First");
  await live.holds("First");
  live.startRunner();
  live.startRunner();
  server.post("b", "Second");
  await live.holds("First", "Second");
  expect(server.requests).toHaveLength(1);
  await stopFirst();
  server.post("c", "Third");
  await live.holds("First", "Second", "Third");
  expect(server.requests).toHaveLength(2);
  await live.shows({ counts: { added: 3, duplicate: 0 }, gaps: [] });
});

test("a source whose process died under format 1 is taken up", async () => {
  const { server, live } = await bluesky();
  await graph.write(
    "MATCH (s:Source {workspace: $workspace}) SET s.lease = 'dead', s.leasedUntil = timestamp() + 500",
    { workspace: live.workspace },
  );
  live.startRunner();
  await until(() => expect(server.connections).toBe(1));
  server.post("a", "First");
  await live.holds("First");
});

test("a paused source stores nothing, and a resumed one catches up and records its gap", async () => {
  const { server, live } = await bluesky();
  live.startRunner();
  server.post("a", "Before");
  await live.holds("Before");
  expect(await changeSource(graph, live.workspace, live.name, "pause")).toMatchObject({ health: "paused" });
  server.post("b", "Expired");
  await until(() => expect(server.connections).toBe(0));
  expect(await live.texts()).toEqual(["Before"]);
  server.post("c", "Meanwhile");
  server.expire(1);
  await changeSource(graph, live.workspace, live.name, "resume");
  await live.holds("Before", "Meanwhile");
  await live.shows({ gaps: [{ to: server.log[0].time }] });
  await changeSource(graph, live.workspace, live.name, "remove");
  await until(() => expect(server.connections).toBe(0));
  expect(await live.texts()).toHaveLength(2);
});

test("a Mastodon stream that drops comes back by itself, and deletes by the server's own id", async () => {
  const server = await started(MastodonServer.start());
  const live = await followed(graph, { kind: "mastodon", url: `http://${server.host}`, token: USER_TOKEN });
  const first = server.post("First");
  live.startRunner();
  await live.holds("First");
  server.drop();
  server.post("Missed");
  await live.holds("First", "Missed");
  server.delete(first);
  await live.holds("Missed");
  await live.shows({ health: "healthy", gaps: [{}], counts: { added: 2, deleted: 1 } });
});

test("the same feed at a second address doubles nothing, and another feed with the same guids loses nothing", async () => {
  const [server, other] = await Promise.all([started(FeedServer.start()), started(FeedServer.start())]);
  const date = new Date("2025-03-10T07:30:00Z");
  server.items = [
    { guid: "1", title: "Three hurt", date },
    { guid: "2", title: "Undated" },
  ];
  other.items = [{ guid: "1", title: "Another site's", date }];
  const live = await followed(graph, { kind: "feed", url: server.url });
  for (const url of [`${server.url}?mirror`, other.url])
    await addSource(graph, live.workspace, { kind: "feed", url }, LOCAL);
  live.startRunner();
  await until(async () => {
    const sources = await readSources(graph, live.workspace);
    expect(sum(sources, ({ counts }) => counts.added + counts.duplicate)).toBe(5);
  });
  expect(await live.texts()).toEqual(["Another site's", "Three hurt", "Undated"]);
});

test("items whose guids are made from the feed's address are not doubled either", async () => {
  const servers = await Promise.all([started(FeedServer.start()), started(FeedServer.start())]);
  const date = new Date("2025-03-10T07:30:00Z");
  servers[0].items = [
    { guid: "http://news.example/?p=1", title: "Three hurt", date },
    { guid: "http://news.example/?p=2", title: "Undated" },
    { guid: "http://news.example/?p=3", title: "Road shut", date },
    { guid: "http://news.example/?p=4", title: "Undated, and moved" },
  ];
  servers[1].items = [
    { guid: "https://mirror.example/?p=1&amp;utm_source=feed", title: "Three hurt", date },
    { guid: "https://www.news.example/?p=2", title: "Undated" },
    { guid: "https://mirror.example/?p=3", title: "Another story", date },
    { guid: "https://mirror.example/?p=4", title: "Undated, and moved" },
  ];
  const live = await followed(graph, { kind: "feed", url: servers[0].url });
  await addSource(graph, live.workspace, { kind: "feed", url: servers[1].url }, LOCAL);
  live.startRunner();
  await until(async () => {
    const sources = await readSources(graph, live.workspace);
    expect(sum(sources, ({ counts }) => counts.added + counts.duplicate)).toBe(8);
  });
  expect(await live.texts()).toEqual([
    "Another story",
    "Road shut",
    "Three hurt",
    "Undated",
    "Undated, and moved",
  ]);
});

test("a source that a workspace's own admin added connects to no private address, though the operator allows it", async () => {
  const server = await started(FeedServer.start());
  const live = await followed(graph, { kind: "feed", url: server.url });
  // This stands for a public host name that has come to mean a private address.
  await graph.write("MATCH (s:Source {workspace: $workspace}) SET s.isPublicOnly = true", {
    workspace: live.workspace,
  });
  live.startRunner();
  await live.shows({ problem: expect.stringContaining("is a private, loopback") });
});

test("a folder's rows without ids are stored once, through a failed commit, a half-written row and a rewrite", async () => {
  const path = join(scratchDirectory(), "tips.csv");
  const rows = "author,date,text\nana,2025-03-10 07:30,First\nbo,2025-03-10 07:31,Second is cu";
  writeFileSync(path, rows);
  utimesSync(path, 1, 1);
  const live = await followed(graph, { kind: "folder", url: dirname(path), timeZone: "UTC" });
  const runUntil = async (counts: object, through = graph) => {
    const stop = live.startRunner(through);
    await live.shows({ counts });
    await stop();
  };
  let commits = 0;
  const transaction: Graph["transaction"] = (work) =>
    graph.transaction(async (statements) => {
      const result = await work(statements);
      if (commits++ === 0) throw new Error("The disk is full");
      return result;
    });
  await runUntil({ added: 2, duplicate: 0 }, { ...graph, transaction });
  appendFileSync(path, "t no more\n");
  await runUntil({ edited: 1, duplicate: 0 });
  writeFileSync(path, `${rows.replace("\n", "\ncy,2025-03-10 07:32,Third\n")}t no more\n`);
  await runUntil({ added: 4, duplicate: 0 });
  expect(await live.texts()).toEqual(["First", "Second is cut no more", "Third"]);
  expect(live.errors).toHaveLength(1);
});

test.each(["id", "place"])(
  "a row that is edited in a folder is held once, also when the edit is taken back, in a table that starts with %j",
  async (column) => {
    const path = join(scratchDirectory(), "tips.csv");
    // An edit of a message that is held is wanted even if it has none of the keywords.
    const choices = { timeZone: "UTC", keywords: ["two", "road"] };
    const live = await followed(graph, { kind: "folder", url: dirname(path), ...choices });
    for (const text of ["Two hurt", "Three hurt", "Two hurt"]) {
      writeFileSync(
        path,
        `${column},author,date,text\n1,ana,2025-03-10 07:30,${text}\n2,bo,2025-03-10 07:31,Road shut\n`,
      );
      const stop = live.startRunner();
      await live.holds(text, "Road shut");
      await stop();
    }
    expect(await live.source()).toMatchObject({ gaps: [], problem: null });
    const pages = await graph.read<{ key: string }>(
      "MATCH (page:RowPage)-[:LISTED_BY]->(:Source {workspace: $workspace}) RETURN page.key AS key",
      { workspace: live.workspace },
    );
    expect(pages).toHaveLength(1);
    await resetWorkspace(graph, live.workspace);
    expect(await graph.read("MATCH (page:RowPage {key: $key}) RETURN page", pages[0])).toEqual([]);
  },
);

test("a saved table brings back no row that was deleted or has expired, and its list holds no text and goes with the source", async () => {
  const path = join(scratchDirectory(), "tips.csv");
  const minute = new Date().toJSON().slice(0, 16);
  const table = `author,date,text\nana,${minute}:10Z,Deleted\nbo,${minute}:20Z,Two hurt\n`;
  writeFileSync(path, `${table}cy,${minute}:30Z,Three hurt\n`);
  const live = await followed(graph, { kind: "folder", url: dirname(path) });
  const { workspace } = live;
  const stop = live.startRunner();
  await live.holds("Deleted", "Two hurt", "Three hurt");
  await stop();
  const [{ id }] = await graph.read<{ id: string }>(
    "MATCH (m:Message {workspace: $workspace, text: 'Deleted'}) WHERE m.seq > 0 RETURN m.id AS id",
    { workspace },
  );
  await storeLive(graph, { workspace, origin: { kind: "source", id: "push" } }, [
    { outcome: "deletion", target: { id } },
  ]);
  await writeRetentionDays(graph, workspace, 30);
  writeFileSync(
    path,
    `${table.replace(/:\d0Z/g, "Z")}cy,${minute}:30Z,Three hurt\ndi,2020-03-10T07:30Z,Expired\n`,
  );
  live.startRunner();
  await live.shows({ counts: { edited: 1 } });
  expect(await live.texts()).toEqual(["Three hurt", "Two hurt"]);
  const [{ pages, cursor }] = await graph.read<{ pages: { key: string }[]; cursor: string }>(
    "MATCH (s:Source {workspace: $workspace}) RETURN [(page)-[:LISTED_BY]->(s) | page {.*}] AS pages, s.cursor AS cursor",
    { workspace },
  );
  expect(pages).toHaveLength(1);
  expect(JSON.stringify([pages, cursor])).not.toMatch(/Deleted|hurt|Expired/);
  await changeSource(graph, workspace, live.name, "remove");
  expect(await graph.read("MATCH (page:RowPage {key: $key}) RETURN page", pages[0])).toEqual([]);
});

test("after its workspace is emptied, a source starts again as if it were new", async () => {
  const server = await started(FeedServer.start());
  const live = await followed(graph, { kind: "feed", url: server.url });
  server.items = [
    { guid: "1", title: "Gone from the feed" },
    { guid: "2", title: "Still there" },
  ];
  live.startRunner();
  await live.shows({ counts: { added: 2 } });
  server.items.shift();
  await resetWorkspace(graph, live.workspace);
  await live.holds("Still there");
  await live.shows({ health: "healthy", counts: { added: 1, duplicate: 0 } });
});

test("a rate limit outlasts a resume, and a failing source is tried again at once", async () => {
  const server = await started(FeedServer.start());
  const live = await followed(graph, { kind: "feed", url: server.url });
  server.faults.push((response) => response.writeHead(404).end());
  server.faults.push((response) => response.writeHead(429, { "retry-after": 3600 }).end());
  live.startRunner();
  await live.shows({ health: "failing", problem: expect.stringContaining("404"), lagSeconds: null });
  await changeSource(graph, live.workspace, live.name, "resume");
  await live.shows({ health: "rate_limited" });
  for (const change of ["pause", "resume"] as const)
    await changeSource(graph, live.workspace, live.name, change);
  await live.shows({ health: "rate_limited" });
  expect((await live.source()).retryAt).toBeGreaterThan(Date.now() + 3_500_000);
  expect(server.requests).toHaveLength(2);
});
