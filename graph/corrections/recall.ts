// Reads events back from the store in the form in which the tracker holds them. The tracker forgets old events, so it
// must recall them before a correction, an edit or a deletion can change them.

import type { Graph, Statements } from "#graph/connection/graph.ts";
import type { Row } from "#graph/connection/rows.ts";
import { Columns } from "#graph/connection/rows.ts";
import { WITHDRAWAL_FIELDS } from "#graph/erasure/withdrawals.ts";
import { unpackFeatures } from "#graph/messages/features.ts";
import type { StoredMessage } from "#graph/messages/storedMessage.ts";
import { fromStoredMessage } from "#graph/messages/storedMessage.ts";
import type { Scope } from "#graph/queries/scope.ts";
import {
  EACH_EVENT,
  EACH_MESSAGE_OR_ABSENT,
  MEMBERS,
  matchSuccessor,
  matchVersion,
  readById,
  visible,
} from "#graph/queries/scope.ts";
import type { StoredLanguages } from "#graph/runs/packedVersions.ts";
import { unpackLanguages } from "#graph/runs/packedVersions.ts";
import { lockWorkspace } from "#graph/workspaces.ts";
import type { AnalysedMessage } from "#schema/analysis.ts";
import type { StoredEvents, StoredMembership } from "#schema/correction.ts";
import type { EventFacts, Reason } from "#schema/event.ts";
import { listEventIds } from "#schema/event.ts";
import { inBatches } from "#schema/helpers.ts";
import type { Instant } from "#schema/message.ts";
import type { Withdrawal } from "#schema/withdrawal.ts";

/** What to recall: events by their ids, and the events of some messages. */
export interface Seeds {
  eventIds: string[];
  messageIds: string[];
  /** Stories to recall without their events. */
  storyIds?: string[];
}

const EACH_ROOT: string = `${EACH_EVENT}
  OPTIONAL MATCH (event)-[edge:SUBSTORY_OF WHERE ${visible("edge")}]->(parent)
  WITH coalesce(parent, event) AS origin
  ${matchSuccessor("origin")}
  WITH DISTINCT successor`;

const EACH_SUCCESSOR: string = `${EACH_EVENT} ${matchSuccessor("event")} WITH DISTINCT successor`;

/**
 * Reads back whole events: those named, and those that the named messages are in or were taken from. Of the other
 * messages in them, those that the caller holds already are only listed.
 */
export async function recallEvents(
  graph: Graph,
  scope: Scope,
  { eventIds, messageIds, storyIds = [] }: Seeds,
  isHeld: (messageId: string) => boolean,
): Promise<StoredEvents & { messages: AnalysedMessage[]; heldIds: string[] }> {
  if (eventIds.length + messageIds.length + storyIds.length === 0)
    return { facts: new Map(), memberships: new Map(), messages: [], heldIds: [] };
  const named = await readCounted(graph, scope, messageIds);
  const touched = named.flatMap(({ stored }) =>
    [stored?.membership, stored?.overruled].flatMap(listEventIds),
  );
  const families = await readFamilies(graph, scope, EACH_ROOT, [...new Set([...eventIds, ...touched])]);
  const ids = [...new Set([...families, ...(await readFamilies(graph, scope, EACH_SUCCESSOR, storyIds))])];
  const [{ memberIds }] = await graph.read<{ memberIds: string[] }>(
    `${EACH_EVENT} MATCH (event)<-[:OF]-()<-${PART_OF}-(message) RETURN collect(DISTINCT message.id) AS memberIds`,
    { ...scope, ids },
  );
  const isNamed = new Set(messageIds);
  const otherIds = memberIds.filter((id) => !isNamed.has(id));
  const settledIds = otherIds.filter((id) => !isHeld(id));
  const [facts, settled] = await Promise.all([
    readFacts(graph, scope, ids),
    readCounted(graph, scope, settledIds),
  ]);
  const rows = [...named, ...settled];
  return {
    facts,
    heldIds: otherIds.filter(isHeld),
    memberships: new Map(
      rows.flatMap(({ analysed, stored }) => (stored ? [[analysed.message.id, stored]] : [])),
    ),
    messages: rows.map(({ analysed }) => analysed),
  };
}

/** Gives the top-level events that these events lie in or have merged into, each once. */
export async function readRootIds(graph: Graph, scope: Scope, ids: readonly string[]): Promise<string[]> {
  const [{ rootIds }] = await graph.read<{ rootIds: string[] }>(
    `${EACH_ROOT} WITH successor ORDER BY successor.id RETURN collect(successor.id) AS rootIds`,
    { ...scope, ids },
  );
  return rootIds;
}

