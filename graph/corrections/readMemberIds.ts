import type { Statements } from "#graph/connection/graph.ts";
import { EACH_EVENT, MEMBERS } from "#graph/queries/patterns.ts";
import type { Scope } from "#graph/queries/scope.ts";
import type { Instant } from "#schema/message.ts";

/** The ids of an event's messages by time, up to `through` if that is given. */
export async function readMemberIds(
  graph: Statements,
  scope: Scope,
  eventId: string,
  through: Instant = scope.asOf,
): Promise<string[]> {
  const [{ ids }] = await graph.read<{ ids: string[] }>(
    `${EACH_EVENT} ${MEMBERS} WHERE message.createdAt <= $through
     WITH message ORDER BY message.createdAt, message.id RETURN collect(message.id) AS ids`,
    { ...scope, ids: [eventId], through },
  );
  return ids;
}
