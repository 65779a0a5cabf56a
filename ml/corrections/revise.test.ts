import fc from "fast-check";
import { expect, test } from "vitest";
import { randomScript } from "#test/support/randomScript.ts";
import { lines } from "#test/support/scriptedDetector.ts";
import type { GivenBinding } from "#test/support/trackedRun.ts";
import { TrackedRun } from "#test/support/trackedRun.ts";

const RUNS = { numRuns: Number(process.env.REVISE_RUNS ?? 20) };
const choices = fc.array(fc.tuple(fc.nat(12), fc.nat(999), fc.nat(999)), { minLength: 1, maxLength: 6 });

function chooseBinding(run: TrackedRun, name: string, [kind, a, b]: number[]): GivenBinding {
  if (kind > 6) return chooseStoryBinding(run, name, [kind - 7, a, b]) ?? chooseBinding(run, name, [0, a, b]);
  const { eventOf } = run.view();
  const ids = run.script.map(({ id }) => id);
  const placed = ids.filter((id) => eventOf(id) !== null);
  const [eventId, otherId] = [a, b].map((pick) => eventOf(placed[pick % placed.length]));
  const mute: GivenBinding = {
    request: { kind: "mute", author: `author${a % 17}` },
    subjectId: null,
    targetId: null,
  };
  if (eventId === null || otherId === null || otherId.startsWith("split")) return mute;
  const messageId = ids[a % ids.length];
  const messageIds = placed.filter((id) => eventOf(id) === eventId).slice(0, 1 + (b % 9));
  const merge: GivenBinding = {
    request: { kind: "merge", eventId, intoEventId: otherId },
    subjectId: eventId,
    targetId: otherId,
  };
  const bindings: GivenBinding[] = [
    mute,
    merge,
    merge,
    { request: { kind: "rename", eventId, title: name }, subjectId: eventId, targetId: null },
    toSplit(run, name, eventId, messageIds),
    { request: { kind: "move", messageId, toEventId: otherId }, subjectId: null, targetId: otherId },
    { request: { kind: "move", messageId, toEventId: null }, subjectId: null, targetId: null },
  ];
  return bindings[kind];
}

function chooseStoryBinding(run: TrackedRun, name: string, [kind, a, b]: number[]): GivenBinding | undefined {
  const { eventOf, storyOf, memberships } = run.view();
  const ids = run.script.map(({ id }) => id);
  const told = ids.filter(
    (id) => storyOf(id) !== null && ![eventOf(id), storyOf(id)].some((each) => each.startsWith("split")),
  );
  const member = told[a % told.length];
  if (member === undefined) return undefined;
  const [storyId, homeId] = [storyOf(member), memberships.get(member).membership.eventId];
  const neighbours = ids.filter((id) => eventOf(id) === eventOf(member) && storyOf(id) !== null);
  const otherId = storyOf(neighbours[b % neighbours.length]);
  const messageIds = ids.filter((id) => storyOf(id) === storyId).slice(0, 1 + (b % 4));
  const messageId = ids[b % ids.length];
  const merge: GivenBinding = {
    request: { kind: "merge", eventId: otherId, intoEventId: storyId },
    subjectId: otherId,
    targetId: storyId,
    homeId,
  };
  const bindings: GivenBinding[] = [
    merge,
    merge,
    { ...toSplit(run, name, storyId, messageIds), homeId },
    { ...toSplit(run, name, storyId, messageIds), homeId },
    { request: { kind: "move", messageId, toEventId: storyId }, subjectId: null, targetId: storyId, homeId },
    toVerdict(storyId),
  ];
  return bindings[kind];
}

/** Its rule takes the later copies of the messages along, and nothing else. */
function toSplit(run: TrackedRun, name: string, eventId: string, messageIds: string[]): GivenBinding {
  const { memberships, eventOf, storyOf } = run.view();
  const foldKeys = messageIds.map((id) => memberships.get(id).foldKey);
  const copyIds = run.script.flatMap(({ id }) =>
    [eventOf(id), storyOf(id)].includes(eventId) && foldKeys.includes(memberships.get(id).foldKey) ? id : [],
  );
  return {
    request: { kind: "split", eventId, messageIds: copyIds },
    rule: { weights: {}, threshold: 1, exceptions: Object.fromEntries(foldKeys.map((key) => [key, true])) },
    subjectId: eventId,
    targetId: `split ${name}`,
    sourceIds: [eventId],
  };
}

function toVerdict(eventId: string): GivenBinding {
  return {
    request: { kind: "verdict", eventId, verdict: "false", note: null },
    subjectId: eventId,
    targetId: null,
  };
}

/** Every event and story counts exactly its messages, and a story's are all in its event. */
function expectSound(run: TrackedRun): void {
  const { events, eventOf, storyOf } = run.view();
  const ids = run.script.map(({ id }) => id);
  for (const [eventId, { messageCount, parentId }] of events) {
    const members = ids.filter((id) => (parentId === null ? eventOf : storyOf)(id) === eventId);
    expect(messageCount, eventId).toBe(members.length);
    if (parentId !== null)
      expect(
        members.filter((id) => eventOf(id) !== parentId),
        eventId,
      ).toEqual([]);
  }
}

