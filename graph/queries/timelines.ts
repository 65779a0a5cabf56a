// How events go on over time. A stage is one event in one slot of time, and evolution edges tell how stages continue,
// split and merge. A stray is a message whose date lies far from the rest of its event, and is left out here.

import { floorTime } from "#graph/connection/cypher.ts";
import type { Graph } from "#graph/connection/graph.ts";
import type { EvolutionChange, StageRef } from "#schema/changes.ts";
import type { StageFacts } from "#schema/event.ts";
import { STAGE_KEYWORDS } from "#schema/event.ts";
import { once } from "#schema/helpers.ts";
import type { Instant } from "#schema/message.ts";
import { SLOT_MS } from "#schema/run.ts";
import type { TopicSlot, TrackedTopic } from "#schema/topic.ts";
import type { MessageFilter } from "./messages.ts";
import { passesFilter } from "./messages.ts";
import type { Listing } from "./paging.ts";
import { listRows } from "./paging.ts";
import type { Scope } from "./scope.ts";
import {
  EACH_EVENT,
  isInSpan,
  MEMBERS,
  matchStageVersion,
  readById,
  SPAN,
  STAGES,
  visible,
} from "./scope.ts";
import { readWorkspaceSpan } from "./workspaces.ts";

export interface StageRow extends StageRef, StageFacts {}

/** Each event's own stages that hold messages other than strays, earliest first. */
export function readStages(
  graph: Graph,
  scope: Scope,
  ids: readonly string[],
): Promise<Map<string, StageRow[]>> {
  return readById(
    graph,
    `${EACH_EVENT} ${SPAN}
     MATCH (event)<-[:OF]-(stage) WHERE ${isInSpan("stage.slot")} ${describeStage("stage")}
     WITH * WHERE stageVersion.messageCount > 0
     WITH id, stage, stageVersion ORDER BY stage.slot
     RETURN id, collect(${stageRow("stage")}) AS value`,
    { ...scope, ids },
  );
}

/** An event during one slot, with all the events that have merged into it. */
export type CombinedStage = Pick<StageRow, "eventId" | "slot" | "messageCount" | "newKeywords">;

/** Each event's stages joined, slot by slot, with those of the events that merged into it, earliest first. */
export async function readCombinedStages(
  graph: Graph,
  scope: Scope,
  ids: readonly string[],
): Promise<Map<string, CombinedStage[]>> {
  const slotsById = await readById<StageRow[][]>(
    graph,
    `${EACH_EVENT} ${SPAN} ${STAGES} WHERE ${isInSpan("stage.slot")}
     ${describeStage("stage")}
     WITH * WHERE stageVersion.messageCount > 0
     WITH id, stage, stageVersion ORDER BY stageVersion.messageCount DESC, stage.eventId
     WITH id, stage.slot AS slot, collect(${stageRow("stage")}) AS stages ORDER BY slot
     RETURN id, collect(stages) AS value`,
    { ...scope, ids },
  );
  return new Map([...slotsById].map(([id, slots]) => [id, combineStages(id, slots)]));
}

/** A word is new only once, whichever of the merged events had it first. */
function combineStages(eventId: string, slots: StageRow[][]): CombinedStage[] {
  const seen = new Set<string>();
  return slots.map((stages) => {
    const newKeywords: string[] = [];
    for (const word of stages.flatMap((stage) => stage.newKeywords)) {
      if (newKeywords.length < STAGE_KEYWORDS && !seen.has(word.toLowerCase())) newKeywords.push(word);
      seen.add(word.toLowerCase());
    }
    const messageCount = stages.reduce((sum, stage) => sum + stage.messageCount, 0);
    return { eventId, slot: stages[0].slot, messageCount, newKeywords };
  });
}

/** Binds `<name>Version` to what was known of the stage `name`. */
function describeStage(name: string): string {
  return matchStageVersion(name, { as: `${name}Version` });
}

/** Projects what `describeStage` binds to a StageRow. */
function stageRow(name: string): string {
  return `${name}Version {
    eventId: ${name}.eventId, slot: ${name}.slot, .messageCount, .authorCount, .keywords, .newKeywords
  }`;
}

