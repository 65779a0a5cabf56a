import { deleteInBatches } from "#graph/connection/deleteInBatches.ts";
import type { Statements } from "#graph/connection/graph.ts";

export async function deleteChanges(statements: Statements, workspace: string): Promise<void> {
  await statements.write("MATCH (feed:ChangeFeed {workspace: $workspace}) DELETE feed", { workspace });
  await deleteInBatches(
    statements,
    "MATCH (node:ChangeBatch {workspace: $workspace}) WHERE node.through > 0",
    { workspace },
  );
}
