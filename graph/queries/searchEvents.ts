import type { Graph } from "#graph/connection/graph.ts";
import type { EventRow } from "./eventRow.ts";
import type { Listing } from "./keyset.ts";
import { type EventFilter, eventListing, LISTED_EVENTS } from "./listEvents.ts";
import { MATCHING_MESSAGES, successorOf, visible } from "./patterns.ts";
import type { Scope } from "./scope.ts";
import { toLuceneQuery, toSubstring } from "./searchWords.ts";

/** More than any number of matching messages. */
const TITLE_RANK = 1e12;

/** Events whose title and keywords hold all the words, or that have a message which does. */
export function searchEvents(
  graph: Graph,
  scope: Scope,
  words: string[],
  filter: EventFilter,
): Listing<EventRow> {
  return eventListing(
    graph,
    `CALL () {
       ${LISTED_EVENTS}
       WITH version, ' ' + version.searchText + ' ' AS text
       RETURN version.eventId AS eventId, version AS listed,
         CASE WHEN all(part IN $substrings WHERE text CONTAINS part) THEN ${TITLE_RANK} ELSE 0 END AS hits
       UNION ALL
       ${MATCHING_MESSAGES}
       MATCH (message)-[membership:PART_OF WHERE ${visible("membership")}]->(:Stage)-[:OF]->(event:Event)
       WHERE event.run = $runId
       WITH event, count(*) AS hits
       ${successorOf("event")}
       RETURN successor.id AS eventId, null AS listed, hits
     }
     WITH eventId, head(collect(listed)) AS version, sum(hits) AS rank
     WHERE version IS NOT NULL AND rank > 0`,
    { ...scope, filter, lucene: toLuceneQuery(words), substrings: words.map(toSubstring) },
  );
}
