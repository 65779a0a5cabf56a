import { randomUUID } from "node:crypto";
import type { Graph, Statements } from "#graph/connection/graph.ts";
import { DEFAULT_RUN_SETTINGS, type Granularity, type RunSettings } from "#schema/run.ts";
import { UserError } from "#schema/userError.ts";
import { type Run, readActiveRun } from "./run.ts";

/** Adds a run that has seen no message and is not yet active. */
export async function createRun(
  transaction: Statements,
  workspace: string,
  settings: RunSettings,
): Promise<Run> {
  await lockWorkspace(transaction, workspace);
  const run = { id: randomUUID(), commits: 0, correctionIds: [] };
  const cursor = { afterSeq: 0, throughSeq: 0 };
  await transaction.write(
    `MATCH (workspace:Workspace {name: $workspace})
     CREATE (run:Run $properties)-[:RUN_OF]->(workspace) SET run.leasedUntil = 0`,
    { workspace, properties: { ...run, settings: JSON.stringify(settings), cursor: JSON.stringify(cursor) } },
  );
  return { ...run, workspace, isActive: false, settings, cursor };
}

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

/** Makes a run the one that readers see, and its granularity the workspace's. */
export async function activateRun(transaction: Statements, { id, workspace, settings }: Run): Promise<void> {
  await lockWorkspace(transaction, workspace);
  await transaction.write(
    `MATCH (run:Run {id: $id})-[:RUN_OF]->(workspace)
     CALL (workspace) { MATCH (workspace)-[former:ACTIVE_RUN]->() DELETE former }
     CREATE (workspace)-[:ACTIVE_RUN]->(run) SET workspace.granularity = $granularity`,
    { id, granularity: settings.granularity },
  );
}

/** Holds off other writers of the workspace until the transaction ends. */
export async function lockWorkspace({ write }: Statements, workspace: string): Promise<Granularity> {
  // Setting a property from itself takes the lock before the value is read.
  const [row] = await write<{ granularity: Granularity }>(
    "MATCH (w:Workspace {name: $workspace}) SET w.granularity = w.granularity RETURN w.granularity AS granularity",
    { workspace },
  );
  if (row === undefined) throw new UserError(`There is no workspace named ${JSON.stringify(workspace)}.`);
  return row.granularity;
}
