// A watchlist is a saved set of conditions on events. A workspace's watchlists hang from its AlertLog node, which
// numbers their alerts. Saving one raises alerts, so that is done in raising.ts.

import type { Graph, Statements } from "#graph/connection/graph.ts";
import type { Scope } from "#graph/queries/scope.ts";
import { readById } from "#graph/queries/scope.ts";
import type { Watchlist } from "#schema/watchlist.ts";
import { parseWatchlist } from "#schema/watchlist.ts";
import { deleteAlerts, IS_UNREAD } from "./alerts.ts";

/** Binds each `watchlist` of `$workspace`. */
export const WATCHLISTS = "MATCH (:AlertLog {workspace: $workspace})<-[:LOGS_TO]-(watchlist:Watchlist)";

/** Reads a workspace's watchlists, oldest first. */
export async function readWatchlists({ read }: Statements, workspace: string): Promise<Watchlist[]> {
  const rows = await read<{ entry: string }>(
    `${WATCHLISTS} RETURN watchlist.entry AS entry ORDER BY watchlist.createdAt, watchlist.id`,
    { workspace },
  );
  return rows.map(({ entry }) => parseWatchlist(entry));
}

/**
 * Makes those who change events and those who change watchlists take turns, so that the later of two sees what the
 * earlier wrote. The workspace's own lock would do too, but would make detection wait for every import.
 */
export async function lockAlertLog({ write }: Statements, workspace: string): Promise<void> {
  await write("MERGE (log:AlertLog {workspace: $workspace}) SET log.length = coalesce(log.length, 0)", {
    workspace,
  });
}

export function countAlerts(
  graph: Graph,
  scope: Scope,
  ids: readonly string[],
  { unreadBy }: { unreadBy: string | null },
): Promise<Map<string, number>> {
  return readById(
    graph,
    `${WATCHLISTS} WHERE watchlist.id IN $ids
     RETURN watchlist.id AS id, COUNT { (watchlist)<-[:RAISED_BY]-(alert WHERE alert.isVoid IS NULL AND ${IS_UNREAD}) } AS value`,
    { ...scope, ids, unreadBy },
  );
}

/** Removes a watchlist with its alerts, and says whether there was one. */
export async function deleteWatchlist(
  transaction: Statements,
  workspace: string,
  id: string,
): Promise<boolean> {
  await lockAlertLog(transaction, workspace);
  const deleted = await transaction.write(
    `${WATCHLISTS} WHERE watchlist.id = $id
     CALL (watchlist) { MATCH (watchlist)<-[:RAISED_BY]-(alert) DETACH DELETE alert }
     CALL (watchlist) { MATCH (watchlist)-[:POSTS_TO]->(hook) DETACH DELETE hook }
     DETACH DELETE watchlist RETURN 1`,
    { workspace, id },
  );
  return deleted.length > 0;
}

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
