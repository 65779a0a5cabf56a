import type { Statements } from "#graph/connection/graph.ts";
import { DEFAULT_RUN_SETTINGS } from "#schema/run.ts";
import { UserError } from "#schema/userError.ts";
import { isWorkspaceName, WORKSPACE_NAME_RULE } from "#schema/workspace.ts";

/** Creates the workspace, empty, unless it exists. */
export async function ensureWorkspace(graph: Statements, name: string): Promise<void> {
  if (!isWorkspaceName(name)) throw new UserError(WORKSPACE_NAME_RULE);
  await graph.write(
    "MERGE (w:Workspace {name: $name}) ON CREATE SET w.granularity = $granularity, w.lastSeq = 0, w.messageCount = 0",
    { name, granularity: DEFAULT_RUN_SETTINGS.granularity },
  );
}
