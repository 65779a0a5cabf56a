import type { Statements } from "#graph/connection/graph.ts";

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
