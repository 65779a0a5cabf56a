// The refiner's network, which gives each candidate of a question a score, and its training. It is one hidden layer
// beside a linear one, a few hundred weights in all, so it needs no back end and trains in a moment.

import { readFileSync } from "node:fs";
import type { GroupKey } from "#ml/detectors/detector.ts";
import type { Random } from "#ml/random.ts";
import { uniform } from "#ml/random.ts";
import type { Question, Refiner } from "./questions.ts";
import { FEATURES, MOST_RIVALS } from "./questions.ts";

const HIDDEN = 16;
/** A hidden unit's weights are those of its inputs, its bias and that of its output. The linear layer comes first. */
const UNIT: number = FEATURES + 2;
export const WEIGHT_COUNT: number = FEATURES + HIDDEN * UNIT;

export const TEACHER_FILE: URL = new URL("./teacher.json", import.meta.url);

/** A model that has no refiner of its own refines as the shipped teacher does. */
export function getRefiner(model?: { refiner?: Float32Array }): Float32Array {
  return model?.refiner ?? Float32Array.from(JSON.parse(readFileSync(TEACHER_FILE, "utf8")));
}

export function createRefiner(weights: Float32Array = getRefiner()): Refiner {
  return (question) => choose(weights, question);
}

/** The likeliest candidate. */
export function choose(weights: Float32Array, question: Question): GroupKey | null {
  const { candidates } = question;
  if (candidates.length === 1) return candidates[0];
  const chances = answer(weights, question);
  return candidates[chances.indexOf(Math.max(...chances))];
}

/** The log odds that an untrained network gives to the micro-cluster's event, which is the first feature. */
const TRUST = 4;

/** An untrained network overrules nothing. */
export function startWeights(random: Random): Float32Array {
  return Float32Array.from({ length: WEIGHT_COUNT }, (_, index) => {
    if (index < FEATURES) return index === 0 ? TRUST : 0;
    return (index - FEATURES) % UNIT < FEATURES ? 0.6 * (uniform(random) - 0.5) : 0;
  });
}

/** The chance of each candidate. `hidden` receives the hidden layer's outputs, for training. */
function answer(weights: Float32Array, { features }: Question, hidden?: Float32Array): number[] {
  const scores: number[] = [];
  for (let at = 0; at < features.length; at += FEATURES) {
    let score = 0;
    for (let i = 0; i < FEATURES; i++) score += weights[i] * features[at + i];
    for (let unit = 0, from = FEATURES; unit < HIDDEN; unit++, from += UNIT) {
      let sum = weights[from + FEATURES];
      for (let i = 0; i < FEATURES; i++) sum += weights[from + i] * features[at + i];
      if (hidden) hidden[scores.length * HIDDEN + unit] = sum;
      if (sum > 0) score += sum * weights[from + FEATURES + 1];
    }
    scores.push(score);
  }
  const highest = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - highest));
  const total = odds.reduce((sum, each) => sum + each);
  return odds.map((each) => each / total);
}

export interface Example {
  question: Question;
  /** For each candidate, how likely the post's label would be if that were the right one. */
  support: number[];
}

interface Schedule {
  /** The student is held to the teacher's answers to these questions, as strongly as to `worth` examples. */
  teacher?: { weights: Float32Array; questions: readonly Question[]; worth: number };
  steps: number;
  rate: number;
  random: Random;
}

const BATCH = 64;

/** Gives new weights. A unit Gaussian prior holds them near `start`, which matters while the examples are few. */
export function optimise(
  start: Float32Array,
  examples: readonly Example[],
  { teacher, steps, rate, random }: Schedule,
): Float32Array {
  const weights = start.slice();
  if (examples.length === 0) return weights;
  const [gradient, mean, variance] = [0, 0, 0].map(() => new Float32Array(WEIGHT_COUNT));
  const draw = <Item>(items: readonly Item[]): Item => items[Math.floor(uniform(random) * items.length)];
  const total = examples.length + (teacher?.worth ?? 0);
  for (let step = 1; step <= steps; step++) {
    for (let i = 0; i < WEIGHT_COUNT; i++) gradient[i] = (weights[i] - start[i]) / total;
    for (let drawn = 0; drawn < BATCH; drawn++) {
      const { question, support } = draw(examples);
      addGradient(gradient, weights, question, examples.length / total / BATCH, (chances) => {
        const likelihood = chances.reduce(
          (sum, chance, index) => sum + chance * support[index],
          Number.MIN_VALUE,
        );
        return chances.map((chance, index) => (chance * support[index]) / likelihood);
      });
      if (!teacher) continue;
      const unlabelled = draw(teacher.questions);
      addGradient(gradient, weights, unlabelled, teacher.worth / total / BATCH, () =>
        answer(teacher.weights, unlabelled),
      );
    }
    // Adam, at a rate that falls to zero.
    const size = (rate * (1 - step / steps) * Math.sqrt(1 - 0.999 ** step)) / (1 - 0.9 ** step);
    for (let i = 0; i < WEIGHT_COUNT; i++) {
      mean[i] += 0.1 * (gradient[i] - mean[i]);
      variance[i] += 0.001 * (gradient[i] ** 2 - variance[i]);
      weights[i] -= (size * mean[i]) / (Math.sqrt(variance[i]) + 1e-6);
    }
  }
  return weights;
}

const scratch = new Float32Array(HIDDEN * (1 + MOST_RIVALS));

/** Adds the gradient of the cross-entropy between the network's answer and a target, times `share`. */
function addGradient(
  gradient: Float32Array,
  weights: Float32Array,
  question: Question,
  share: number,
  findTarget: (chances: number[]) => number[],
): void {
  const { features } = question;
  const chances = answer(weights, question, scratch);
  findTarget(chances).forEach((target, candidate) => {
    const error = share * (chances[candidate] - target);
    const at = candidate * FEATURES;
    for (let i = 0; i < FEATURES; i++) gradient[i] += error * features[at + i];
    for (let unit = 0, from = FEATURES; unit < HIDDEN; unit++, from += UNIT) {
      const output = scratch[candidate * HIDDEN + unit];
      if (output <= 0) continue;
      const back = error * weights[from + FEATURES + 1];
      gradient[from + FEATURES + 1] += error * output;
      gradient[from + FEATURES] += back;
      for (let i = 0; i < FEATURES; i++) gradient[from + i] += back * features[at + i];
    }
  });
}
