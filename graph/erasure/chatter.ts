// A workspace that stores only events deletes its chatter once that has left the window. This finds such messages and
// deletes them. Nothing that a run has stored refers to them, so they need no withdrawal, and leave no node behind.

import { lock } from "#graph/connection/cypher.ts";
import type { Statements } from "#graph/connection/graph.ts";
import { isFree } from "#graph/leases.ts";
import { REFERENCES, unlinkMessages } from "#graph/messages/edges.ts";
import { IN_RANGE, type SeqRange } from "#graph/messages/reads.ts";
import { lockWorkspace, noteRevision, readWorkspaceProperty } from "#graph/workspaces.ts";
import type { Instant } from "#schema/message.ts";
import { DAY_MS } from "#schema/time.ts";

/** Which messages a run can no longer move: those that it has seen, from before a time, but for some. */
export interface Settled {
  runId: string;
  throughSeq: number;
  before: Instant;
  /** The messages from before that time that came late, and so are still in the window. */
  lateIds: string[];
  /** The stream's time then. */
  clock: Instant;
}

export async function readStoresOnlyEvents(graph: Statements, workspace: string): Promise<boolean> {
  return (await readWorkspaceProperty<boolean>(graph, workspace, "storesOnlyEvents")) ?? false;
}

/** The setting holds for the messages that are stored from now on. */
export async function writeStoresOnlyEvents(
  graph: Statements,
  workspace: string,
  isOn: boolean,
): Promise<void> {
  await lockWorkspace(graph, workspace);
  await graph.write(
    `MATCH (w:Workspace {name: $workspace}) WHERE coalesce(w.storesOnlyEvents, false) <> $isOn
     SET w.storesOnlyEvents = $isOn, w.chatterAfterSeq = w.lastSeq, w.chatterDoneSeq = null, w.chatterTurnAt = 0`,
    { workspace, isOn },
  );
}

/** Tells whether the workspace deletes its chatter, and has not had a turn at that for `everyMs`. If so, it has one now. */
export async function takeChatterTurn(
  { write }: Statements,
  workspace: string,
  everyMs: number,
): Promise<boolean> {
  const rows = await write(
    `MATCH (w:Workspace {name: $workspace}) WHERE w.storesOnlyEvents AND w.chatterTurnAt <= timestamp() - $everyMs
     SET w.chatterTurnAt = timestamp() RETURN 1`,
    { workspace, everyMs },
  );
  return rows.length > 0;
}

/** The `seq` up to which no message is waiting to be deleted. */
export async function readChatterDoneSeq({ read }: Statements, workspace: string): Promise<number> {
  const [row] = await read<{ seq: number }>(
    "MATCH (w:Workspace {name: $workspace}) RETURN coalesce(w.chatterDoneSeq, w.chatterAfterSeq, 0) AS seq",
    { workspace },
  );
  return row?.seq ?? 0;
}

const IN_SEQ_ORDER = `MATCH (m:Message) USING INDEX m:Message(workspace, seq) WHERE ${IN_RANGE}`;

/** Moves that `seq` up to the first message that has not settled. One that is dated far ahead would hold it for ever. */
export async function noteChatterDone(
  { write }: Statements,
  workspace: string,
  afterSeq: number,
  settled: Settled,
): Promise<void> {
  await write(
    `MATCH (:Run {id: $runId})<-[:ACTIVE_RUN]-(w)
     CALL () {
       ${IN_SEQ_ORDER} AND $before <= m.createdAt <= $clock + ${DAY_MS} RETURN m.seq AS seq ORDER BY m.workspace, m.seq LIMIT 1
       UNION ALL
       UNWIND $lateIds AS id MATCH (m:Message {key: $workspace + '/' + id}) WHERE m.seq > $afterSeq RETURN m.seq AS seq
       UNION ALL
       RETURN $throughSeq + 1 AS seq
     }
     WITH w, min(seq) - 1 AS done WHERE done > coalesce(w.chatterAfterSeq, 0) SET w.chatterDoneSeq = done`,
    { ...settled, workspace, afterSeq },
  );
}

/** Gives the first messages of a range that are from before a time. */
export function readIdsBefore(
  { read }: Statements,
  workspace: string,
  range: SeqRange,
  before: Instant,
  limit: number,
): Promise<{ id: string; seq: number }[]> {
  return read(
    `${IN_SEQ_ORDER} AND m.createdAt < $before
     RETURN m.id AS id, m.seq AS seq ORDER BY m.workspace, m.seq LIMIT $limit`,
    { ...range, workspace, before, limit },
  );
}

/**
 * Locks the workspace and its other runs, and tells whether chatter may be deleted. It may not while another run has a
 * writer or a saved state, since that run's window may hold any message.
 */
export async function lockForChatter(
  transaction: Statements,
  workspace: string,
  runId: string,
): Promise<boolean> {
  await lockWorkspace(transaction, workspace);
  const [row] = await transaction.write<{ isClear: boolean }>(
    `MATCH (w:Workspace {name: $workspace, storesOnlyEvents: true})-[:ACTIVE_RUN]->(:Run {id: $runId})
     CALL (w) {
       MATCH (w)<-[:RUN_OF]-(run) WHERE run.id <> $runId ${lock("run", "leasedUntil")}
       WITH run WHERE NOT ${isFree("run")} OR EXISTS { (run)-[:SAVED]->() } RETURN count(*) AS inUse
     }
     RETURN inUse = 0 AS isClear`,
    { workspace, runId },
  );
  return row?.isClear ?? false;
}

const REFERS_TO = REFERENCES.map(({ type }) => type).join("|");

/**
 * Deletes those of some messages that have settled and have never been in an event, in any run. It spares the urgent ones,
 * those that are labelled with a known event, and those that a tie or another message refers to. Gives how many went, and
 * the ids that these referred to.
 */
export async function deleteChatter(
  transaction: Statements,
  workspace: string,
  candidates: readonly string[],
  { throughSeq, before }: Settled,
): Promise<{ count: number; referredIds: string[] }> {
  const [{ ids, referred }] = await transaction.read<{ ids: string[]; referred: string[][] }>(
    `MATCH (w:Workspace {name: $workspace}) WITH coalesce(w.chatterAfterSeq, 0) AS afterSeq
     UNWIND $candidates AS id MATCH (m:Message {key: $workspace + '/' + id}) USING INDEX m:Message(key)
     WHERE afterSeq < m.seq <= $throughSeq AND m.createdAt < $before AND NOT m:Urgent
       AND NOT EXISTS { (m)<--() } AND NOT EXISTS { (m)-[:PART_OF|OVERRULED_IN]->() }
       AND NOT EXISTS { (m)-[:LABELLED]->(known WHERE known.name <> '') }
     RETURN collect(id) AS ids, collect([(m)-[:${REFERS_TO}]->(other) | other.id]) AS referred`,
    { workspace, candidates, throughSeq, before },
  );
  const referredIds = [...new Set(referred.flat())];
  if (ids.length === 0) return { count: 0, referredIds };
  await unlinkMessages(transaction, workspace, ids);
  await transaction.write(
    `MATCH (w:Workspace {name: $workspace}) SET w.messageCount = w.messageCount - $count
     WITH w UNWIND $ids AS id MATCH (m:Absent {key: $workspace + '/' + id})
     WHERE m.claims IS NULL AND m.standsFor IS NULL AND NOT EXISTS { (m)--() } DELETE m`,
    { workspace, ids: [...ids, ...referredIds], count: ids.length },
  );
  await noteRevision(transaction, workspace);
  return { count: ids.length, referredIds };
}
