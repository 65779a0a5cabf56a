// How far each person has followed each event, in the stream's time, so that a timeline can mark what is new to them
// on whichever device they open it.

import type { Instant } from "#schema/message.ts";
import type { Statements } from "./connection/graph.ts";
import type { BatchQuery } from "./queries/scope.ts";
import { readById } from "./queries/scope.ts";

export const readLooks: BatchQuery<Instant, string> = (graph, scope, ids, readerId) =>
  readById(
    graph,
    "UNWIND $ids AS id MATCH (look:Look {key: $workspace + '/' + $readerId + '/' + id}) RETURN id, look.at AS value",
    { ...scope, ids, readerId },
  );

interface Look {
  workspace: string;
  readerId: string;
  eventId: string;
  at: Instant;
  /** Whether it replaces a later look too. Otherwise a tab that lags would take back what another has shown. */
  replaces: boolean;
}

/** Gives the moment that is kept. */
export async function noteLook({ write }: Statements, look: Look): Promise<Instant> {
  const [{ at }] = await write<{ at: Instant }>(
    `MERGE (look:Look {key: $workspace + '/' + $readerId + '/' + $eventId})
     SET look.at = CASE WHEN look.at > $at AND NOT $replaces THEN look.at ELSE $at END RETURN look.at AS at`,
    { ...look },
  );
  return at;
}