type EvolutionKind = EvolutionChange["kind"];

export interface EvolutionRow {
  kind: EvolutionKind;
  from: StageRow;
  to: StageRow;
  knownFrom: Instant;
}

const KIND_OF_EDGE: Record<string, EvolutionKind> = {
  CONTINUES: "continues",
  SPLITS_INTO: "splits",
  MERGES_INTO: "merges",
};

/** The edges that start or end at each event's stages, in the order in which they became known. */
export function readEvolution(
  graph: Graph,
  scope: Scope,
  ids: readonly string[],
  { kinds }: { kinds?: EvolutionKind[] | null },
): Promise<Map<string, EvolutionRow[]>> {
  return readById(
    graph,
    `${EACH_EVENT} ${SPAN}
     MATCH (event)<-[:OF]-(:Stage)-[edge:CONTINUES|SPLITS_INTO|MERGES_INTO WHERE ${visible("edge")}]-(:Stage)
     WITH DISTINCT id, span, edge, $kindOfEdge[type(edge)] AS kind, startNode(edge) AS from, endNode(edge) AS to
     WHERE ($kinds IS NULL OR kind IN $kinds)
       AND (kind <> 'continues' OR (${isInSpan("from.slot")} AND ${isInSpan("to.slot")}))
     ${describeStage("from")} ${describeStage("to")}
     WITH * ORDER BY edge.knownFrom, to.slot, from.slot, from.eventId, to.eventId, kind
     RETURN id, collect({
       kind: kind, from: ${stageRow("from")}, to: ${stageRow("to")}, knownFrom: edge.knownFrom
     }) AS value`,
    { ...scope, ids, kinds: kinds ?? null, kindOfEdge: KIND_OF_EDGE },
  );
}

export interface VolumeBucket {
  start: Instant;
  messageCount: number;
  languages: { language: string; messageCount: number }[];
}

/** Counts each `message` by `id`, and returns the `VolumeBucket`s of `$intervalMs` as `value`. */
export const COUNT_BY_LANGUAGE: string = `
  WITH id, ${floorTime("message.createdAt", "$intervalMs")} AS start,
    message.language AS language, count(*) AS messageCount
  ORDER BY language
  WITH id, start, sum(messageCount) AS total,
    collect({language: language, messageCount: messageCount}) AS languages
  ORDER BY start
  RETURN id, collect({start: start, messageCount: total, languages: languages}) AS value`;

/** Each event's buckets that hold messages other than strays, earliest first. */
export function readVolumes(
  graph: Graph,
  scope: Scope,
  ids: readonly string[],
  { intervalMs, filter }: { intervalMs: number; filter: MessageFilter },
): Promise<Map<string, VolumeBucket[]>> {
  return readById(
    graph,
    `${EACH_EVENT} ${SPAN} ${MEMBERS} WHERE ${isInSpan("message.createdAt")} AND ${passesFilter(filter)}
     ${COUNT_BY_LANGUAGE}`,
    { ...scope, ids, intervalMs, filter },
  );
}

export type TopicSlotRow = TopicSlot<TrackedTopic>;

const SLOTS = `
  MATCH (version:TopicSlot {run: $runId})
  WHERE $start - ${SLOT_MS} < version.slot <= $asOf AND ${visible("version")}`;

/** What the active run's topic model did in each slot. Empty for any other detector. */
export function listTopicSlots(graph: Graph, scope: Scope): Listing<TopicSlotRow> {
  // A run whose first message is a stray has a slot at that time.
  const open = once(async () =>
    listRows(graph, {
      match: SLOTS,
      parameters: { ...scope, start: (await readWorkspaceSpan(graph, scope))?.start ?? 0 },
      order: ["version.slot", "version.run"],
      select: "version {.slot, .messageCount, .divergence, .retrained, .topicCount, .topics}",
      parse: (row: Omit<TopicSlotRow, "topics"> & { topics: string }): TopicSlotRow => ({
        ...row,
        topics: JSON.parse(row.topics),
      }),
    }),
  );
  return { count: async () => (await open()).count(), page: async (request) => (await open()).page(request) };
}
