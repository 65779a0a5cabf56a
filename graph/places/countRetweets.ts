import type { Statements } from "#graph/connection/graph.ts";
import type { AnalysedMessage } from "#schema/analysis.ts";
import { SLOT_MS } from "#schema/run.ts";

/**
 * Adds to the RETWEETED_TO edges the pairs that a batch completes: its reposts, and the earlier reposts (up to
 * `lastSeq`) of its originals. Each pair is completed once, and counts in the slot of the repost.
 */
export async function countRetweets(
  { write }: Statements,
  workspace: string,
  added: readonly AnalysedMessage[],
  lastSeq: number,
): Promise<void> {
  const ids = added.flatMap(({ message, whereabouts }) => (whereabouts?.location ? [message.id] : []));
  if (ids.length === 0) return;
  // The edge is found by its key: MERGE would walk all the edges of a busy place.
  await write(
    `UNWIND $ids AS id
     MATCH (m:Message {key: $workspace + '/' + id})-[reference:REPOST_OF]-(other:Message)
     WHERE other.placeId IS NOT NULL AND (startNode(reference) = m OR other.seq <= $lastSeq)
     WITH startNode(reference) AS repost, endNode(reference) AS original
     WITH original.placeId AS fromId, repost.placeId AS toId,
       toInteger(floor(toFloat(repost.createdAt) / $slotMs)) * $slotMs AS slot, count(*) AS added
     WITH *, $workspace + '/' + fromId + '/' + toId + '/' + slot AS key
     MATCH (from:Place {key: $workspace + '/' + fromId}), (to:Place {key: $workspace + '/' + toId})
     OPTIONAL MATCH ()-[edge:RETWEETED_TO {key: key}]->()
     SET edge.count = edge.count + added
     WITH * WHERE edge IS NULL
     CREATE (from)-[:RETWEETED_TO {key: key, slot: slot, count: added}]->(to)`,
    { workspace, ids, lastSeq, slotMs: SLOT_MS },
  );
}
