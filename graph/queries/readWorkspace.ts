import type { Graph } from "#graph/connection/graph.ts";
import type { Granularity } from "#schema/run.ts";

export interface WorkspaceRow {
  name: string;
  granularity: Granularity;
  isSample: boolean;
  runId: string | null;
}

export async function readWorkspace(graph: Graph, name: string): Promise<WorkspaceRow | undefined> {
  const [row] = await graph.read<WorkspaceRow>(
    `MATCH (workspace:Workspace {name: $name})
     OPTIONAL MATCH (workspace)-[:ACTIVE_RUN]->(run:Run)
     RETURN workspace.name AS name, workspace.granularity AS granularity,
       coalesce(workspace.sample, false) AS isSample, run.id AS runId`,
    { name },
  );
  return row;
}
