// Reads parts of an open file that another program may be writing.

import type { FileHandle } from "node:fs/promises";

/** So much of a file's start shows its format, its header and its way of quoting. */
export const HEAD_BYTES: number = 32 * 1024;
export const CHUNK_BYTES: number = 64 * 1024;

export type Range = [from: number, to: number];

export async function* streamBytes(handle: FileHandle, ...ranges: Range[]): AsyncGenerator<Uint8Array> {
  for (const [from, to] of ranges)
    for (let offset = from; offset < to; offset += CHUNK_BYTES)
      yield await readBytes(handle, offset, Math.min(to, offset + CHUNK_BYTES));
}

/** It throws if the file has been truncated meanwhile, so that no reader takes half a line for its last. */
export async function readBytes(handle: FileHandle, from: number, to: number): Promise<Buffer> {
  const { buffer, bytesRead } = await handle.read(Buffer.allocUnsafe(to - from), 0, to - from, from);
  if (bytesRead < to - from) throw new Error("The file was truncated while it was read.");
  return buffer;
}