/**
 * Gives the messages that a correction has taken from their event, of those with one fold key. Copies of a text share
 * a fold key.
 */
export async function readOverruledIds(graph: Graph, scope: Scope, foldKey: string): Promise<string[]> {
  const [{ ids }] = await graph.read<{ ids: string[] }>(
    "MATCH (message)-[:OVERRULED_IN {run: $runId, foldKey: $foldKey}]->() RETURN collect(message.id) AS ids",
    { ...scope, foldKey },
  );
  return ids;
}

/** Gives each `successor` that `heads` matches for the ids, with all that merged into it and all its sub-stories. */
async function readFamilies(graph: Graph, scope: Scope, heads: string, ids: string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  const [{ family }] = await graph.read<{ family: string[] }>(
    `${heads}
     MATCH (successor)<-[tie:MERGED_INTO|SUBSTORY_OF WHERE ${visible("tie")}]-*(member:Event)
     WITH DISTINCT member ORDER BY member.id RETURN collect(member.id) AS family`,
    { ...scope, ids },
  );
  return family;
}

/** Gives for each event the id that it has after its merges, and that event's number of messages. */
export function readEventSizes(
  graph: Graph,
  scope: Scope,
  ids: readonly string[],
): Promise<Map<string, { rootId: string; size: number }>> {
  return readById(
    graph,
    `${EACH_EVENT} ${matchSuccessor("event")}
     ${matchVersion("successor", { only: ["messageCount"] })}
     RETURN id, {rootId: successor.id, size: version.messageCount} AS value`,
    { ...scope, ids },
  );
}

interface CountedMessage {
  analysed: AnalysedMessage;
  stored: StoredMembership | undefined;
}

/** All that the tracker reads of a message. */
const TRACKED = new Columns<StoredMessage>([
  "id",
  "createdAt",
  "text",
  "language",
  "author",
  "copyKey",
  "repostOf",
  "replyTo",
  "features",
]);

interface CountedRow extends StoredMembershipRow {
  properties: Row;
  removal: Withdrawal | null;
}

const BATCH = 2000;

/**
 * Reads messages as a run counts them. A deleted message that the run has not yet taken out of its event is included,
 * without its words.
 */
export async function readCounted(graph: Graph, scope: Scope, ids: string[]): Promise<CountedMessage[]> {
  const messages: CountedMessage[] = [];
  for (const batch of inBatches(ids, BATCH)) {
    const rows = await graph.transaction(async (transaction) => {
      // Without the lock, a message could be seen changed and its withdrawal not yet queued.
      await lockWorkspace(transaction, scope.workspace);
      return transaction.read<CountedRow>(
        `${EACH_MESSAGE_OR_ABSENT}
         WITH message, head(COLLECT {
           MATCH (w:Withdrawal {key: $runId + '/' + id}) WHERE w.kind = 'removed'
           RETURN w {${WITHDRAWAL_FIELDS}} ORDER BY w.seq
         }) AS removal
         WHERE message:Message OR removal IS NOT NULL
         RETURN ${TRACKED.rowOf("message")} AS properties, removal, ${MEMBERSHIP_COLUMNS}`,
        { ...scope, ids: batch },
      );
    });
    for (const row of rows) {
      const analysed = row.removal
        ? toWordlessMessage(row.removal)
        : fromStoredMessage(TRACKED.fromRow(row.properties));
      messages.push({ analysed, stored: toStoredMembership(row) });
    }
  }
  return messages;
}

function toWordlessMessage({ id, createdAt, author, language }: Withdrawal): AnalysedMessage {
  return {
    message: { id, createdAt, text: "", author: author ?? undefined },
    analysis: {
      text: "",
      language,
      copyKey: id,
      words: [],
      hashtags: [],
      entities: [],
      mentions: [],
      links: [],
    },
  };
}

interface StoredMembershipRow {
  edges: [eventId: string, edge: Row][];
  overruled: { foldKey: string; membership: string } | null;
}

type Edge = Omit<Reason, "kind"> & { reasonKind: Reason["kind"]; substory: true | null; foldKey: string };

const EDGE = new Columns<Edge>([
  "substory",
  "foldKey",
  "reasonKind",
  "viaMessageId",
  "sharedTerms",
  "similarity",
]);

const PART_OF: string = `[edge:PART_OF WHERE edge.run = $runId AND ${visible("edge")}]`;

/** The columns of a StoredMembershipRow, for `message`. */
const MEMBERSHIP_COLUMNS: string = `
  [(message)-${PART_OF}->(stage) | [stage.eventId, ${EDGE.rowOf("edge")}]] AS edges,
  head([(message)-[taken:OVERRULED_IN WHERE taken.run = $runId]->() | taken {.foldKey, membership: taken.seat}]) AS overruled`;

