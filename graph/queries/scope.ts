// What every query shares: the scope that it looks at, and the pieces of Cypher that bind events and messages within
// that scope.
//
// A run never overwrites what it knew. Each version of an event or a stage, and each edge that a run draws, holds from
// `knownFrom` until `knownUntil`, so a query sees the store as of any moment by keeping only what was `visible` then.
// One node can hold many versions, so those are read through `matchVersion` and `matchStageVersion`.

import type { Graph, Parameters, Statements } from "#graph/connection/graph.ts";
import { RUNNING_EVENT_FACTS, RUNNING_STAGE_FACTS, rewind } from "#graph/runs/packedVersions.ts";
import type { Instant } from "#schema/message.ts";
import { SLOT_MS } from "#schema/run.ts";

/** What a query looks at. Every query here receives it as `$workspace`, `$runId` and `$asOf`. */
export interface Scope {
  workspace: string;
  /** Null until the workspace's first detection, and then no event matches. */
  runId: string | null;
  asOf: Instant;
}

/** The `knownUntil` of a record that still holds. */
export const OPEN: Instant = Number.MAX_SAFE_INTEGER;

/** Later than any message, and earlier than the `knownUntil` of an open record. */
export const LATEST: Instant = OPEN - 1;

/** Reads one thing about many events or messages at once. An id with nothing to tell is left out. */
export type BatchQuery<Value, Options = void> = (
  graph: Graph,
  scope: Scope,
  ids: readonly string[],
  options: Options,
) => Promise<Map<string, Value>>;

/** Runs a statement that returns the columns `id` and `value`. */
export async function readById<Value>(
  graph: Statements,
  cypher: string,
  parameters: Parameters,
): Promise<Map<string, Value>> {
  const rows = await graph.read<{ id: string; value: Value }>(cypher, parameters);
  return new Map(rows.map(({ id, value }) => [id, value]));
}

/** The condition under which a version or an edge was known at `$asOf`. */
export function visible(record: string): string {
  return `${record}.knownFrom <= $asOf AND $asOf < ${record}.knownUntil`;
}

/** The condition that an analyst has not dismissed the event whose `version` is bound. */
export const IS_UNDISMISSED = "coalesce(version.review, '') <> 'dismissed'";

/** Binds `id` and `event` for each of `$ids`. */
export const EACH_EVENT = `
  UNWIND $ids AS id
  MATCH (event:Event {key: $runId + '/' + id})`;

/** Binds `id` and `message` for each of `$ids`. A deleted message keeps its membership until the run withdraws it. */
export const EACH_MESSAGE_OR_ABSENT =
  "UNWIND $ids AS id MATCH (message:Message|Absent {key: $workspace + '/' + id})";

/** Binds `id` and `message` for each of `$ids` that had been posted by `$asOf`. */
export const EACH_MESSAGE = `
  UNWIND $ids AS id
  MATCH (message:Message {key: $workspace + '/' + id})
  USING INDEX message:Message(key)
  WHERE message.createdAt <= $asOf`;

/** Binds each `message` of the workspace that had been posted by `$asOf`. */
export const ALL_MESSAGES =
  "MATCH (message:Message {workspace: $workspace}) WHERE message.createdAt <= $asOf";

/** From `event` to each `stage` of its own, or of the events that merged into it. */
export const STAGES: string = `
  MATCH (event)<-[merge:MERGED_INTO WHERE ${visible("merge")}]-*(:Event)<-[:OF]-(stage)`;

/**
 * From `event` to each `message` on its own stages, or on those of the events that merged into it. An event's page goes
 * this way a dozen times, so for the present it reads only the end of each membership.
 */
export const MEMBERS: string = `
  MATCH (event)<-[merge:MERGED_INTO WHERE ${visible("merge")}]-*(:Event)<-[:OF]-(:Stage)
    <-[membership:PART_OF WHERE $asOf < membership.knownUntil
      AND ($asOf = ${LATEST} OR membership.knownFrom <= $asOf)]-(message:Message)`;

/** From the event `origin` along its merges to `successor`, which is itself if it has not merged. */
export function matchSuccessor(origin: string): string {
  return `
  MATCH (${origin})-[merge:MERGED_INTO WHERE ${visible("merge")}]->*(successor:Event)
  WHERE NOT EXISTS { (successor)-[later:MERGED_INTO WHERE ${visible("later")}]->() }`;
}

interface VersionOptions {
  /** The variable to bind. */
  as?: string;
  /** The moment, as a parameter or a variable. */
  at?: string;
  /** All the facts that are needed, if they are few. */
  only?: string[];
}

/**
 * Binds `version` to what was known of `event`, and drops the row if nothing was. It takes one step in an index,
 * however many versions there are. What it binds may be a map, and so cannot stand in a pattern.
 */
export function matchVersion(
  event: string,
  { as = "version", at = "$asOf", only }: VersionOptions = {},
): string {
  return `CALL (${at.startsWith("$") ? event : `${event}, ${at}`}) {
    MATCH (pack:EventVersion) USING INDEX SEEK pack:EventVersion(run, eventId, knownUntil)
    WHERE pack.run = ${event}.run AND pack.eventId = ${event}.id AND pack.knownUntil > ${at}
    WITH pack ORDER BY pack.run, pack.eventId, pack.knownUntil LIMIT 1
    WITH pack WHERE pack.knownFrom <= ${at}
    RETURN ${rewind("pack", at, RUNNING_EVENT_FACTS, only)} AS ${as}
  }`;
}

/** The same for a stage, which has only an hour's versions. Neo4j meets the newest first, so the present costs least. */
export function matchStageVersion(
  stage: string,
  { as = "version", only }: Omit<VersionOptions, "at"> = {},
): string {
  return `CALL (${stage}) {
    MATCH (${stage})-[:DESCRIBED_BY]->(pack WHERE ${visible("pack")}) WITH pack LIMIT 1
    RETURN ${rewind("pack", "$asOf", RUNNING_STAGE_FACTS, only)} AS ${as}
  }`;
}

/** Binds `span` for `event`: the times from and until which its hours, or those of its successor, run. */
export const SPAN: string = `
  CALL (event) { ${matchSuccessor("event")}
    ${matchVersion("successor", { as: "facts", only: ["earliestAt", "startedAt", "lastMessageAt"] })}
    RETURN {
      from: floor(coalesce(facts.earliestAt, facts.startedAt) / ${SLOT_MS}.0) * ${SLOT_MS},
      until: (floor(facts.lastMessageAt / ${SLOT_MS}.0) + 1) * ${SLOT_MS}
    } AS span LIMIT 1
  }`;

/** The condition under which a time is within `span`, and so is no stray. */
export function isInSpan(time: string): string {
  return `span.from <= ${time} < span.until`;
}
