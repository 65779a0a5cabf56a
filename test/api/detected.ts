import { readFileSync } from "node:fs";
import { detectInWorkspace } from "#pipeline/detect/detectJob.ts";
import { importFiles } from "#pipeline/import/runImport.ts";
import { scratchFile } from "#test/support/scratchDirectory.ts";
import { freshWorkspace } from "#test/support/testGraph.ts";

/** The bundled sample's messages, by time. */
export const SAMPLE = readFileSync(new URL("../../sample/sample.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

/** Gives the name of a workspace in which the messages have been imported and detected. */
export async function detected(
  graph,
  messages: object[],
  { workspace = freshWorkspace(), sample = false } = {},
) {
  await importFiles(graph, workspace, [scratchFile(messages)], { sample });
  await detectInWorkspace(graph, workspace);
  return workspace;
}
