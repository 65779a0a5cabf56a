// The figures about workspaces that are published as metrics.

import type { Graph } from "./connection/graph.ts";
import { readDetectionBacklog } from "./runs/run.ts";

/** A value, and the labels that say what it is of. */
export type Figure = { value: number } & Record<string, string | number>;

const STATEMENTS = {
  arrivals: "MATCH (w:Workspace) WHERE w.name IN $names RETURN w.name AS workspace, w.lastSeq AS value",
  jobs: `MATCH (job:Job) WHERE job.workspace IN $names
    RETURN job.kind AS kind, job.status AS status, count(*) AS value`,
  source_lag_seconds: `MATCH (s:Source) WHERE s.workspace IN $names AND s.readThrough IS NOT NULL AND NOT s.isPaused
    RETURN s.workspace AS workspace, s.name AS source, (timestamp() - s.readThrough) / 1000.0 AS value`,
  webhook_failures: `MATCH (destination:Destination)<-[:POSTS_TO]-(watchlist)-[:LOGS_TO]->(log) WHERE log.workspace IN $names
    RETURN log.workspace AS workspace, watchlist.id AS watchlist, max(destination.failures) AS value`,
  stopped_destinations: `MATCH (destination:Destination)<-[:POSTS_TO]-(watchlist)-[:LOGS_TO]->(log) WHERE log.workspace IN $names
    RETURN log.workspace AS workspace, watchlist.id AS watchlist, sum(toInteger(destination.isStopped)) AS value`,
} as const;

export type Figures = Record<keyof typeof STATEMENTS | "detection_backlog", Figure[]>;

export async function readFigures(graph: Graph, names: string[]): Promise<Figures> {
  const figures = { detection_backlog: await readBacklogs(graph, names) } as Figures;
  for (const [name, statement] of Object.entries(STATEMENTS)) {
    figures[name as keyof Figures] = await graph.read(statement, { names });
  }
  return figures;
}

function readBacklogs(graph: Graph, names: string[]): Promise<Figure[]> {
  return Promise.all(
    names.map(async (workspace) => ({ workspace, value: await readDetectionBacklog(graph, workspace) })),
  );
}
