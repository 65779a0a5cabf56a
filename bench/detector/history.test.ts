import { expect, test } from "vitest";
import { createGraphDetector } from "#ml/detectors/graph/graphDetector.ts";
import { step } from "#ml/step.ts";
import { buildSnapshot } from "#pipeline/snapshot/build.ts";
import type { AnalysedMessage } from "#schema/analysis.ts";
import { inventedTexts, posted } from "#test/support/inventedStream.ts";
import { judgeLineage } from "./history.ts";

const FIRE = ["warehouse", "blaze", "firefighters", "smoke"];
const VOTE = ["senate", "budget", "ballot", "amendment"];
const fire = posted("fire", inventedTexts(40, FIRE, 1), { from: 2, hours: 3 });
const vote = (from: number) => posted("vote", inventedTexts(40, VOTE, 2), { from, hours: 3 });

/** Gives the verdicts if the fire is labelled as an event of its own, and then if all is labelled as one. */
async function judge(messages: AnalysedMessage[]) {
  const snapshot = buildSnapshot(messages);
  const { changes } = await step(createGraphDetector("normal"), null, snapshot);
  const labellings = [(id: string) => String(id.startsWith("fire")), () => "one"];
  return labellings.map((label) => judgeLineage({ snapshot, labels: snapshot.ids.map(label) }, changes));
}

test("a merge is real only if both sides have the same label", async () => {
  const both = posted("both", inventedTexts(30, [...FIRE, ...VOTE], 4), { from: 8, hours: 4 });
  expect(await judge([...fire, ...vote(4), ...both])).toEqual([
    [{ kind: "merges", isReal: false }],
    [{ kind: "merges", isReal: true }],
  ]);
});

test("a split is real only if the messages that leave have another label", async () => {
  const start = posted("start", inventedTexts(8, [...FIRE.slice(0, 3), ...VOTE], 4), { from: 5 });
  expect(await judge([...fire, ...start, ...vote(7)])).toEqual([
    [{ kind: "splits", isReal: true }],
    [{ kind: "splits", isReal: false }],
  ]);
});
