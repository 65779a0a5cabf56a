import { deserialize, serialize } from "node:v8";
import { sort } from "d3-array";
import { expect, test } from "vitest";
import { type RunState, step } from "#ml/step.ts";
import { summariseDetection } from "#pipeline/detect/inMemory.ts";
import { buildSnapshot } from "#pipeline/snapshot/build.ts";
import type { AnalysedMessage } from "#schema/analysis.ts";
import { noChanges } from "#schema/changes.ts";
import { inBatches } from "#schema/helpers.ts";
import type { Granularity } from "#schema/run.ts";
import { inventedTexts, posted } from "#test/support/inventedStream.ts";
import { createGraphDetector } from "./graphDetector.ts";
import type { GraphState } from "./state.ts";

/** Feeds the pieces in turn, with the state saved and read back between them. */
async function run(pieces: AnalysedMessage[][], granularity: Granularity = "normal") {
  const history = noChanges();
  let saved: RunState | null = null;
  for (const piece of pieces) {
    const { state, changes } = await step(createGraphDetector(granularity), saved, buildSnapshot(piece));
    saved = deserialize(serialize(state));
    history.events.push(...changes.events);
    history.memberships.push(...changes.memberships);
    history.evolution.push(...changes.evolution);
  }
  const ids = pieces.flat().map(({ message }) => message.id);
  const { eventOf, events } = summariseDetection(ids, history);
  /** The event, or null, that holds at least nine in ten of a set of messages. */
  const home = (name: string) => {
    const found = ids.filter((id) => id.replace(/\d+$/, "") === name).map((id) => eventOf.get(id));
    const most = found.find((event) => found.filter((other) => other === event).length >= 0.9 * found.length);
    expect(most, `one home for ${name}`).not.toBeUndefined();
    return most;
  };
  const reasonOf = (id: string) =>
    history.memberships.findLast(({ messageId }) => messageId === id)?.membership?.reason;
  return { history, eventOf, events, home, reasonOf, state: saved?.detector as GraphState };
}

const FIRE = ["warehouse", "blaze", "firefighters", "smoke"];
const VOTE = ["senate", "budget", "ballot", "amendment"];
const fire = (from = 2, name = "fire", seed = 1) =>
  posted(name, inventedTexts(40, FIRE, seed), { from, hours: 3 });
const vote = (from = 4) => posted("vote", inventedTexts(40, VOTE, 2), { from, hours: 3 });
const chatter = (count: number, hours: number) => posted("chat", inventedTexts(count, [], 3), { hours });
const SLOGAN = "Brighten every morning with Glimvo vitamin drops, shipped free worldwide";

test("two events are found among five times as much chatter, which is in none", async () => {
  const { home } = await run([[...fire(), ...vote(), ...chatter(400, 10)]]);
  expect(new Set([home("fire"), home("vote"), null]).size).toBe(3);
  expect(home("chat")).toBeNull();
});

test("chatter that opens a stream does not snowball into the first event", async () => {
  const event = posted("vote", inventedTexts(60, VOTE, 2), { from: 2, hours: 3 });
  const { home } = await run([[...event, ...posted("chat", inventedTexts(400, [], 7), { hours: 10 })]]);
  expect([home("vote") === null, home("chat")]).toEqual([false, null]);
});

test("chatter alone gives next to no event", async () => {
  const { eventOf } = await run([chatter(2000, 20)]);
  expect([...eventOf.values()].filter((event) => event !== null).length).toBeLessThan(20);
});

test("a hashtag on every message joins nothing", async () => {
  const tagged = (words: string[], seed: number) =>
    inventedTexts(150, words, seed).map((text) => `${text} #BreakingNews`);
  const { home } = await run([[...posted("fire", tagged(FIRE, 1)), ...posted("vote", tagged(VOTE, 2))]]);
  expect(new Set([home("fire"), home("vote"), null]).size).toBe(3);
});

test("a late message finds its event", async () => {
  const late = posted("late", ["Smoke from the warehouse blaze drives firefighters back"], { from: 3 });
  const { home } = await run([[...fire(), ...vote(30)], late]);
  expect(home("late")).toBe(home("fire"));
  expect(home("late")).not.toBeNull();
});

