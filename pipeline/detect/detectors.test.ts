// The laws that every detector in the registry has to keep.

import { deserialize, serialize } from "node:v8";
import { groups } from "d3-array";
import { describe, expect, test } from "vitest";
import type { Detector } from "#ml/detectors/detector.ts";
import { type RunState, step } from "#ml/step.ts";
import { cutTicks, startOfStream } from "#ml/ticks.ts";
import type { Detail } from "#ml/tracker/state.ts";
import { startTracker } from "#ml/tracker/tracker.ts";
import { locateAll } from "#pipeline/places.ts";
import { buildSnapshot } from "#pipeline/snapshot/build.ts";
import type { AnalysedMessage } from "#schema/analysis.ts";
import { type Changes, noChanges } from "#schema/changes.ts";
import { DEFAULT_RUN_SETTINGS } from "#schema/run.ts";
import { floorToSlot, MINUTE_MS } from "#schema/time.ts";
import { inventedTexts, posted } from "#test/support/inventedStream.ts";
import { DETECTORS } from "./detectors.ts";

const FIRE = ["warehouse", "blaze", "firefighters", "#smoke"];
const VOTE = ["senate", "budget", "ballot", "#amendment"];

/** Each of its words, its hashtag, its name and its link is in no other message, and has "quokk" in it. */
const secret = (name: string, from: number) =>
  posted(
    name,
    inventedTexts(4, FIRE, from).map(
      (text) => `${text} quokkaword #quokkatag by Quokkan Quokkason @quokkafan https://quokka.example/page`,
    ),
    { from },
  );

// The first day's messages have left the window by the end.
const FIRST_DAY = [
  ...posted("fire", inventedTexts(24, FIRE, 1), { hours: 3 }),
  ...posted("vote", inventedTexts(16, VOTE, 2), { from: 1, hours: 2 }),
  ...posted("chat", inventedTexts(12, [], 3), { hours: 3 }),
  ...secret("secret-old", 1),
];
const LATER = [
  ...posted("again", inventedTexts(20, FIRE, 4), { from: 80, hours: 2 }),
  ...secret("secret-new", 81),
];
const STREAM = [...FIRST_DAY, ...LATER];

const toSnapshot = (messages: AnalysedMessage[]) => buildSnapshot(locateAll(messages));
const toSlot = ({ message }: AnalysedMessage) => floorToSlot(message.createdAt);
const HOURS = [...new Set(STREAM.map(toSlot))]
  .sort((a, b) => a - b)
  .map((slot) => STREAM.filter((message) => toSlot(message) === slot));

/** Every string at any depth. */
function listStrings(state: unknown): string[] {
  const seen = new Set([state]);
  for (const value of seen) {
    if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) continue;
    const parts = value instanceof Map || value instanceof Set ? [...value] : Object.entries(value);
    for (const part of parts.flat()) seen.add(part);
  }
  return [...seen].filter((value) => typeof value === "string");
}

