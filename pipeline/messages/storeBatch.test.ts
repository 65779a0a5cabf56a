import fc from "fast-check";
import { expect, test } from "vitest";
import { readHistories } from "#graph/messages/history.ts";
import { readInTimeOrder } from "#graph/messages/reads.ts";
import { searchMessages } from "#graph/queries/messageSearch.ts";
import { parseQuery } from "#graph/queries/queryParser.ts";
import { LATEST } from "#graph/queries/scope.ts";
import { ensureWorkspace } from "#graph/workspaces.ts";
import type { Deletion } from "#schema/reading.ts";
import { dumpMessages } from "#test/support/dumpMessages.ts";
import { freshWorkspace, testGraph } from "#test/support/testGraph.ts";
import type { IncomingRecord } from "./enterBatch.ts";
import { type BatchTarget, storeBatch } from "./storeBatch.ts";

const graph = await testGraph();
const createdAt = Date.UTC(2024, 2, 1, 10);
const post = (id: string, text: string, fields = {}, entry = {}): IncomingRecord => ({
  outcome: "message",
  message: { id, text, createdAt, ...fields },
  ...entry,
});
const deletion = (target: Deletion): IncomingRecord => ({ outcome: "deletion", target });
const PARIS = { author: "ana", authorLocation: "Paris, France" };
const LYON = { author: "ben", authorLocation: "Lyon, France" };

async function open(defaults: Partial<BatchTarget> = {}) {
  const workspace = freshWorkspace();
  await ensureWorkspace(graph, workspace);
  const origin = { kind: "import", id: "first" } as const;
  return {
    workspace,
    store: (entries: IncomingRecord[], target: Partial<BatchTarget> = {}) =>
      storeBatch(graph, { workspace, origin, ...defaults, ...target }, entries),
    dump: () => dumpMessages(graph, workspace),
    search: (word: string) =>
      searchMessages({
        graph,
        scope: { workspace, runId: null, asOf: LATEST },
        query: parseQuery(word),
        filter: {},
      }).count(),
  };
}

test("an edit reaches the message, its edges, its reposts and search, and a deletion takes all of them back", async () => {
  const { store, dump, search } = await open();
  await store([
    post("a", "the ferry is late #storm", PARIS),
    post("b", "RT @ana: the ferry is…", { ...LYON, repostOf: "a" }),
    post("c", "so true", { quoteOf: "a" }),
  ]);
  expect((await dump()).messages).toContain("b: the ferry is late #storm");

  const edit = post("a", "the ferry is cancelled #gale", { ...PARIS, editedAt: createdAt + 1 });
  expect(await store([edit])).toMatchObject({ added: 0, duplicate: 1, edited: 1 });
  const edited = await dump();
  expect(edited.hubs).toEqual(["ana", "ben", "gale"]);
  expect(edited.edges).toEqual(expect.arrayContaining(["a TAGGED gale", "b TAGGED gale", "c QUOTES a"]));
  expect(edited.edges.filter((edge) => edge.includes("RETWEETED_TO"))).toEqual([
    expect.stringMatching(/ x1$/),
  ]);
  expect([await search("late"), await search("cancelled")]).toEqual([0, 2]);

  expect(await store([deletion({ id: "a" })])).toMatchObject({ deleted: 2 });
  expect(await dump()).toEqual({ messages: ["c: so true"], hubs: [], edges: ["c QUOTES a"] });
  expect(await search("cancelled")).toBe(0);
});

test("a post that a later one replaces stays replaced, though a watched file still has it", async () => {
  const { store, dump } = await open();
  await store([post("v2", "first", {}, { replaces: ["v1"] }), post("v1", "frist", {}, { isCurrent: true })]);
  expect((await dump()).messages).toEqual(["v2: first"]);
});

test.each([false, true])(
  "rows that share only a number and a date both stay (same file: %s)",
  async (isCurrent) => {
    const { store, dump } = await open();
    const row = (id: string, text: string, entry = {}) =>
      post(
        id,
        text,
        { createdAt: Date.UTC(2024, 2, 1) },
        { spareId: `row:${text}`, hasOnlyDate: true, file: "a.csv", ...entry },
      );
    await store([row("1", "ferry is late"), row("2", "bridge is shut")]);
    const again = { isCurrent, file: isCurrent ? "a.csv" : "b.csv" };
    await store([row("1", "school closed today", again), row("2", "bridge is shut now", again)]);
    expect((await dump()).messages).toEqual([
      "1: ferry is late",
      isCurrent ? "2: bridge is shut now" : "2: bridge is shut",
      "row:school closed today: school closed today",
    ]);
  },
);

