import type { Graph, Statements } from "#graph/connection/graph.ts";
import { readById } from "#graph/queries/readById.ts";
import type { Scope } from "#graph/queries/scope.ts";
import type { Webhook } from "#schema/webhook.ts";
import { WATCHLISTS } from "./readWatchlists.ts";

export interface Target {
  address: string;
  /** The address without its keys. */
  url: string;
  secret: string;
}

/** Says whether there is such a watchlist. A first webhook starts after the alerts that there are. */
export async function writeWebhook(
  { write }: Statements,
  workspace: string,
  id: string,
  target: Target,
): Promise<boolean> {
  const written = await write(
    `${WATCHLISTS} WHERE watchlist.id = $id
     MATCH (watchlist)-[:LOGS_TO]->(log)
     MERGE (watchlist)-[:POSTS_TO]->(hook:Webhook) ON CREATE SET hook.deliveredThrough = log.length
     SET hook += $target, hook.failures = 0, hook.problem = null, hook.dueAt = 0 RETURN 1`,
    { workspace, id, target },
  );
  return written.length > 0;
}

export async function removeWebhook({ write }: Statements, workspace: string, id: string): Promise<boolean> {
  const removed = await write(
    `${WATCHLISTS} WHERE watchlist.id = $id MATCH (watchlist)-[:POSTS_TO]->(hook) DETACH DELETE hook RETURN 1`,
    { workspace, id },
  );
  return removed.length > 0;
}

/** By watchlist. It reads neither the address nor the secret. */
export function readWebhooks(
  graph: Graph,
  scope: Scope,
  ids: readonly string[],
): Promise<Map<string, Webhook>> {
  return readById(
    graph,
    `${WATCHLISTS} WHERE watchlist.id IN $ids MATCH (watchlist)-[:POSTS_TO]->(hook)
     RETURN watchlist.id AS id,
       hook {.url, .deliveredThrough, .failures, .problem, retryAt: CASE WHEN hook.failures > 0 THEN hook.dueAt END} AS value`,
    { ...scope, ids },
  );
}
