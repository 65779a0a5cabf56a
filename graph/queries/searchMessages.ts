import type { Graph } from "#graph/connection/graph.ts";
import type { Instant } from "#schema/message.ts";
import { countRows } from "./countRows.ts";
import type { Listing, PageRequest, Positioned } from "./keyset.ts";
import { listMessages } from "./listMessages.ts";
import { type MessageFilter, passesFilter } from "./messageFilter.ts";
import type { MessageRow } from "./messageRow.ts";
import { MATCHING_MESSAGES, visible } from "./patterns.ts";
import { readMessagePage } from "./readMessagePage.ts";
import type { Scope } from "./scope.ts";
import { toLuceneQuery } from "./searchWords.ts";

const IN_NO_EVENT: string = `
  NOT EXISTS { (message)-[membership:PART_OF WHERE membership.run = $runId AND ${visible("membership")}]->() }`;

/** The index cannot sort by time, so a page is looked for in ever longer stretches before all hits are sorted. */
const STRETCHES_MS: number[] = [2, 30, 365].map((days) => days * 86_400_000);

/** The messages that hold all the `words`, by time. */
export function searchMessages(
  graph: Graph,
  scope: Scope,
  filter: MessageFilter,
  words: string[],
  unassigned: boolean,
): Listing<MessageRow> {
  const match = `${MATCHING_MESSAGES} AND ${passesFilter(filter)} ${unassigned ? `AND ${IN_NO_EVENT}` : ""}`;
  const within = (period?: [Instant, Instant]): Record<string, unknown> => ({
    ...scope,
    filter,
    lucene: toLuceneQuery(scope.workspace, words, period),
  });
  async function startOf(request: PageRequest): Promise<Instant | undefined> {
    const { from, until } = filter;
    const [first] = await listMessages(graph, scope, { from, until }).page({ ...request, limit: 1 });
    return first?.row.createdAt;
  }
  return {
    count: () => countRows(graph, match, within()),
    async page(request: PageRequest): Promise<Positioned<MessageRow>[]> {
      const start = await startOf(request);
      if (start === undefined) return [];
      for (const ms of STRETCHES_MS) {
        const period: [Instant, Instant] = request.descending ? [start - ms, start] : [start, start + ms];
        const page = await readMessagePage(graph, match, within(period), request);
        if (page.length === request.limit) return page;
      }
      return readMessagePage(graph, match, within(), request);
    },
  };
}
