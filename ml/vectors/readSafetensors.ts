import { openSync, readSync } from "node:fs";

export interface Weights {
  tensor(name: string): Float32Array;
  /** Reads one row of a matrix into `target`, so that a large embedding table stays on disk. */
  readRow(name: string, row: number, target: Float32Array): void;
}

type Header = Record<string, { data_offsets: [number, number] } | undefined>;

/** Opens a safetensors file of 32-bit floats, for the life of the process. */
export function readSafetensors(path: string): Weights {
  const file = openSync(path, "r");
  const read = <View extends NodeJS.ArrayBufferView>(target: View, position: number): View => {
    if (readSync(file, target, 0, target.byteLength, position) < target.byteLength) {
      throw new Error(`${path} is cut short`);
    }
    return target;
  };
  const headerBytes = Number(read(new BigUint64Array(1), 0)[0]);
  const header: Header = JSON.parse(read(Buffer.alloc(headerBytes), 8).toString());
  const locate = (name: string): { start: number; bytes: number } => {
    const offsets = header[name]?.data_offsets;
    if (!offsets) throw new Error(`${path} has no tensor ${name}`);
    return { start: 8 + headerBytes + offsets[0], bytes: offsets[1] - offsets[0] };
  };
  return {
    tensor(name: string): Float32Array {
      const { start, bytes } = locate(name);
      return read(new Float32Array(bytes / Float32Array.BYTES_PER_ELEMENT), start);
    },
    readRow(name: string, row: number, target: Float32Array): void {
      read(target, locate(name).start + row * target.byteLength);
    },
  };
}
