import type { Statements } from "#graph/connection/graph.ts";
import type { Run } from "#graph/runs/run.ts";

/** Whether a run has come as far as a message. Undefined if the workspace has no such message. */
export async function hasSeenMessage(
  graph: Statements,
  { workspace, cursor }: Run,
  id: string,
): Promise<boolean | undefined> {
  const [row] = await graph.read<{ isSeen: boolean }>(
    `MATCH (m:Message {key: $workspace + '/' + $id})
     RETURN m.seq <= $afterSeq OR ($after IS NOT NULL AND m.seq <= $throughSeq AND (
       m.createdAt < $after.createdAt OR (m.createdAt = $after.createdAt AND m.id <= $after.id)
     )) AS isSeen`,
    { workspace, id, after: null, ...cursor },
  );
  return row?.isSeen;
}