describe.each(DETECTORS)("$name", ({ name, open }) => {
  const openDetector = () => open({ ...DEFAULT_RUN_SETTINGS, detector: name, backend: "wasm" });

  /** With `restarts`, each piece gets a new detector and a state that was saved and read back. */
  async function run(pieces: AnalysedMessage[][], { restarts = false } = {}) {
    const history = noChanges();
    let detector: Detector = await openDetector();
    let state: RunState | null = null;
    for (const piece of pieces) {
      if (restarts) [detector, state] = [await openDetector(), deserialize(serialize(state))];
      const stepped = await step(detector, state, toSnapshot(piece));
      state = stepped.state;
      for (const kind in history) history[kind].push(...stepped.changes[kind]);
    }
    return { history, detector, state };
  }

  let whole: ReturnType<typeof run>;
  const runWhole = () => (whole ??= run([STREAM]));

  test("gives the same history in hourly pieces as in one", async () => {
    const { history } = await runWhole();
    expect(history.memberships.length).toBeGreaterThan(STREAM.length / 2);
    expect((await run(HOURS)).history).toEqual(history);
  });

  test("gives the same memberships and events with less detail", async () => {
    const { history, detector } = await runWhole();
    const runWith = async (detail: Detail) => {
      const state = { detector: detector.initialState(), tracker: startTracker("", detail) };
      return (await step(detector, state, toSnapshot(STREAM))).changes;
    };
    const listPlaces = ({ memberships }: Changes) =>
      memberships.map(({ membership, overruled, ...rest }) => [
        rest,
        [membership, overruled].map((place) => place && { ...place, reason: place.reason.kind }),
      ]);
    const listFacts = ({ events }: Changes) =>
      events.map(({ facts: { summaryMessageIds, ...facts }, ...rest }) => [rest, facts]);
    const described = await runWith("events");
    expect(described).toMatchObject({ stages: [], evolution: [], topicSlots: history.topicSlots });
    expect(listPlaces(described)).toEqual(listPlaces(history));
    expect(listFacts(described)).toEqual(listFacts(history));
    const bare = await runWith("memberships");
    expect(listPlaces(bare)).toEqual(listPlaces(history));
    const listMerges = ({ events }: Changes) =>
      new Map(events.map(({ eventId, facts }) => [eventId, facts.mergedInto]));
    expect(listMerges(bare)).toEqual(listMerges(history));
  });

  test("gives the same history in pieces of one tick", async () => {
    const { history, detector } = await runWhole();
    const toTick = ({ message }: AnalysedMessage) =>
      Math.floor(message.createdAt / (detector.tickMs ?? MINUTE_MS));
    expect(
      (
        await run(
          groups(HOURS.flat(), toTick)
            .sort(([a], [b]) => a - b)
            .map(([, piece]) => piece),
        )
      ).history,
    ).toEqual(history);
  });

  test("goes on from a saved state as it would have without a stop", async () => {
    expect((await run(HOURS, { restarts: true })).history).toEqual((await runWhole()).history);
  });

  test("decides the same about a tick, whatever rows come after it", async () => {
    const past = HOURS.slice(0, 2).flat();
    const decide = async (future: AnalysedMessage[]) => {
      const detector = await openDetector();
      const [state, groupings] = [detector.initialState(), []];
      for (const tick of cutTicks(startOfStream(), toSnapshot([...past, ...future]), detector.tickMs)) {
        if (tick.firstRow < past.length) groupings.push(await detector.advance(state, tick));
      }
      return groupings;
    };
    const alone = await decide([]);
    expect(alone.flatMap(({ placements }) => placements)).not.toEqual([]);
    expect(await decide(HOURS.slice(2).flat())).toEqual(alone);
  });

  test("keeps no word of a withdrawn message, in or out of the window, and can go on", async () => {
    const { detector, state: kept } = await runWhole();
    const state: RunState = structuredClone(kept);
    const isGone = (term: string) => /quokk/i.test(term);
    const isSecret = (id: string) => id.startsWith("secret");
    expect(listStrings(state.detector).filter(isGone)).not.toEqual([]);
    detector.forget(state.detector, {
      arrivals: new Set(
        [...state.tracker.window].flatMap(([arrival, { id }]) => (isSecret(id) ? arrival : [])),
      ),
      reworded: new Set(),
      messageIds: new Set(STREAM.map(({ message }) => message.id).filter(isSecret)),
      isGone,
    });
    expect(listStrings(state.detector).filter(isGone)).toEqual([]);

    const next = posted("next", inventedTexts(12, FIRE, 5), { from: 82 });
    const { changes } = await step(detector, state, toSnapshot(next));
    expect(
      changes.memberships.some(({ messageId, membership }) => membership && /^next/.test(messageId)),
    ).toBe(true);
    expect(listStrings(state.detector).filter(isGone)).toEqual([]);
  });
});
