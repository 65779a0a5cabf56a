// Tells how a file is packed, unpacks gzip, Zstandard and xz, and stops a file that unpacks to an absurd size.

import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Writable } from "node:stream";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { NoMessages, Refusal } from "#ingest/errors.ts";
import { FREE_EXPANSION_BYTES, MAX_EXPANSION } from "#ingest/limits.ts";

type PackingKind = "gzip" | "zstd" | "xz" | "zip" | "parquet" | "text";

const OTHER_PACKINGS: [RegExp, string][] = [
  [/^BZh\d1AY/, "bzip2"],
  [/^7z\xbc\xaf/, "7-Zip"],
  [/^Rar!/, "RAR"],
  [/^.{257}ustar/s, "tar"],
];
const OTHER_FILE_TYPES: [RegExp, string][] = [
  [/^\xd0\xcf.\xe0/s, "an old Excel file, or one locked with a password; save it as XLSX or CSV"],
  [/^(?:ARROW1|FEA1|ORC\W|Obj\W)(?=.*\0)/s, "an Arrow, ORC or Avro file; save it as Parquet or CSV"],
  [/^SQLite format/, "an SQLite database; export its table as CSV"],
  [/^%PDF-/, "a PDF document"],
  [/^\{\\rtf/, "rich text; save it as plain text"],
  [/^(?:\x89PNG|\xff\xd8\xff|GIF8|RIFF|OggS|ID3|.{4}ftyp)/s, "a picture, a sound or a video"],
];

/** What a file is, by its first bytes and never by its name. It refuses the kinds that cannot be read. */
export function detectPacking(head: Buffer): PackingKind {
  const start = head.toString("latin1");
  if (start.startsWith("\x1f\x8b")) return "gzip";
  // Parallel zstd starts with a frame that is to be skipped.
  if (start.startsWith("\x28\xb5\x2f\xfd") || start.startsWith("\x2a\x4d\x18", 1)) return "zstd";
  if (start.startsWith("\xfd7zXZ")) return "xz";
  if (start.startsWith("PK\x03\x04") || start.startsWith("PK\x05\x06")) return "zip";
  if (/^PAR[1E](?![\w ,;])/.test(start)) return "parquet";
  const packing = OTHER_PACKINGS.find(([signature]) => signature.test(start))?.[1];
  if (packing)
    throw new NoMessages(`it is packed with ${packing}; unpack it first, or use gzip, zstd or ZIP`);
  const other = OTHER_FILE_TYPES.find(([signature]) => signature.test(start))?.[1];
  if (other) throw new NoMessages(`it is ${other}`);
  return "text";
}

export async function* gunzip(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const stream = createGunzip({ chunkSize: 64 * 1024 });
  try {
    yield* pipeThrough(bytes, stream, stream);
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).code?.startsWith("Z_")) throw error;
    throw new Refusal("is a gzip file that is cut short or damaged; download it again");
  }
}

/** Reddit's dumps need a window of 2 GiB, which no decoder in JavaScript or WebAssembly can address. */
const PROGRAMS = {
  zstd: { kind: "a Zstandard", debianPackage: "zstd", limit: "--long=31" },
  xz: { kind: "an xz", debianPackage: "xz-utils", limit: "--memlimit-decompress=2GiB" },
};

export async function* unpackWith(
  program: keyof typeof PROGRAMS,
  bytes: AsyncIterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  const { kind, debianPackage, limit } = PROGRAMS[program];
  const child = spawn(program, ["--decompress", "--stdout", limit]);
  const closed = new Promise((resolve) => child.on("close", resolve));
  await once(child, "spawn").catch(() => {
    throw new Refusal(
      `is ${kind} file, which needs the ${program} program: run \`apt install ${debianPackage}\` or \`brew install ${program}\``,
    );
  });
  const complaint = text(child.stderr);
  try {
    yield* pipeThrough(bytes, child.stdin, child.stdout);
    if ((await closed) === 0) return;
    throw new Refusal(
      /memory|alloc/i.test(await complaint)
        ? `is ${kind} file that needs more memory than there is; its window may take 2 GiB`
        : `is ${kind} file that is cut short or damaged; download it again`,
    );
  } finally {
    child.kill();
  }
}

/** Feeds a decompressor and yields its output. A fault of the source is thrown as it is, after that output. */
async function* pipeThrough(
  source: AsyncIterable<Uint8Array>,
  input: Writable,
  output: AsyncIterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  let fault: unknown;
  async function* guarded(): AsyncGenerator<Uint8Array> {
    try {
      yield* source;
    } catch (error) {
      fault = error;
    }
  }
  // The decompressor's own faults show in its output.
  pipeline(guarded(), input).catch(() => {});
  try {
    yield* output;
  } catch (error) {
    fault ??= error;
  } finally {
    input.destroy();
  }
  if (fault !== undefined) throw fault;
}

/** Compares the bytes unpacked from one file, at every level of packing, with the bytes that were read from it. */
export class ExpansionMeter {
  taken = 0;
  private produced = 0;

  produce(count: number): void {
    this.produced += count;
    if (this.produced > Math.max(FREE_EXPANSION_BYTES, MAX_EXPANSION * this.taken))
      throw new Refusal(
        `unpacks to more than ${MAX_EXPANSION} times its size, which no real export does; unpack it first if it is one`,
      );
  }
}
