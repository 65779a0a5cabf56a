import { createSweeper, type SweepOptions } from "../threads/createSweeper.ts";
import type { Chain } from "./chain.ts";

const SWEEPS_PER_CHECK = 5;
const MOST_SWEEPS = 200;
const LEAST_GAIN = 0.002;

/**
 * Sweeps until the mean fit over five sweeps is less than 0.2% above that of the five
 * before. Every model stops by this rule. Returns that last mean.
 */
export async function train(chain: Chain, options: SweepOptions): Promise<number> {
  const nextSweep = createSweeper(chain, options);
  let earlierFit = Number.NEGATIVE_INFINITY;
  for (let sweeps = SWEEPS_PER_CHECK; ; sweeps += SWEEPS_PER_CHECK) {
    let fit = 0;
    for (let each = 0; each < SWEEPS_PER_CHECK; each++) fit += await nextSweep();
    if (sweeps >= MOST_SWEEPS || fit - earlierFit <= LEAST_GAIN * Math.abs(fit))
      return fit / SWEEPS_PER_CHECK;
    earlierFit = fit;
  }
}
