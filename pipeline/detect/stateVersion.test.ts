import { hash } from "node:crypto";
import { expect, test } from "vitest";
import { STATE_VERSION } from "#graph/runs/savedState.ts";
import { createGraphDetector } from "#ml/detectors/graph/graphDetector.ts";
import { step } from "#ml/step.ts";
import { readAnalysed } from "#pipeline/files/analysedFiles.ts";
import { buildSnapshot } from "#pipeline/snapshot/build.ts";
import { DEFAULT_RUN_SETTINGS } from "#schema/run.ts";
import { createDetector } from "./createDetector.ts";

/** The name of every field at any depth, each with those of the object that has it. */
function listShapes(state: unknown): string[] {
  const [seen, shapes] = [new Set([state]), new Set<string>()];
  for (const value of seen) {
    if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) continue;
    const isCollection = Array.isArray(value) || value instanceof Map || value instanceof Set;
    if (!isCollection) shapes.add(Object.keys(value).sort().join());
    for (const part of isCollection ? [...value].flat() : Object.values(value)) seen.add(part);
  }
  return [...shapes].sort();
}

// A stored state of another shape would be misread, and one from a detector that decides otherwise no longer fits
// its events. If this fails, raise STATE_VERSION, so that stored states are rebuilt, and then note the new values.
test("the states' shapes and the default detector's decisions are those of this STATE_VERSION", async () => {
  const { messages } = await readAnalysed(["sample/sample.jsonl"]);
  const [snapshot, first] = [buildSnapshot(messages), buildSnapshot(messages.slice(0, 40))];
  const { state, changes } = await step(createGraphDetector("normal"), null, snapshot);
  const others = [];
  for (const detector of ["rl-lda", "clkd"]) {
    others.push(
      (await step(await createDetector({ ...DEFAULT_RUN_SETTINGS, detector }), null, first)).state.detector,
    );
  }
  const digest = (value: unknown) => hash("sha1", JSON.stringify(value)).slice(0, 12);
  expect({
    version: STATE_VERSION,
    shapes: digest([state, ...others].map(listShapes)),
    decisions: digest(
      changes.memberships.map(({ messageId, membership }) => [
        messageId,
        membership?.eventId,
        membership?.substoryId,
      ]),
    ),
  }).toEqual({ version: 17, shapes: "096dd0de696b", decisions: "af28cd1da090" });
});
