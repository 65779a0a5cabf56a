// Times CLKD's training on made-up messages, on one of our back ends or in PyTorch Geometric.

import { useBackend } from "#ml/backends/useBackend.ts";
import { withInputs } from "#ml/detectors/clkd/embedding.ts";
import { buildInputs, TIME_INPUTS } from "#ml/detectors/clkd/inputs.ts";
import type { MessageGraph, Sample } from "#ml/detectors/clkd/messageGraph.ts";
import { linkMessages, sampleNeighbours } from "#ml/detectors/clkd/messageGraph.ts";
import type { ClkdSettings } from "#ml/detectors/clkd/model.ts";
import { DEFAULT_SETTINGS } from "#ml/detectors/clkd/model.ts";
import { splitLabels } from "#ml/detectors/clkd/training/corpus.ts";
import type { Triplets } from "#ml/detectors/clkd/training/losses.ts";
import { lossAndGradient } from "#ml/detectors/clkd/training/losses.ts";
import { descend, startLearner, train } from "#ml/detectors/clkd/training/training.ts";
import { randomWeights } from "#ml/detectors/clkd/weights.ts";
import type { Random } from "#ml/random.ts";
import { seedRandom, uniform } from "#ml/random.ts";
import type { Matrix } from "#ml/vectors/matrix.ts";
import type { BackendChoice } from "#schema/backend.ts";
import { describeDevice } from "#schema/backend.ts";
import { runPeer } from "../support/python.ts";

export interface TimedSteps {
  device: string;
  steps: { loss: number; milliseconds: number }[];
}

/** A step is the forward pass, the products that mining reads, the three losses, their gradient and Adam. */
export async function timeSteps(backend: BackendChoice, exercise: Exercise): Promise<TimedSteps> {
  const { settings, graph, text, sample, triplets, guide, weights } = madeUpBatch(exercise);
  const device = describeDevice(await useBackend(backend));
  return withInputs(async (load) => {
    const { inputs } = load(graph, text);
    const batch = { inputs, sample, guide, labelled: exercise.targets, mine: () => triplets };
    const learner = startLearner(weights);
    const steps: TimedSteps["steps"] = [];
    while (steps.length < exercise.steps) {
      const start = performance.now();
      const { loss, gradient } = await lossAndGradient({ ...settings, ...learner }, batch, settings);
      descend(learner, gradient, settings);
      steps.push({ loss, milliseconds: performance.now() - start });
    }
    return { device, steps };
  });
}

/** The same steps from the same weights in PyTorch Geometric, at first with as many threads as it likes. */
export function timePeerSteps(exercise: Exercise, { wantsGpu = false, threads = 0 } = {}): TimedSteps {
  const { settings, graph, text, sample, triplets, guide, weights } = madeUpBatch(exercise);
  const { width, values } = buildInputs(graph, text);
  const [first, last] = sample.layers;
  return runPeer(
    new URL("torch/time_steps.py", import.meta.url),
    { settings, wantsGpu, threads, inputs: width, slots: [first.slots, last.slots], steps: exercise.steps },
    {
      inputs: values,
      guide,
      weights,
      rows: sample.rows,
      triplets: Int32Array.from([triplets.anchors, triplets.positives, triplets.negatives].flat()),
      ...{ neighbours0: first.neighbours, gaps0: first.gaps, neighbours1: last.neighbours, gaps1: last.gaps },
    },
  );
}

/** A whole training on made-up messages, all labelled: sampling, mining, every step and each epoch's validation. */
export async function timeTraining(
  backend: BackendChoice,
  { messages, textWidth }: Pick<Exercise, "messages" | "textWidth">,
): Promise<{ seconds: number; loss: number }> {
  const random = seedRandom(1);
  const [graph, text] = [madeUpGraph(messages, random), madeUpText(messages, textWidth, random)];
  const labels = new Map(Array.from({ length: messages }, (_, row) => [`${row}`, `${row % EVENTS}`]));
  const corpus = { graph, text, mappedText: text, ...splitLabels([...labels.keys()], labels, 1) };
  const start = performance.now();
  await useBackend(backend);
  const { history } = await train({
    corpus,
    settings: { ...DEFAULT_SETTINGS, patience: Infinity, leastSteps: 1 },
  });
  return { seconds: (performance.now() - start) / 1000, loss: history[history.length - 1].loss };
}

export interface Exercise extends Partial<ClkdSettings> {
  messages: number;
  /** A multiple of `EVENTS`. */
  targets: number;
  textWidth: number;
  steps: number;
}

interface MadeUpBatch {
  settings: ClkdSettings;
  graph: MessageGraph;
  text: Matrix;
  sample: Sample;
  triplets: Triplets;
  guide: Float32Array;
  weights: Float32Array;
}

const EVENTS = 8;

/** One batch for a student, with fixed triplets and a fixed guide. It needs no corpus and no download. */
function madeUpBatch({ messages, targets, textWidth, steps: _, ...asked }: Exercise): MadeUpBatch {
  const settings = { ...DEFAULT_SETTINGS, ...asked };
  const random = seedRandom(1);
  const graph = madeUpGraph(messages, random);
  const anchors = Array.from({ length: targets }, (_, row) => row);
  const [positives, negatives] = [EVENTS, 1].map((step) => anchors.map((row) => (row + step) % targets));
  return {
    settings,
    graph,
    sample: sampleNeighbours(graph, Int32Array.from(anchors), settings.neighbours, random),
    triplets: { anchors, positives, negatives },
    guide: drawNoise(targets * settings.width, 1, random),
    text: madeUpText(messages, textWidth, random),
    weights: randomWeights(textWidth + TIME_INPUTS, settings.width, random),
  };
}

/** Message `i` is in event `i % EVENTS`. It has one of its event's hashtags, and one of anybody's. */
function madeUpGraph(messages: number, random: Random): MessageGraph {
  const hub = (): number => Math.floor((uniform(random) * messages) / 16);
  const hubs = Array.from({ length: messages }, (_, row) => [`${row % EVENTS} ${hub() >> 2}`, `${hub()}`]);
  return linkMessages(drawNoise(messages, 4e8, random), hubs);
}

function madeUpText(messages: number, width: number, random: Random): Matrix {
  return { width, values: drawNoise(messages * width, 3 / width ** 0.5, random) };
}

function drawNoise(length: number, scale: number, random: Random): Float32Array {
  return Float32Array.from({ length }, () => (uniform(random) - 0.5) * scale);
}
