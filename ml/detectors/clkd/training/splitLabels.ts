import { seedRandom } from "#ml/random.ts";
import type { Labels } from "#schema/message.ts";
import { UserError } from "#schema/userError.ts";
import { shuffle } from "../shuffle.ts";
import type { Split } from "./corpus.ts";

/** The paper's 10% beside its 70%. */
const VALIDATION_SHARE: number = 1 / 8;
/** Fewer give a score too noisy to stop on, and are better learned from. */
const LEAST_VALIDATION = 100;
/** More only slow each epoch's k-means. */
const MOST_VALIDATION = 5000;

/** Chooses the labelled messages to hold back. Fails if the labels could teach nothing. */
export function splitLabels(
  ids: readonly string[],
  labels: Labels,
  seed: number,
  whose = "The messages",
): Split {
  const numberOf = new Map<string, number>();
  const events = Int32Array.from(ids, (id) => {
    const label = labels.get(id) ?? null;
    return label === null ? -1 : (numberOf.get(label) ?? numberOf.set(label, numberOf.size).size - 1);
  });
  const labelled = Int32Array.from(events.keys()).filter((row) => events[row] >= 0);
  if (labelled.length === 0) {
    throw new UserError(`${whose} have no labels to learn from: give some a "label" that names their event.`);
  }
  if (numberOf.size === 1) {
    throw new UserError(
      `${whose} have only one label, and training needs at least two events to tell apart.`,
    );
  }
  if (numberOf.size === labelled.length) {
    throw new UserError(`${whose} all have different labels, and training needs two messages of one event.`);
  }
  const share = Math.min(MOST_VALIDATION, Math.floor(labelled.length * VALIDATION_SHARE));
  const heldBack = share < LEAST_VALIDATION ? 0 : share;
  shuffle(labelled, seedRandom(seed));
  return { events, validation: labelled.slice(0, heldBack), training: labelled.slice(heldBack) };
}
