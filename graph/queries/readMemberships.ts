import type { Graph } from "#graph/connection/graph.ts";
import type { Reason } from "#schema/event.ts";
import { EACH_MESSAGE, successorOf, visible } from "./patterns.ts";
import { readById } from "./readById.ts";
import type { Scope } from "./scope.ts";

export interface Membership {
  eventId: string;
  reason: Reason;
}

/** Each message's event, after merges, and why it is there. With `substory`, its sub-story in that event. */
export function readMemberships(
  graph: Graph,
  scope: Scope,
  ids: readonly string[],
  { substory }: { substory: boolean },
): Promise<Map<string, Membership>> {
  return readById(
    graph,
    `${EACH_MESSAGE}
     MATCH (message)-[membership:PART_OF WHERE ${visible("membership")}]->(:Stage)-[:OF]->(event:Event)
     WHERE event.run = $runId AND coalesce(membership.substory, false) = $substory
     ${successorOf("event")}
     RETURN id, {
       eventId: successor.id,
       reason: membership {
         kind: membership.reasonKind, .viaMessageId, sharedTerms: coalesce(membership.sharedTerms, []), .similarity
       }
     } AS value`,
    { ...scope, ids, substory },
  );
}