async function applyAll(run: TrackedRun, picks: number[][]): Promise<string[]> {
  for (const [index, pick] of picks.entries()) {
    await run.revise(`c${index}`, chooseBinding(run, `c${index}`, pick));
    expectSound(run);
  }
  return picks.map((_, index) => `c${index}`);
}

function shown(run: TrackedRun) {
  const { events, stages, memberships, edges } = run.view();
  return {
    events: new Map([...events].filter(([, { messageCount }]) => messageCount > 0)),
    pointers: new Map(
      [...events].flatMap(([id, { mergedInto }]) => (mergedInto ? [[id, mergedInto] as const] : [])),
    ),
    memberships: new Map(
      [...memberships].flatMap(([id, { membership, overruled }]) =>
        membership || overruled ? [[id, { membership, overruled }] as const] : [],
      ),
    ),
    // A stage that late messages reopened only estimates its authors and words, and a correction counts them anew.
    stages: new Map([...stages].map(([key, { messageCount }]) => [key, messageCount])),
    edges,
  };
}

test("undoing corrections restores every event, title, stage, edge and membership", () =>
  fc.assert(
    fc.asyncProperty(randomScript, choices, async (pieces, picks) => {
      const run = await new TrackedRun().feed(...pieces);
      const before = shown(run);
      for (const id of (await applyAll(run, picks)).reverse()) await run.revise(id, null);
      expect(shown(run)).toEqual(before);
    }),
    RUNS,
  ));

test("after more messages and undos in any order, the events are those of a run that was never corrected", () =>
  fc.assert(
    fc.asyncProperty(randomScript, choices, fc.boolean(), async (pieces, picks, isReversed) => {
      const half = pieces.length >> 1;
      const corrected = await new TrackedRun().feed(...pieces.slice(0, half));
      const ids = await applyAll(corrected, picks);
      expectSound(await corrected.feed(...pieces.slice(half)));
      for (const id of isReversed ? ids.reverse() : ids) {
        await corrected.revise(id, null);
        expectSound(corrected);
      }
      const uncorrected = await new TrackedRun().feed(...pieces);
      const [actual, expected] = [corrected, uncorrected].map((run) => {
        const { events, edges, pointers, ...rest } = shown(run);
        const follow = (id: string): string => (pointers.has(id) ? follow(pointers.get(id)) : id);
        // Which of two equally good titles holds depends on which came first.
        return {
          ...rest,
          // The stories that corrections made, and that merged meanwhile, are left over without messages.
          successors: [...uncorrected.view().events.keys()].map(follow),
          events: new Map(
            [...events].map(([id, facts]) => [id, { ...facts, title: "", titleMessageId: "" }]),
          ),
        };
      });
      expect(actual).toEqual(expected);
    }),
    RUNS,
  ));

test("a join by the detector does not update an analyst's merge round, and is what remains after the undo", async () => {
  const run = await new TrackedRun().feed(
    lines("a", 9, 0, "Fire", { group: 1 }),
    lines("b", 3, 1, "Blaze", { group: 2 }),
  );
  const [large, small] = ["a0", "b0"].map((id) => run.view().eventOf(id) ?? "");
  await run.revise("dismiss", {
    request: { kind: "dismiss", eventId: large },
    subjectId: large,
    targetId: null,
  });
  const request = { kind: "merge", eventId: large, intoEventId: small } as const;
  await run.revise("merge", { request, subjectId: large, targetId: small });
  await run.feed(lines("c", 1, 2, "Fire", { join: [2, 1], group: 1 }));
  expect(run.view().events.get(small)).toMatchObject({ messageCount: 13, review: null });
  await run.revise("merge", null);
  expect(run.view().events.get(large)).toMatchObject({ messageCount: 13, review: "dismissed" });
  expect([...run.view().edges].filter((edge) => edge.startsWith("merges"))).toEqual([
    expect.stringContaining(`merges ${small}`),
  ]);
});

const RUMOUR = "Gunman seen at the Alden mall";
const DENIAL = "Police say nobody fired a shot downtown";
const idsOf = (name: string, count: number) => lines(name, count, 0, "").map(({ id }) => id);

