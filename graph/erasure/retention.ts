import type { Statements } from "#graph/connection/graph.ts";
import type { Instant } from "#schema/message.ts";

export async function readRetentionDays({ read }: Statements, workspace: string): Promise<number | null> {
  const [row] = await read<{ days: number | null }>(
    "MATCH (w:Workspace {name: $workspace}) RETURN w.retentionDays AS days",
    { workspace },
  );
  return row?.days ?? null;
}

export async function writeRetentionDays(
  { write }: Statements,
  workspace: string,
  days: number | null,
): Promise<void> {
  await write("MATCH (w:Workspace {name: $workspace}) SET w.retentionDays = $days, w.retentionDueAt = 0", {
    workspace,
    days,
  });
}

/** The workspaces whose retention has not been seen to for `everyMs`. Of several who ask at once, one gets each. */
export async function takeDueWorkspaces({ write }: Statements, everyMs: number): Promise<string[]> {
  const isDue = "w.retentionDays IS NOT NULL AND w.retentionDueAt <= timestamp()";
  const rows = await write<{ name: string }>(
    `MATCH (w:Workspace) WHERE ${isDue} SET w.retentionDueAt = w.retentionDueAt + 0
     WITH w WHERE ${isDue} SET w.retentionDueAt = timestamp() + $everyMs RETURN w.name AS name`,
    { everyMs },
  );
  return rows.map(({ name }) => name);
}

/** The earliest messages from before `cutoff`. */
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

/** A page of the ids that are not shown, and yet hold a text that no shown message refers to. */
export async function readUnusedIds(
  { read }: Statements,
  workspace: string,
  after: string,
  limit: number,
): Promise<string[]> {
  const rows = await read<{ id: string }>(
    `MATCH (m:Absent) WHERE $workspace + '/' + $after < m.key < $workspace + '0'
       AND m.claims CONTAINS '"message":' AND NOT EXISTS { (m)<--(:Message) }
     RETURN m.id AS id ORDER BY m.key LIMIT $limit`,
    { workspace, after, limit },
  );
  return rows.map(({ id }) => id);
}
