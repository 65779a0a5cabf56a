import { expect, test } from "vitest";
import { scoreClustering } from "#ml/metrics.ts";
import { step } from "#ml/step.ts";
import { summariseDetection } from "#pipeline/detect/inMemory.ts";
import { buildSnapshot } from "#pipeline/snapshot/build.ts";
import type { AnalysedMessage } from "#schema/analysis.ts";
import { inventedTexts, posted } from "#test/support/inventedStream.ts";
import { createGraphDetector } from "../graphDetector.ts";
import { SIGNALS } from "../state.ts";
import { createRefiner, getRefiner, WEIGHT_COUNT } from "./network.ts";
import { replay, trainStudent, transcribe } from "./training.ts";

const FIRE = ["warehouse", "blaze", "firefighters", "#smoke"];
const VOTE = ["senate", "budget", "ballot", "#amendment"];

/** A fire, a vote, and posts that are worded like the vote but come from the accounts that report the fire. */
function makeDay(name: string, from: number): AnalysedMessage[] {
  const byLocals = (text: string, index: number) => ({ text, author: `${name}-local${index % 20}` });
  return [
    ...posted(`${name}-fire`, inventedTexts(40, FIRE, from + 1).map(byLocals), { from, hours: 4 }),
    ...posted(`${name}-vote`, inventedTexts(60, VOTE, from + 2), { from, hours: 4 }),
    ...posted(`${name}-local`, inventedTexts(10, VOTE, from + 3).map(byLocals), { from: from + 2, hours: 2 }),
  ];
}

const toIds = (messages: AnalysedMessage[]) => messages.map(({ message }) => message.id);
const toLabel = (id: string) => (id.includes("vote") ? "vote" : "fire");
const [FIRST, LATER] = [makeDay("first", 0), makeDay("later", 200)];
const transcript = await transcribe(buildSnapshot(FIRST), "normal");
const labels = new Map(toIds(FIRST).map((id) => [id, toLabel(id)]));
const student = trainStudent({ transcript, labels, teacher: getRefiner(), seed: 1 });

async function detect(messages: AnalysedMessage[], weights: Float32Array) {
  const { changes } = await step(
    createGraphDetector("normal", SIGNALS, createRefiner(weights)),
    null,
    buildSnapshot(messages),
  );
  return { changes, ...summariseDetection(toIds(messages), changes) };
}

test("a student learns a workspace's habit that its teacher lacks, and its transcript scores it as detection does", async () => {
  const ids = toIds(LATER);
  const later = await transcribe(buildSnapshot(LATER), "normal");
  const [plain, taught, tuned] = [null, getRefiner(), student].map(
    (weights) => scoreClustering(ids.map(toLabel), replay(later, ids, weights)).ami,
  );
  expect(tuned).toBeGreaterThan(Math.max(plain, taught) + 0.1);
  const { eventOf } = await detect(LATER, student);
  expect(scoreClustering(replay(later, ids, student), [...eventOf.values()]).ami).toBeCloseTo(1);
});

test("events that were only confirmed do not teach a student to stop overruling", () => {
  const found = replay(transcript, labels.keys(), null);
  const confirmed = new Map([...labels.keys()].map((id, index) => [id, found[index]]));
  const lesson = { transcript, labels: confirmed, teacher: student, seed: 1 };
  expect(trainStudent({ ...lesson, isFromCorrections: () => true })).toEqual(student);
  expect(trainStudent(lesson)).not.toEqual(student);
});

test("an overruled post takes its reposts along, and says why it is there", async () => {
  const isOverruled = ({ message: { id } }: AnalysedMessage) =>
    replay(transcript, [id], student)[0] !== replay(transcript, [id], null)[0];
  const { id, text } = FIRST.findLast(isOverruled).message;
  const repost = posted("repost", [{ text: `RT ${text}`, repostOf: id }], { from: 5 });
  const { eventOf, changes } = await detect([...FIRST, ...repost], student);
  expect([eventOf.get(id), eventOf.get("repost0")]).toEqual(Array(2).fill(eventOf.get("first-fire0")));
  expect(changes.memberships.findLast(({ messageId }) => messageId === "repost0")).toMatchObject({
    membership: { reason: { kind: "repost", viaMessageId: id } },
  });
});

test("no refiner brings spam back into an event", async () => {
  const adverts = Array.from({ length: 12 }, (_, index) => ({
    text: `Get ${index + 1}000 followers now, click here and buy cheap! #smoke https://spam.example/${index}`,
    author: "seller",
  }));
  // The second feature says that a candidate is no event, and the first that it is the detector's choice.
  const greedy = new Float32Array(WEIGHT_COUNT).fill(1, 0, 1).fill(-5, 1, 2);
  const { eventOf } = await detect([...FIRST, ...posted("spam", adverts, { from: 3 })], greedy);
  expect(adverts.map((_, index) => eventOf.get(`spam${index}`))).toEqual(adverts.map(() => null));
});
