// Finds the texts of an event that may hold one of some cue words, without reading every text of a large event.

import type { Graph, Parameters } from "#graph/connection/graph.ts";
import { isCoordinated } from "#graph/coordination/ties.ts";
import type { Instant } from "#schema/message.ts";
import { DAY_MS } from "#schema/time.ts";
import type { EventRow } from "./events.ts";
import type { Scope } from "./scope.ts";
import { MEMBERS, visible } from "./scope.ts";
import { MATCHING_MESSAGES, toAnyPhraseQuery } from "./searchText.ts";

/** The earliest of a set of reposts and pasted copies. */
export interface CuedMessage {
  id: string;
  text: string;
  author: string | null;
  /** When these words were written: the time of the last edit, or else of the message. */
  writtenAt: Instant;
  /** The full names of the places that it names, such as "Paris, Texas, United States". */
  places: string[];
}

export type EventExtent = Pick<EventRow, "id" | "messageCount" | "earliestAt" | "lastMessageAt">;

/** Up to this size, reading all of an event costs less than sifting the index's hits from the rest of the workspace. */
const MOST_READ_WHOLE = 1000;

const INDEXED_MEMBERS: string = `
  MATCH (event)<-[merge:MERGED_INTO WHERE ${visible("merge")}]-*(owner:Event)
  WITH collect(owner) AS owners
  ${MATCHING_MESSAGES}
  MATCH (message)-[membership:PART_OF WHERE ${visible("membership")}]->(stage)
  WITH owners, message, membership, stage
  MATCH (stage)-[:OF]->(owner) WHERE owner IN owners`;

/**
 * Lists them earliest first, with some that hold no cue if the event is small. Stray times are left out, as in the
 * event's other charts. So is a message that was edited after `asOf`, because its earlier words are not kept.
 */
export function readCuedMessages(
  graph: Graph,
  scope: Scope,
  event: EventExtent,
  cues: readonly string[],
): Promise<CuedMessage[]> {
  const [match, parameters] = matchCued(scope, event, cues);
  return graph.read<CuedMessage>(
    `${match}
     WITH membership.foldKey AS foldKey, min([message.createdAt, message.id, message]) AS earliest
     WITH earliest[2] AS message
     WITH message, ${WRITTEN}
     RETURN message.id AS id, text, message.author AS author, writtenAt,
       [(message)-[:NAMES_PLACE]->(place) | place.fullName] AS places
     ORDER BY writtenAt, id`,
    parameters,
  );
}

export interface CuedPost extends Pick<CuedMessage, "id" | "text" | "writtenAt"> {
  replyToId: string | null;
  /** Itself with its reposts and pasted copies. */
  messageCount: number;
  /** The authors of those among them that come from coordinated accounts, one for each message. */
  coordinatedAuthors: string[];
}

/** Like `readCuedMessages`, but equal replies to different messages, such as "Source?", are not folded. */
export async function readCuedPosts(
  graph: Graph,
  scope: Scope,
  event: EventExtent,
  cues: readonly string[],
): Promise<CuedPost[]> {
  const [match, parameters] = matchCued(scope, event, cues);
  const rows = await graph.read<CuedPost & { foldKey: string }>(
    `${match}
     WITH membership.foldKey AS foldKey, message.replyTo AS replyToId, count(*) AS messageCount,
       collect(CASE WHEN EXISTS { (message)-[:POSTED_BY]->(user) WHERE ${isCoordinated("user")} } THEN message.author END) AS coordinatedAuthors,
       min([message.createdAt, message.id, message]) AS earliest
     WITH foldKey, replyToId, messageCount, coordinatedAuthors, earliest[2] AS message
     WITH foldKey, replyToId, messageCount, coordinatedAuthors, message, ${WRITTEN}
     RETURN message.id AS id, text, writtenAt, replyToId, messageCount, coordinatedAuthors, foldKey
     ORDER BY writtenAt, id`,
    parameters,
  );
  // The reposts of a reply answer nothing themselves, and count with the earliest message that has their words.
  const earliest = new Map<string, CuedPost>();
  return rows.flatMap(({ foldKey, ...post }) => {
    const original = earliest.get(foldKey);
    if (!original) earliest.set(foldKey, post);
    if (!original || post.replyToId !== null) return post;
    original.messageCount += post.messageCount;
    original.coordinatedAuthors = original.coordinatedAuthors.concat(post.coordinatedAuthors);
    return [];
  });
}

const WRITTEN = `message.text AS text, coalesce(message.editedAt, message.createdAt) AS writtenAt
  WHERE text IS NOT NULL AND writtenAt <= $asOf`;

/** Binds each `message` that may hold a cue, and its `membership`. */
function matchCued(
  scope: Scope,
  { id, messageCount, earliestAt, lastMessageAt }: EventExtent,
  cues: readonly string[],
): [cypher: string, parameters: Parameters] {
  // The first few messages after a lull are not yet in the event's span, but may hold the news that ended the lull.
  const until = lastMessageAt + DAY_MS;
  const isSmall = messageCount <= MOST_READ_WHOLE;
  const lucene = isSmall ? null : toAnyPhraseQuery(scope.workspace, cues, [earliestAt, until]);
  return [
    `MATCH (event:Event {key: $runId + '/' + $id})
     ${isSmall ? MEMBERS : INDEXED_MEMBERS}
     WITH membership, message WHERE $earliestAt <= message.createdAt <= $until`,
    { ...scope, id, earliestAt, until, lucene },
  ];
}