test("an event revives under its id after ten quiet days, and is forgotten after sixty", async () => {
  const days = (count: number) => [fire(), vote(count * 24 - 9), fire(count * 24, "again", 5)];
  const [soon, muchLater] = [await run(days(10)), await run(days(60))];
  expect(soon.home("again")).toBe(soon.home("fire"));
  expect(muchLater.home("again")).not.toBe(muchLater.home("fire"));
  const slots = [...muchLater.state.groups.values()].map(({ grewAt }) => grewAt.slot);
  expect(Math.max(...slots) - Math.min(...slots)).toBeLessThan(24);
});

test("a year later, a like event is found afresh among chatter", async () => {
  const year = 365 * 24;
  const later = posted("noise", inventedTexts(400, [], 6), { from: year, hours: 10 });
  const { home } = await run([
    [...fire(), ...chatter(400, 10)],
    [...fire(year + 2, "again", 5), ...later],
  ]);
  expect(new Set([home("fire"), home("again"), null]).size).toBe(3);
});

test("a message reposted for longer than the window stays one event", async () => {
  const reposts = posted("repost", Array(100).fill({ text: SLOGAN, repostOf: "absent" }), { hours: 200 });
  expect((await run([reposts])).home("repost")).not.toBeNull();
});

test("late messages find an event that has left the window", async () => {
  const late = posted("late", inventedTexts(5, FIRE, 7), { from: 3 });
  const { home } = await run([[...fire(), ...vote(200)], late]);
  expect(home("late")).toBe(home("fire"));
});

test("a backfill, which leaves the clock standing, still gets its revisits", async () => {
  const { state } = await run([vote(100), chatter(5000, 20)]);
  const pending = [...state.revisits.values()].flat();
  // A story is given three, and the backfill's first has had one by now.
  expect(pending.filter((arrival) => arrival === 40)).toHaveLength(2);
});

test("an unrelated event that starts beside a large one is no split from it", async () => {
  const large = posted("large", inventedTexts(300, FIRE, 1), { hours: 10 });
  const { home, history, events } = await run([
    [...large, ...posted("vote", inventedTexts(40, VOTE, 2), { from: 2, hours: 8 })],
  ]);
  expect(home("vote")).not.toBe(home("large"));
  const ofEvents = history.evolution.filter(({ from }) => events.get(from.eventId)?.parentId === null);
  expect(new Set(ofEvents.map(({ kind }) => kind))).toEqual(new Set(["continues"]));
});

test("only the window's posts are kept", async () => {
  const { state } = await run([chatter(1200, 600)]);
  expect(state.posts.size).toBeLessThanOrEqual(2 * 74);
  expect([state.postById.size, state.postByCopyKey.size]).toEqual([state.posts.size, state.posts.size]);
  expect(
    [...state.groups.values()].filter(({ clusters, isEvent }) => clusters.size === 0 && !isEvent),
  ).toEqual([]);
});

test("reposts, copies and brief replies go with their post, and say so", async () => {
  const [{ message: original }] = fire();
  const echoes = posted(
    "echo",
    [
      { text: "RT cut sho…", repostOf: original.id },
      `${original.text.toUpperCase()}!`,
      { text: "Oh no", replyTo: original.id },
    ],
    { from: 3 },
  );
  const { home, reasonOf } = await run([[...fire(), ...vote(), ...echoes]]);
  expect(home("echo")).toBe(home("fire"));
  expect(["echo0", "echo1", "echo2"].map(reasonOf)).toMatchObject(
    ["repost", "copy", "reply"].map((kind) => ({ kind, viaMessageId: original.id })),
  );
});

test("a long reply stays with its parent's event, unless it is about another", async () => {
  const quarrel =
    "Picking quarrels online is childish, mate, so kindly mind your manners and apologise tonight";
  const replies = (name: string, texts: string[]) =>
    posted(
      name,
      texts.map((text) => ({ text, replyTo: "fire0" })),
      { from: 7 },
    );
  const { home } = await run([
    [
      ...fire(),
      ...vote(),
      ...replies("quarrel", [quarrel]),
      ...replies("aside", [`${quarrel} ${VOTE.join(" ")}`]),
    ],
  ]);
  expect([home("quarrel"), home("aside")]).toEqual([home("fire"), home("vote")]);
});