/** Undefined for a message that the run has as chatter, or has not met. */
function toStoredMembership({ edges: rows, overruled }: StoredMembershipRow): StoredMembership | undefined {
  const edges = rows.map(([eventId, row]) => {
    const { substory, foldKey, reasonKind: kind, viaMessageId, sharedTerms, similarity } = EDGE.fromRow(row);
    return {
      eventId,
      substory,
      foldKey,
      reason: { kind, viaMessageId, sharedTerms: sharedTerms ?? [], similarity },
    };
  });
  const main = edges.find(({ substory }) => !substory);
  const foldKey = (main ?? overruled)?.foldKey;
  if (foldKey === undefined) return undefined;
  const substoryId = edges.find(({ substory }) => substory)?.eventId ?? null;
  return {
    foldKey,
    membership: main ? { eventId: main.eventId, substoryId, reason: main.reason } : null,
    overruled: overruled && JSON.parse(overruled.membership),
  };
}

export async function readStoredMemberships(
  { read }: Statements,
  scope: Scope,
  messageIds: readonly string[],
): Promise<Map<string, StoredMembership | undefined>> {
  const memberships = new Map<string, StoredMembership | undefined>();
  for (const ids of inBatches(messageIds, 5000)) {
    const rows = await read<StoredMembershipRow & { id: string }>(
      `${EACH_MESSAGE_OR_ABSENT} RETURN id, ${MEMBERSHIP_COLUMNS}`,
      { ...scope, ids },
    );
    for (const row of rows) memberships.set(row.id, toStoredMembership(row));
  }
  return memberships;
}

/** A fact is null in the versions from before it was known. */
const FACTS = new Columns<Omit<EventFacts, "languages" | "pace"> & StoredLanguages & { pace: string | null }>(
  [
    ...["title", "titleMessageId", "keywords", "summaryMessageIds", "messageCount", "distinctMessageCount"],
    ...[
      "authorCount",
      "sourceCount",
      "genre",
      "type",
      "firstReportId",
      "earliestAt",
      "startedAt",
      "lastMessageAt",
    ],
    ...[
      "status",
      "burst",
      "score",
      "isPasted",
      "mergedInto",
      "parentId",
      "review",
      "notes",
      "verdict",
      "verdictNote",
    ],
    ...["languages", "languageCounts", "pace"],
  ],
);

/** Reads events exactly as the tracker gave them, with nothing that the store adds. */
async function readFacts(graph: Statements, scope: Scope, ids: string[]): Promise<Map<string, EventFacts>> {
  const rows = await graph.read<{ id: string; row: Row }>(
    `${EACH_EVENT} ${matchVersion("event")} RETURN id, ${FACTS.rowOf("version")} AS row`,
    { ...scope, ids },
  );
  return new Map(
    rows.map(({ id, row }) => {
      const { languages, languageCounts, pace, ...facts } = FACTS.fromRow(row);
      facts.genre ??= "report";
      facts.type ??= "other";
      facts.earliestAt ??= facts.startedAt;
      facts.isPasted ??= false;
      return [
        id,
        {
          ...facts,
          languages: unpackLanguages({ languages, languageCounts }),
          pace: JSON.parse(pace ?? "[]"),
        },
      ];
    }),
  );
}

/** Gives the ids of an event's messages by time, up to `through` if that is given. */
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

/** Gives an event's messages, each with its fold key and the stems of its words. */
export async function readMemberWords(
  { read }: Statements,
  scope: Scope,
  eventId: string,
): Promise<{ id: string; foldKey: string; stems: string[] }[]> {
  // The driver reads one string much faster than a list of them.
  const rows = await read<{ id: string; foldKey: string; features: string | null }>(
    `${EACH_EVENT} ${MEMBERS} RETURN message.id AS id, membership.foldKey AS foldKey, message.features AS features`,
    { ...scope, ids: [eventId] },
  );
  return rows.map(({ id, foldKey, features }) => ({
    id,
    foldKey,
    stems: unpackFeatures(features ?? "").words.map(({ key }) => key),
  }));
}

export async function readAuthorMessageIds(
  graph: Statements,
  workspace: string,
  accountKey: string,
): Promise<string[]> {
  const [{ ids }] = await graph.read<{ ids: string[] }>(
    "MATCH (:User {key: $workspace + '/' + $accountKey})<-[:POSTED_BY]-(message) RETURN collect(message.id) AS ids",
    { workspace, accountKey },
  );
  return ids;
}
