import type { Statements } from "#graph/connection/graph.ts";
import type { SeqRange } from "#graph/messages/readInTimeOrder.ts";
import { sortableId } from "#graph/messages/sortableId.ts";
import type { AnalysedMessage } from "#schema/analysis.ts";
import type { PlacedMessage } from "#schema/place.ts";

/**
 * The located originals and reposts of a page's messages that a run met before that page: in an earlier range,
 * or earlier in this one. `page` is by time and then id.
 */
export async function readEarlierPartners(
  graph: Statements,
  workspace: string,
  { afterSeq, throughSeq }: SeqRange,
  page: readonly AnalysedMessage[],
): Promise<PlacedMessage[]> {
  const ids = page.flatMap(({ message, whereabouts }) => (whereabouts?.location ? [message.id] : []));
  if (ids.length === 0) return [];
  const { createdAt, id } = page[0].message;
  return graph.read<PlacedMessage>(
    `UNWIND $ids AS id
     MATCH (:Message {key: $workspace + '/' + id})-[:REPOST_OF]-(other:Message)
     WITH DISTINCT other
     WHERE other.placeId IS NOT NULL AND other.seq <= $throughSeq AND (other.seq <= $afterSeq
       OR other.createdAt < $createdAt OR (other.createdAt = $createdAt AND other.sortableId < $firstId))
     RETURN other.id AS id, other.repostOf AS repostOf, other.placeId AS placeId`,
    { workspace, ids, afterSeq, throughSeq, createdAt, firstId: sortableId(id) },
  );
}
