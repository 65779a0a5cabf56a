// The life of a run. It is created empty, and is committed to step by step. Once it is whole, it becomes active or is
// kept as a trial. Before it replaces another run, its events take over that run's ids. In the end it is deleted.

import { randomBytes } from "node:crypto";
import { appendReset } from "#graph/changeFeed.ts";
import { deleteInBatches, rewriteJson } from "#graph/connection/bulk.ts";
import type { Graph, Statements } from "#graph/connection/graph.ts";
import { handOverBacklog } from "#graph/watchlists/backlog.ts";
import { raiseAlerts } from "#graph/watchlists/raising.ts";
import { lockWorkspace } from "#graph/workspaces.ts";
import { inBatches } from "#schema/helpers.ts";
import type { Instant } from "#schema/message.ts";
import type { RunSettings } from "#schema/run.ts";
import { DEFAULT_RUN_SETTINGS } from "#schema/run.ts";
import type { Run } from "./run.ts";
import { readActiveRun, readRuns } from "./run.ts";
import { discardCache } from "./savedState.ts";

/** The workspace's active run. Its first one gets the default settings at the workspace's granularity. */
export async function ensureActiveRun(graph: Graph, workspace: string): Promise<Run> {
  return (
    (await readActiveRun(graph, workspace)) ??
    graph.transaction(async (transaction) => {
      const granularity = await lockWorkspace(transaction, workspace);
      const rival = await readActiveRun(transaction, workspace);
      if (rival !== undefined) return rival;
      const run = await createRun(transaction, workspace, { ...DEFAULT_RUN_SETTINGS, granularity });
      await activateRun(transaction, run);
      return { ...run, isActive: true };
    })
  );
}

/** Adds a run that has seen no message and is not yet active. Its id is short, since each of its records repeats it. */
export async function createRun(
  transaction: Statements,
  workspace: string,
  settings: RunSettings,
  id: string = randomBytes(8).toString("hex"),
): Promise<Run> {
  await lockWorkspace(transaction, workspace);
  const run = { id, commits: 0, correctionIds: [] };
  const cursor = { afterSeq: 0, throughSeq: 0 };
  // A workspace's first run mints the ids that `groundswell detect` would, and each later one mints others.
  const [{ idSalt }] = await transaction.write<{ idSalt: string }>(
    `MATCH (workspace:Workspace {name: $workspace})
     WITH workspace, EXISTS { (workspace)<-[:RUN_OF]-() } AS isLater
     SET workspace.runCount = coalesce(workspace.runCount, 0) + 1
     CREATE (run:Run $properties)-[:RUN_OF]->(workspace)
     SET run.leasedUntil = 0, run.idSalt = CASE WHEN isLater THEN toString(workspace.runCount) ELSE '' END
     RETURN run.idSalt AS idSalt`,
    { workspace, properties: { ...run, settings: JSON.stringify(settings), cursor: JSON.stringify(cursor) } },
  );
  return {
    ...run,
    idSalt,
    renaming: null,
    unconfirmedGap: null,
    workspace,
    isActive: false,
    settings,
    cursor,
  };
}

/** Makes a run the one that readers see, and its granularity the workspace's. */
export async function activateRun(transaction: Statements, run: Run): Promise<void> {
  const { id, workspace, settings } = run;
  await lockWorkspace(transaction, workspace);
  const former = await readActiveRun(transaction, workspace);
  const [{ replacesAnother }] = await transaction.write<{ replacesAnother: boolean }>(
    `MATCH (run:Run {id: $id})-[:RUN_OF]->(workspace)
     CALL (workspace) { MATCH (workspace)-[former:ACTIVE_RUN]->() DELETE former RETURN count(*) > 0 AS replacesAnother }
     CREATE (workspace)-[:ACTIVE_RUN]->(run) SET workspace.granularity = $granularity, run.activatedAt = timestamp()
     REMOVE run.isTrial
     RETURN replacesAnother`,
    { id, granularity: settings.granularity },
  );
  await raiseAlerts(transaction, run);
  if (former) await handOverBacklog(transaction, former, run);
  if (replacesAnother || run.commits > 0) await appendReset(transaction, workspace);
}

/** A run that is whole: one that has been active, or a trial. */
export interface KeptRun extends Run {
  /** For a trial, when it became whole. */
  activatedAt: Instant;
  hasBeenActive: boolean;
}

/** Gives a workspace's kept runs, in the order in which they were last made active. */
export async function readKeptRuns(graph: Statements, workspace: string): Promise<KeptRun[]> {
  const rows = await graph.read<Pick<KeptRun, "id" | "activatedAt" | "hasBeenActive">>(
    `MATCH (run:Run)-[:RUN_OF]->(:Workspace {name: $workspace}) WHERE run.activatedAt IS NOT NULL
     RETURN run.id AS id, run.activatedAt AS activatedAt, run.isTrial IS NULL AS hasBeenActive ORDER BY activatedAt`,
    { workspace },
  );
  const runs = await readRuns(graph, workspace);
  return rows.flatMap((row) => runs.filter(({ id }) => id === row.id).map((run) => ({ ...run, ...row })));
}

