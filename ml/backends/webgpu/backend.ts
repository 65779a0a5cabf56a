// TensorFlow.js's WebGPU back end, made to run in Node.

import { WebGPUBackend } from "@tensorflow/tfjs-backend-webgpu";
import type { BackendValues, TypedArray } from "@tensorflow/tfjs-core";
import {
  findBackend,
  registerBackend,
  registerKernel,
  removeBackend,
  setBackend,
  util,
} from "@tensorflow/tfjs-core";
import { attendGradientKernel, attendKernel } from "./attention.ts";
import { openWebgpu, throwOnFault } from "./device.ts";

registerKernel({ kernelName: "Attend", backendName: "webgpu", kernelFunc: attendKernel });
registerKernel({ kernelName: "AttendGradient", backendName: "webgpu", kernelFunc: attendGradientKernel });

export async function startWebgpu(): Promise<void> {
  const { instance, device } = await openWebgpu();
  const former = findBackend("webgpu") as DawnBackend | null;
  if (former?.device !== device) {
    if (former) removeBackend("webgpu");
    registerBackend("webgpu", () => withNavigator(instance, () => new DawnBackend(device)));
  }
  await setBackend("webgpu");
}

/** The back end looks for a browser's `navigator.gpu`. One that stayed would mislead other libraries. */
function withNavigator<Result>(gpu: GPU, work: () => Result): Result {
  const own = Object.getOwnPropertyDescriptor(globalThis, "navigator");
  Object.defineProperty(globalThis, "navigator", { value: { gpu }, configurable: true });
  try {
    return work();
  } finally {
    Reflect.deleteProperty(globalThis, "navigator");
    if (own) Object.defineProperty(globalThis, "navigator", own);
  }
}

/** The stock back end, but its buffers come from a pool, and reading a result reports any fault of the device. */
class DawnBackend extends WebGPUBackend {
  constructor(device: GPUDevice) {
    super(device);
    Object.assign(this, { bufferManager: new BufferPool(device) });
  }

  /** The stock one makes and maps a new buffer for each upload. */
  override uploadToGPU(dataId: object): void {
    const data = this.tensorMap.get(dataId);
    if (data.resource) return;
    const { STORAGE, COPY_SRC, COPY_DST } = GPUBufferUsage;
    const bytes = 4 * util.sizeFromShape(data.shape);
    data.resource = this.bufferManager.acquireBuffer(bytes, STORAGE | COPY_SRC | COPY_DST);
    if (!data.values) return;
    const values = data.values as TypedArray;
    const words = values instanceof Uint8Array ? Int32Array.from(values) : values;
    // This write runs before the commands that are still being recorded. That is safe, since the buffer was free.
    this.queue.writeBuffer(data.resource, 0, words as Int32Array<ArrayBuffer>);
    Object.assign(data, { values: null });
  }

  override async read(dataId: object): Promise<BackendValues> {
    const data = this.tensorMap.get(dataId);
    if (data.values) return data.values;
    try {
      const padded = (await super.read(dataId)) as TypedArray;
      data.values = padded.subarray(0, util.sizeFromShape(data.shape));
      return data.values;
    } finally {
      await throwOnFault(this.device);
    }
  }
}

const SMALLEST = 256;
/** A larger buffer holds a whole graph's inputs, which are loaded once. */
const LARGEST_KEPT: number = 2 ** 26;

/**
 * Takes the place of TensorFlow.js's buffer manager, whose names it keeps. That one reuses a buffer only at exactly
 * its size, and every sample has sizes of its own, so it allocates at each step and never gives anything back.
 */
class BufferPool {
  numBytesAllocated = 0;
  private readonly device: GPUDevice;
  private readonly kept: Map<string, GPUBuffer[]> = new Map();
  private readonly lentSizes: Map<GPUBuffer, number> = new Map();

  constructor(device: GPUDevice) {
    this.device = device;
  }

  get numBytesUsed(): number {
    return [...this.lentSizes.values()].reduce((sum, size) => sum + size, 0);
  }

  /** Lends a free buffer that is at most a quarter larger than the size asked for. */
  acquireBuffer(leastSize: number, usage: number): GPUBuffer {
    const step = Math.max(SMALLEST, 2 ** (Math.floor(Math.log2(leastSize)) - 2));
    const size = leastSize > LARGEST_KEPT ? leastSize : Math.max(1, Math.ceil(leastSize / step)) * step;
    const key = `${size} ${usage}`;
    const alike = this.kept.get(key) ?? [];
    let buffer = alike.find((each) => !this.lentSizes.has(each));
    if (!buffer) {
      buffer = this.device.createBuffer({ size, usage });
      this.numBytesAllocated += size;
      if (size <= LARGEST_KEPT) this.kept.set(key, [...alike, buffer]);
    }
    this.lentSizes.set(buffer, size);
    return buffer;
  }

  releaseBuffer(buffer: GPUBuffer): void {
    const size = this.lentSizes.get(buffer) as number;
    this.lentSizes.delete(buffer);
    if (size <= LARGEST_KEPT) return;
    this.numBytesAllocated -= size;
    buffer.destroy();
  }

  dispose(): void {
    for (const buffer of [...this.kept.values(), ...this.lentSizes.keys()].flat()) buffer.destroy();
  }
}
