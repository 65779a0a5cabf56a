import { expect, test } from "vitest";
import { analyse } from "#ingest/analysis/analyse.ts";
import { step } from "#ml/step.ts";
import { cutTicks, startOfStream } from "#ml/ticks.ts";
import { summariseDetection } from "#pipeline/detect/inMemory.ts";
import { buildSnapshot } from "#pipeline/snapshot/build.ts";
import { selectRows } from "#schema/snapshot.ts";
import { createGraphDetector } from "./graphDetector.ts";
import type { GraphState } from "./state.ts";

const detector = createGraphDetector("normal");
const START = Date.UTC(2025, 2, 10, 7);
const TALK = ["I love my cat so much lol", "Good morning, I need coffee", "ugh I am so tired today"];

const toMessages = (name: string, texts: string[], from = 0, everyMs = 10) =>
  texts.map((text, index) => {
    const message = {
      id: `${name}${index}`,
      author: `${name}${index}`,
      createdAt: START + from + index * everyMs,
      text,
    };
    return { message, analysis: analyse(message) };
  });
const talk = toMessages("talk", TALK);

/** Shows the sieve, and not the detector, a little more talk than fills the window. Gives how much it passed over. */
function flood(state: GraphState, everyMs: number, chatterShare: number): number {
  const position = startOfStream();
  const rows = Array.from({ length: 55_000 }, (_, index) => index % TALK.length);
  const snapshot = selectRows(buildSnapshot(talk), rows);
  snapshot.createdAt = snapshot.createdAt.map((_, index) => START + (index - rows.length) * everyMs);
  state.usualChatterShare = chatterShare;
  for (const _tick of cutTicks(
    position,
    snapshot,
    undefined,
    (offer) => detector.select?.(state, offer) ?? null,
  ));
  return position.passedOver;
}

test("a stream is not sifted if it is slow, or mostly about events", () => {
  expect(flood(detector.initialState(), 400, 0.9)).toBe(0);
  expect(flood(detector.initialState(), 10, 0.4)).toBe(0);
});

test("messages that have a date and no time of day are not taken for a dense stream", () => {
  expect(flood(detector.initialState(), 0, 0.9)).toBe(0);
});

test("a dense stream's talk is passed over, while news, a burst, and what follows an event are let in", async () => {
  const { state } = await step(detector, null, buildSnapshot([]));
  expect(flood(state.detector as GraphState, 10, 0.9)).toBe(2500);
  const reports = [
    "police say",
    "two people injured",
    "homes evacuated",
    "roads closed",
    "officials confirm",
  ].flatMap((detail) =>
    ["Breaking", "Update", "Latest"].map(
      (lead) => `${lead}: huge explosion and toxic fire at the Marlow petrol refinery, ${detail}`,
    ),
  );
  const later = toMessages("later", ["omg I love you Marlow lol", "so sad, love you all", ...TALK], 120_000);
  Object.assign(later[1].message, { replyTo: "fire0" });
  const messages = [
    ...toMessages("fire", reports),
    ...toMessages(
      "cheer",
      Array.from({ length: 9 }, (_, index) => `I love you Zlatan lol ${index}`),
      100,
    ),
    ...later,
  ];
  const { changes } = await step(detector, state, buildSnapshot(messages));
  const { eventOf } = summariseDetection([], changes);
  expect([eventOf.get("fire4"), eventOf.get("later1")]).toEqual([expect.any(String), eventOf.get("fire0")]);
  expect([...state.tracker.windowById.keys()].filter((id) => !id.startsWith("fire"))).toEqual([
    ...["cheer4", "cheer5", "cheer6", "cheer7", "cheer8"],
    ...["later0", "later1"],
  ]);
});

test("some rows of a Snapshot are those that their messages alone would give", () => {
  const messages = toMessages("m", [
    "#a #b Fire in Leeds",
    "@bo see http://x.example #c #d",
    "Leeds fire again #b",
  ]);
  const [{ hashtagEdges, ...some }, { hashtagEdges: alone, ...rest }] = [
    selectRows(buildSnapshot(messages), [1, 2]),
    buildSnapshot(messages.slice(1)),
  ];
  expect(some).toEqual(rest);
  expect([hashtagEdges.offsets, hashtagEdges.keys[hashtagEdges.to[0]]]).toEqual([alone.offsets, "d"]);
});
