// When a message is deleted or edited, each run of its workspace gets two things to do. A Withdrawal has the run count
// the message no more, and holds none of its text. A Purge, one for a batch, holds the old words until the run has
// taken them out of its history and its saved state.

import type { Statements } from "#graph/connection/graph.ts";
import { FEATURE_KINDS, listForms, listKeys } from "#graph/messages/features.ts";
import type { Run } from "#graph/runs/run.ts";
import type { Withdrawal } from "#schema/withdrawal.ts";
import { dropStoredQuotes } from "./quotes.ts";

export interface QueuedWithdrawal extends Withdrawal {
  /** Following it disposes of the message's withdrawals up to this one. */
  throughSeq: number;
}

export interface QueuedPurge {
  nodeId: string;
  messageIds: string[];
  /** The words, names, hashtags, accounts and links of those messages, as pairs of a key and a spelling. */
  keys: string[];
  forms: string[];
}

export const WITHDRAWAL_FIELDS = ".kind, .id, .createdAt, .author, .language, .source";

const PURGES = "MATCH (:Run {id: $runId})<-[:AWAITS]-(purge:Purge)";

/**
 * Queues withdrawals and their purge for every run. The workspace must be locked, and the messages must still be
 * stored as they were.
 */
export async function queueWithdrawals(
  { write }: Statements,
  workspace: string,
  withdrawals: readonly Withdrawal[],
  seq: number,
): Promise<void> {
  if (withdrawals.length === 0) return;
  const [keys, forms] = [listKeys, listForms].map((list) =>
    FEATURE_KINDS.map((kind) => list("m", kind)).join(" + "),
  );
  await write(
    `CALL () {
       UNWIND $withdrawals AS row MATCH (m:Message {key: $workspace + '/' + row.id})
       WITH ${keys} AS keys, ${forms} AS forms
       UNWIND range(0, size(keys) - 1) AS index
       WITH DISTINCT keys[index] AS key, forms[index] AS form
       RETURN collect(key) AS keys, collect(form) AS forms
     }
     MATCH (run:Run)-[:RUN_OF]->(:Workspace {name: $workspace})
     CREATE (run)<-[:AWAITS]-(:Purge {
       messageIds: [row IN $withdrawals | row.id], keys: keys, forms: forms, queuedAt: timestamp()
     })
     WITH run UNWIND $withdrawals AS row
     CREATE (w:Withdrawal {key: run.id + '/' + row.id, seq: $seq}) SET w += row`,
    { workspace, withdrawals, seq },
  );
}

/**
 * Gives one withdrawal for each message in a run's queue. That is its first removal, which describes the message as
 * the run counted it, or else a rewording.
 */
export async function readWithdrawals(
  { read }: Statements,
  runId: string,
  limit: number,
): Promise<QueuedWithdrawal[]> {
  const rows = await read<{ withdrawal: QueuedWithdrawal }>(
    `MATCH (queued:Withdrawal) WHERE queued.key STARTS WITH $runId + '/'
     WITH DISTINCT queued.key AS key LIMIT $limit
     MATCH (w:Withdrawal {key: key})
     WITH key, w ORDER BY w.kind <> 'removed', w.seq
     WITH key, head(collect(w)) AS first, max(w.seq) AS throughSeq
     RETURN first {${WITHDRAWAL_FIELDS}, throughSeq: throughSeq} AS withdrawal`,
    { runId, limit },
  );
  return rows.map(({ withdrawal }) => withdrawal);
}

/** Takes withdrawals off a run's queue, and their messages' words out of all the titles that it has ever given. */
export async function closeWithdrawals(
  transaction: Statements,
  run: Run,
  followed: readonly QueuedWithdrawal[],
): Promise<void> {
  if (followed.length === 0) return;
  await transaction.write(
    "UNWIND $rows AS row MATCH (w:Withdrawal {key: $runId + '/' + row.id}) WHERE w.seq <= row.throughSeq DELETE w",
    { runId: run.id, rows: followed.map(({ id, throughSeq }) => ({ id, throughSeq })) },
  );
  await dropStoredQuotes(
    transaction,
    run,
    followed.map(({ id }) => id),
  );
}

/** A run's queue, oldest first, with the number of messages in each. */
export function listPurges({ read }: Statements, runId: string): Promise<{ nodeId: string; size: number }[]> {
  return read(
    `${PURGES} RETURN elementId(purge) AS nodeId, size(purge.messageIds) AS size ORDER BY purge.queuedAt`,
    { runId },
  );
}

export function readPurges({ read }: Statements, nodeIds: readonly string[]): Promise<QueuedPurge[]> {
  return read(
    `MATCH (purge:Purge) WHERE elementId(purge) IN $nodeIds
     RETURN elementId(purge) AS nodeId, purge.messageIds AS messageIds, purge.keys AS keys, purge.forms AS forms`,
    { nodeIds },
  );
}

export async function closePurges({ write }: Statements, purges: readonly QueuedPurge[]): Promise<void> {
  await write("MATCH (purge:Purge) WHERE elementId(purge) IN $nodeIds DETACH DELETE purge", {
    nodeIds: purges.map(({ nodeId }) => nodeId),
  });
}

/** The runs, of one workspace or of all, that have a purge to do which has waited this long. */
export function readRunsToPurge(
  { read }: Statements,
  workspace: string | null,
  waitedMs: number = 0,
): Promise<{ id: string; workspace: string }[]> {
  return read(
    `MATCH (purge:Purge)-[:AWAITS]->(run)-[:RUN_OF]->(workspace)
     WHERE workspace.name = coalesce($workspace, workspace.name) AND purge.queuedAt <= timestamp() - $waitedMs
     RETURN DISTINCT run.id AS id, workspace.name AS workspace`,
    { workspace, waitedMs },
  );
}
