import { serialize } from "node:v8";
import fc from "fast-check";
import { expect, test } from "vitest";
import type { Tracker } from "#ml/tracker/state.ts";
import { findSource } from "#schema/credits.ts";
import { floorToSlot } from "#schema/time.ts";
import { randomScript } from "#test/support/randomScript.ts";
import { type Line, lines, snapshotOf } from "#test/support/scriptedDetector.ts";
import { TrackedRun } from "#test/support/trackedRun.ts";
import { cutIntoCommits } from "./commits.ts";
import { findUnaccounted, type TrackedWithdrawal, withdraw } from "./withdraw.ts";

const NOTHING = { facts: new Map(), memberships: new Map(), messages: snapshotOf([]) };

function toRemovals(run: TrackedRun, removed: Line[]): TrackedWithdrawal[] {
  const { memberships } = run.view();
  return removed.map(({ id, createdAt, text, author = null, lang = "und" }) => ({
    kind: "removed",
    id,
    createdAt,
    author,
    language: lang,
    source: findSource({ text, author }),
    stored: run.state?.tracker.windowById.has(id) ? undefined : memberships.get(id),
  }));
}

/** Deletes messages from the run and its script, and tells whether events had to be read back. */
function remove(run: TrackedRun, removed: Line[]): boolean {
  const tracker = run.state?.tracker as Tracker;
  const { events: facts, memberships } = run.view();
  const list = toRemovals(run, removed);
  const recalls = findUnaccounted(tracker, list).length > 0;
  const findLast = (id: string): string =>
    facts.get(id).mergedInto ? findLast(facts.get(id).mergedInto) : id;
  const storyIds = findUnaccounted(tracker, list, "substoryId").map(({ stored }) =>
    findLast(stored.membership.substoryId),
  );
  const isRecalled = (id?: string | null) => recalls || Boolean(id && storyIds.includes(findLast(id)));
  const recalled = {
    facts: new Map([...facts].filter(([id]) => isRecalled(id))),
    memberships,
    messages: snapshotOf(
      run.script.filter(({ id }) => isRecalled(memberships.get(id)?.membership?.substoryId)),
    ),
  };
  withdraw(tracker, { list, reworded: snapshotOf([]), recalled }, run.changes);
  for (const line of removed) run.script.splice(run.script.indexOf(line), 1);
  return recalls;
}

function expectExactCounts(run: TrackedRun): void {
  const { events, stages, memberships, eventOf } = run.view();
  const ids = new Set(run.script.map(({ id }) => id));
  for (const [id, { membership }] of memberships) if (!ids.has(id)) expect(membership).toBeNull();
  for (const [eventId, facts] of events) {
    const quoted = [
      facts.titleMessageId ?? [],
      facts.summaryMessageIds,
      facts.languages.map((share) => share.firstMessageId),
    ];
    if (facts.messageCount > 0) expect(quoted.flat().filter((id) => !ids.has(id))).toEqual([]);
    const findLast = (id?: string | null) =>
      events.get(id)?.mergedInto ? findLast(events.get(id).mergedInto) : id;
    const members = run.script.filter(({ id }) =>
      [eventOf(id), findLast(memberships.get(id)?.membership?.substoryId)].includes(eventId),
    );
    expect(facts.messageCount).toBe(members.length);
    expect(facts.authorCount).toBe(new Set(members.map(({ author }) => author)).size);
    if (members.length > 0) expect(facts.lastMessageAt).toBe(run.findLastTime(members));
  }
  const sizes = new Map<string, number>();
  for (const { membership, slot } of memberships.values()) {
    for (const eventId of [membership?.eventId ?? [], membership?.substoryId ?? []].flat())
      sizes.set(`${eventId} ${slot}`, (sizes.get(`${eventId} ${slot}`) ?? 0) + 1);
  }
  expect(new Map([...stages].map(([key, { messageCount }]) => [key, messageCount]))).toEqual(sizes);
}

test("whatever the detector goes on to do, events count and quote only the messages that are left", () =>
  fc.assert(
    fc.asyncProperty(randomScript, fc.infiniteStream(fc.nat(999)), async (pieces, picks) => {
      const run = new TrackedRun();
      for (const piece of pieces) {
        await run.feed(piece);
        const chosen = [0, 1].flatMap(() => run.script[picks.next().value % (2 * run.script.length)] ?? []);
        remove(run, [...new Set(chosen)]);
      }
      expectExactCounts(run);
    }),
    { numRuns: 25 },
  ));

test("a large event loses messages that have left the window almost without being read back", async () => {
  const early = lines("fire", 1000, 0, "Fire closes the port of Alden", { group: 1 });
  const run = await new TrackedRun().feed(early, lines("late", 6, 100, "Fire in Alden is out", { group: 1 }));
  const recalls = early.filter((line, index) => index % 9 === 7 && index < 900 && remove(run, [line]));
  expect(recalls).toEqual([]);
  expectExactCounts(run);
  const stage = `${run.view().eventOf("late0")} ${floorToSlot(early[0].createdAt)}`;
  expect(run.view().stages.get(stage)).toMatchObject({ messageCount: 900, authorCount: 900 });

  expect(remove(run, [early[0]])).toBe(true);
  expect(run.factsAround("late0")).toMatchObject({ messageCount: 905, startedAt: early[1].createdAt });
});

