// Sweeps a chain on a GPU, through WebGPU. The counts stay on the device until training ends.

import { openWebgpu, readBuffer } from "#ml/backends/webgpu/device.ts";
import type { Chain } from "#ml/detectors/topics/chain.ts";
import { seedRandom } from "#ml/random.ts";
import type { DeviceState, Layout } from "./gpuLayout.ts";
import { layOut, takeBack } from "./gpuLayout.ts";
import { COUNT_SHADER, DRAW_SHADER, WORKGROUP_SIZE } from "./gpuShaders.ts";
import type { Sweeps } from "./shards.ts";
import { sweep } from "./sweep.ts";

/** More groups come closer to drawing one token at a time, and each costs two shader calls. */
const LEAST_GROUPS = 16;

/** Moves a chain that has tokens to the GPU, lets `work` sweep it there, and brings it back. */
export async function sweepOnGpu<Result>(
  chain: Chain,
  seed: number,
  work: (sweep: Sweeps) => Promise<Result>,
): Promise<Result> {
  seedTopics(chain, seed);
  const layout = layOut(chain, LEAST_GROUPS);
  const sampler = await openShaderSampler(layout);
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

const SEED_DOCUMENTS = 8192;

/**
 * Draws an evenly spread sample of the documents on the processor, each token given those before it. Tokens
 * that all start at once, from the priors alone, start at random, and take many more sweeps to form topics.
 */
export function seedTopics(chain: Chain, seed: number): void {
  sweep(chain, { first: 0, end: chain.size, every: Math.ceil(chain.size / SEED_DOCUMENTS), seed: [seed, 0] });
}

/** Holds a layout on the GPU, where its state stays from one sweep to the next. */
interface ShaderSampler {
  /** Makes a sweep for each key, which seeds its random numbers. Only the sum of the fits comes back. */
  sweep(keys: number[]): Promise<number>;
  read(): Promise<DeviceState>;
  dispose(): void;
}

/** A sweep is one submission: for each group, a shader that draws and one that counts. */
async function openShaderSampler(layout: Layout): Promise<ShaderSampler> {
  const { device } = await openWebgpu();
  const [drawing, counting] = compile(device);
  const { bounds, lists, word } = layout;
  const groups = bounds.length - 1;
  const workgroups = countWorkgroups(layout);
  const upload = (...columns: (Int32Array | Float32Array)[]): GPUBuffer => createBuffer(device, columns);
  const steps = upload(encodeSteps(layout, 0));
  const counts = upload(layout.counts);
  const draws = upload(layout.topic, layout.hashtag, layout.place);
  const noFits = new Float32Array(groups * workgroups);
  const fits = upload(noFits);
  const common = [counts, upload(word, layout.document), draws, upload(new Int32Array(3 * bounds[1]))];
  const all = [...common, upload(lists.offsets), upload(lists.targets, lists.aliases, lists.keep), fits];

  const bind = (pipeline: GPUComputePipeline, buffers: GPUBuffer[], group: number): Dispatch => {
    const step = { buffer: steps, offset: group * STEP_BYTES, size: STEP_BYTES };
    const resources = [step, ...buffers.map((buffer) => ({ buffer }))];
    const entries = resources.map((resource, binding) => ({ binding, resource }));
    return {
      pipeline,
      bindings: device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }),
    };
  };
  const dispatches = bounds
    .slice(1)
    .flatMap((_, group) => [bind(drawing, all, group), bind(counting, common, group)]);

  return {
    async sweep(keys) {
      device.queue.writeBuffer(fits, 0, noFits);
      for (const key of keys) {
        device.queue.writeBuffer(steps, 0, encodeSteps(layout, key));
        submit(device, dispatches, workgroups);
      }
      return new Float32Array(await readBuffer(device, fits)).reduce((sum, fit) => sum + fit, 0);
    },
    async read() {
      const columns = new Int32Array(await readBuffer(device, draws));
      const [topic, hashtag, place] = [0, 1, 2].map((column) =>
        columns.subarray(column * word.length, (column + 1) * word.length),
      );
      return { counts: new Int32Array(await readBuffer(device, counts)), topic, hashtag, place };
    },
    dispose() {
      for (const buffer of [steps, ...all]) buffer.destroy();
    },
  };
}

interface Dispatch {
  pipeline: GPUComputePipeline;
  bindings: GPUBindGroup;
}

const PIPELINES = new WeakMap<GPUDevice, GPUComputePipeline[]>();

function compile(device: GPUDevice): GPUComputePipeline[] {
  const pipelines =
    PIPELINES.get(device) ??
    [DRAW_SHADER, COUNT_SHADER].map((code) =>
      device.createComputePipeline({
        layout: "auto",
        compute: { module: device.createShaderModule({ code }) },
      }),
    );
  PIPELINES.set(device, pipelines);
  return pipelines;
}

function createBuffer(device: GPUDevice, columns: (Int32Array | Float32Array)[]): GPUBuffer {
  const { STORAGE, UNIFORM, COPY_SRC, COPY_DST } = GPUBufferUsage;
  const { byteLength } = columns[0];
  const usage = STORAGE | UNIFORM | COPY_SRC | COPY_DST;
  const buffer = device.createBuffer({ size: columns.length * byteLength, usage });
  for (const [index, column] of columns.entries()) {
    device.queue.writeBuffer(buffer, index * byteLength, column.buffer as ArrayBuffer);
  }
  return buffer;
}

function submit(device: GPUDevice, dispatches: Dispatch[], workgroups: number): void {
  const commands = device.createCommandEncoder();
  const pass = commands.beginComputePass();
  for (const { pipeline, bindings } of dispatches) {
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, bindings);
    pass.dispatchWorkgroups(workgroups);
  }
  pass.end();
  device.queue.submit([commands.finish()]);
}

/** The alignment that WebGPU asks of a part of a uniform buffer. */
const STEP_BYTES = 256;

/** Encodes the shaders' `Step` struct for each group, one after another. */
function encodeSteps(layout: Layout, key: number): Int32Array<ArrayBuffer> {
  const { bounds, word, topicCount, totalsRow, lists, parameters } = layout;
  const steps = new Int32Array(((bounds.length - 1) * STEP_BYTES) / 4);
  const switches = new Int32Array(Float32Array.of(parameters.hashtagSwitch, parameters.placeSwitch).buffer);
  for (let group = 0; group + 1 < bounds.length; group++) {
    const step = [
      ...[key, bounds[group], bounds[group + 1], group * countWorkgroups(layout)],
      ...[word.length, lists.targets.length, topicCount, totalsRow, lists.placesFrom, lists.subgraphsFrom],
      ...[Number(parameters.relativePlaces), ...switches],
    ];
    steps.set(step, (group * STEP_BYTES) / 4);
  }
  return steps;
}

/** The first group is the largest, so this many workgroups are enough for any. */
function countWorkgroups({ bounds }: Layout): number {
  return Math.ceil(bounds[1] / WORKGROUP_SIZE);
}
