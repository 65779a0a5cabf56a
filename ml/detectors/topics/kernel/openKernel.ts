import { KERNEL } from "./generated/kernel.ts";

/** Node has this global, but its types come only with the browser's. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Exports & Record<string, { value: number }> };
};

interface Exports {
  memory: { buffer: ArrayBuffer; grow(pages: number): void };
  heapBase: { value: number };
  sweep(first: number, end: number, every: number, seed: number): number;
}

/** The compiled `assembly/`, with a memory of its own. Addresses are in bytes, and hold until the next run is prepared. */
export interface Kernel {
  /** Makes room for zeros, up to a multiple of four cells. */
  reserve(cells: number): number;
  put(cells: ArrayLike<number>): number;
  take(address: number, into: Int32Array): void;
  /** Sets variables of `assembly/state.ts`. */
  set(values: Record<string, number>): void;
  run: Exports["sweep"];
}

const CELL = 4;
const PAGE = 65_536;

export function openKernel(): Kernel {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(Buffer.from(KERNEL, "base64")));
  const { memory } = exports;
  const firstFree = toFours(exports.heapBase.value / CELL);
  let free = firstFree;
  let cells = new Int32Array(memory.buffer);

  const allocate = (length: number): number => {
    const start = free;
    free += toFours(length);
    if (free > cells.length) {
      memory.grow(Math.ceil(((free - cells.length) * CELL) / PAGE));
      cells = new Int32Array(memory.buffer);
    }
    return start;
  };
  return {
    reserve(length) {
      const start = allocate(length);
      cells.fill(0, start, free);
      return start * CELL;
    },
    put(values) {
      const start = allocate(values.length);
      cells.set(values, start);
      return start * CELL;
    },
    take: (address, into) => into.set(cells.subarray(address / CELL, address / CELL + into.length)),
    set(values) {
      for (const name in values) exports[name].value = values[name];
    },
    run(...parameters) {
      free = firstFree;
      return exports.sweep(...parameters);
    },
  };
}

function toFours(length: number): number {
  return Math.ceil(length / 4) * 4;
}
