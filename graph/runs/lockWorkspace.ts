import type { Statements } from "#graph/connection/graph.ts";
import type { Granularity } from "#schema/run.ts";
import { UserError } from "#schema/userError.ts";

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
