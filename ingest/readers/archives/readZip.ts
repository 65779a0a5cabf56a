import { createWriteStream } from "node:fs";
import { mkdtemp, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import type { Reading } from "#schema/reading.ts";
import type { Meter } from "../bytes/meter.ts";
import { checkedFile } from "../checkedFile.ts";
import type { FileContext } from "../fileContext.ts";
import { NoMessages } from "../refusal.ts";
import type { Entry } from "./entry.ts";
import { openZip } from "./openZip.ts";
import { readEntries } from "./readEntries.ts";

/** Reads an archive or a workbook. A ZIP lists its files at its end, so one that is not on disk is put there first. */
export async function* readZip(
  path: string | undefined,
  bytes: AsyncIterable<Uint8Array>,
  context: FileContext,
  meter: Meter,
  read: (entry: Entry, context: FileContext) => AsyncIterable<Reading[]>,
): AsyncGenerator<Reading[]> {
  const isOnDisk = path !== undefined && (await stat(path)).isFile();
  const folder = isOnDisk ? undefined : await mkdtemp(join(tmpdir(), "groundswell-"));
  const file = folder ? join(folder, "archive") : (path as string);
  try {
    if (folder) await pipeline(bytes, createWriteStream(file));
    else meter.taken = (await stat(file)).size;
    const zip = await openZip(file, meter, folder ? undefined : context.onBytes);
    try {
      // Once it is open it needs no name, and is not left behind if the process is killed.
      if (folder) await rm(file);
      const has = (name: string): boolean => zip.entries.some((entry) => entry.name === name);
      if (has("xl/workbook.xml")) {
        const { readWorkbook } = await import("../workbooks/readWorkbook.ts");
        return yield* checkedFile(readWorkbook(zip.entries, context), context.file);
      }
      if (["[Content_Types].xml", "mimetype", "Index/Document.iwa"].some(has))
        throw new NoMessages("it is an office document, but not XLSX; save a spreadsheet as XLSX or CSV");
      yield* readEntries(zip.entries, context, read);
    } finally {
      zip.close();
    }
  } finally {
    if (folder) await rm(folder, { recursive: true, force: true });
  }
}