const STORY = [
  post("a", "the ferry is late #storm", PARIS),
  post("a", "the ferry is very late #storm", { ...PARIS, editedAt: createdAt + 1 }),
  post("a", "the ferry is cancelled #gale", { ...PARIS, editedAt: createdAt + 2 }),
  post("b", "", { ...LYON, repostOf: "a" }),
  post("gone", "a secret #hush", PARIS),
  post("echo", "a secret #hush", { ...LYON, repostOf: "gone" }),
  deletion({ id: "gone" }),
  post("toot", "hello", { alias: "local/1" }),
  post("answer", "hello to you", { alias: "local/2", replyTo: "local/1" }),
  post("regret", "oops", { alias: "local/3" }),
  deletion({ alias: "local/3" }),
  post("at://leaver/post/1", "goodbye"),
  post("at://leaver2/post/1", "staying"),
  deletion({ idPrefix: "at://leaver/" }),
  post("v1", "frist"),
  post("v2", "first", {}, { replaces: ["v1"] }),
  post("orphan", "", { repostOf: "unknown" }),
  {
    outcome: "referenced",
    message: { id: "outside", text: "seen only inside a repost", createdAt },
  } as IncomingRecord,
  post("inside", "", { repostOf: "outside" }),
];

test("edits, deletions and reposts give the same messages in any order, however they are cut into batches", async () => {
  const inOrder = await open();
  await inOrder.store(STORY);
  const expected = await inOrder.dump();
  expect(expected.messages).toEqual([
    "a: the ferry is cancelled #gale",
    "answer: hello to you",
    "at://leaver2/post/1: staying",
    "b: the ferry is cancelled #gale",
    "inside: seen only inside a repost",
    "toot: hello",
    "v2: first",
  ]);
  expect(expected.edges).toContain("answer REPLY_TO toot");
  const orders = fc.sample(fc.shuffledSubarray(STORY, { minLength: STORY.length }), { numRuns: 3, seed: 1 });
  for (const [index, order] of [STORY, STORY.toReversed(), ...orders].entries()) {
    const { store, dump } = await open();
    const size = index < 2 ? 1 : 4;
    let kept = 0;
    for (let start = 0; start < order.length; start += size) {
      const batch = order.slice(start, start + size);
      const { added, duplicate, skipped, released, deleted } = await store(batch);
      expect(added + duplicate + skipped.size).toBe(
        batch.filter(({ outcome }) => outcome === "message").length,
      );
      kept += added + released - deleted;
    }
    expect(await dump()).toEqual(expected);
    // The version that took a new id was added too, if it came before its replacement.
    const wasReplaced = order.indexOf(STORY[14]) < order.indexOf(STORY[15]);
    expect(kept).toBe(expected.messages.length + Number(wasReplaced));
  }
});

test("a source's deletion erases the text for good, and a source keeps nothing about posts that it never had", async () => {
  const { workspace, store, dump } = await open();
  const source = { origin: { kind: "source", id: "live" } } as const;
  await store([post("a", "a secret")]);
  await store([deletion({ id: "a" }), deletion({ id: "other" }), post("r", "", { repostOf: "far" })], source);
  expect(await store([post("a", "a secret")], { origin: { kind: "import", id: "again" } })).toMatchObject({
    added: 0,
  });
  expect((await dump()).messages).toEqual([]);
  expect(await readHistories(graph, workspace, ["a", "other", "r", "far"])).toEqual([
    { id: "a", versions: [], removals: [{ kind: "deletion", origin: "source/live" }] },
  ]);
});

test("a row number that another file's message holds does not make a duplicate", async () => {
  const { store, dump } = await open();
  const second = post("1", "from the second file", { createdAt: createdAt + 1 }, { spareId: "spare" });
  await store([post("1", "from the first file", {}, { spareId: "unused" })]);
  expect(await store([second, second])).toMatchObject({ added: 1, duplicate: 1 });
  expect((await dump()).messages).toEqual(["1: from the first file", "spare: from the second file"]);
});

test("a failure alongside the batch leaves nothing of it", async () => {
  const { workspace, dump } = await open();
  const target = { workspace, origin: { kind: "source", id: "live" } } as const;
  await expect(
    storeBatch(graph, target, [post("a", "text")], () => Promise.reject(new Error("lost"))),
  ).rejects.toThrow("lost");
  expect((await dump()).messages).toEqual([]);
});

test("a message that is deleted between being found and being read is left out", async () => {
  const { workspace, store } = await open();
  await store([post("kept", "the ferry is late"), post("gone", "a secret")]);
  let hasRaced = false;
  const read = async (cypher: string, parameters) => {
    if (hasRaced || !cypher.includes("m.features")) return graph.read(cypher, parameters);
    hasRaced = true;
    await store([deletion({ id: "gone" })]);
    // What the statement gives when it had matched both before that commit.
    return graph.read(
      `UNWIND ['gone', 'kept'] AS id MATCH (m:Message|Absent {key: $workspace + '/' + id})
       ${cypher.slice(cypher.lastIndexOf("RETURN"))}`,
      { workspace },
    );
  };
  const ids: string[] = [];
  for await (const { message } of readInTimeOrder(
    { ...graph, read },
    workspace,
    { afterSeq: 0, throughSeq: 2 },
    10,
  ))
    ids.push(message.id);
  expect([hasRaced, ids]).toEqual([true, ["kept"]]);
});
