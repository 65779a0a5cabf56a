import { type Random, uniform } from "#ml/random.ts";

const BATCH = 128;

/** Row numbers below `count`, with replacement. */
export function drawBatch(count: number, random: Random): number[] {
  return Array.from({ length: BATCH }, () => Math.floor(uniform(random) * count));
}
