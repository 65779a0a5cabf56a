import type { Statements } from "#graph/connection/graph.ts";
import { deleteAlerts } from "./deleteAlerts.ts";

/** Removes all of a workspace's watchlists, with the log of their alerts. */
export async function deleteWatchlists(statements: Statements, workspace: string): Promise<void> {
  await deleteAlerts(statements, workspace);
  await statements.write(
    `MATCH (log:AlertLog {workspace: $workspace}) OPTIONAL MATCH (log)<-[:LOGS_TO]-(watchlist)
     OPTIONAL MATCH (watchlist)-[:POSTS_TO]->(hook)
     DETACH DELETE hook, watchlist, log`,
    { workspace },
  );
}
