// Reads the corpora that the topic models are scored on.

import { basename } from "node:path";
import type { Document } from "#ml/detectors/topics/corpus.ts";
import { toDocument } from "#ml/detectors/topics/state.ts";
import { type AnalysedFiles, readAnalysed } from "#pipeline/files/analysedFiles.ts";
import { locateAll } from "#pipeline/places.ts";
import { buildSnapshot } from "#pipeline/snapshot/build.ts";
import type { AnalysedMessage } from "#schema/analysis.ts";
import type { Snapshot } from "#schema/snapshot.ts";
import { corpusFiles } from "../support/corpora.ts";

export interface LabelledFile {
  messages: AnalysedMessage[];
  snapshot: Snapshot;
  /** By message id. */
  labels: AnalysedFiles["labels"];
}

interface CorpusPart {
  corpus: string;
  /** Which of its files, if it has one for each day. */
  days?: RegExp;
  /** Whether the defaults were chosen on it. */
  isTuned: boolean;
}

export const CORPORA: Record<string, CorpusPart> = {
  "event2012-late": { corpus: "event2012", days: /M(09|1\d)/, isTuned: false },
  "event2018-late": { corpus: "event2018", days: /M(0[7-9]|1\d)/, isTuned: false },
  "crisislex-overlaid": { corpus: "crisislex-overlaid", isTuned: false },
  microblog: { corpus: "microblog", isTuned: false },
  "event2012-early": { corpus: "event2012", days: /M0[2-8]/, isTuned: true },
  "event2018-early": { corpus: "event2018", days: /M0[34]/, isTuned: true },
  "kawarith-overlaid": { corpus: "kawarith-overlaid", isTuned: true },
  pheme: { corpus: "pheme", isTuned: true },
};

/** Takes one of `CORPORA`, or a whole corpus by its name. */
export async function loadCorpus(name: string): Promise<LabelledFile[]> {
  const { corpus, days } = CORPORA[name] ?? { corpus: name };
  const files: LabelledFile[] = [];
  for (const path of corpusFiles(corpus).filter((file) => days?.test(basename(file)) ?? true)) {
    const { messages, labels } = await readAnalysed([path]);
    const located = locateAll(messages);
    files.push({ messages: located, snapshot: buildSnapshot(located), labels });
  }
  return files;
}

/** Each row's label. A row with none is not scored. */
export function listLabels({ snapshot, labels }: LabelledFile): (string | undefined)[] {
  return snapshot.ids.map((id) => labels.get(id) ?? undefined);
}

/** A real corpus's first messages, as RL-LDA reads them. */
export async function readDocuments(corpus: string, count?: number): Promise<Document[]> {
  const files = await loadCorpus(corpus);
  return files
    .flatMap(({ snapshot }) => snapshot.ids.map((_, row) => toDocument(snapshot, row, "rl-lda")))
    .slice(0, count);
}
