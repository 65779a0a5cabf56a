import type { Graph } from "#graph/connection/graph.ts";
import { type EventFilter, listedEvents } from "./listEvents.ts";
import type { Scope } from "./scope.ts";

export interface EventWording {
  id: string;
  title: string;
  keywords: string[];
}

/** How the leading events that pass a filter are put into words. */
export function readEventWordings(
  graph: Graph,
  scope: Scope,
  filter: EventFilter,
  limit: number,
): Promise<EventWording[]> {
  return graph.read(
    `${listedEvents(scope, filter)}
     WITH version ORDER BY version.score DESC, version.eventId LIMIT $limit
     RETURN version.eventId AS id, version.title AS title, version.keywords AS keywords`,
    { ...scope, filter, limit },
  );
}
