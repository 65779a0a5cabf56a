// What coordinated accounts have posted: their part in events, and a group's messages and events.

import type { Graph } from "#graph/connection/graph.ts";
import { isCoordinated } from "#graph/coordination/ties.ts";
import { listKeys } from "#graph/messages/features.ts";
import type { MessageFilter } from "./messages.ts";
import { passesFilter } from "./messages.ts";
import { RecentReads } from "./recentReads.ts";
import type { Scope } from "./scope.ts";
import { EACH_EVENT, MEMBERS, matchSuccessor, readById, STAGES, visible } from "./scope.ts";

type AccountCounts = Map<string, [account: string, messageCount: number][]>;

/** An event's heading, its panel of coordination and its brief each ask for these. */
const recentCounts = new RecentReads<AccountCounts>(8);

/** For each event, the coordinated accounts in it with their numbers of messages. */
export function countCoordinatedMessages(
  graph: Graph,
  scope: Scope,
  ids: readonly string[],
): Promise<AccountCounts> {
  return recentCounts.recall(graph, scope, ids, () =>
    readById(
      graph,
      `${EACH_EVENT} ${MEMBERS} MATCH (message)-[:POSTED_BY]->(user) WHERE ${isCoordinated("user")}
       WITH id, user, count(*) AS messageCount
       RETURN id, collect([substring(user.key, size($workspace) + 1), messageCount]) AS value`,
      { ...scope, ids },
    ),
  );
}

/** The earliest of a set of reposts and pasted copies. */
export interface Telling {
  foldKey: string;
  text: string;
  words: string[];
  author: string | null;
  repostOf: string | null;
  replyTo: string | null;
}

const MOST_TELLINGS = 2000;

/** For each event with several coordinated accounts, its distinct texts or an even sample of them, earliest first. */
export function readSuspectTellings(
  graph: Graph,
  scope: Scope,
  ids: readonly string[],
): Promise<Map<string, Telling[]>> {
  return readById(
    graph,
    `${EACH_EVENT}
     CALL (event) {
       ${MEMBERS} MATCH (message)-[:POSTED_BY]->(user) WHERE ${isCoordinated("user")}
       WITH DISTINCT user SKIP 1 LIMIT 1 RETURN user
     }
     CALL (event) { ${MEMBERS}
       WITH membership.foldKey AS foldKey, min([message.createdAt, message.id, message]) AS earliest
       WITH * ORDER BY foldKey LIMIT ${MOST_TELLINGS}
       WITH foldKey, earliest[2] AS message ORDER BY message.createdAt, message.id
       WHERE message.text IS NOT NULL AND message.features IS NOT NULL
       RETURN collect(message {foldKey, .text, words: ${listKeys("message", "words")}, .author, .repostOf, .replyTo}) AS value
     }
     RETURN id, value`,
    { ...scope, ids },
  );
}

const SAMPLE = { stages: 10, messagesPerStage: 40 };

/** The share of coordinated accounts in a sample of each event's busiest hours, which is quick however large it is. */
export function sampleCoordinatedShares(
  graph: Graph,
  scope: Scope,
  ids: readonly string[],
): Promise<Map<string, number>> {
  return readById(
    graph,
    `${EACH_EVENT}
     CALL (event) {
       ${STAGES}
       WITH stage ORDER BY COUNT { (stage)<-[:PART_OF]-() } DESC, stage.key LIMIT ${SAMPLE.stages}
       CALL (stage) {
         MATCH (stage)<-[membership:PART_OF WHERE ${visible("membership")}]-(message)
         RETURN message LIMIT ${SAMPLE.messagesPerStage}
       }
       RETURN avg(COUNT { (message)-[:POSTED_BY]->(user) WHERE ${isCoordinated("user")} }) AS value
     }
     RETURN id, coalesce(value, 0) AS value`,
    { ...scope, ids },
  );
}

interface Counts {
  messageCount: number;
  distinctMessageCount: number;
  authorCount: number;
}

/** Counts those of each event's messages that pass a filter. */
export function readEventCounts(
  graph: Graph,
  scope: Scope,
  ids: readonly string[],
  { filter }: { filter: MessageFilter },
): Promise<Map<string, Counts>> {
  return readById(
    graph,
    `${EACH_EVENT} ${MEMBERS} WHERE ${passesFilter(filter)}
     RETURN id, {
       messageCount: count(*), distinctMessageCount: count(DISTINCT membership.foldKey),
       authorCount: count(DISTINCT toLower(ltrim(message.author, '@')))
     } AS value`,
    { ...scope, ids, filter },
  );
}

/** Binds each `message` that one of `$accounts` had posted by `$asOf`. */
export const MESSAGES_OF_ACCOUNTS = `
  UNWIND $accounts AS account
  MATCH (:User {key: $workspace + '/' + account})<-[:POSTED_BY]-(message:Message) WHERE message.createdAt <= $asOf`;

export interface MemberRow {
  author: string;
  messageCount: number;
}

/** The most active of some accounts. */
export function readBusiestAccounts(
  graph: Graph,
  scope: Scope,
  accounts: string[],
  { skip, limit }: { skip: number; limit: number },
): Promise<MemberRow[]> {
  return graph.read(
    `${MESSAGES_OF_ACCOUNTS}
     WITH account, min(message.author) AS author, count(*) AS messageCount WHERE author IS NOT NULL
     RETURN author, messageCount ORDER BY messageCount DESC, account SKIP $skip LIMIT $limit`,
    { ...scope, accounts, skip, limit },
  );
}

/** The top-level events in which some accounts have posted most. */
export function readEventsOfAccounts(
  graph: Graph,
  scope: Scope,
  accounts: string[],
  limit: number,
): Promise<{ eventId: string; messageCount: number }[]> {
  return graph.read(
    `${MESSAGES_OF_ACCOUNTS}
     MATCH (message)-[membership:PART_OF WHERE membership.run = $runId AND membership.substory IS NULL
       AND ${visible("membership")}]->()-[:OF]->(event)
     WITH event, count(*) AS count ${matchSuccessor("event")}
     RETURN successor.id AS eventId, sum(count) AS messageCount ORDER BY messageCount DESC, eventId LIMIT $limit`,
    { ...scope, accounts, limit },
  );
}
