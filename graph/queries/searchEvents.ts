import type { Graph } from "#graph/connection/graph.ts";
import type { EventRow } from "./eventRow.ts";
import type { Listing } from "./keyset.ts";
import { type EventFilter, eventListing, listedEvents } from "./listEvents.ts";
import { MATCHING_MESSAGES, successorOf, visible } from "./patterns.ts";
import type { Scope } from "./scope.ts";
import { toLuceneQuery, toSubstring } from "./searchWords.ts";

/** The title outweighs all else. A fair likeness in meaning, of 0.5, is worth about ten matching messages. */
const TITLE_RANK = 1000;
const MEANING_RANK = 5;

/** Events whose title and keywords hold all the words, that are in `meanings`, or that have a message with the words. */
export function searchEvents(
  graph: Graph,
  scope: Scope,
  words: string[],
  filter: EventFilter,
  meanings: Record<string, number>,
): Listing<EventRow> {
  return eventListing(
    graph,
    `CALL () {
       ${listedEvents(scope, filter)}
       WITH version, ' ' + version.searchText + ' ' AS text
       RETURN version.eventId AS eventId, version AS listed, 0 AS hits,
         CASE WHEN all(part IN $substrings WHERE text CONTAINS part) THEN ${TITLE_RANK} ELSE 0 END
           + round(coalesce($meanings[version.eventId], 0), 2) * ${MEANING_RANK} AS worth
       UNION ALL
       ${MATCHING_MESSAGES}
       MATCH (message)-[membership:PART_OF WHERE ${visible("membership")}]->(stage)
       WITH stage, count(*) AS hits
       MATCH (stage)-[:OF]->(event) WHERE event.run = $runId
       WITH event, sum(hits) AS hits
       ${successorOf("event")}
       RETURN successor.id AS eventId, null AS listed, hits, 0 AS worth
     }
     WITH eventId, head(collect(listed)) AS version, sum(worth) + log(1 + sum(hits)) AS rank
     WHERE version IS NOT NULL AND rank > 0`,
    {
      ...scope,
      filter,
      meanings,
      lucene: toLuceneQuery(scope.workspace, words),
      substrings: words.map(toSubstring),
    },
    "rank",
  );
}
