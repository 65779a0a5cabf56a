// An account's part in events: those that it posted in, and the events and stories that it was first to report.

import type { Graph } from "#graph/connection/graph.ts";
import { findOriginalAuthor } from "#schema/credits.ts";
import type { Instant } from "#schema/message.ts";
import { toAccountKey } from "#schema/spelling.ts";
import { ACCOUNT_NODE } from "./accounts.ts";
import type { Scope } from "./scope.ts";
import { IS_UNDISMISSED, matchSuccessor, matchVersion, visible } from "./scope.ts";

export interface Participation {
  eventId: string;
  messageCount: number;
  firstAt: Instant;
}

/** The top-level events in which an account posted, with the most of its messages first. Dismissed ones are left out. */
export async function readParticipations(
  graph: Graph,
  scope: Scope,
  id: string,
  limit: number,
): Promise<{ totalCount: number; nodes: Participation[] }> {
  const [found] = await graph.read<{ totalCount: number; nodes: Participation[] }>(
    `${ACCOUNT_NODE}
     MATCH (account)<-[:POSTED_BY]-(message)-[held:PART_OF WHERE held.substory IS NULL AND ${visible("held")}]->(stage)
     WITH stage, count(*) AS posted, min(message.createdAt) AS since
     MATCH (stage)-[:OF]->(holder WHERE holder.run = $runId)
     WITH holder, sum(posted) AS posted, min(since) AS since
     CALL (holder) { ${matchSuccessor("holder")} RETURN successor }
     WITH successor, sum(posted) AS messageCount, min(since) AS firstAt
     ${matchVersion("successor", { only: ["review"] })}
     WITH * WHERE ${IS_UNDISMISSED}
     WITH * ORDER BY messageCount DESC, firstAt DESC, successor.id
     WITH collect({eventId: successor.id, messageCount: messageCount, firstAt: firstAt}) AS nodes
     RETURN size(nodes) AS totalCount, nodes[..$limit] AS nodes`,
    { ...scope, id, limit },
  );
  return found;
}

type Post = Parameters<typeof findOriginalAuthor>[0];

/** The versions of release 1 have their first report only at the head of their languages, which are JSON. */
const FIRST_REPORT_ID = `coalesce(version.firstReportId, split(split(version.languages, '"firstMessageId":"')[1], '"')[0])`;

/**
 * The ids of the events and stories whose `firstAuthor` is an account, largest first. A story that only repeats its
 * event, with the same title and first report, is left out.
 */
export async function readFirstReportedIds(graph: Graph, scope: Scope, id: string): Promise<string[]> {
  // Any stage that ever held a message by or about the account is looked at, since that reads no property of an edge.
  // A report's account is told by its key, or else Neo4j would go through all the account's messages for each report.
  const rows = await graph.read<{ eventId: string; report: Post; original: Post | null }>(
    `${ACCOUNT_NODE}
     MATCH (account)<-[:POSTED_BY|MENTIONS]-()-[:PART_OF]->(stage) WITH DISTINCT stage
     MATCH (stage)-[:OF]->(holder WHERE holder.run = $runId) WITH DISTINCT holder
     CALL (holder) { ${matchSuccessor("holder")} RETURN successor }
     WITH DISTINCT successor
     ${matchVersion("successor", { only: ["firstReportId", "languages", "messageCount", "title", "review", "parentId"] })}
     WITH * WHERE ${IS_UNDISMISSED} AND version.messageCount > 0
     MATCH (report:Message {key: $workspace + '/' + ${FIRST_REPORT_ID}})
     WHERE EXISTS { (report)-[:REPOST_OF]->{0,1}()-[:POSTED_BY|MENTIONS]->(user WHERE user.key = $workspace + '/' + $id) }
     WITH * ORDER BY version.parentId DESC
     WITH report, version.title AS title, head(collect(successor.id)) AS eventId, max(version.messageCount) AS size
     OPTIONAL MATCH (report)-[:REPOST_OF]->(original:Message WHERE original.createdAt <= $asOf)
     RETURN eventId, ${postRow("report")} AS report, ${postRow("original")} AS original ORDER BY size DESC, eventId`,
    { ...scope, id },
  );
  return rows.flatMap(({ eventId, report, original }) =>
    toAccountKey(findOriginalAuthor(report, original) ?? "") === id ? eventId : [],
  );
}

function postRow(message: string): string {
  return `${message} {text: coalesce(${message}.text, ''), .author, repostOfId: ${message}.repostOf}`;
}
