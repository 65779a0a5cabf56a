import type { BackendChoice, Device } from "#schema/backend.ts";
import { chooseSampler } from "../gpu/chooseSampler.ts";
import { sweepOnDevice } from "../gpu/sweepOnDevice.ts";
import { createSweeper, type SweepOptions } from "../threads/createSweeper.ts";
import type { Chain } from "./chain.ts";
import { oneByOne, type Sweeps } from "./sweeps.ts";

export const SWEEPS_PER_CHECK = 5;
/** Topics that words alone do not tell apart start out alike, and the fit is level until they part. */
const LEAST_SWEEPS = 30;
const MOST_SWEEPS = 200;
const LEAST_GAIN = 0.002;

export interface TrainOptions extends SweepOptions {
  backend?: BackendChoice;
  /** Told when the training runs elsewhere than on the processor's threads. */
  onDevice?: (device: Device) => void;
}

export async function train(chain: Chain, options: TrainOptions): Promise<number> {
  const device = await chooseSampler(chain, options.backend);
  if (device.backend === "wasm") return converge(oneByOne(createSweeper(chain, options)));
  options.onDevice?.(device);
  return sweepOnDevice(chain, device.backend, options.seed, converge);
}

/**
 * Sweeps until the mean fit over five sweeps is less than 0.2% above that of the five
 * before, and at least 30 times. Every model stops by this rule. Returns that last mean.
 */
async function converge(sweep: Sweeps): Promise<number> {
  let earlierFit = Number.NEGATIVE_INFINITY;
  for (let sweeps = SWEEPS_PER_CHECK; ; sweeps += SWEEPS_PER_CHECK) {
    const fit = await sweep(SWEEPS_PER_CHECK);
    const isLevel = sweeps >= LEAST_SWEEPS && fit - earlierFit <= LEAST_GAIN * Math.abs(fit);
    if (isLevel || sweeps >= MOST_SWEEPS) return fit / SWEEPS_PER_CHECK;
    earlierFit = fit;
  }
}
