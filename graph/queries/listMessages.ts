import type { Graph } from "#graph/connection/graph.ts";
import { countRows } from "./countRows.ts";
import { type Listing, type PageRequest, type Positioned, pageClauses } from "./keyset.ts";
import { type MessageFilter, PASSES_FILTER } from "./messageFilter.ts";
import { type MessageRow, messageRow } from "./messageRow.ts";
import { MATCHING_MESSAGES } from "./patterns.ts";
import type { Scope } from "./scope.ts";
import { toLuceneQuery } from "./searchWords.ts";

const ALL_MESSAGES = "MATCH (message:Message {workspace: $workspace}) WHERE message.createdAt <= $asOf";

/** A workspace's messages by time: all of them, or those that hold all the `words`. */
export function listMessages(
  graph: Graph,
  scope: Scope,
  filter: MessageFilter,
  words?: string[],
): Listing<MessageRow> {
  const match = `${words ? MATCHING_MESSAGES : ALL_MESSAGES} AND ${PASSES_FILTER}`;
  const parameters = { ...scope, filter, lucene: toLuceneQuery(words ?? []) };
  return {
    count: (): Promise<number> => countRows(graph, match, parameters),
    page(request: PageRequest): Promise<Positioned<MessageRow>[]> {
      return graph.read(
        `${match} ${pageClauses(request, "message.createdAt", "message.id", "message.workspace")}
         RETURN ${messageRow()} AS row, position`,
        { ...parameters, ...request },
      );
    },
  };
}
