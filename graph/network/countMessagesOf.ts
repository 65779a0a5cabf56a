import type { Graph } from "#graph/connection/graph.ts";
import { readById } from "#graph/queries/readById.ts";
import type { Scope } from "#graph/queries/scope.ts";
import type { NodeKind } from "#schema/network.ts";
import { messagesOf } from "./patterns.ts";

export function countMessagesOf(
  graph: Graph,
  scope: Scope,
  ids: readonly string[],
  kind: NodeKind,
): Promise<Map<string, number>> {
  return readById(
    graph,
    `UNWIND $ids AS id CALL (id) { ${messagesOf(kind, undefined, "id")} RETURN count(*) AS value } RETURN id, value`,
    { ...scope, ids },
  );
}
