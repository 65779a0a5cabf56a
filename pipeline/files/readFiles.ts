import { createReadStream } from "node:fs";
import type { LabelledMessage } from "#ingest/readers/reading.ts";
import { readNative } from "#ingest/readers/readNative.ts";
import { UserError } from "#schema/userError.ts";
import { checkFiles } from "./checkFiles.ts";
import { countReading, type ImportReport } from "./importReport.ts";

/** Streams the files' messages, repeats included. The caller counts each as `added` or `duplicate`. */
export async function* readFiles(
  paths: readonly string[],
  report: ImportReport,
): AsyncGenerator<LabelledMessage> {
  await checkFiles(paths);
  for (const path of paths) {
    let hasMessages = false;
    let firstFault: string | undefined;
    for await (const reading of readNative(createReadStream(path))) {
      countReading(report, path, reading);
      if (reading.outcome === "rejected") firstFault ??= `line ${reading.line}: ${reading.reason}`;
      if (reading.outcome !== "read") continue;
      hasMessages = true;
      yield { message: reading.value.message, label: reading.value.label };
    }
    if (!hasMessages)
      throw new UserError(`The file ${path} has no messages (${firstFault ?? "it is empty"}).`);
  }
}
