import type { Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { toNativeLine } from "#ingest/readers/toNativeLine.ts";
import { emptyReport, type ImportReport } from "./importReport.ts";
import { readDistinct } from "./readDistinct.ts";

/** Writes the files' messages in the native format, and leaves `output` open. */
export async function convertFiles(paths: readonly string[], output: Writable): Promise<ImportReport> {
  const report = emptyReport();
  await pipeline(nativeLines(paths, report), output, { end: false });
  return report;
}

async function* nativeLines(paths: readonly string[], report: ImportReport): AsyncGenerator<string> {
  for await (const labelled of readDistinct(paths, report)) yield `${toNativeLine(labelled)}\n`;
}
