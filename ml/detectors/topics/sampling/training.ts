// Trains a chain: chooses the processor or a GPU, and sweeps until the fit stops rising. A sweep draws every token
// anew, and its fit is the log-likelihood of what it drew.

import { chooseDevice, findWebgpu } from "#ml/backends/devices.ts";
import type { Chain } from "#ml/detectors/topics/chain.ts";
import type { BackendChoice, Device } from "#schema/backend.ts";
import { CPU } from "#schema/backend.ts";
import { sweepOnGpu } from "./gpuSampler.ts";
import type { SweepOptions, Sweeps } from "./shards.ts";
import { createSweeper, oneByOne } from "./shards.ts";

export const SWEEPS_PER_CHECK = 5;
/** Topics that words alone do not tell apart start out alike, and the fit is level until they part. */
const LEAST_SWEEPS = 30;
const MOST_SWEEPS = 200;
const LEAST_GAIN = 0.002;

interface TrainOptions extends SweepOptions {
  backend?: BackendChoice;
  /** Makes ten sweeps only, which is enough where the topics have already formed. */
  isBrief?: boolean;
  /** Is told the device whenever a GPU back end was asked for or is used. */
  onDevice?: (device: Device) => void;
}

/** Returns the mean fit of the last five sweeps. */
export async function train(chain: Chain, options: TrainOptions): Promise<number> {
  const device = await chooseSampler(chain, options.backend);
  if (device.backend !== "wasm" || options.backend === "tensorflow") options.onDevice?.(device);
  const schedule = options.isBrief ? sweepBriefly : converge;
  if (device.backend === "wasm") return schedule(oneByOne(createSweeper(chain, options)));
  return sweepOnGpu(chain, options.seed, schedule);
}

async function sweepBriefly(sweep: Sweeps): Promise<number> {
  await sweep(SWEEPS_PER_CHECK);
  return (await sweep(SWEEPS_PER_CHECK)) / SWEEPS_PER_CHECK;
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

/** Tokens times topics. The processor trains less than this in about the second that opening a GPU takes. */
const LEAST_WORK_FOR_GPU = 5_000_000;

/**
 * Chooses where to train a chain. The one GPU sampler is written for WebGPU, which reaches NVIDIA's cards too.
 * So `tensorflow` here asks for a real GPU at any size, and gets the processor if there is none.
 */
export async function chooseSampler(
  { topicOf, topicCount }: Pick<Chain, "topicOf" | "topicCount">,
  choice: BackendChoice = "auto",
): Promise<Device> {
  const work = topicOf.length * topicCount;
  if (work === 0 || (choice === "auto" && work < LEAST_WORK_FOR_GPU)) return CPU;
  if (choice === "wasm" || choice === "webgpu") return chooseDevice(choice);
  const { device } = await findWebgpu();
  return device?.isGpu ? device : CPU;
}
