import type { GpuBackend } from "#ml/backends/chooseDevice.ts";
import { seedRandom } from "#ml/random.ts";
import type { Chain } from "../model/chain.ts";
import type { Sweeps } from "../model/sweeps.ts";
import type { DeviceSampler } from "./deviceSampler.ts";
import { type Layout, layOut, takeBack } from "./layout.ts";
import { seedTopics } from "./seedTopics.ts";

const SAMPLERS: Record<GpuBackend, (layout: Layout) => Promise<DeviceSampler>> = {
  tensorflow: async (layout) => (await import("./tensorflow/openTensorSampler.ts")).openTensorSampler(layout),
  webgpu: async (layout) => (await import("./webgpu/openShaderSampler.ts")).openShaderSampler(layout),
};

/** More groups come closer to drawing one token at a time. Each costs two shader calls, or 100 tensor operations. */
const LEAST_GROUPS: Record<GpuBackend, number> = { tensorflow: 8, webgpu: 16 };

/** Moves a chain that has tokens to a device, lets `work` sweep it there, and brings it back. */
export async function sweepOnDevice<Result>(
  chain: Chain,
  backend: GpuBackend,
  seed: number,
  work: (sweep: Sweeps) => Promise<Result>,
): Promise<Result> {
  seedTopics(chain, seed);
  const layout = layOut(chain, LEAST_GROUPS[backend]);
  const sampler = await SAMPLERS[backend](layout);
  try {
    let round = 0;
    const nextKey = (): number => seedRandom(seed, ++round)[0];
    const result = await work((length) => sampler.sweep(Array.from({ length }, nextKey)));
    takeBack(chain, layout, await sampler.read());
    return result;
  } finally {
    sampler.dispose();
  }
}