test("a large event that is over is read back once in a slot, and then forgotten again", async () => {
  const early = lines("fire", 600, 0, "Fire closes the port of Alden", { group: 1 });
  for (const line of early.slice(100, 104)) line.subgroup = 1;
  const run = await new TrackedRun().feed(early, lines("quiet", 6, 100, "Good night", { retire: 1 }));
  expect([6, 7, 8].map((index) => remove(run, [early[index]]))).toEqual([true, false, false]);
  expectExactCounts(run);
  await run.feed(lines("next", 6, 101, "Good morning"));
  expect(run.state?.tracker.events.size).toBe(0);
});

test("a small story loses a message that has left the window without its large event being read back", async () => {
  const early = lines("fire", 200, 0, "Fire closes the port of Alden", { group: 1 });
  for (const line of early.slice(100, 104)) line.subgroup = 1;
  const late = lines("late", 6, 100, "Fire closes the port of Alden", { group: 1, subgroup: 1 });
  const run = await new TrackedRun().feed(early, late);
  const storyId = run.view().memberships.get("fire100").membership.substoryId;
  expect(remove(run, [early[100]])).toBe(false);
  expectExactCounts(run);
  expect(run.view().events.get(storyId)).toMatchObject({ authorCount: 9, firstReportId: "fire101" });
});

test("a story that is over is read back without its event, and both lose the message", async () => {
  const early = lines("fire", 200, 0, "Fire closes the port of Alden", { group: 1 });
  for (const line of early.slice(100, 104)) line.subgroup = 1;
  early[100].text = "Zorblequint says that a fire closes the port";
  const run = await new TrackedRun().feed(early, lines("late", 6, 100, "Fire in Alden is out", { group: 1 }));
  const tracker = run.state?.tracker as Tracker;
  const { events } = tracker;
  const storyId = run.view().memberships.get("fire100").membership.substoryId;
  expect(events.get(storyId)?.isClosed).toBe(true);
  expect([100, 102].map((index) => remove(run, [early[index]]))).toEqual([false, false]);
  expectExactCounts(run);
  expect(run.view().events.get(storyId)).toMatchObject({ messageCount: 2, firstReportId: "fire101" });
  expect(events.get(storyId)?.isClosed).toBe(true);
  expect(serialize(events).includes("says that")).toBe(false);
});

test("an account that an edit no longer credits is not kept as a source", async () => {
  const [edited, ...others] = lines("fire", 4, 0, "Fire closes the port of Alden", { group: 1, subgroup: 1 });
  const run = await new TrackedRun().feed([
    { ...edited, text: `${edited.text} via @zorblequint` },
    ...others,
  ]);
  const tracker = run.state?.tracker as Tracker;
  const list = [{ ...edited, kind: "reworded" as const, author: null, language: "en", source: null }];
  withdraw(tracker, { list, reworded: snapshotOf([edited]), recalled: NOTHING }, run.changes);
  expect(serialize(tracker).includes("zorblequint")).toBe(false);
});

test("a stage that late messages reopened forgets an author with their last message", async () => {
  const early = lines("fire", 200, 0, "Fire closes the port of Alden", { group: 1 });
  const [erased, later] = lines("slow", 2, 0.02, "Fire closes the port", { group: 1 });
  [erased.author, later.author] = ["zorblequint", early[50].author];
  const news = (name: string, hours: number) => lines(name, 6, hours, "Fire in Alden is out", { group: 1 });
  const run = await new TrackedRun().feed(early, news("a", 100), [erased], news("b", 150), [later]);
  await run.feed(news("c", 180));
  expect([early[50], erased].map((line) => remove(run, [line]))).toEqual([false, false]);
  expectExactCounts(run);
  expect(serialize(run.state?.tracker.events).includes("zorblequint")).toBe(false);
});

test("large stories that are read back without their event go into separate commits", async () => {
  const early = lines("fire", 120, 0, "Fire closes the port of Alden", { group: 1 });
  for (let index = 50; index < 56; index++) early[index].subgroup = index % 2;
  const run = await new TrackedRun().feed(early, lines("late", 6, 100, "Fire in Alden is out", { group: 1 }));
  const queued = toRemovals(run, early.slice(50, 54));
  const parts = await cutIntoCommits(
    run.state?.tracker as Tracker,
    queued,
    async (ids) => new Map(ids.map((rootId) => [rootId, { rootId, size: 6000 }])),
  );
  expect(parts.map((part) => part.map(({ id }) => id).join(" ")).sort()).toEqual([
    "fire50 fire52",
    "fire51 fire53",
  ]);
});
