import type { Statements } from "#graph/connection/graph.ts";
import type { Correction } from "#schema/correction.ts";

/** Adds a correction to the end of the log, or notes that one was undone. The workspace must be locked. */
export async function writeCorrection(
  { write }: Statements,
  workspace: string,
  correction: Correction,
): Promise<void> {
  await write(
    `MATCH (workspace:Workspace {name: $workspace})
     WITH workspace, COUNT { (workspace)<-[:CORRECTS]-() } AS earlier
     MERGE (correction:Correction {id: $id})-[:CORRECTS]->(workspace)
       ON CREATE SET correction.number = earlier + 1, correction.kind = $kind, correction.entry = $entry
     SET correction.undoneAt = $undoneAt`,
    {
      workspace,
      id: correction.id,
      kind: correction.kind,
      undoneAt: correction.undoneAt,
      entry: JSON.stringify(correction),
    },
  );
}
