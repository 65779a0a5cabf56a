// Retention: how long a workspace keeps messages, which ones have expired, and the deletion of the history that is
// left once they have gone.

import { deleteInBatches } from "#graph/connection/bulk.ts";
import { isAfterKey, lock } from "#graph/connection/cypher.ts";
import type { Graph, Statements } from "#graph/connection/graph.ts";
import { OPEN } from "#graph/queries/scope.ts";
import { RUNNING_EVENT_FACTS, rewind } from "#graph/runs/packedVersions.ts";
import { noteRevision, readWorkspaceProperty, writeWorkspaceProperties } from "#graph/workspaces.ts";
import type { Instant } from "#schema/message.ts";
import { rewriteEventVersions, rewriteStageVersions } from "./rewriteVersions.ts";

export function readRetentionDays(graph: Statements, workspace: string): Promise<number | null> {
  return readWorkspaceProperty(graph, workspace, "retentionDays");
}

/** Sets for how many days messages are kept, and makes the workspace due at once. Null keeps them for ever. */
export function writeRetentionDays(graph: Statements, workspace: string, days: number | null): Promise<void> {
  return writeWorkspaceProperties(graph, workspace, { retentionDays: days, retentionDueAt: 0 });
}

/**
 * Gives the workspaces whose retention was last applied more than `everyMs` ago. If several processes ask at once,
 * each workspace goes to only one of them.
 */
export async function takeDueWorkspaces({ write }: Statements, everyMs: number): Promise<string[]> {
  const isDue = "w.retentionDays IS NOT NULL AND w.retentionDueAt <= timestamp()";
  const rows = await write<{ name: string }>(
    `MATCH (w:Workspace) WHERE ${isDue} ${lock("w", "retentionDueAt")}
     WITH w WHERE ${isDue} SET w.retentionDueAt = timestamp() + $everyMs RETURN w.name AS name`,
    { everyMs },
  );
  return rows.map(({ name }) => name);
}

/** Gives the ids of the earliest messages from before `cutoff`. */
export async function readExpiredIds(
  { read }: Statements,
  workspace: string,
  cutoff: Instant,
  limit: number,
): Promise<string[]> {
  const rows = await read<{ id: string }>(
    `MATCH (m:Message {workspace: $workspace}) WHERE m.createdAt < $cutoff
     RETURN m.id AS id ORDER BY m.workspace, m.createdAt LIMIT $limit`,
    { workspace, cutoff, limit },
  );
  return rows.map(({ id }) => id);
}

/** Gives a page of the ids that are not shown and yet hold a text, though no shown message refers to them. */
export async function readUnusedIds(
  { read }: Statements,
  workspace: string,
  after: string,
  limit: number,
): Promise<string[]> {
  const rows = await read<{ id: string }>(
    `MATCH (m:Absent) WHERE ${isAfterKey("m")}
       AND m.claims CONTAINS '"message":' AND NOT EXISTS { (m)<--(:Message) }
     RETURN m.id AS id ORDER BY m.key LIMIT $limit`,
    { workspace, after, limit },
  );
  return rows.map(({ id }) => id);
}

/**
 * Deletes what the runs remember of the time before `cutoff`, which is the start of a slot, and what is left of the
 * messages that they have let go of. Stages' versions go before events', so that no stage is shown without its event.
 */
export async function purgeHistory(graph: Graph, workspace: string, cutoff: Instant): Promise<void> {
  const runs = "MATCH (:Workspace {name: $workspace})<-[:RUN_OF]-(run)";
  const events = `${runs} MATCH (run)<-[:FOUND_BY]-(event)`;
  await dropPackedPast(graph, events, workspace, cutoff);
  const doomed = [
    `${events} MATCH (event)<-[:OF]-(stage WHERE stage.slot < ${cutoff})-[:DESCRIBED_BY]->(node)
     WHERE node.knownUntil < ${OPEN}`,
    `${events} MATCH (event)-[:DESCRIBED_BY]->(node) WHERE node.knownUntil < ${OPEN} AND node.lastMessageAt < ${cutoff}`,
    `${runs} MATCH (run)<-[:MODELLED_BY]-(node) WHERE node.slot < ${cutoff}`,
    `MATCH (node:Absent) WHERE node.key STARTS WITH $workspace + '/'
       AND node.claims IS NULL AND node.standsFor IS NULL AND NOT EXISTS { (node)<--() }
       AND NOT EXISTS { (node)-[partOf:PART_OF|OVERRULED_IN WHERE partOf.knownUntil = ${OPEN}]->() }
       AND NOT EXISTS { ${runs} MATCH (:Withdrawal {key: run.id + '/' + node.id}) }
       AND NOT EXISTS { ${runs} MATCH (run)<-[:AWAITS]-() }`,
  ];
  for (const match of doomed) await deleteInBatches(graph, match, { workspace });
  // An event that merged, or that the tracker has closed, keeps its last words in a version that stays open.
  await graph.write(
    `${events} MATCH (event)-[:DESCRIBED_BY]->(version)
     WHERE version.messageCount = 0 AND version.lastMessageAt < $cutoff AND version.title <> ''
     SET version.title = '', version.keywords = [], version.searchText = '', version.titleMessageId = null`,
    { workspace, cutoff },
  );
  await noteRevision(graph, workspace);
}

/** Deletes the expired versions that share a node with a later one. The last in each node is left to the caller. */
async function dropPackedPast(
  graph: Graph,
  events: string,
  workspace: string,
  cutoff: Instant,
): Promise<void> {
  const parameters = { workspace, cutoff };
  const stages = `${events} MATCH (event)<-[:OF]-(stage WHERE stage.slot < $cutoff)-[:DESCRIBED_BY]->(version)
    WHERE version.pastUntil IS NOT NULL`;
  await rewriteStageVersions(graph, { match: stages, parameters }, (_, isLast) => (isLast ? {} : null));
  const first = rewind("version", "version.knownFrom", RUNNING_EVENT_FACTS, ["lastMessageAt"]);
  const match = `${events} MATCH (event)-[:DESCRIBED_BY]->(version)
    WHERE version.startedAt < $cutoff AND version.pastUntil IS NOT NULL
    WITH version, ${first} AS first WHERE first.lastMessageAt < $cutoff`;
  await rewriteEventVersions(graph, { match, parameters }, ({ lastMessageAt }, isLast) =>
    isLast || lastMessageAt >= cutoff ? {} : null,
  );
}
