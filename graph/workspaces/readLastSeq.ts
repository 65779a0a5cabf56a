import type { Statements } from "#graph/connection/graph.ts";

/** The `seq` of the workspace's latest import, or 0. Every message up to it is committed. */
export async function readLastSeq(graph: Statements, name: string): Promise<number> {
  const [row] = await graph.read<{ lastSeq: number | null }>(
    "MATCH (w:Workspace {name: $name}) RETURN w.lastSeq AS lastSeq",
    { name },
  );
  return row?.lastSeq ?? 0;
}
