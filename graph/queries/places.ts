// Where messages and events are, and how reposts flow between places.

import { floorTime } from "#graph/connection/cypher.ts";
import type { Graph } from "#graph/connection/graph.ts";
import { placeRow } from "#graph/messages/places.ts";
import type { Instant } from "#schema/message.ts";
import type { Location, Place } from "#schema/place.ts";
import { SLOT_MS } from "#schema/run.ts";
import type { MessageFilter } from "./messages.ts";
import { passesFilter } from "./messages.ts";
import type { Scope } from "./scope.ts";
import { EACH_EVENT, EACH_MESSAGE, MEMBERS, readById, STAGES, visible } from "./scope.ts";

/** The places that each message names, in reading order, and then the one that it comes from. */
export function readLocations(
  graph: Graph,
  scope: Scope,
  ids: readonly string[],
): Promise<Map<string, (Location & Pick<Place, "precision">)[]>> {
  return readById(
    graph,
    `${EACH_MESSAGE}
     WITH id, message, coalesce(message.namedPlaceIds, []) + [message.placeId] AS placeIds
     UNWIND range(0, size(placeIds) - 1) AS index
     MATCH (place:Place {key: $workspace + '/' + placeIds[index]})
     WITH id, place, CASE index WHEN size(placeIds) - 1 THEN message.placeSource ELSE 'text' END AS source
     ORDER BY index
     RETURN id, collect({place: ${placeRow("place")}, source: source, precision: place.precision}) AS value`,
    { ...scope, ids },
  );
}

const STAGES_READ = 6;
const MESSAGES_PER_STAGE = 12;
const MOST_PLACES = 3;
/** A main place is named at least this share as often as the event's first. */
const LEAST_SHARE = 0.25;

/** Where each event is, by a sample of its busiest hours, which is quick enough for a list of large events. */
export function readMainPlaces(
  graph: Graph,
  scope: Scope,
  ids: readonly string[],
): Promise<Map<string, Place[]>> {
  return readById(
    graph,
    `${EACH_EVENT}
     CALL (event) {
       ${STAGES}
       WITH stage ORDER BY COUNT { (stage)<-[:PART_OF]-() } DESC, stage.key LIMIT ${STAGES_READ}
       CALL (stage) {
         MATCH (stage)<-[membership:PART_OF WHERE ${visible("membership")}]-(message)
         RETURN message LIMIT ${MESSAGES_PER_STAGE}
       }
       UNWIND message.namedPlaceIds AS placeId
       WITH placeId, count(*) AS uses WHERE uses > 1
       WITH * ORDER BY uses DESC, placeId LIMIT ${MOST_PLACES}
       MATCH (place:Place {key: $workspace + '/' + placeId})
       RETURN collect({place: ${placeRow("place")}, uses: uses}) AS named
     }
     RETURN id, [each IN named WHERE each.uses >= ${LEAST_SHARE} * named[0].uses | each.place] AS value`,
    { ...scope, ids },
  );
}

const EDGE_TYPES = { named: "NAMES_PLACE", sent_from: "SENT_FROM" };

export interface PlaceCount {
  place: Place;
  messageCount: number;
}

/** The places that most of each event's messages name, or come from. */
export function readTopPlaces(
  graph: Graph,
  scope: Scope,
  ids: readonly string[],
  { role, filter, limit }: { role: keyof typeof EDGE_TYPES; filter: MessageFilter; limit: number },
): Promise<Map<string, PlaceCount[]>> {
  return readById(
    graph,
    `${EACH_EVENT} ${MEMBERS}
     WHERE ${passesFilter(filter)}
     MATCH (message)-[:${EDGE_TYPES[role]}]->(place:Place)
     WITH id, place, count(*) AS messageCount
     ORDER BY messageCount DESC, place.fullName, place.id
     RETURN id, collect({place: ${placeRow("place")}, messageCount: messageCount})[..$limit] AS value`,
    { ...scope, ids, filter, limit },
  );
}

/** All the places that a workspace's messages name, in no order. */
export async function readNamedPlaces(graph: Graph, scope: Scope): Promise<Place[]> {
  const rows = await graph.read<{ place: Place }>(
    `MATCH (place:Place) WHERE place.key STARTS WITH $workspace + '/'
       AND EXISTS { (place)<-[:NAMES_PLACE]-(message:Message) WHERE message.createdAt <= $asOf }
     RETURN ${placeRow("place")} AS place`,
    { ...scope },
  );
  return rows.map(({ place }) => place);
}

/**
 * The ids of the workspace's places that are among some places or inside one, whether or not a message names that one.
 * A town's full name ends with its region's.
 */
export async function readPlaceIdsWithin(graph: Graph, scope: Scope, places: Place[]): Promise<string[]> {
  const [{ within }] = await graph.read<{ within: string[] }>(
    `MATCH (place:Place) WHERE place.key STARTS WITH $workspace + '/'
       AND (place.id IN $ids OR place.countryCode IN $ids OR any(ending IN $endings WHERE place.fullName ENDS WITH ending))
     RETURN collect(place.id) AS within`,
    {
      ...scope,
      ids: places.map(({ id }) => id),
      endings: places.flatMap(({ precision, fullName }) => (precision === "region" ? `, ${fullName}` : [])),
    },
  );
  return within;
}

/** Counts the messages that name some places. Those with the lowest `fit` come first, and then the most named. */
export function countNamedPlaces(
  graph: Graph,
  scope: Scope,
  places: readonly { id: string; fit: number }[],
  limit: number,
): Promise<PlaceCount[]> {
  return graph.read(
    `UNWIND $places AS row
     MATCH (place:Place {key: $workspace + '/' + row.id})<-[:NAMES_PLACE]-(message:Message)
     WHERE message.createdAt <= $asOf
     WITH place, row.fit AS fit, count(*) AS messageCount ORDER BY fit, messageCount DESC, place.fullName LIMIT $limit
     RETURN ${placeRow("place")} AS place, messageCount`,
    { ...scope, places, limit },
  );
}

interface RetweetFlow {
  from: Place;
  to: Place;
  count: number;
  slots: { start: Instant; count: number }[];
}

/** Each event's largest flows. They are counted from its own reposts, since RETWEETED_TO sums all events. */
export function readRetweetFlows(
  graph: Graph,
  scope: Scope,
  ids: readonly string[],
  { filter, limit }: { filter: MessageFilter; limit: number },
): Promise<Map<string, RetweetFlow[]>> {
  return readById(
    graph,
    `${EACH_EVENT} ${MEMBERS}
     WHERE message.placeId IS NOT NULL AND ${passesFilter(filter)}
     MATCH (message)-[:REPOST_OF]->(original:Message)
     WHERE original.placeId IS NOT NULL AND original.createdAt <= $asOf
     WITH id, original.placeId AS fromId, message.placeId AS toId,
       ${floorTime("message.createdAt", "$slotMs")} AS start, count(*) AS reposts
     ORDER BY start
     WITH id, fromId, toId, sum(reposts) AS total, collect({start: start, count: reposts}) AS slots
     MATCH (from:Place {key: $workspace + '/' + fromId}), (to:Place {key: $workspace + '/' + toId})
     WITH * ORDER BY total DESC, from.fullName, to.fullName, fromId, toId
     RETURN id, collect({from: ${placeRow("from")}, to: ${placeRow("to")}, count: total, slots: slots})[..$limit] AS value`,
    { ...scope, ids, filter, limit, slotMs: SLOT_MS },
  );
}
