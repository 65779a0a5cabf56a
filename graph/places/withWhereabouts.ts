import type { Statements } from "#graph/connection/graph.ts";
import { fromStoredMessage, type StoredMessage } from "#graph/messages/storedMessage.ts";
import type { AnalysedMessage } from "#schema/analysis.ts";
import { readPlaces } from "./readPlaces.ts";

/** Stored messages as they were imported, with their places read once for all of them. */
export async function withWhereabouts(
  graph: Statements,
  workspace: string,
  messages: readonly StoredMessage[],
): Promise<AnalysedMessage[]> {
  const ids = new Set(messages.flatMap(({ placeId, namedPlaceIds }) => namedPlaceIds.concat(placeId ?? [])));
  const places = new Map((await readPlaces(graph, workspace, [...ids])).map((place) => [place.id, place]));
  return messages.map((stored) => {
    const { placeId, placeSource: source, namedPlaceIds } = stored;
    const place = placeId && places.get(placeId);
    const location = place && source ? { place, source } : null;
    const named = namedPlaceIds.flatMap((id) => places.get(id) ?? []);
    return { ...fromStoredMessage(stored), whereabouts: { location, named } };
  });
}
