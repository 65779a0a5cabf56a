import { serialize } from "node:v8";
import { expect, test } from "vitest";
import { hour, type Line, lines } from "#test/support/scriptedDetector.ts";
import { TrackedRun } from "#test/support/trackedRun.ts";

const FIRE = "Fire closes port";
const FLOOD = "River floods town";
const idsOf = (some: { id: string }[]) => some.map(({ id }) => id);

test.each([
  ["larger", 3, 5, "b0"],
  ["older of two equals", 4, 4, "a0"],
])("in a join the %s keeps its id, whichever key the detector keeps", async (_, first, second, keeper) => {
  for (const join of [
    [1, 2],
    [2, 1],
  ] as [number, number][]) {
    const run = await new TrackedRun().feed(
      lines("a", first, 0, FIRE, { group: 1 }),
      lines("b", second, 1, FIRE, { group: 2 }),
    );
    const [kept, lost] = [keeper, keeper === "a0" ? "b0" : "a0"].map(run.view().eventOf);
    await run.feed(lines("c", 1, 2, FIRE, { join, group: join[1] }));
    const { events, eventOf, edges } = run.view();
    expect(["a0", "b0", "c0"].map(eventOf)).toEqual([kept, kept, kept]);
    expect(events.get(lost ?? "")).toMatchObject({ mergedInto: kept, messageCount: 0, status: "ended" });
    expect([...edges]).toContainEqual(expect.stringMatching(`^merges ${lost} \\d+ ${kept} `));
    expect(run.changes.memberships).toHaveLength(first + second + 1);
  }
});

test.each([
  [4, 1],
  [3, 0],
])("%i messages that leave together make %i split", async (count, splits) => {
  const fire = lines("a", 10, 0, FIRE, { group: 1 });
  const leavers = lines("b", count, 1, FLOOD, { group: 1 });
  const run = await new TrackedRun().feed(
    fire,
    leavers,
    lines("c", 1, 2, FLOOD, { move: { ids: idsOf(leavers), group: 2 } }),
  );
  const { eventOf, edges } = run.view();
  expect(eventOf("a0")).toBe(run.view(hour(0.5)).eventOf("a0"));
  const edge = `splits ${eventOf("a0")} ${hour(0)} ${eventOf("b0")} ${hour(1)}`;
  expect([...edges]).toEqual(Array(splits).fill(edge));
});

test("an event that loses every message has merged, or if most became chatter, ended", async () => {
  const [a, b] = [lines("a", 5, 0, FIRE, { group: 1 }), lines("b", 5, 0.5, FLOOD, { group: 2 })];
  const run = await new TrackedRun().feed([...a, ...b]);
  const [fire, flood] = ["a0", "b0"].map((id) => run.view().eventOf(id) ?? "");
  await run.feed([
    ...lines("c", 1, 1, FIRE, { move: { ids: idsOf(a), group: 3 } }),
    ...lines("d", 1, 1.5, FIRE, { move: { ids: idsOf(b.slice(1)), group: null } }),
    ...lines("e", 1, 1.51, FIRE, { move: { ids: ["b0"], group: 3 } }),
  ]);
  const { events, eventOf } = run.view();
  expect(events.get(fire)).toMatchObject({ mergedInto: eventOf("a0"), messageCount: 0 });
  expect(events.get(flood)).toMatchObject({ mergedInto: null, messageCount: 0, status: "ended" });
});

test.each([5, 200])(
  "a message %i hours late gets a stage in its own slot, between the others",
  async (hours) => {
    const run = await new TrackedRun().feed(
      lines("a", 2, 0, FIRE, { group: 1 }),
      lines("b", 2, 2, "Fire injures sailors", { group: 1 }),
      lines("chat", 1, hours, "Good night"),
    );
    const id = run.view().eventOf("a0");
    const newKeywordsAt = (hours: number, asOf?: number) =>
      run.view(asOf).stages.get(`${id} ${hour(hours)}`)?.newKeywords;
    await run.feed(lines("late", 1, 1, "Sailors flee fire", { group: 1 }));
    expect([0, 1, 2].map((hours) => newKeywordsAt(hours))).toEqual([
      ["Fire", "closes", "port"],
      ["Sailors", "flee"],
      ["injures"],
    ]);
    expect(run.view().edges).toEqual(
      new Set([0, 1].map((from) => `continues ${id} ${hour(from)} ${id} ${hour(from + 1)}`)),
    );
    expect(newKeywordsAt(2, hour(hours))).toEqual(["injures", "sailors"]);
    expect(run.view(hour(hours)).eventOf("late0")).toBeNull();
  },
);

