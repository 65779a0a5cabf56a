import type { Statements } from "#graph/connection/graph.ts";
import { lockAlertLog } from "./lockAlertLog.ts";
import { WATCHLISTS } from "./readWatchlists.ts";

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