test.each([
  { judged: 9, other: 3, keeper: 1, holds: true },
  { judged: 9, other: 3, keeper: 2, holds: true },
  { judged: 3, other: 9, keeper: 1, holds: false },
  { judged: 3, other: 9, keeper: 2, holds: false },
])("a verdict on $judged messages that the detector merges with $other holds: $holds", async (given) => {
  const { judged, other, keeper, holds } = given;
  const run = await new TrackedRun().feed([
    ...lines("a", judged, 0, RUMOUR, { group: 1, subgroup: 1 }),
    ...lines("b", other, 0.1, DENIAL, { group: 1, subgroup: 2 }),
  ]);
  const story = () => run.view().events.get(run.view().storyOf("a0"));
  const { title } = story();
  await run.revise("verdict", toVerdict(run.view().storyOf("a0")));
  const ids = keeper === 1 ? idsOf("b", other) : idsOf("a", judged);
  await run.feed(lines("c", 1, 1, "Good night", { move: { ids, group: 1, subgroup: keeper } }));
  expect(story()).toMatchObject({ messageCount: 12, verdict: holds ? "false" : null });
  expect(run.state.tracker.overlay.applied.get("verdict").skipped).toBe(holds ? null : "event_differs");

  // However many say otherwise from now on, the verdict stands beside the wording that was judged.
  await run.feed(lines("d", 60, 2, DENIAL, { group: 1, subgroup: keeper }));
  expect(story().title).toEqual(holds ? title : expect.stringContaining(DENIAL));
  await run.revise("verdict", null);
  expect(story().verdict).toBeNull();
});

test("a story that an analyst has added to stays in its event, and leaves with the undo", async () => {
  const run = await new TrackedRun().feed([
    ...lines("a", 4, 0, RUMOUR, { group: 1, subgroup: 1 }),
    ...lines("b", 4, 0.1, DENIAL, { group: 1, subgroup: 2 }),
    ...lines("c", 4, 0.2, "River floods the old town", { group: 2, subgroup: 3 }),
  ]);
  const [homeId, storyId, floodId] = [
    run.view().eventOf("a0"),
    run.view().storyOf("a0"),
    run.view().eventOf("c0"),
  ];
  const request = { kind: "move", messageId: "b0", toEventId: storyId } as const;
  await run.revise("move", { request, subjectId: null, targetId: storyId, homeId });
  await run.feed(lines("d", 1, 1, "Good night", { move: { ids: idsOf("a", 4), group: 2, subgroup: 1 } }));
  expect(run.view().events.get(storyId)).toMatchObject({ parentId: homeId, messageCount: 5 });
  await run.revise("move", null);
  expect(run.view().events.get(storyId)).toMatchObject({ parentId: floodId, messageCount: 4 });
});

test("an event that was split off has the stories of its messages, which grow and merge with their originals", async () => {
  const run = await new TrackedRun().feed([
    ...lines("a", 4, 0, RUMOUR, { group: 1, subgroup: 1 }),
    ...lines("b", 3, 0.1, DENIAL, { group: 1, subgroup: 2 }),
    ...lines("c", 4, 0.2, "River floods the old town", { group: 1, subgroup: 3 }),
  ]);
  await run.revise(
    "split",
    toSplit(run, "off", run.view().eventOf("a0"), [...idsOf("a", 4), ...idsOf("b", 3)]),
  );
  const sizes = () =>
    [...run.view().events.values()].flatMap(({ parentId, messageCount }) =>
      parentId === "split off" && messageCount > 0 ? messageCount : [],
    );
  expect(sizes()).toEqual([4, 3]);
  const storyId = run.view().storyOf("b0");
  await run.feed(lines("copy", 2, 1, RUMOUR, { group: 1, subgroup: 1 }));
  expect(sizes()).toEqual([6, 3]);
  await run.feed(lines("d", 1, 2, "Good night", { move: { ids: idsOf("b", 3), group: 1, subgroup: 1 } }));
  expect(sizes()).toEqual([9]);
  expect(run.view().events.get(storyId).mergedInto).toBe(run.view().storyOf("a0"));
});

const mute = (author: string): GivenBinding => ({
  request: { kind: "mute", author },
  subjectId: null,
  targetId: null,
});

test("a story whose messages are all muted can still grow after it has taken in another", async () => {
  const run = await new TrackedRun().feed(lines("first", 4, 0, "Fire", { group: 1 }));
  await run.revise("mute", mute("bot"));
  await run.feed(
    lines("a", 2, 1, RUMOUR, { group: 1, subgroup: 1, author: "bot" }),
    lines("b", 2, 2, DENIAL, { group: 1, subgroup: 2, author: "bot" }),
    lines("c", 1, 3, "Good night", { move: { ids: idsOf("a", 2), group: 1, subgroup: 2 } }),
    lines("d", 3, 4, DENIAL, { group: 1, subgroup: 2 }),
  );
  expect(run.view().events.get(run.view().storyOf("d0"))).toMatchObject({ messageCount: 3 });
});

test("a story that an undo brings back with only its old messages can still grow", async () => {
  const run = await new TrackedRun().feed(lines("first", 4, 0, "Fire", { group: 1 }));
  for (const author of ["bot", "troll"]) await run.revise(author, mute(author));
  const told = (name: string, hours: number, author: string) =>
    lines(name, 6, hours, RUMOUR, { group: 1, subgroup: 1, author });
  await run.feed(told("a", 1, "bot"), told("b", 40, "troll"), told("c", 80, "troll"));
  expect(run.state.tracker.windowById.has("a0")).toBe(false);
  await run.revise("bot", null);
  await run.feed(told("d", 81, "witness"));
  expect(run.view().events.get(run.view().storyOf("d0"))).toMatchObject({ messageCount: 12 });
});
