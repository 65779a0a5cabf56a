// Makes a log readable that was truncated under its writer, and a packed copy of such a log. A writer that keeps its
// position leaves zeros before its next line, and the writer of a table does not write the header again.

import type { FileHandle } from "node:fs/promises";
import { peekBytes } from "#ingest/readers/bytes.ts";
import { detectPacking, ExpansionMeter, gunzip, unpackWith } from "#ingest/readers/compression.ts";
import { scoreHeader } from "#ingest/readers/tables/header.ts";
import { HEAD_BYTES, readBytes, streamBytes } from "./fileBytes.ts";

/** What to read in place of a file: `prefix`, and then the file from `from` on. */
export interface Mending {
  prefix: Buffer;
  from: number;
}

/** `header` is the one that the log had, in Latin-1. */
export async function planMending(handle: FileHandle, size: number, header?: string): Promise<Mending> {
  const isZero = async (at: number): Promise<boolean> => (await readBytes(handle, at, at + 1))[0] === 0;
  let from = 0;
  if (size > 0 && (await isZero(0)))
    for (let to = size; from < to; ) {
      const middle = Math.floor((from + to) / 2);
      if (await isZero(middle)) from = middle + 1;
      else to = middle;
    }
  const head = await readBytes(handle, from, Math.min(size, from + HEAD_BYTES));
  // A file that is not text may start with a zero too.
  return head.includes(0) ? { prefix: Buffer.alloc(0), from: 0 } : { prefix: findPrefix(head, header), from };
}

/** Gives the mended text of a file that is packed with gzip, Zstandard or xz, and nothing for any other file. */
export async function unpackLog(
  handle: FileHandle,
  size: number,
  header?: string,
): Promise<AsyncGenerator<Uint8Array> | undefined> {
  const kind = detectPacking(await readBytes(handle, 0, Math.min(size, HEAD_BYTES)));
  if (kind !== "gzip" && kind !== "zstd" && kind !== "xz") return undefined;
  const packed = streamBytes(handle, [0, size]);
  const unpacked = kind === "gzip" ? gunzip(packed) : unpackWith(kind, packed);
  const meter = Object.assign(new ExpansionMeter(), { taken: size });
  async function* afterZeros(): AsyncGenerator<Uint8Array> {
    let hasBegun = false;
    for await (const chunk of unpacked) {
      const start: number = hasBegun ? 0 : chunk.findIndex((byte) => byte !== 0);
      hasBegun = start >= 0;
      if (hasBegun) meter.produce(chunk.length);
      if (hasBegun) yield chunk.subarray(start);
    }
  }
  async function* mended(): AsyncGenerator<Uint8Array> {
    try {
      const { head, all } = await peekBytes(afterZeros(), HEAD_BYTES);
      yield findPrefix(head, header);
      yield* all;
    } finally {
      await unpacked.return(undefined);
    }
  }
  return mended();
}

const TIME = /\d{4}-\d\d|\d[/.]\d\d?[/.]\d\d|\d:\d\d|\d{10}/;
const SEPARATOR = /[,;\t|]/;
const LINES_WITH_TITLES = 10;

/** Gives the header if the text starts with a row of its table, and has no header of its own. */
function findPrefix(head: Buffer, header = ""): Buffer {
  const text = head.toString("latin1");
  const lines = text.split("\n", LINES_WITH_TITLES);
  const separator = SEPARATOR.exec(header.trimEnd().replace(/.*\n/s, ""))?.[0];
  // A quoted text may have line ends, and come before the time.
  const firstRow = text.replace(/"[^"]*"/g, (cell) => cell.replaceAll("\n", " ")).split("\n", 1)[0];
  const lacksHeader =
    separator !== undefined &&
    !/^\s*[[{<]/.test(text) &&
    firstRow.includes(separator) &&
    TIME.test(firstRow) &&
    !lines.some((line) => !TIME.test(line) && scoreHeader(line.split(SEPARATOR)) >= 2);
  return Buffer.from(lacksHeader ? header : "", "latin1");
}
