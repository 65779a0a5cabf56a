import { describe, expect, test } from "vitest";
import { client, started } from "./client.ts";
import { QUICK, until } from "./followed.ts";
import { JetstreamServer, V1, V2 } from "./servers/JetstreamServer.ts";

const HOUR = 3_600_000;

async function connected(path: string, options = {}) {
  const server = await started(JetstreamServer.start());
  return { server, reader: client({ kind: "jetstream", url: `ws://${server.host}${path}` }, options) };
}

describe.each([V1, V2])("%s", (path) => {
  test("it delivers posts, deletions and deleted accounts, asks for no likes, and survives a bad frame", async () => {
    const { server, reader } = await connected(path);
    await reader.next();
    server.delete(server.post("a", "Flood in York"));
    server.publish({
      did: "did:plc:x",
      commit: { operation: "create", collection: "app.bsky.feed.like", rkey: "l", record: {} },
    });
    for (const frame of ["{cut", "null", '{"payload":7}']) server.sendRaw(frame);
    server.publish({ did: "did:plc:x", account: { active: false, status: "deleted" } });
    expect(await reader.take(6)).toEqual([
      "Flood in York",
      "deletion",
      "rejected",
      "rejected",
      "rejected",
      "deletion",
    ]);
  });

  test("a new source starts from when it was added, and a dropped one from its cursor, with no gap", async () => {
    const { server, reader } = await connected(path, { readThrough: Date.now() - HOUR });
    server.post("a", "before", {}, { time: Date.now() - 2 * HOUR });
    server.post("b", "first", {}, { time: Date.now() - HOUR + 1000 });
    server.post("c", "second", {}, { time: Date.now() - HOUR / 2 });
    expect(await reader.take(2)).toEqual(["first", "second"]);
    server.drop();
    expect(await reader.failure()).toMatchObject({ message: `${server.host} closed the connection.` });
    server.post("d", "missed");
    const again = reader.resumed();
    expect(await again.take(1)).toEqual(["missed"]);
    expect([...reader.gaps(), ...again.gaps()]).toEqual([]);
  });

  test("a replay that begins an hour early is passed over, and a drop meanwhile does not start it again", async () => {
    const { server, reader } = await connected(path);
    const postEarly = (key: string) => server.post(key, "too early", {}, { time: Date.now() - HOUR });
    postEarly("a");
    postEarly("b");
    await until(async () => expect((await reader.next()).cursor).toMatchObject({ seq: 2 }));
    expect(reader.seen.at(-1)).toMatchObject({
      readThrough: undefined,
      notice: expect.stringContaining("earlier"),
    });
    server.drop();
    postEarly("c");
    server.post("d", "new");
    const again = reader.resumed();
    expect(await again.take(1)).toEqual(["new"]);
    expect(server.requests.at(-1)?.searchParams.get("cursor")).toBe("2");
    expect(reader.seen.flatMap(({ outcomes }) => outcomes)).toEqual([]);
    expect([again.gaps(), again.seen.at(-1)?.notice]).toEqual([[], undefined]);
  });

  test("a stale cursor goes on from the oldest event that is left, and gives the gap", async () => {
    const [from, to] = [Date.now() - 50 * HOUR, Date.now() - 36 * HOUR];
    const { server, reader } = await connected(path, { readThrough: from });
    server.post("a", "stored", {}, { time: from });
    await reader.take(1);
    server.post("b", "lost", {}, { time: from + HOUR });
    server.post("c", "oldest left", {}, { time: to });
    server.expire(1);
    const again = reader.resumed();
    expect(await again.take(1)).toEqual(["oldest left"]);
    expect(again.gaps()).toMatchObject([{ from, to }]);
  });

  test("a 429 says when to come back", async () => {
    const { server, reader } = await connected(path);
    server.refusals.push({ status: 429, retryAfter: 600 });
    const { circumstances } = await reader.failure();
    expect((circumstances.retryAt - Date.now()) / 60_000).toBeCloseTo(10, 0);
  });
});

test("a server that has renumbered its events is resumed by time", async () => {
  const time = Date.now() - HOUR;
  const { server, reader } = await connected(V2, { cursor: { seq: 3, time } });
  ["old", "missed", "later"].forEach(
    (text, index) => void server.post(text, text, {}, { time: time - 61_000 + index * 60_000 }),
  );
  expect(await reader.take(2)).toEqual(["missed", "later"]);
  expect(reader.gaps()).toEqual([]);
});

test("an error frame ends the connection after what came before it", async () => {
  const { server, reader } = await connected(V2);
  await reader.next();
  server.post("a", "last");
  server.sendRaw(JSON.stringify({ $type: "error", error: "ConsumerTooSlow" }));
  expect(await reader.take(1)).toEqual(["last"]);
  expect((await reader.failure()).message).toContain("ConsumerTooSlow");
});

test("a server that numbers no events is resumed by time, with an overlap", async () => {
  const { server, reader } = await connected(V1);
  server.isLegacy = true;
  server.post("a", "first");
  await reader.take(1);
  server.post("b", "missed");
  expect(await reader.resumed().take(2)).toEqual(["first", "missed"]);
});

test("of an account's history that is sent again, only a post that was missed is new, also after a drop", async () => {
  const { server, reader } = await connected(V2, {
    addedAt: Date.now() - HOUR,
    pace: { ...QUICK, frames: 2 },
  });
  const [old, missed] = [
    { text: "old", time: Date.now() - 2 * HOUR },
    { text: "missed", time: Date.now() - 60_000 },
  ];
  server.resync("did:plc:writer", { a: old, b: old, c: missed });
  server.post("d", "backdated", { createdAt: "2020-01-01T00:00:00Z" }, { did: "did:plc:other" });
  expect(await reader.take(2)).toEqual(["skipped", "skipped"]);
  expect(await reader.resumed().take(3)).toEqual(["skipped", "missed", "backdated"]);
});

const FILLER = { filler: "x".repeat(50_000) };

test("a reader that is busy answers pings, and takes its backlog in bounded batches", async () => {
  const { server, reader } = await connected(V2, { pace: { ...QUICK, frames: 10 } });
  await reader.next();
  for (let index = 0; index < 100; index++) server.post(`p${index}`, "Flood", FILLER);
  await server.ping();
  expect(server.connections).toBe(1);
  expect(await reader.take(100)).toHaveLength(100);
  expect(Math.max(...reader.seen.map(({ outcomes }) => outcomes.length))).toBe(10);
});

test("a reader whose backlog is full hangs up, and goes on from its cursor without a failure or a loss", async () => {
  const { server, reader } = await connected(V2, { pace: { ...QUICK, backlogBytes: 500_000 } });
  await reader.next();
  const texts = Array.from({ length: 40 }, (_, index) => `Flood ${index}`);
  for (const [index, text] of texts.entries()) server.post(`p${index}`, text, FILLER);
  await until(() => expect(server.connections).toBe(0));
  expect(await reader.take(40)).toEqual(texts);
  expect(server.requests.length).toBeGreaterThan(2);
  expect(reader.gaps()).toEqual([]);
});

test("a connection that has silently died is given up", async () => {
  const { server, reader } = await connected(V2, { pace: { ...QUICK, silenceMs: 300 } });
  const failure = reader.failure();
  await until(() => expect(server.connections).toBe(1));
  server.freeze();
  expect((await failure).message).toContain("fell silent");
});
