import type { Graph } from "#graph/connection/graph.ts";
import { countRows } from "./countRows.ts";
import type { Listing } from "./keyset.ts";
import { type MessageFilter, passesFilter } from "./messageFilter.ts";
import type { MessageRow } from "./messageRow.ts";
import { ALL_MESSAGES } from "./patterns.ts";
import { readMessagePage } from "./readMessagePage.ts";
import { LATEST, type Scope } from "./scope.ts";

/** A workspace's messages by time. */
export function listMessages(graph: Graph, scope: Scope, filter: MessageFilter): Listing<MessageRow> {
  const match = `${ALL_MESSAGES} AND ${passesFilter(filter)}`;
  const parameters = { ...scope, filter };
  const isAll = scope.asOf === LATEST && passesFilter(filter) === "true";
  return {
    count: async () => (isAll ? await readTally(graph, scope) : null) ?? countRows(graph, match, parameters),
    page: (request) => readMessagePage(graph, match, parameters, request),
  };
}

/** Null while the workspace is being emptied. */
async function readTally(graph: Graph, { workspace }: Scope): Promise<number | null> {
  const [row] = await graph.read<{ count: number | null }>(
    "MATCH (w:Workspace {name: $workspace}) RETURN w.messageCount AS count",
    { workspace },
  );
  return row?.count ?? null;
}
