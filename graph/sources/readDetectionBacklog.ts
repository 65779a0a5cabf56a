import type { Statements } from "#graph/connection/graph.ts";
import { readActiveRun } from "#graph/runs/run.ts";
import { readLastSeq } from "#graph/workspaces/readLastSeq.ts";

/** How many of a workspace's messages, edits and deletions its active run has not finished with. */
export async function readDetectionBacklog(graph: Statements, workspace: string): Promise<number> {
  const { afterSeq = 0, taken = 0 } = (await readActiveRun(graph, workspace))?.cursor ?? {};
  return Math.max(0, (await readLastSeq(graph, workspace)) - afterSeq - taken);
}
