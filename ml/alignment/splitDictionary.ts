import { seedRandom, uniform } from "#ml/random.ts";
import type { Pair } from "./mapping.ts";

const TESTED_SHARE = 0.15;
/** A smaller dictionary is needed whole. */
const FEWEST_TO_SPLIT = 200;

/** Holds back some source words with all their translations, to test on. The split ignores the run's seed. */
export function splitDictionary(pairs: readonly Pair[]): { known: Pair[]; tests: Pair[] } {
  const isTested = ([source]: Pair): boolean =>
    pairs.length >= FEWEST_TO_SPLIT && uniform(seedRandom(source)) < TESTED_SHARE;
  return { known: pairs.filter((pair) => !isTested(pair)), tests: pairs.filter(isTested) };
}
