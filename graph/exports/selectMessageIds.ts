import type { Graph } from "#graph/connection/graph.ts";
import { type PageRequest, type Position, pageClauses } from "#graph/queries/keyset.ts";
import { type MessageFilter, passesFilter } from "#graph/queries/messageFilter.ts";
import { ALL_MESSAGES, EACH_EVENT, MATCHING_MESSAGES, MEMBERS } from "#graph/queries/patterns.ts";
import type { Scope } from "#graph/queries/scope.ts";
import { toLuceneQuery } from "#graph/queries/searchWords.ts";

export interface MessageSelection {
  filter: MessageFilter;
  /** Either of these narrows it further, but not both. */
  eventId?: string;
  words?: string[];
}

/** An event or a search is read anew for each page, so pages are long. */
const PAGE = 50_000;
const BATCH = 1000;

/** The ids of the selected messages by time, in batches. */
export async function* selectMessageIds(
  graph: Graph,
  scope: Scope,
  { filter, eventId, words }: MessageSelection,
): AsyncGenerator<string[]> {
  const match = eventId
    ? `${EACH_EVENT} ${MEMBERS} WHERE`
    : `${words ? MATCHING_MESSAGES : ALL_MESSAGES} AND`;
  const request: PageRequest = { limit: PAGE, after: null, descending: false };
  for (;;) {
    const [{ ids, last }] = await graph.read<{ ids: string[]; last: Position }>(
      `${match} ${passesFilter(filter)}
       ${pageClauses(request, "message.createdAt", "message.id", "message.workspace")}
       RETURN collect(message.id) AS ids, last(collect(position)) AS last`,
      {
        ...scope,
        ...request,
        filter,
        ids: [eventId ?? ""],
        lucene: toLuceneQuery(scope.workspace, words ?? []),
      },
    );
    for (let first = 0; first < ids.length; first += BATCH) yield ids.slice(first, first + BATCH);
    if (ids.length < PAGE) return;
    request.after = last;
  }
}
