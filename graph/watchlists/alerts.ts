// The log of alerts: adding to it, listing them, marking them as read, and finding their events.

import { max } from "d3-array";
import { deleteInBatches } from "#graph/connection/bulk.ts";
import type { Graph, Statements } from "#graph/connection/graph.ts";
import type { Listing, PageRequest, Position, Positioned } from "#graph/queries/paging.ts";
import { listRows } from "#graph/queries/paging.ts";
import type { Scope } from "#graph/queries/scope.ts";
import { matchSuccessor, readById } from "#graph/queries/scope.ts";
import type { Instant } from "#schema/message.ts";
import { UserError } from "#schema/userError.ts";
import type { Alert, Finding, Watchlist } from "#schema/watchlist.ts";
import { parseWatchlist } from "#schema/watchlist.ts";
import { deleteBacklog } from "./backlog.ts";

interface AlertFilter {
  watchlist?: string | null;
  number?: number | null;
  /** Keeps those that the caller with this id has not read. */
  unreadBy?: string | null;
  /** Keeps those that had been raised when the stream was at this moment. */
  asOf?: Instant | null;
}

/** Binds each `alert` of `$workspace`, with its `watchlist`. */
const ALERTS = `
  MATCH (alert:Alert {workspace: $workspace})-[:RAISED_BY]->(watchlist) WHERE alert.number > 0`;

/** Whether `$unreadBy` has yet to read `alert`. It holds of any alert if that is null. */
export const IS_UNREAD =
  "($unreadBy IS NULL OR NOT (alert.isRead OR $unreadBy IN coalesce(alert.readBy, [])))";

export function listAlerts(
  graph: Graph,
  workspace: string,
  { watchlist = null, number = null, unreadBy = null, asOf = null }: AlertFilter,
): Listing<Alert> {
  const { count, page } = listRows(graph, {
    match: `${ALERTS} AND alert.isVoid IS NULL AND watchlist.id = coalesce($watchlist, watchlist.id)
      ${number === null ? "" : "AND alert.number = $number"}
      AND ${IS_UNREAD} ${asOf === null ? "" : "AND alert.knownAt <= $asOf"}`,
    parameters: { workspace, watchlist, number, unreadBy, asOf },
    order: ["alert.number", "alert.id", "alert.workspace"],
    select: "[properties(alert), watchlist.entry]",
    parse: ([stored, entry]: [StoredAlert, string]): Alert => toAlert(stored, parseWatchlist(entry)),
  });
  return {
    count,
    async page(request: PageRequest): Promise<Positioned<Alert>[]> {
      if (request.after?.[1]) await checkPosition(graph, workspace, request.after);
      return page(request);
    },
  };
}

/** An Alert node's properties. That of a plain watchlist has no `findings`, and one of release 1 no `knownAt` either. */
interface StoredAlert extends Omit<Alert, "watchlist" | "findings" | "omittedCount"> {
  eventId?: string;
  knownAt?: Instant;
  findings?: string;
  omittedCount?: number;
}

function toAlert(stored: StoredAlert, watchlist: Watchlist): Alert {
  return { omittedCount: 0, ...stored, watchlist, findings: toFindings(stored) };
}

function toFindings({
  findings,
  knownAt,
  raisedAt,
  eventId,
  messageId,
  messageCount,
}: StoredAlert): Finding[] {
  if (findings) return JSON.parse(findings);
  const at = knownAt ?? raisedAt;
  return [{ trigger: "new_event", at, eventId: eventId ?? null, storyId: null, messageId, messageCount }];
}

/**
 * Refuses a cursor of another log. After a restore, or in a new workspace of the same name, the numbers are used
 * again.
 */
async function checkPosition(graph: Graph, workspace: string, [number, id]: Position): Promise<void> {
  const [{ isOurs }] = await graph.read<{ isOurs: boolean }>(
    `RETURN EXISTS { (log:AlertLog {workspace: $workspace} WHERE log.length >= $number) }
       AND NOT EXISTS { (alert:Alert {workspace: $workspace, number: $number} WHERE alert.id <> $id) } AS isOurs`,
    { workspace, number, id },
  );
  if (!isOurs)
    throw new UserError(
      "That cursor is from before the workspace was deleted or restored; read the alerts anew.",
    );
}

/** The ids of the messages that the findings of a workspace's alerts show. */
export async function readAlertedIds({ read }: Statements, workspace: string): Promise<string[]> {
  const [{ ids }] = await read<{ ids: string[] }>(
    `${ALERTS} UNWIND alert.messageIds AS id RETURN collect(DISTINCT id) AS ids`,
    { workspace },
  );
  return ids;
}

export interface NewAlert extends Pick<Alert, "findings" | "omittedCount"> {
  watchlistId: string;
}

