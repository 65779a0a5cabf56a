import type { Graph } from "#graph/connection/graph.ts";
import { placeRow } from "#graph/places/placeRow.ts";
import type { Location, Place } from "#schema/place.ts";
import { EACH_MESSAGE } from "./patterns.ts";
import { readById } from "./readById.ts";
import type { Scope } from "./scope.ts";

/** The places that each message names, in reading order, and then the one that it comes from. */
export function readLocations(
  graph: Graph,
  scope: Scope,
  ids: readonly string[],
): Promise<Map<string, (Location & Pick<Place, "precision">)[]>> {
  return readById(
    graph,
    `${EACH_MESSAGE}
     WITH id, message, message.namedPlaceIds + [message.placeId] AS placeIds
     UNWIND range(0, size(placeIds) - 1) AS index
     MATCH (place:Place {key: $workspace + '/' + placeIds[index]})
     WITH id, place, CASE index WHEN size(placeIds) - 1 THEN message.placeSource ELSE 'text' END AS source
     ORDER BY index
     RETURN id, collect({place: ${placeRow("place")}, source: source, precision: place.precision}) AS value`,
    { ...scope, ids },
  );
}
