// The Workspace node, which all writers of a workspace lock. Its `lastSeq` numbers the changes to its messages in the
// order in which they were stored.

import type { Rights } from "#schema/rights.ts";
import { findRole } from "#schema/rights.ts";
import type { Granularity } from "#schema/run.ts";
import { DEFAULT_RUN_SETTINGS } from "#schema/run.ts";
import { UserError } from "#schema/userError.ts";
import type { Caller } from "#schema/workspace.ts";
import { DEFAULT_WORKSPACE, isWorkspaceName, WORKSPACE_NAME_RULE } from "#schema/workspace.ts";
import type { Statements } from "./connection/graph.ts";

/**
 * Creates the workspace, empty, unless it exists. With a `maker` it is private, and they are its admin. It then throws
 * if the workspace is someone else's, who may have made it a moment ago. Without one it is open, unless the last
 * workspace of its name was private, since a script may go on importing what was meant for that one.
 */
export async function ensureWorkspace(graph: Statements, name: string, maker?: Caller): Promise<void> {
  if (!isWorkspaceName(name)) throw new UserError(WORKSPACE_NAME_RULE);
  const rights = maker ? { isPrivate: true, members: JSON.stringify({ [maker.id]: "admin" }) } : {};
  const [{ stored }] = await graph.write<{ stored: StoredRights }>(
    `WITH head(COLLECT {
       MATCH (former:FormerRights {workspace: $name}) RETURN former.isPrivate ORDER BY former.changedAt DESC
     }) AS wasPrivate
     MERGE (workspace:Workspace {name: $name})
     ON CREATE SET workspace += $properties, workspace.createdAt = timestamp(),
       workspace.isPrivate = $properties.isPrivate OR wasPrivate
     RETURN workspace {${RIGHTS}} AS stored`,
    {
      name,
      properties: {
        granularity: DEFAULT_RUN_SETTINGS.granularity,
        lastSeq: 0,
        messageCount: 0,
        ...(name === DEFAULT_WORKSPACE ? {} : rights),
      },
    },
  );
  if (maker && findRole(maker, parseRights(stored)) === null) throw takenName(name);
}

/** The part of a projection of `workspace` that `parseRights` reads. */
export const RIGHTS =
  "isPrivate: coalesce(workspace.isPrivate, false), createdAt: coalesce(workspace.createdAt, 0), .members";

export type StoredRights = Omit<Rights, "members"> & { members: string | null };

export function parseRights<Row extends StoredRights>(stored: Row): Omit<Row, "members"> & Rights {
  return { ...stored, members: JSON.parse(stored.members ?? "{}") };
}

export function missingWorkspace(name: string): UserError {
  return new UserError(`There is no workspace named ${JSON.stringify(name)}.`);
}

export function takenName(name: string): UserError {
  return new UserError(
    `The name ${JSON.stringify(name)} cannot be used for a new workspace; choose another.`,
  );
}

/** Holds off other writers of the workspace until the transaction ends. */
export async function lockWorkspace({ write }: Statements, workspace: string): Promise<Granularity> {
  // Setting a property from itself takes the lock before the value is read.
  const [row] = await write<{ granularity: Granularity }>(
    "MATCH (w:Workspace {name: $workspace}) SET w.granularity = w.granularity RETURN w.granularity AS granularity",
    { workspace },
  );
  if (row === undefined) throw missingWorkspace(workspace);
  return row.granularity;
}

/** Gives one property of the Workspace node, or null if there is no such property or no such workspace. */
export async function readWorkspaceProperty<Value>(
  { read }: Statements,
  workspace: string,
  property: string,
): Promise<Value | null> {
  const [row] = await read<{ value: Value | null }>(
    "MATCH (w:Workspace {name: $workspace}) RETURN w[$property] AS value",
    { workspace, property },
  );
  return row?.value ?? null;
}

/** Sets properties of the Workspace node. A null removes its property. */
export async function writeWorkspaceProperties(
  { write }: Statements,
  workspace: string,
  properties: Record<string, unknown>,
): Promise<void> {
  await write("MATCH (w:Workspace {name: $workspace}) SET w += $properties", { workspace, properties });
}

/** Tells open pages, and whatever keeps recent reads, of a change that neither uses up a `seq` nor is a run's commit. */
export async function noteRevision({ write }: Statements, workspace: string): Promise<void> {
  await write("MATCH (w:Workspace {name: $workspace}) SET w.revisions = coalesce(w.revisions, 0) + 1", {
    workspace,
  });
}

/** Gives the `seq` of the workspace's latest change, or 0. Every message up to it is committed. */
export async function readLastSeq(graph: Statements, workspace: string): Promise<number> {
  return (await readWorkspaceProperty<number>(graph, workspace, "lastSeq")) ?? 0;
}

/** Whether any workspace holds messages other than the sample's. */
export async function hasRealMessages(graph: Statements): Promise<boolean> {
  const rows = await graph.read(
    "MATCH (w:Workspace) WHERE w.lastSeq > 0 AND w.sample IS NULL RETURN 1 LIMIT 1",
  );
  return rows.length > 0;
}

export async function readWorkspaceNames({ read }: Statements): Promise<string[]> {
  const rows = await read<{ name: string }>("MATCH (w:Workspace) RETURN w.name AS name");
  return rows.map(({ name }) => name);
}
