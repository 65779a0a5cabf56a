// The messages of an event or a story, with what tells how it travelled: who posted each, from where,
// and whose words it passes on.

import type { Graph } from "#graph/connection/graph.ts";
import type { Instant } from "#schema/message.ts";
import { readAddressingGroups } from "./addressing.ts";
import type { Scope } from "./scope.ts";
import { EACH_EVENT, MEMBERS } from "./scope.ts";

export interface Relay {
  id: string;
  createdAt: Instant;
  author: string | null;
  /** The place that it comes from. */
  placeId: string | null;
  /** The account that it reposts or quotes. */
  takenFrom: string | null;
}

type Row = [id: string, createdAt: Instant, author: string | null, placeId: string | null];

/** The messages from `since` on, in no order. */
export async function readRelays(
  graph: Graph,
  scope: Scope,
  eventId: string,
  since: Instant,
): Promise<Relay[]> {
  const groups = await readAddressingGroups<Row>(
    graph,
    `${EACH_EVENT} ${MEMBERS} WHERE message.createdAt >= $since`,
    { ...scope, ids: [eventId], since },
    "[message.id, message.createdAt, message.author, message.placeId]",
  );
  return groups.flatMap(({ ties, items }) => {
    const takenFrom = ties.find(({ kind }) => kind === "repost" || kind === "quote")?.target ?? null;
    return items.map(([id, createdAt, author, placeId]) => ({
      id,
      createdAt,
      author,
      placeId,
      takenFrom,
    }));
  });
}