test("a few replies to each other are no event, though the same texts alone are", async () => {
  const texts = inventedTexts(6, VOTE, 2);
  const thread = texts.map((text, index) => ({
    text,
    author: `talker${index % 3}`,
    replyTo: `talk${index - 1}`,
  }));
  expect((await run([[...fire(), ...posted("talk", thread, { from: 6 })]])).home("talk")).toBeNull();
  expect((await run([[...fire(), ...posted("talk", texts, { from: 6 })]])).home("talk")).not.toBeNull();
});

test("an event shows within a minute of its third message, not at the end of the hour", async () => {
  const messages = posted("fire", inventedTexts(30, FIRE, 1));
  const { history } = await run([messages]);
  expect(history.events[0].knownFrom).toBe(messages[2].message.createdAt);
});

test("a minute that live batches cut in several gives the same events", async () => {
  const dense = [FIRE, VOTE].flatMap((words, index) =>
    posted(index ? "vote" : "fire", inventedTexts(30, words, index + 1), { hours: 0.05 }),
  );
  const { home } = await run(
    inBatches(
      sort(dense, ({ message }) => message.createdAt),
      4,
    ),
  );
  expect(new Set([home("fire"), home("vote"), null]).size).toBe(3);
});

test("a member's reason names a neighbour in its event, and the terms that they all share", async () => {
  const extra = posted("extra", ["A quokka watched the warehouse blaze"], { from: 4 });
  const { reasonOf } = await run([[...fire(), ...vote(), ...extra]]);
  const reason = reasonOf("extra0");
  expect(reason?.viaMessageId).toMatch(/^fire/);
  expect(reason?.sharedTerms.toSorted()).toEqual(["blaze", "warehouse"]);
});

test("thirty accounts pasting a slogan are flagged and rank below a real story", async () => {
  const story = posted("fire", inventedTexts(12, FIRE, 1));
  const { home, events } = await run([
    [...story, ...posted("slogan", Array(30).fill(SLOGAN)), ...chatter(60, 3)],
  ]);
  const [real, pasted] = [home("fire"), home("slogan")].map((id) => events.get(id as string));
  expect([real?.isPasted, pasted?.isPasted]).toEqual([false, true]);
  expect(real?.score).toBeGreaterThan(pasted?.score as number);
});

test("two events that turn out to be one merge, and the first id leads to the other", async () => {
  const both = posted("both", inventedTexts(80, [...FIRE, ...VOTE], 4), { from: 8, hours: 4 });
  const [before, after] = [await run([[...fire(), ...vote()]]), await run([[...fire(), ...vote()], both])];
  expect(before.home("fire")).not.toBe(before.home("vote"));
  expect([after.home("fire"), after.home("vote")]).toEqual([after.home("both"), after.home("both")]);
  const successors = [before.home("fire"), before.home("vote")].map(
    (id) => after.events.get(id as string)?.mergedInto ?? id,
  );
  expect(successors).toEqual([after.home("both"), after.home("both")]);
});

test("a thread that goes its own way splits off", async () => {
  const start = posted("start", inventedTexts(8, [...FIRE.slice(0, 3), ...VOTE], 4), { from: 5 });
  const { home, history } = await run([[...fire(), ...start, ...vote(7)]]);
  expect(home("vote")).not.toBe(home("fire"));
  const splits = history.evolution.filter(({ kind }) => kind === "splits");
  expect(splits).toMatchObject([{ from: { eventId: home("fire") }, to: { eventId: home("vote") } }]);
});

test("granularity decides whether two related stories are one event", async () => {
  const related = posted("related", inventedTexts(40, [...FIRE.slice(0, 2), ...VOTE], 2), {
    from: 2,
    hours: 3,
  });
  const isOne = async (granularity: Granularity) => {
    const { home } = await run([[...fire(), ...related]], granularity);
    return home("fire") === home("related");
  };
  expect([await isOne("fine"), await isOne("broad")]).toEqual([false, true]);
});

test("messages with no words at all are in no event", async () => {
  const { eventOf } = await run([posted("bare", ["😀", "…", "https://example.org/a", "the", "!!"])]);
  expect(new Set(eventOf.values())).toEqual(new Set([null]));
});
