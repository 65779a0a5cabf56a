import { readPlaces } from "#graph/places/readPlaces.ts";
import type { BatchQuery } from "#graph/queries/readById.ts";
import type { Place } from "#schema/place.ts";

export const readPlacesById: BatchQuery<Place> = async (graph, { workspace }, ids) =>
  new Map((await readPlaces(graph, workspace, ids)).map((place) => [place.id, place]));
