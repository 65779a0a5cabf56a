import type { Statements } from "#graph/connection/graph.ts";
import type { Instant } from "#schema/message.ts";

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
