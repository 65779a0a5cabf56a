import type { LabelledMessage } from "#ingest/readers/reading.ts";
import type { ImportReport } from "./importReport.ts";
import { readFiles } from "./readFiles.ts";

/** Streams the first message of each id, as an import into an empty workspace would keep it. */
export async function* readDistinct(
  paths: readonly string[],
  report: ImportReport,
): AsyncGenerator<LabelledMessage> {
  const seen = new Set<string>();
  for await (const labelled of readFiles(paths, report)) {
    if (seen.has(labelled.message.id)) {
      report.duplicate++;
      continue;
    }
    seen.add(labelled.message.id);
    report.added++;
    yield labelled;
  }
}
