import type { Statements } from "#graph/connection/graph.ts";
import type { AnalysedMessage } from "#schema/analysis.ts";
import { distinctPlaces } from "./distinctPlaces.ts";

/** Each workspace has its own Place nodes, since no edge may leave it. */
export async function writePlaces(
  { write }: Statements,
  workspace: string,
  added: readonly AnalysedMessage[],
): Promise<void> {
  const places = distinctPlaces(added);
  if (places.length === 0) return;
  await write(
    `UNWIND $places AS row
     MERGE (place:Place {key: $workspace + '/' + row.id}) ON CREATE SET place += row, place.workspace = $workspace`,
    { workspace, places },
  );
}
