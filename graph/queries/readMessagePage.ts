import type { Graph, Parameters } from "#graph/connection/graph.ts";
import { type PageRequest, type Positioned, pageClauses } from "./keyset.ts";
import { type MessageRow, messageRow } from "./messageRow.ts";
import { readWholeRows } from "./readWholeRows.ts";

/** A page, by time, of each `message` that `match` binds. */
export function readMessagePage(
  graph: Graph,
  match: string,
  parameters: Parameters,
  request: PageRequest,
): Promise<Positioned<MessageRow>[]> {
  return readWholeRows(
    () =>
      graph.read<Positioned<MessageRow>>(
        `${match} ${pageClauses(request, "message.createdAt", "message.id", "message.workspace")}
         RETURN ${messageRow()} AS row, position`,
        { ...parameters, ...request },
      ),
    (page) => page.map(({ row }) => row),
  );
}
