// The messages of events: pages of them, the event that each message is in, and an event's commonest terms and
// accounts.

import type { Graph } from "#graph/connection/graph.ts";
import { ITEM_FORM, ITEM_KEY, listItems } from "#graph/messages/features.ts";
import type { Reason } from "#schema/event.ts";
import type { MessageFilter, MessageRow } from "./messages.ts";
import { messageRow, passesFilter, readWholeRows } from "./messages.ts";
import type { PageRequest, Positioned } from "./paging.ts";
import { pageClauses } from "./paging.ts";
import type { Scope } from "./scope.ts";
import { EACH_EVENT, EACH_MESSAGE, MEMBERS, matchSuccessor, readById, visible } from "./scope.ts";

export interface MemberSelection {
  filter: MessageFilter;
  /** The condition of a search's query, and the values that it names; see `toCondition`. */
  condition?: string;
  sought?: unknown[];
  foldCopies: boolean;
}

/**
 * Keeps the earliest of each set of copies. It goes by the tracker's own fold key, so that the list is as long as the
 * event's `distinctMessageCount`.
 */
const FOLD_COPIES = `
  WITH membership.foldKey AS foldKey, count(*) - 1 AS foldedCount, min([message.createdAt, message.id, message]) AS earliest
  WITH earliest[0] AS at, earliest[1] AS messageId, earliest[2] AS message, foldedCount`;

/** Reads one page of messages for each of the events. */
export function readEventMessages(
  graph: Graph,
  scope: Scope,
  ids: readonly string[],
  options: MemberSelection & PageRequest,
): Promise<Map<string, Positioned<MessageRow>[]>> {
  const cypher = `${EACH_EVENT}
     CALL (event) {
       ${matchFolded(options)} ${pageClauses(options, "at", "messageId")}
       RETURN collect({row: ${messageRow("foldedCount")}, position: position}) AS value
     }
     RETURN id, value`;
  return readWholeRows(
    () => readById<Positioned<MessageRow>[]>(graph, cypher, { ...scope, ids, ...options }),
    (pages) => [...pages.values()].flat().map(({ row }) => row),
  );
}

export function countEventMessages(
  graph: Graph,
  scope: Scope,
  ids: readonly string[],
  options: MemberSelection,
): Promise<Map<string, number>> {
  return readById(
    graph,
    `${EACH_EVENT}
     CALL (event) {
       ${matchMembers(options)}
       RETURN count(${options.foldCopies ? "DISTINCT membership.foldKey" : "*"}) AS value
     }
     RETURN id, value`,
    { ...scope, ids, ...options },
  );
}

/** The ids of the messages on all pages of `readEventMessages`. */
export function readEventMessageIds(
  graph: Graph,
  scope: Scope,
  ids: readonly string[],
  options: MemberSelection,
): Promise<Map<string, string[]>> {
  return readById(
    graph,
    `${EACH_EVENT} CALL (event) { ${matchFolded(options)} RETURN collect(messageId) AS value } RETURN id, value`,
    { ...scope, ids, ...options },
  );
}

/** Binds each `message`, its time `at`, its `messageId` and its `foldedCount`. */
function matchFolded(selection: MemberSelection): string {
  const unfolded = "WITH message.createdAt AS at, message.id AS messageId, message, 0 AS foldedCount";
  return `${matchMembers(selection)} ${selection.foldCopies ? FOLD_COPIES : unfolded}`;
}

function matchMembers({ filter, condition = "true" }: MemberSelection): string {
  return `${MEMBERS} WHERE ${passesFilter(filter)} AND ${condition}`;
}

interface MembershipRow {
  eventId: string;
  reason: Reason;
}