test("an event emerges, grows, holds, fades and ends in a silent stream, and revives under its id", async () => {
  const volumes = [2, 2, 2, 20, 20, 20, 20, 20, 20];
  const run = await new TrackedRun().feed(
    volumes.flatMap((count, hours) => lines(`h${hours}_`, count, hours, FIRE, { group: 1 })),
    lines("again", 9, 500, FIRE, { group: 1 }),
  );
  const statuses = [1, 4, 9, 12, 20, 21, 501].map(
    (hours) => run.factsAround("h0_0", hour(hours) - 1)?.status,
  );
  expect(statuses).toEqual(["emerging", "growing", "steady", "fading", "fading", "ended", "growing"]);
  expect(run.view().events.size).toBe(1);
});

test.each([
  [5, 200, 0, "fading"],
  [20, 200, 0, "fading"],
  [5, 10, 0, "steady"],
  [60, 200, 1, "growing"],
  [60, 200, 2, "fading"],
])(
  "with %d messages a day after a peak of %d, %d hours on an event is %s",
  async (count, peak, wait, status) => {
    // Other talk keeps the clock going, or the later messages would be strays.
    const talk = (hours) => lines(`other${hours}_`, 6, hours, "Chess final", { group: 2 });
    const run = await new TrackedRun().feed(
      lines("peak", peak, 0, FIRE, { group: 1 }),
      [4, 8, 12, 16, 20, 23].flatMap(talk),
      lines("later", count, 24, FIRE, { group: 1 }),
      talk(24.5 + wait),
    );
    expect(run.factsAround("peak0").status).toBe(status);
  },
);

test("two messages of a story make a sub-story, which follows its event through a merge", async () => {
  const run = await new TrackedRun().feed([
    ...lines("a", 20, 0, FIRE, { group: 1, subgroup: 1 }),
    ...lines("b", 12, 0.2, FLOOD, { group: 1, subgroup: 2 }),
    ...lines("c", 1, 0.4, "Mayor resigns", { group: 1, subgroup: 3 }),
    ...lines("d", 60, 0.6, "Storm hits coast", { group: 2, subgroup: 4 }),
  ]);
  const substories = () =>
    [...run.view().events.values()].flatMap(({ parentId, messageCount }) =>
      parentId ? { parentId, messageCount } : [],
    );
  const under = (id: string) =>
    [20, 12, 60].map((messageCount) => ({
      parentId: run.view().eventOf(messageCount < 60 ? id : "d0"),
      messageCount,
    }));
  expect(substories()).toEqual(under("a0"));
  await run.feed(lines("e", 6, 100, "Good night"), lines("f", 6, 200, FIRE, { join: [1, 2] }));
  expect(substories()).toEqual(under("d0"));
});

test("reposts fold into their original even when cut short, and each language has its first message", async () => {
  const run = await new TrackedRun().feed([
    ...lines("fr", 2, 1, "Un incendie ferme le port", { group: 1, lang: "fr" }),
    ...lines("en", 1, 0, FIRE, { group: 1 }),
    ...lines("rt", 9, 2, "RT @a: Fire clo", { group: 1, repostOf: "en0" }),
  ]);
  expect(run.factsAround("en0")).toMatchObject({
    distinctMessageCount: 3,
    isPasted: false,
    languages: [
      { language: "en", messageCount: 10, firstMessageId: "en0", firstAt: hour(0) },
      { language: "fr", messageCount: 2, firstMessageId: "fr0", firstAt: hour(1) },
    ],
  });
});

