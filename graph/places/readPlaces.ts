import type { Statements } from "#graph/connection/graph.ts";
import type { Place } from "#schema/place.ts";
import { placeRow } from "./placeRow.ts";

/** In the order of `ids`. Those that no message of the workspace has used are left out. */
export async function readPlaces(
  graph: Statements,
  workspace: string,
  ids: readonly string[],
): Promise<Place[]> {
  const rows = await graph.read<{ place: Place }>(
    `UNWIND range(0, size($ids) - 1) AS index
     MATCH (node:Place {key: $workspace + '/' + $ids[index]})
     RETURN ${placeRow("node")} AS place ORDER BY index`,
    { workspace, ids },
  );
  return rows.map(({ place }) => place);
}
