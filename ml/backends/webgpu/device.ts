// The process's WebGPU device, opened through Dawn, and the check that it really did the work that it was given.

import { UserError } from "#schema/userError.ts";

/// <reference types="@webgpu/types" />

interface Webgpu {
  /** Dawn shuts down when this is collected. */
  instance: GPU;
  device: GPUDevice;
}

/** A device gets the standard's low defaults, such as 128 MiB for a buffer, unless it asks for more. */
const RAISED_LIMITS = [
  "maxBufferSize",
  "maxStorageBufferBindingSize",
  "maxComputeWorkgroupStorageSize",
  "maxComputeWorkgroupsPerDimension",
  "maxComputeWorkgroupSizeX",
  "maxComputeInvocationsPerWorkgroup",
] as const;

const FILTERS = ["validation", "out-of-memory", "internal"] as const;

let current: Promise<Webgpu> | undefined;
/** Why a device was lost, as when its driver was reset or the machine slept. */
const LOSSES = new WeakMap<GPUDevice, string>();

/** The process's one device, which TensorFlow.js and the topic sampler share. One that is lost is replaced. */
export function openWebgpu(): Promise<Webgpu> {
  current ??= requestDevice().catch((error: unknown) => {
    current = undefined;
    throw error;
  });
  return current;
}

async function requestDevice(): Promise<Webgpu> {
  const { create, globals } = await import("webgpu");
  Object.assign(globalThis, globals);
  const instance = create([]);
  const adapter = await instance.requestAdapter({ powerPreference: "high-performance" });
  if (!adapter) throw new UserError("The webgpu back end has lost its GPU; run `groundswell doctor`.");
  const requiredLimits = Object.fromEntries(RAISED_LIMITS.map((name) => [name, adapter.limits[name]]));
  const device = await adapter.requestDevice({ requiredLimits });
  collectFaults(device);
  void device.lost.then(({ message }) => {
    LOSSES.set(device, message);
    current = undefined;
  });
  return { instance, device };
}

/** A buffer's bytes, once all the work that was submitted is done. */
export async function readBuffer(device: GPUDevice, source: GPUBuffer): Promise<ArrayBuffer> {
  const { size } = source;
  const copy = device.createBuffer({ size, usage: GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ });
  try {
    const commands = device.createCommandEncoder();
    commands.copyBufferToBuffer(source, 0, copy, 0, size);
    device.queue.submit([commands.finish()]);
    await copy.mapAsync(GPUMapMode.READ).finally(() => throwOnFault(device));
    return copy.getMappedRange().slice(0);
  } finally {
    copy.destroy();
  }
}

/** Starts collecting a device's faults for `throwOnFault`. */
function collectFaults(device: GPUDevice): void {
  for (const filter of FILTERS) device.pushErrorScope(filter);
}

/** WebGPU skips work that it cannot do and leaves zeros, so nothing that is read counts before this passes. */
export async function throwOnFault(device: GPUDevice): Promise<void> {
  const collected = FILTERS.map(() => device.popErrorScope());
  collectFaults(device);
  const fault = (await Promise.all(collected)).find((each) => each !== null);
  // A lost device reports no faults.
  const loss = LOSSES.get(device);
  if (loss !== undefined)
    throw new UserError(`The GPU was lost (${summarise(loss)}); try again, or use --backend wasm.`);
  if (fault)
    throw new UserError(`The GPU could not do the work (${summarise(fault.message)}); try --backend wasm.`);
}

function summarise(message: string): string {
  return message.split("\n")[0].replace(/\.\s.*|\.$/, "");
}
