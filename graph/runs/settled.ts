import type { Statements } from "#graph/connection/graph.ts";
import type { Run } from "./run.ts";

/**
 * Gives a workspace only if a detection would find nothing to do there: it has messages, its active run has seen them
 * all, and its last `detect` job succeeded, later than any migration or restore. It is one statement, since a server
 * that has just started takes a while to plan each.
 */
export async function readSettledWorkspace(
  { read }: Statements,
  workspace: string,
): Promise<{ isSample: boolean } | undefined> {
  const [row] = await read<{ cursor: string; lastSeq: number; isSample: boolean }>(
    `MATCH (job:Job {workspace: $workspace, kind: 'detect'}) WITH job ORDER BY job.place DESC LIMIT 1
     MATCH (format:Format) WHERE job.status = 'succeeded' AND job.startedAt > coalesce(format.changedAt, 0)
     MATCH (w:Workspace {name: $workspace})-[:ACTIVE_RUN]->(run) WHERE w.lastSeq > 0
     RETURN run.cursor AS cursor, w.lastSeq AS lastSeq, w.sample IS NOT NULL AS isSample`,
    { workspace },
  );
  if (!row) return undefined;
  const { afterSeq }: Run["cursor"] = JSON.parse(row.cursor);
  return afterSeq >= row.lastSeq ? { isSample: row.isSample } : undefined;
}