/** Adds alerts to the log, which must be locked. Each is tied to the event of its first finding, if it has one. */
export async function appendAlerts({ write }: Statements, scope: Scope, alerts: NewAlert[]): Promise<void> {
  if (alerts.length === 0) return;
  const rows = alerts.map(({ watchlistId, findings, omittedCount }) => {
    const [{ eventId, messageId, messageCount }] = findings;
    const messageIds = findings.map((finding) => finding.messageId);
    return {
      watchlistId,
      lastAt: max(findings, ({ at }) => at),
      properties: {
        eventId,
        messageId,
        messageCount,
        omittedCount,
        messageIds,
        findings: JSON.stringify(findings),
      },
    };
  });
  await write(
    `MATCH (log:AlertLog {workspace: $workspace}), (run:Run {id: $runId}) SET log.length = log.length + size($rows)
     WITH log, run UNWIND range(0, size($rows) - 1) AS index
     WITH log, run, log.length - size($rows) + index + 1 AS number, $rows[index] AS row
     MATCH (log)<-[:LOGS_TO]-(watchlist {id: row.watchlistId})
     CREATE (watchlist)<-[:RAISED_BY]-(alert:Alert {
       id: randomUUID(), workspace: $workspace, number: number, raisedAt: timestamp(), isRead: false, run: $runId,
       knownAt: CASE WHEN run.knownAt > row.lastAt THEN run.knownAt ELSE row.lastAt END
     })
     SET alert += row.properties
     WITH alert MATCH (event:Event {key: $runId + '/' + alert.eventId}) CREATE (alert)-[:ABOUT]->(event)`,
    { ...scope, rows },
  );
}

/** So many of a workspace's latest alerts are searched for what another run has told. */
const MOST_RECALLED = 5000;

/**
 * Gives the alerts, hidden ones too, that these watchlists raised since a moment of the stream in another run, or while
 * they were plain.
 */
export async function readFormerAlerts(
  { read }: Statements,
  scope: Scope,
  watchlistIds: string[],
  since: Instant,
): Promise<{ id: string; watchlistId: string; findings: Finding[] }[]> {
  const rows = await read<{ stored: StoredAlert; watchlistId: string }>(
    `MATCH (log:AlertLog {workspace: $workspace})
     MATCH (alert:Alert {workspace: $workspace}) WHERE alert.number > log.length - ${MOST_RECALLED}
       AND coalesce(alert.run, '') <> $runId AND coalesce(alert.knownAt, $since) >= $since
     MATCH (alert)-[:RAISED_BY]->(watchlist) WHERE watchlist.id IN $watchlistIds
     RETURN properties(alert) AS stored, watchlist.id AS watchlistId`,
    { ...scope, watchlistIds, since },
  );
  return rows.map(({ stored, watchlistId }) => ({
    id: stored.id,
    watchlistId,
    findings: toFindings(stored),
  }));
}

/** Undoes the hiding of alerts of which nothing was left. */
export async function showAlertsAgain({ write }: Statements, ids: string[]): Promise<void> {
  if (ids.length > 0)
    await write("UNWIND $ids AS id MATCH (alert:Alert {id: id}) REMOVE alert.isVoid", { ids });
}

interface AlertRange {
  from: number;
  through: number;
  watchlist?: string | null;
}

/**
 * Marks alerts as read for one reader, and gives how many changed. It goes by number, so that an alert which came after the reader
 * last looked stays unread.
 */
export async function markAlertsRead(
  { write }: Statements,
  workspace: string,
  readerId: string,
  { from, through, watchlist = null }: AlertRange,
): Promise<number> {
  const [{ marked }] = await write<{ marked: number }>(
    `${ALERTS} AND $from <= alert.number <= $through
       AND watchlist.id = coalesce($watchlist, watchlist.id) AND ${IS_UNREAD} AND alert.isVoid IS NULL
     SET alert.readBy = coalesce(alert.readBy, []) + $unreadBy RETURN count(*) AS marked`,
    { workspace, from, through, watchlist, unreadBy: readerId },
  );
  return marked;
}

/**
 * Gives the event that each alert is about in this run, after merges. If a re-detection cut that event up, it gives
 * the largest piece.
 */
export function readAlertedEventIds(
  graph: Graph,
  scope: Scope,
  ids: readonly string[],
): Promise<Map<string, string>> {
  return readById(
    graph,
    `UNWIND $ids AS id
     MATCH (:Alert {id: id})-[about:ABOUT]->(event) WHERE event.run = $runId
     ${matchSuccessor("event")}
     WITH * ORDER BY about.shared DESC, successor.id
     RETURN id, head(collect(successor.id)) AS value`,
    { ...scope, ids },
  );
}

/**
 * Deletes a workspace's alerts, and all that was on its way to becoming one. The watchlists stay, and the numbers go on
 * from where they were.
 */
export async function deleteAlerts(statements: Statements, workspace: string): Promise<void> {
  await deleteBacklog(statements, workspace);
  await statements.write(
    `MATCH (:AlertLog {workspace: $workspace})<-[:LOGS_TO]-(watchlist)
     REMOVE watchlist.memory, watchlist.heldCount, watchlist.dueAt`,
    { workspace },
  );
  await deleteInBatches(statements, `${ALERTS} WITH alert AS node`, { workspace });
}
