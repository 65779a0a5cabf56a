// A trial of the current back end on three made-up messages, which calls every kernel that a training does.

import * as tf from "@tensorflow/tfjs";
import type { Neighbourhoods } from "#ml/detectors/clkd/messageGraph.ts";
import { ENCODER_KINDS } from "#ml/detectors/clkd/model.ts";
import { HEADS, weightCount } from "#ml/detectors/clkd/weights.ts";
import { lossAndGradient } from "./losses.ts";

const [TARGETS, INPUTS, WIDTH] = [3, 2, HEADS];

/** Takes one step with each encoder, and throws if the back end cannot. */
export async function takeTrialSteps(): Promise<void> {
  const inputs = tf.tensor2d(makeNumbers((TARGETS + 1) * INPUTS), [TARGETS + 1, INPUTS]);
  // Each target has itself and the next message for its neighbours.
  const layer: Neighbourhoods = {
    slots: 2,
    neighbours: Int32Array.of(0, 1, 1, 2, 2, 0),
    gaps: makeNumbers(6),
  };
  for (const encoder of ENCODER_KINDS) {
    const { gradient } = await lossAndGradient(
      { encoder, width: WIDTH, weights: makeNumbers(weightCount(INPUTS, WIDTH)) },
      {
        inputs,
        sample: { rows: Int32Array.of(0, 1, 2, 3), layers: [layer, layer] },
        labelled: TARGETS,
        guide: makeNumbers(TARGETS * WIDTH),
        mine: () => ({ anchors: [0], positives: [1], negatives: [2] }),
      },
      { featureWeight: 1, relationWeight: 1 },
    );
    if (!gradient.every(Number.isFinite) || !gradient.some(Boolean)) {
      throw new Error("A step of training gave no gradient.");
    }
  }
  inputs.dispose();
}

function makeNumbers(length: number): Float32Array {
  return Float32Array.from({ length }, (_, index) => Math.sin(index + 1));
}