/** Keeps a run that has become whole, without making it the one that readers see. */
export async function keepTrial({ write }: Statements, id: string): Promise<void> {
  await write("MATCH (run:Run {id: $id}) SET run.activatedAt = timestamp(), run.isTrial = true", { id });
}

/**
 * Stops a run from being offered to users. It is the first step of a deletion, so that half a run is never offered.
 * The active run stays kept.
 */
export async function unkeepRun({ write }: Statements, id: string): Promise<void> {
  await write("MATCH (run:Run {id: $id}) WHERE NOT (run)<-[:ACTIVE_RUN]-() REMOVE run.activatedAt", { id });
}

const EVENTS_AT_A_TIME = 50;

const EACH_RENAMED = "UNWIND $rows AS row MATCH (event:Event {key: $runId + '/' + row.from})";

/**
 * These run in one transaction and in this order, since the last changes the key by which the others find the event.
 */
const RENAMING_STATEMENTS: string[] = [
  `${EACH_RENAMED} MATCH (event)-[:DESCRIBED_BY]->(version) SET version.eventId = row.to`,
  `${EACH_RENAMED} MATCH (event)<-[:OF]-(stage)
   SET stage.eventId = row.to, stage.key = $runId + '/' + row.to + '/' + toString(stage.slot)`,
  `${EACH_RENAMED} MATCH (event)<-[:MERGED_INTO]-()-[:DESCRIBED_BY]->(version {mergedInto: row.from})
   SET version.mergedInto = row.to`,
  `${EACH_RENAMED} MATCH (event)<-[:SUBSTORY_OF]-()-[:DESCRIBED_BY]->(version {parentId: row.from})
   SET version.parentId = row.to`,
  `${EACH_RENAMED} SET event.id = row.to, event.key = $runId + '/' + row.to`,
];

/** Where ids stand inside JSON, as `match` for a `holder` and the name of its property. */
const IN_JSON: [match: string, property: string][] = [
  ["MATCH (:Run {id: $runId})<-[:FOUND_BY]-()<-[holder:OVERRULED_IN]-()", "seat"],
  ["MATCH (:Run {id: $runId})<-[:MODELLED_BY]-(holder)", "topics"],
];

const ID_FIELDS = new Set(["eventId", "substoryId"]);

/**
 * Carries out the renaming that a run has committed to, if any. No new id is also an old one, so after an
 * interruption it is simply done again.
 */
export async function renameStoredEvents(graph: Graph, { id: runId, renaming }: Run): Promise<void> {
  if (renaming === null) return;
  const rows = inBatches(renaming, 2).map(([from, to]) => ({ from, to }));
  for (const batch of inBatches(rows, EVENTS_AT_A_TIME)) {
    await graph.transaction(async ({ write }) => {
      for (const statement of RENAMING_STATEMENTS) await write(statement, { runId, rows: batch });
    });
  }
  const newIds = new Map(rows.map(({ from, to }) => [from, to]));
  for (const [match, property] of IN_JSON) {
    await rewriteJson(graph, { match, property, parameters: { runId } }, (value: unknown) =>
      JSON.parse(JSON.stringify(value), (name, id) => (ID_FIELDS.has(name) && newIds.get(id)) || id),
    );
  }
}

const EVENTS = "MATCH (:Run {id: $runId})<-[:FOUND_BY]-(event)";
/**
 * What belongs to a run, from the outside in, so that whatever an interruption leaves can still be reached from the
 * run.
 */
const RUN_PARTS: string[] = [
  `${EVENTS}<-[:OF]-()-[:DESCRIBED_BY]->(node)`,
  `${EVENTS}<-[:OF]-(node)`,
  `${EVENTS}-[:DESCRIBED_BY]->(node)`,
  `${EVENTS} WITH event AS node`,
  "MATCH (:Run {id: $runId})<-[:MODELLED_BY]-(node)",
  "MATCH (node:Withdrawal) WHERE node.key STARTS WITH $runId + '/'",
  "MATCH (:Run {id: $runId})<-[:AWAITS]-(node)",
];

/** Removes a run with all its history, in small transactions. The messages stay. */
export async function deleteRun(graph: Statements, runId: string): Promise<void> {
  for (const match of RUN_PARTS) await deleteInBatches(graph, match, { runId });
  await discardCache(graph, runId);
  await graph.write("MATCH (run:Run {id: $runId}) DETACH DELETE run", { runId });
}
