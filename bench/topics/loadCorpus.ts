import { readFileSync } from "node:fs";
import { readAnalysed } from "#pipeline/files/readAnalysed.ts";
import { locateAll } from "#pipeline/places/locateAll.ts";
import { buildSnapshot } from "#pipeline/snapshot/buildSnapshot.ts";
import type { Snapshot } from "#schema/snapshot.ts";
import { corpusFiles } from "../corpusFiles.ts";

export interface LabelledFile {
  snapshot: Snapshot;
  /** Each row's label, by the name of the labelling: pheme has two. */
  truths: Map<string, string[]>;
}

export async function loadCorpus(name: string): Promise<LabelledFile[]> {
  const fields =
    name === "pheme" ? { "pheme stories": "story", "pheme events": "label" } : { [name]: "label" };
  const files: LabelledFile[] = [];
  for (const path of corpusFiles(name)) {
    const snapshot = buildSnapshot(locateAll((await readAnalysed([path])).messages));
    const lines = readFileSync(path, "utf8").trim().split("\n");
    const records = new Map(lines.map((line) => JSON.parse(line)).map((record) => [record.id, record]));
    const labelsIn = (field: string): string[] => snapshot.ids.map((id) => records.get(id)[field]);
    files.push({
      snapshot,
      truths: new Map(Object.entries(fields).map(([truth, field]) => [truth, labelsIn(field)])),
    });
  }
  return files;
}
