// Lists a ZIP archive and streams its files, checking each against its checksum.

import { closeSync } from "node:fs";
import { crc32 } from "node:zlib";
import yauzl from "yauzl";
import { Refusal } from "#ingest/errors.ts";
import { MAX_ARCHIVE_ENTRIES } from "#ingest/limits.ts";
import type { ExpansionMeter } from "./compression.ts";

interface Zip {
  entries: ArchiveEntry[];
  close(): void;
}

const DAMAGED = "is a ZIP archive or a workbook that is cut short or damaged; download it again";

/**
 * Lists an archive. Nothing is unpacked to disk, so the names in it are only ever names.
 * The descriptor is closed with the archive.
 */
export async function openZip(
  descriptor: number,
  meter: ExpansionMeter,
  onBytes?: (count: number) => void,
): Promise<Zip> {
  const options = { autoClose: false, decodeStrings: false };
  const zip = await yauzl.fromFdPromise(descriptor, options).catch(() => {
    closeSync(descriptor);
    throw new Refusal(DAMAGED);
  });

  async function* read(entry: yauzl.Entry): AsyncGenerator<Uint8Array> {
    if (entry.isEncrypted()) throw new Refusal("is locked with a password; unpack it first");
    if (entry.compressionMethod !== 0 && entry.compressionMethod !== 8)
      throw new Refusal("is compressed by a method other than Deflate; unpack it first");
    let checksum = 0;
    try {
      for await (const chunk of await zip.openReadStreamPromise(entry)) {
        meter.produce(chunk.length);
        onBytes?.(Math.floor((chunk.length * entry.compressedSize) / entry.uncompressedSize));
        checksum = crc32(chunk, checksum);
        yield chunk;
      }
    } catch (error) {
      throw error instanceof Refusal
        ? error
        : new Refusal("is damaged inside its archive; download it again");
    }
    if (checksum !== entry.crc32) throw new Refusal("is damaged inside its archive; download it again");
  }

  const entries: ArchiveEntry[] = [];
  try {
    if (zip.entryCount > MAX_ARCHIVE_ENTRIES)
      throw new Refusal(`holds more than ${MAX_ARCHIVE_ENTRIES} files`);
    for await (const entry of zip.eachEntry()) {
      // macOS writes UTF-8 names without saying so.
      const name = entry.fileNameRaw.toString().replaceAll("\\", "/");
      if (!name.endsWith("/")) entries.push({ name, open: () => read(entry) });
    }
  } catch (error) {
    zip.close();
    throw error instanceof Refusal ? error : new Refusal(DAMAGED);
  }
  return { entries, close: () => zip.close() };
}

/** One file of a folder or a ZIP archive. */
export interface ArchiveEntry {
  /** From the top, with "/" between folders. */
  name: string;
  /** Where it is on disk, if it is. */
  path?: string;
  open(): AsyncIterable<Uint8Array>;
}
