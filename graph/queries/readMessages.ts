import type { Graph } from "#graph/connection/graph.ts";
import { type MessageRow, messageRow } from "./messageRow.ts";
import { EACH_MESSAGE } from "./patterns.ts";
import { readById } from "./readById.ts";
import { readWholeRows } from "./readWholeRows.ts";
import type { Scope } from "./scope.ts";

export function readMessages(
  graph: Graph,
  scope: Scope,
  ids: readonly string[],
): Promise<Map<string, MessageRow>> {
  return readWholeRows(
    () =>
      readById<MessageRow>(graph, `${EACH_MESSAGE} RETURN id, ${messageRow()} AS value`, { ...scope, ids }),
    (rows) => [...rows.values()],
  );
}
