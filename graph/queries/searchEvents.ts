import type { Graph } from "#graph/connection/graph.ts";
import type { EventRow } from "./eventRow.ts";
import type { Listing, PageRequest, Positioned } from "./keyset.ts";
import { type EventFilter, eventListing, listedEvents } from "./listEvents.ts";
import { MATCHING_MESSAGES, successorOf, visible } from "./patterns.ts";
import type { Scope } from "./scope.ts";
import { toLuceneQuery, toSubstring } from "./searchWords.ts";

/** The title outweighs all else. A fair likeness in meaning, of 0.5, is worth about ten matching messages. */
const TITLE_RANK = 1000;
const MEANING_RANK = 5;

const IS_TITLED = "all(part IN $substrings WHERE ' ' + version.searchText + ' ' CONTAINS part)";
const BY_MEANING: string = `round(coalesce($meanings[version.eventId], 0), 2) * ${MEANING_RANK}`;
/** By its size rather than its matching messages, which need not be read then. */
const RANK_IF_TITLED: string = `${TITLE_RANK} + ${BY_MEANING} + log(version.messageCount)`;

/** Events whose title and keywords hold all the words, that are in `meanings`, or that have a message with the words. */
export function searchEvents(
  graph: Graph,
  scope: Scope,
  words: string[],
  filter: EventFilter,
  meanings: Record<string, number>,
): Listing<EventRow> {
  const lucene = toLuceneQuery(scope.workspace, words);
  const ranked = (match: string): Listing<EventRow> =>
    eventListing(
      graph,
      match,
      { ...scope, filter, meanings, lucene, substrings: words.map(toSubstring) },
      "rank",
    );
  const listed = listedEvents(scope, filter);
  const titled = ranked(`${listed} AND ${IS_TITLED} WITH version, ${RANK_IF_TITLED} AS rank`);
  const all = ranked(
    `CALL () {
       ${listed} RETURN version.eventId AS eventId, version AS listed, 0 AS hits
       UNION ALL
       ${MATCHING_MESSAGES}
       MATCH (message)-[membership:PART_OF WHERE ${visible("membership")}]->(stage)
       WITH stage, count(*) AS hits
       MATCH (stage)-[:OF]->(event) WHERE event.run = $runId
       WITH event, sum(hits) AS hits
       ${successorOf("event")}
       RETURN successor.id AS eventId, null AS listed, hits
     }
     WITH eventId, head(collect(listed)) AS version, sum(hits) AS hits WHERE version IS NOT NULL
     WITH version, CASE WHEN ${IS_TITLED} THEN ${RANK_IF_TITLED} ELSE ${BY_MEANING} + log(1 + hits) END AS rank
     WHERE rank > 0`,
  );
  return {
    count: all.count,
    async page(request: PageRequest): Promise<Positioned<EventRow>[]> {
      const page = await titled.page(request);
      return page.length === request.limit ? page : all.page(request);
    },
  };
}