/** Each message's event, after merges, and why it is there. With `substory`, its sub-story in that event. */
export function readMemberships(
  graph: Graph,
  scope: Scope,
  ids: readonly string[],
  { substory }: { substory: boolean },
): Promise<Map<string, MembershipRow>> {
  return readById(
    graph,
    `${EACH_MESSAGE}
     MATCH (message)-[membership:PART_OF WHERE ${visible("membership")}]->(:Stage)-[:OF]->(event:Event)
     WHERE event.run = $runId AND coalesce(membership.substory, false) = $substory
     ${matchSuccessor("event")}
     RETURN id, {
       eventId: successor.id,
       reason: membership {
         kind: membership.reasonKind, .viaMessageId, sharedTerms: coalesce(membership.sharedTerms, []), .similarity
       }
     } AS value`,
    { ...scope, ids, substory },
  );
}

/** The messages of an event that fold together with any of the given ones. */
export async function readCopyIds(
  graph: Graph,
  scope: Scope,
  eventId: string,
  messageIds: readonly string[],
): Promise<string[]> {
  const rows = await graph.read<{ copies: string[] }>(
    `MATCH (asked:Event {key: $runId + '/' + $eventId}) ${matchSuccessor("asked")}
     WITH successor AS event ${MEMBERS}
     WITH membership.foldKey AS foldKey, collect(message.id) AS copies
     WHERE any(id IN copies WHERE id IN $messageIds)
     RETURN copies`,
    { ...scope, eventId, messageIds },
  );
  return rows.flatMap(({ copies }) => copies);
}

export interface TermCount {
  id: string;
  term: string;
  messageCount: number;
}

/**
 * Each event's commonest hashtags and names, which a page shows together. Spellings come from its own messages, since
 * the one on a shared node may be from a later message.
 */
export function readTopTerms(
  graph: Graph,
  scope: Scope,
  ids: readonly string[],
  { limit, filter }: { limit: number; filter: MessageFilter },
): Promise<Map<string, Record<"hashtags" | "entities", TermCount[]>>> {
  return readById(
    graph,
    `${EACH_EVENT} ${MEMBERS} WHERE ${passesFilter(filter)}
     WITH id, message {.features} AS copy, count(*) AS copies
     WITH id, [${listItems("copy", "hashtags")}, ${listItems("copy", "entities")}] AS lists, copies
     UNWIND [0, 1] AS kind UNWIND lists[kind] AS packed
     WITH id, kind, packed, sum(copies) AS uses
     WITH id, kind, ${ITEM_KEY} AS key, ${ITEM_FORM} AS form, uses ORDER BY uses DESC, form
     WITH id, kind, key, collect(form)[0] AS term, sum(uses) AS messageCount
     WITH id, kind, {id: key, term: term, messageCount: messageCount} AS counted ORDER BY messageCount DESC, key
     RETURN id, {
       hashtags: collect(CASE kind WHEN 0 THEN counted END)[..$limit],
       entities: collect(CASE kind WHEN 1 THEN counted END)[..$limit]
     } AS value`,
    { ...scope, ids, limit, filter },
  );
}

interface AccountCount {
  author: string;
  messageCount: number;
  repostCount: number;
}

/** The accounts behind most of each event: by their own messages in it, and the reposts of those. */
export function readTopAccounts(
  graph: Graph,
  scope: Scope,
  ids: readonly string[],
  { limit, filter = {} }: { limit: number; filter?: MessageFilter },
): Promise<Map<string, AccountCount[]>> {
  return readById(
    graph,
    `${EACH_EVENT}
     CALL (event) {
       ${MEMBERS} WHERE ${passesFilter(filter)}
       WITH message.author AS author, CASE
         WHEN COUNT { (message)<-[:REPOST_OF]-() } = 0 THEN 0
         ELSE COUNT { (message)<-[:REPOST_OF]-(repost:Message) WHERE repost.createdAt <= $asOf }
       END AS reposts
       WHERE author IS NOT NULL
       WITH author, count(*) AS messageCount, sum(reposts) AS repostCount
       ORDER BY messageCount + repostCount DESC, author LIMIT $limit
       RETURN collect({author: author, messageCount: messageCount, repostCount: repostCount}) AS value
     }
     RETURN id, value`,
    { ...scope, ids, limit, filter },
  );
}
