// The bytes of a file that is written a line at a time, such as JSON Lines or CSV: where its whole lines end, where a
// line starts, and whether it still holds what was read before. Offsets are those of the file as it is mended.

import { hash } from "node:crypto";
import type { FileHandle } from "node:fs/promises";
import { crc32 } from "node:zlib";
import { MAX_RECORD_BYTES } from "#ingest/limits.ts";
import { detectPacking } from "#ingest/readers/compression.ts";
import { tryParseJson } from "#ingest/values/fields.ts";
import type { Range } from "./fileBytes.ts";
import { CHUNK_BYTES, HEAD_BYTES, readBytes, streamBytes } from "./fileBytes.ts";
import type { Mending } from "./truncatedLogs.ts";
import { planMending } from "./truncatedLogs.ts";

/** The start of a line. */
export interface Place {
  offset: number;
  line: number;
}

export const START: Place = { offset: 0, line: 1 };
const SEAM_BYTES = 4096;
const BYTE_ORDER_MARK = /^(?:\ufeff|\xef\xbb\xbf)/;

/** XML, an X archive's script, a JSON array, or a JSON object that goes on in its next line. */
const DOCUMENT = /^\s*(?:<|window\.|\[\s*(?:[[{"\]]|$)|\{(?:[^\n]*[^\s}])?[^\S\n]*\n)/;

export class LineFile {
  private constructor(
    private readonly handle: FileHandle,
    private readonly mending: Mending,
    readonly size: number,
    /** Latin-1 stands for every encoding whose line ends are single bytes. */
    private readonly encoding: "latin1" | "utf16le",
    readonly isJson: boolean,
  ) {}

  /** Gives undefined for a file that can only be read whole. */
  static async open(handle: FileHandle, size: number, header?: string): Promise<LineFile | undefined> {
    const mending = await planMending(handle, size, header);
    const { prefix, from } = mending;
    const head = Buffer.concat([prefix, await readBytes(handle, from, Math.min(size, from + HEAD_BYTES))]);
    const encoding = head[0] === 0xff && head[1] === 0xfe ? "utf16le" : "latin1";
    const text = head.toString(encoding).replace(BYTE_ORDER_MARK, "");
    if (detectPacking(head) !== "text" || text.includes("\0") || DOCUMENT.test(text)) return undefined;
    return new LineFile(handle, mending, prefix.length + size - from, encoding, /^\s*\{/.test(text));
  }

  /** Gives where the last line feed ends, or `size` if what follows it is a whole JSON record. It is 0 if there is neither. */
  async findEnd(): Promise<number> {
    const { size } = this;
    const lineFeed = Buffer.from("\n", this.encoding);
    const whole = size - (size % lineFeed.length);
    for (const length of [CHUNK_BYTES, MAX_RECORD_BYTES]) {
      const text = (await this.read(Math.max(0, whole - length), whole)).toString(this.encoding);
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
      const bytes = await this.read(offset, Math.min(end, offset + CHUNK_BYTES + unit));
      for (const { index } of bytes.toString(this.encoding).matchAll(isTable ? /\n|\r(?!\n)/g : /\n/g))
        if (index * unit < CHUNK_BYTES && ++count === line)
          return { offset: offset + (index + 1) * unit, line };
    }
    return from;
  }

  /** A hash of the start of the file and of what comes just before `end`. */
  async digest(end: number): Promise<string> {
    return hashParts(await Promise.all(listSealedRanges(end).map((range) => this.read(...range))));
  }

  /** The checksum of all up to `to`, given that of all up to `from`. */
  async checksum(from: number, to: number, before: number = 0): Promise<number> {
    let checksum = before;
    for await (const chunk of this.stream([from, to])) checksum = crc32(chunk, checksum);
    return checksum;
  }

  async *stream(...ranges: Range[]): AsyncGenerator<Uint8Array> {
    const { prefix, from: start } = this.mending;
    const toFile = (offset: number): number => start + Math.max(0, offset - prefix.length);
    for (const [from, to] of ranges) {
      if (from < Math.min(to, prefix.length)) yield prefix.subarray(from, to);
      yield* streamBytes(this.handle, [toFile(from), toFile(to)]);
    }
  }

  async read(from: number, to: number): Promise<Buffer> {
    const chunks: Uint8Array[] = [];
    for await (const chunk of this.stream([from, to])) chunks.push(chunk);
    return Buffer.concat(chunks);
  }
}

/** The same hash as a LineFile's `digest`, of a text that can only be read from its start. */
export async function digestStream(bytes: AsyncIterable<Uint8Array>, end: number): Promise<string> {
  const ranges = listSealedRanges(end);
  const parts: Uint8Array[][] = ranges.map(() => []);
  let offset = 0;
  for await (const chunk of bytes) {
    for (const [index, [from, to]] of ranges.entries())
      if (from < offset + chunk.length && to > offset)
        parts[index].push(chunk.subarray(Math.max(0, from - offset), to - offset));
    offset += chunk.length;
    if (offset >= end) break;
  }
  return hashParts(parts.flat());
}

function listSealedRanges(end: number): Range[] {
  return [
    [0, Math.min(end, HEAD_BYTES)],
    [Math.max(0, end - SEAM_BYTES), end],
  ];
}

function hashParts(parts: Uint8Array[]): string {
  return hash("sha256", Buffer.concat(parts), "base64url").slice(0, 16);
}
