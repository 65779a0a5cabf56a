import type { Graph } from "#graph/connection/graph.ts";
import { EACH_EVENT, visible } from "./patterns.ts";
import { readById } from "./readById.ts";
import type { Scope } from "./scope.ts";

/** Each event's sub-stories that hold messages and are not dismissed, largest first. */
export function readSubstoryIds(
  graph: Graph,
  scope: Scope,
  ids: readonly string[],
): Promise<Map<string, string[]>> {
  return readById(
    graph,
    `${EACH_EVENT}
     MATCH (event)<-[edge:SUBSTORY_OF WHERE ${visible("edge")}]-(:Event)
       -[:DESCRIBED_BY]->(version:EventVersion WHERE ${visible("version")})
     WHERE version.messageCount > 0 AND coalesce(version.review, '') <> 'dismissed'
     WITH id, version ORDER BY version.messageCount DESC, version.eventId
     RETURN id, collect(version.eventId) AS value`,
    { ...scope, ids },
  );
}
