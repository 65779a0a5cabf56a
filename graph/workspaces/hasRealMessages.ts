import type { Statements } from "#graph/connection/graph.ts";

/** Whether any workspace holds messages other than the sample's. */
export async function hasRealMessages(graph: Statements): Promise<boolean> {
  const rows = await graph.read(
    "MATCH (w:Workspace) WHERE w.lastSeq > 0 AND w.sample IS NULL RETURN 1 LIMIT 1",
  );
  return rows.length > 0;
}
