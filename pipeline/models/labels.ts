// Gathers the messages and labels on which a workspace's model is trained and compared. Labels come from analysts'
// corrections, from imports, or from the default detector.

import type { Graph, Statements } from "#graph/connection/graph.ts";
import { readAnalysedByIds } from "#graph/messages/reads.ts";
import { readImportedLabels, readLatestMessages } from "#graph/messages/training.ts";
import type { SourcedLabels } from "#ml/registry/labels.ts";
import { combineLabels } from "#ml/registry/labels.ts";
import { exportLabels } from "#pipeline/correct/exportLabels.ts";
import { detectInMemory } from "#pipeline/detect/inMemory.ts";
import type { AnalysedMessage } from "#schema/analysis.ts";
import type { EventFacts } from "#schema/event.ts";
import { inBatches } from "#schema/helpers.ts";
import type { Labels } from "#schema/message.ts";
import type { LabelSource, Period } from "#schema/model.ts";
import { LABEL_SOURCES } from "#schema/model.ts";
import type { ProgressListener } from "#schema/progress.ts";
import { DEFAULT_RUN_SETTINGS } from "#schema/run.ts";

/** The messages to work on, and what is known about them. */
export interface TrainingSet extends SourcedLabels {
  ids: string[];
}

/** This is about the size of the CLKD paper's first block. It bounds a training's time and memory in any workspace. */
const MOST_MESSAGES = 20_000;

/** Takes the period's latest labelled messages, and fills the room that is left with its latest unlabelled ones. */
export async function gatherLabels(
  graph: Graph,
  workspace: string,
  { labels: sources, period }: { labels: readonly LabelSource[]; period?: Period },
  onProgress?: ProgressListener,
): Promise<TrainingSet> {
  onProgress?.({ activity: "Gathering labels" });
  const latest = async (among?: string[]): Promise<string[]> =>
    (await readLatestMessages(graph, workspace, { ...period, among, limit: MOST_MESSAGES })).map(
      ({ id }) => id,
    );
  const recentIds = await latest();
  const readers: Record<LabelSource, () => Promise<Labels>> = {
    corrections: () => exportLabels(graph, workspace),
    imported: () => readImportedLabels(graph, workspace),
    detector: async () => detectConfidentLabels(await readInBatches(graph, workspace, recentIds), onProgress),
  };
  const found: { source: LabelSource; labels: Labels }[] = [];
  for (const source of LABEL_SOURCES) {
    if (sources.includes(source)) found.push({ source, labels: await readers[source]() });
  }
  const { labels, sourceOf } = combineLabels(found);
  const labelledIds = await latest([...labels].flatMap(([id, label]) => (label === null ? [] : id)));
  const ids = [...new Set([...labelledIds, ...recentIds])].slice(0, MOST_MESSAGES);
  return {
    ids,
    labels: new Map(labelledIds.map((id) => [id, labels.get(id) ?? null])),
    sourceOf: new Map(labelledIds.map((id) => [id, sourceOf.get(id) as LabelSource])),
  };
}

const FEWEST_TEXTS = 10;
const FEWEST_AUTHORS = 5;

/**
 * The default detector's confident events, as labels. It runs afresh and without any model, whatever the
 * workspace's own detector is, so that no model is taught its own mistakes.
 */
async function detectConfidentLabels(
  messages: readonly AnalysedMessage[],
  onProgress?: ProgressListener,
): Promise<Labels> {
  const { eventOf, events } = await detectInMemory(messages, DEFAULT_RUN_SETTINGS, onProgress);
  const hasAuthors = messages.some(({ message }) => message.author !== undefined);
  const isConfident = ({ distinctMessageCount, authorCount, isPasted }: EventFacts): boolean =>
    distinctMessageCount >= FEWEST_TEXTS && (authorCount >= FEWEST_AUTHORS || !hasAuthors) && !isPasted;
  return new Map([...eventOf].filter(([, id]) => id !== null && isConfident(events.get(id) as EventFacts)));
}

const BATCH_MESSAGES = 2000;

export async function readInBatches(
  graph: Statements,
  workspace: string,
  ids: readonly string[],
): Promise<AnalysedMessage[]> {
  const messages: AnalysedMessage[] = [];
  for (const batch of inBatches(ids, BATCH_MESSAGES))
    messages.push(...(await readAnalysedByIds(graph, workspace, batch)));
  return messages;
}
