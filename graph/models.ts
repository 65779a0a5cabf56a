// A workspace's models: their numbered versions, which of them is active, the schedule on which they are trained
// again, and the projections of their embeddings. A model's bytes are a blob.

import type { Maintenance, ModelRecord, Projection } from "#schema/model.ts";
import { SHIPPED_VERSION } from "#schema/model.ts";
import { deleteBlob, keepBlobs, releaseBlobs } from "./blobs.ts";
import type { Statements } from "./connection/graph.ts";
import { lockWorkspace, readWorkspaceProperty, writeWorkspaceProperties } from "./workspaces.ts";

/** Gives a model the workspace's next version, and holds on to its bytes. */
export async function writeModelRecord(
  transaction: Statements,
  workspace: string,
  record: Omit<ModelRecord, "version" | "createdAt">,
  blobId: string,
): Promise<number> {
  await lockWorkspace(transaction, workspace);
  const [{ version }] = await transaction.write<{ version: number }>(
    `MATCH (w:Workspace {name: $workspace})
     WITH w, COUNT { (w)<-[:MODEL_OF]-(:Model) } + coalesce(w.deletedModelCount, 0) + 1 AS version
     CREATE (:Model {
       key: $workspace + '/' + toString(version), version: version, createdAt: timestamp(), record: $record, blobId: $blobId
     })-[:MODEL_OF]->(w) RETURN version`,
    { workspace, blobId, record: JSON.stringify(record) },
  );
  await keepBlobs(transaction, [blobId], `models/${workspace}`);
  return version;
}

export interface ModelRow extends ModelRecord {
  blobId: string;
  isActive: boolean;
}

/** A workspace's models, oldest first, or only that of one version. */
export async function readModelRecords(
  { read }: Statements,
  workspace: string,
  version?: number,
): Promise<ModelRow[]> {
  const rows = await read<
    Pick<ModelRow, "version" | "createdAt" | "blobId" | "isActive"> & { record: string }
  >(
    `MATCH (w:Workspace {name: $workspace})<-[:MODEL_OF]-(m:Model) WHERE coalesce(m.version = $version, true)
     RETURN m.version AS version, m.createdAt AS createdAt, m.blobId AS blobId, m.record AS record,
       coalesce(m.version = w.activatedModels[-1], false) AS isActive ORDER BY version`,
    { workspace, version: version ?? null },
  );
  return rows.map(({ record, ...row }) => ({ ...JSON.parse(record), ...row }));
}

/** Gives the versions that were made active and not rolled back, in their order. */
export async function readActivations(graph: Statements, workspace: string): Promise<number[]> {
  return (await readWorkspaceProperty<number[]>(graph, workspace, "activatedModels")) ?? [];
}

export async function readActiveVersion(statements: Statements, workspace: string): Promise<number> {
  return (await readActivations(statements, workspace)).at(-1) ?? SHIPPED_VERSION;
}

export function writeActivations(graph: Statements, workspace: string, versions: number[]): Promise<void> {
  return writeWorkspaceProperties(graph, workspace, { activatedModels: versions });
}

export async function readMaintenance(graph: Statements, workspace: string): Promise<Maintenance | null> {
  return JSON.parse((await readWorkspaceProperty<string>(graph, workspace, "maintenance")) ?? "null");
}

export function writeMaintenance(
  graph: Statements,
  workspace: string,
  maintenance: Maintenance | null,
): Promise<void> {
  return writeWorkspaceProperties(graph, workspace, { maintenance: JSON.stringify(maintenance) });
}

/** Stores a projection in place of the last one of that version. */
export async function writeProjection(
  { write }: Statements,
  workspace: string,
  { version, points }: Omit<Projection, "createdAt">,
): Promise<void> {
  await write(
    `MATCH (w:Workspace {name: $workspace}) MERGE (p:Projection {key: $key})
     MERGE (p)-[:MODEL_OF]->(w) SET p.createdAt = timestamp(), p.points = $points`,
    { workspace, key: `${workspace}/${version}`, points: JSON.stringify(points) },
  );
}

export async function readProjection(
  { read }: Statements,
  workspace: string,
  version: number,
): Promise<Projection | null> {
  const [row] = await read<{ createdAt: number; points: string }>(
    "MATCH (p:Projection {key: $key}) RETURN p.createdAt AS createdAt, p.points AS points",
    { key: `${workspace}/${version}` },
  );
  return row ? { version, createdAt: row.createdAt, points: JSON.parse(row.points) } : null;
}

/**
 * Deactivates the models that were trained in a workspace. It is called when the workspace is emptied, since what was
 * learned from the old messages must not judge the next ones.
 */
export async function deactivateOwnModels(statements: Statements, workspace: string): Promise<void> {
  const records = await readModelRecords(statements, workspace);
  const own = records.flatMap(({ origin, version }) => (origin === "added" ? [] : version));
  const versions = await readActivations(statements, workspace);
  await writeActivations(
    statements,
    workspace,
    versions.filter((version) => !own.includes(version)),
  );
  // The next messages may be older than those that the schedule had reached.
  const schedule = await readMaintenance(statements, workspace);
  if (schedule) await writeMaintenance(statements, workspace, { ...schedule, trainedUntil: null });
}

/** Removes one model with its bytes and its projection. It stays counted, so that no other gets its version. */
export async function deleteModelRecord(
  transaction: Statements,
  workspace: string,
  { version, blobId }: ModelRow,
): Promise<void> {
  await transaction.write(
    `MATCH (w:Workspace {name: $workspace}) SET w.deletedModelCount = coalesce(w.deletedModelCount, 0) + 1
     WITH w MATCH (w)<-[:MODEL_OF]-(node {key: $key}) DETACH DELETE node`,
    { workspace, key: `${workspace}/${version}` },
  );
  await deleteBlob(transaction, blobId);
}

/** Removes a workspace's models with their bytes and projections, and its maintenance schedule. */
export async function deleteModels(statements: Statements, workspace: string): Promise<void> {
  await statements.write(
    `MATCH (w:Workspace {name: $workspace}) REMOVE w.activatedModels, w.maintenance, w.deletedModelCount
     WITH w MATCH (w)<-[:MODEL_OF]-(node) DETACH DELETE node`,
    { workspace },
  );
  await releaseBlobs(statements, `models/${workspace}`);
}
