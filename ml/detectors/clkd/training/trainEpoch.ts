import { setImmediate } from "node:timers/promises";
import type { Random } from "#ml/random.ts";
import { type Matrix, pickRows } from "#ml/vectors/matrix.ts";
import type { LoadedGraph } from "../encoder/withInputs.ts";
import { sampleNeighbours } from "../input/sampleNeighbours.ts";
import type { ClkdSettings } from "../model/settings.ts";
import { shuffle } from "../shuffle.ts";
import { descend, type Learner } from "./adam.ts";
import type { Split } from "./corpus.ts";
import { lossAndGradient, type Step } from "./lossAndGradient.ts";
import { mineTriplets } from "./mineTriplets.ts";

export interface Lesson extends LoadedGraph, Split {
  /** The teacher's or peer's embedding of every message. */
  guide: Matrix | null;
}

export type MeanLosses = Omit<Step, "gradient">;

const TERMS = ["loss", "tripletLoss", "featureLoss", "relationLoss"] as const;

export async function trainEpoch(
  learner: Learner,
  lesson: Lesson,
  settings: ClkdSettings,
  random: Random,
  signal?: AbortSignal,
): Promise<MeanLosses> {
  const { graph, inputs, guide } = lesson;
  const means = { loss: 0, tripletLoss: 0, featureLoss: 0, relationLoss: 0 };
  const batches = batchesOf(lesson, settings, random);
  for (const { targets, labelled } of batches) {
    await setImmediate();
    signal?.throwIfAborted();
    const events = targets.slice(0, labelled).map((row) => lesson.events[row]);
    const step = await lossAndGradient(
      { ...settings, weights: learner.weights },
      {
        inputs,
        labelled,
        sample: sampleNeighbours(graph, targets, settings.neighbours, random),
        guide: guide && pickRows(guide, targets).values,
        mine: (products) => mineTriplets(products, events, settings.positives, random),
      },
      settings,
    );
    descend(learner, step.gradient, settings);
    for (const term of TERMS) means[term] += step[term] / batches.length;
  }
  return means;
}

/**
 * Few labels are gone through several times, so that an epoch has enough steps. A guide needs no labels, so
 * each batch also takes unlabelled messages: the more of them there are, the nearer to a second batch's worth.
 */
function batchesOf(
  { training, events, guide }: Lesson,
  { batchSize, leastSteps }: ClkdSettings,
  random: Random,
): { targets: Int32Array; labelled: number }[] {
  const perPass = Math.ceil(training.length / batchSize);
  const others = Int32Array.from(guide ? events.keys() : []).filter((row) => events[row] < 0);
  const room = Math.round((batchSize * others.length) / events.length);
  return Array.from({ length: Math.ceil(leastSteps / perPass) }).flatMap(() => {
    const rows = shuffle(training.slice(), random);
    const size = Math.ceil(rows.length / perPass);
    return Array.from({ length: Math.ceil(rows.length / size) }, (_, index) => {
      const own = rows.subarray(index * size, (index + 1) * size);
      return {
        targets: Int32Array.of(...own, ...shuffle(others, random).subarray(0, room)),
        labelled: own.length,
      };
    });
  });
}
