import type { Statements } from "#graph/connection/graph.ts";
import { accountKeyOf } from "#schema/accountKeyOf.ts";
import type { AnalysedMessage } from "#schema/analysis.ts";

/** Someone who moves is located in each place, so the order of imports does not matter. */
export async function locateUsers(
  { write }: Statements,
  workspace: string,
  added: readonly AnalysedMessage[],
): Promise<void> {
  const rows = added.flatMap(({ message: { author }, whereabouts }) => {
    const location = whereabouts?.location;
    if (author === undefined || !location) return [];
    return [{ user: accountKeyOf(author), place: location.place.id, source: location.source }];
  });
  if (rows.length === 0) return;
  await write(
    `UNWIND $rows AS row
     MATCH (user:User {key: $workspace + '/' + row.user}), (place:Place {key: $workspace + '/' + row.place})
     MERGE (user)-[:LOCATED_IN {source: row.source}]->(place)`,
    { workspace, rows },
  );
}
