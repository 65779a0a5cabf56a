import type { Statements } from "#graph/connection/graph.ts";
import type { Correction } from "#schema/correction.ts";
import type { Instant } from "#schema/message.ts";

/** A workspace's log, oldest first, with the corrections that were undone. */
export async function readCorrections(graph: Statements, workspace: string): Promise<Correction[]> {
  const rows = await graph.read<{ entry: string; undoneAt: Instant | null }>(
    `MATCH (correction:Correction)-[:CORRECTS]->(:Workspace {name: $workspace})
     RETURN correction.entry AS entry, correction.undoneAt AS undoneAt ORDER BY correction.number`,
    { workspace },
  );
  return rows.map(({ entry, undoneAt }) => ({ ...JSON.parse(entry), undoneAt }));
}
