// Trains a workspace's refiner, the part of a model that the default detector can take in place of its own, and tests it on held-out labels.

import { ensureActiveRun } from "#graph/runs/lifecycle.ts";
import { scorable } from "#ml/detectors/clkd/clustering.ts";
import type { ClkdModel } from "#ml/detectors/clkd/model.ts";
import { getRefiner } from "#ml/detectors/graph/refiner/network.ts";
import type { Transcript } from "#ml/detectors/graph/refiner/training.ts";
import { replay, trainStudent, transcribe } from "#ml/detectors/graph/refiner/training.ts";
import { scoreClustering } from "#ml/metrics.ts";
import type { SourcedLabels } from "#ml/registry/labels.ts";
import type { RunningJob } from "#pipeline/jobs/runningJob.ts";
import { buildSnapshot } from "#pipeline/snapshot/build.ts";
import type { AnalysedMessage } from "#schema/analysis.ts";
import type { Labels } from "#schema/message.ts";
import type { Refinement } from "#schema/model.ts";

/** Has the default detector go through some messages, at the workspace's granularity. */
export async function transcribeMessages(
  { graph, workspace, report, signal }: RunningJob,
  messages: readonly AnalysedMessage[],
): Promise<Transcript> {
  report({ activity: "Finding where the default detector goes wrong" });
  const { settings } = await ensureActiveRun(graph, workspace);
  return transcribe(buildSnapshot(messages), settings.granularity, signal);
}

/** The default detector's own labels are left out, since they could teach a refiner only to agree with it. */
export function trainRefiner(
  transcript: Transcript,
  { labels, sourceOf }: SourcedLabels,
  { teacher, start, seed }: { teacher?: ClkdModel; start?: ClkdModel; seed: number },
): Float32Array {
  return trainStudent({
    transcript,
    labels: new Map([...labels].filter(([id]) => sourceOf.get(id) !== "detector")),
    isFromCorrections: (id) => sourceOf.get(id) === "corrections",
    teacher: teacher && getRefiner(teacher),
    start: start && getRefiner(start),
    seed,
  });
}

/** Scores the default detector with a new model's refiner, with its rival's and with its own. Null if the labels are too few. */
export function testRefiner(
  transcript: Transcript,
  heldOut: Labels,
  model: ClkdModel,
  rival: ClkdModel,
): Refinement | null {
  if (!scorable(heldOut)) return null;
  const [ami, rivalAmi, defaultAmi] = [getRefiner(model), getRefiner(rival), getRefiner()].map(
    (weights) => scoreClustering([...heldOut.values()], replay(transcript, heldOut.keys(), weights)).ami,
  );
  return { messages: heldOut.size, ami, rivalAmi, defaultAmi };
}