test("thirty accounts pasting a slogan, or one account posting thirty times, rank below a small real story", async () => {
  const run = await new TrackedRun().feed([
    ...lines("paste", 30, 0, "", { group: 1, text: "Vote Alden for a brighter tomorrow" }),
    ...lines("bot", 30, 0.2, "Buy cheap tickets", { group: 2, author: "bot" }),
    ...[0, 3, 6, 9].flatMap((hours) => lines(`real${hours}`, 1, hours, `${FIRE} ${hours}`, { group: 3 })),
  ]);
  const [paste, bot, real] = ["paste0", "bot0", "real00"].map((id) => run.factsAround(id));
  expect([paste, bot, real].map((facts) => facts?.isPasted)).toEqual([true, false, false]);
  expect(real?.score).toBeGreaterThan(Math.max(paste?.score ?? 0, bot?.score ?? 0));
});

test("a source is an account with words of its own, or one that is credited", async () => {
  const headline = "Fire closes the main ferry terminal at Port Alden";
  const told: Partial<Line>[] = [
    { text: headline, author: "desk" },
    { text: `RT @desk: ${headline}`, repostOf: "m0" },
    { text: headline },
    { text: `${headline} - Alden Weekly` },
    { text: "Crews reach the terminal fire", author: "Desk" },
    { text: "Grim: terminal ablaze, via @desk" },
    { text: "Is the terminal fire out?", replyTo: "m0" },
    { text: "@desk any word on the fire?" },
    { text: "Flames are pouring out of the terminal roof" },
    { text: "RT @coastguard: Terminal fire, keep clear", repostOf: "missing" },
  ];
  const script = lines("m", told.length, 0, "", { group: 1 }).map((line, index) => ({
    ...line,
    ...told[index],
  }));
  expect((await new TrackedRun().feed(script)).factsAround("m0")?.sourceCount).toBe(3);
  const anonymous = script
    .slice(1, 4)
    .concat(script.slice(6))
    .map((line) => ({ ...line, author: undefined }));
  expect((await new TrackedRun().feed(anonymous)).factsAround("m1")?.sourceCount).toBe(3);
});

test("the state does not grow with the events that have been retired", async () => {
  const day = (number: number) =>
    lines(`d${1000 + number}_`, 20, number * 24, FIRE, { group: number, retire: number - 1 });
  const days = (from: number, count: number) =>
    Array.from({ length: count }, (_, index) => day(from + index)).flat();
  const run = await new TrackedRun().feed(days(0, 10));
  const size = serialize(run.state?.tracker).length;
  await run.feed(days(10, 90));
  expect(run.view().events.size).toBe(100);
  expect(serialize(run.state?.tracker).length).toBeLessThan(size * 1.1);
});

test("a much reposted event's sources are counted exactly, however little a new text adds to its size", async () => {
  const text = "Fire closes the port of Alden as crews battle warehouse blaze";
  const copies = lines("a", 300, 0, FIRE, { group: 1, text });
  const nearCopy = lines("b", 1, 0.2, FIRE, { group: 1, text: `${text} - Harbour Times` });
  const run = await new TrackedRun().feed(copies, nearCopy);
  expect(run.factsAround("a0")).toMatchObject({ messageCount: 301, distinctMessageCount: 2, sourceCount: 1 });
});

test("a story that a dense stream has pushed out of the window keeps no message, and its history is the same", async () => {
  const follow = async (isDense: boolean) => {
    const run = await new TrackedRun().feed(
      lines("story", 10, 0, FIRE, { group: 1, subgroup: 1 }),
      lines("larger", 20, 0.2, FLOOD, { group: 2 }),
    );
    const storyId = run.view().storyOf("story0");
    if (isDense) run.state.tracker.position.window.shift();
    await run.feed(lines("next", 1, 0.5, FIRE, { group: 1 }));
    const held = serialize(run.state.tracker.events.get(storyId));
    await run.feed(lines("merge", 9, 3, FIRE, { join: [1, 2], group: 2 }), lines("last", 9, 20, FLOOD));
    return { held, history: run.changes.events.filter(({ eventId }) => eventId === storyId) };
  };
  const [usual, dense] = [await follow(false), await follow(true)];
  expect([usual, dense].map(({ held }) => held.includes("story_author5"))).toEqual([true, false]);
  expect(dense.history).toEqual(usual.history);
  expect(dense.history.map(({ facts }) => facts.status)).toEqual(["emerging", "fading", "ended"]);
  expect(new Set(dense.history.map(({ facts }) => facts.parentId)).size).toBe(2);
});
