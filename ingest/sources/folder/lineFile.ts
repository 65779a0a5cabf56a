// The bytes of a file that is written a line at a time, such as JSON Lines or CSV: where its whole lines end, where a
// line starts, and whether it still holds what was read before.

import { createHash } from "node:crypto";
import type { FileHandle } from "node:fs/promises";
import { MAX_RECORD_BYTES } from "#ingest/limits.ts";
import { detectPacking } from "#ingest/readers/compression.ts";
import { tryParseJson } from "#ingest/values/fields.ts";

/** The start of a line. */
export interface Place {
  offset: number;
  line: number;
}

export const START: Place = { offset: 0, line: 1 };
/** So much of a file's start shows its format, its header and its way of quoting. */
export const HEAD_BYTES: number = 32 * 1024;
const CHUNK_BYTES: number = 64 * 1024;
const SEAM_BYTES = 4096;
const BYTE_ORDER_MARK = /^(?:\ufeff|\xef\xbb\xbf)/;

/** XML, an X archive's script, a JSON array, or a JSON object that goes on in its next line. */
const DOCUMENT = /^\s*(?:<|window\.|\[\s*(?:[[{"\]]|$)|\{(?:[^\n]*[^\s}])?[^\S\n]*\n)/;

export class LineFile {
  private constructor(
    private readonly handle: FileHandle,
    /** Latin-1 stands for every encoding whose line ends are single bytes. */
    private readonly encoding: "latin1" | "utf16le",
    readonly isJson: boolean,
  ) {}

  /** Gives undefined for a file that can only be read whole. */
  static async open(handle: FileHandle, size: number): Promise<LineFile | undefined> {
    const head = await readBytes(handle, 0, Math.min(size, HEAD_BYTES));
    const encoding = head[0] === 0xff && head[1] === 0xfe ? "utf16le" : "latin1";
    const text = head.toString(encoding).replace(BYTE_ORDER_MARK, "");
    if (detectPacking(head) !== "text" || text.includes("\0") || DOCUMENT.test(text)) return undefined;
    return new LineFile(handle, encoding, /^\s*\{/.test(text));
  }

  /** Gives where the last line feed ends, or `size` if what follows it is a whole JSON record. It is 0 if there is neither. */
  async findEnd(size: number): Promise<number> {
    const lineFeed = Buffer.from("\n", this.encoding);
    const whole = size - (size % lineFeed.length);
    for (const length of [CHUNK_BYTES, MAX_RECORD_BYTES]) {
      const text = (await readBytes(this.handle, Math.max(0, whole - length), whole)).toString(this.encoding);
      const rest = text.slice(text.lastIndexOf("\n") + 1);
      if (rest.length === text.length && whole > length) continue;
      return this.isJson && tryParseJson(rest.replace(BYTE_ORDER_MARK, ""))
        ? whole
        : whole - Buffer.byteLength(rest, this.encoding);
    }
    return 0;
  }

  /** Counts lines as the reader did. In a table, a carriage return alone ends one too. */
  async locate(line: number, from: Place, end: number, isTable: boolean): Promise<Place> {
    const unit = Buffer.byteLength("\n", this.encoding);
    let count = from.line;
    for (let offset = from.offset; count < line && offset < end; offset += CHUNK_BYTES) {
      // One character more shows whether a carriage return at the chunk's end has a line feed after it.
      const bytes = await readBytes(this.handle, offset, Math.min(end, offset + CHUNK_BYTES + unit));
      for (const { index } of bytes.toString(this.encoding).matchAll(isTable ? /\n|\r(?!\n)/g : /\n/g))
        if (index * unit < CHUNK_BYTES && ++count === line)
          return { offset: offset + (index + 1) * unit, line };
    }
    return from;
  }

  /** A hash of the start of the file and of what comes just before `end`. */
  async digest(end: number): Promise<string> {
    return createHash("sha256")
      .update(await readBytes(this.handle, 0, Math.min(end, HEAD_BYTES)))
      .update(await readBytes(this.handle, Math.max(0, end - SEAM_BYTES), end))
      .digest("base64url")
      .slice(0, 16);
  }

  stream(...ranges: Range[]): AsyncGenerator<Uint8Array> {
    return streamBytes(this.handle, ...ranges);
  }
}

type Range = [from: number, to: number];

export async function* streamBytes(handle: FileHandle, ...ranges: Range[]): AsyncGenerator<Uint8Array> {
  for (const [from, to] of ranges)
    for (let offset = from; offset < to; offset += CHUNK_BYTES)
      yield await readBytes(handle, offset, Math.min(to, offset + CHUNK_BYTES));
}

/** It throws if the file has been truncated meanwhile, so that no reader takes half a line for its last. */
async function readBytes(handle: FileHandle, from: number, to: number): Promise<Buffer> {
  const { buffer, bytesRead } = await handle.read(Buffer.allocUnsafe(to - from), 0, to - from, from);
  if (bytesRead < to - from) throw new Error("The file was truncated while it was read.");
  return buffer;
}
