// Every change to a workspace's messages is stored here, whether it comes from an import, a live source, an undo or an
// erasure. The pipeline decides what is to become of each id, and `writeMessages` carries that out.

import type { Statements } from "#graph/connection/graph.ts";
import { Columns } from "#graph/connection/rows.ts";
import { dropCitingTies } from "#graph/coordination/ties.ts";
import { queueWithdrawals } from "#graph/erasure/withdrawals.ts";
import type { AnalysedMessage } from "#schema/analysis.ts";
import { findSource } from "#schema/credits.ts";
import type { Withdrawal } from "#schema/withdrawal.ts";
import { byKey, linkMessages, linkToOriginals, resolveAliases, unlinkMessages } from "./edges.ts";
import type { MessageHistory, Version } from "./history.ts";
import { packClaims } from "./history.ts";
import { countRetweets } from "./places.ts";
import { STORED_PROPERTIES, toStoredMessage } from "./storedMessage.ts";
import { LABEL_IF_URGENT } from "./triage.ts";

/** What is to become of one id. */
export interface Amendment {
  /** With its new claims, and with what it has shown so far. */
  history: MessageHistory;
  hasNode: boolean;
  /** What it shows from now on. */
  shown?: Version;
  /** Given unless the same message is stored already. */
  analysed?: AnalysedMessage;
  /** What runs have to be told. A message that is reworded keeps its `seq`, so no detector meets it twice. */
  withdrawal?: Withdrawal["kind"];
}

interface Row {
  key: string;
  id?: string;
  claims?: string | null;
  standsFor?: string | null;
}

const SHOWN = new Columns<Row>([...STORED_PROPERTIES, "seq", "origin", "file", "line", "claims"]);

/** A message and its absence are one node, which keeps its memberships and the edges of those that refer to it. */
const STATEMENTS = {
  create: `CREATE (m:Message ${SHOWN.mapOf("row")}) ${LABEL_IF_URGENT}`,
  show: `WITH ${SHOWN.mapOf("row")} AS row MATCH (m:Absent {key: row.key}) SET m:Message, m = row REMOVE m:Absent ${LABEL_IF_URGENT}
         WITH m, row OPTIONAL MATCH (m)-[waiting:REPOST_OF]->() DELETE waiting`,
  hide: `MERGE (m:Absent {key: row.key}) SET m = row
         WITH m, row OPTIONAL MATCH (m)-[waiting:REPOST_OF]->() DELETE waiting`,
  amend: "MATCH (m:Message {key: row.key}) SET m += row",
} as const;

/** Stores amendments, in a transaction that has locked the workspace and found `lastSeq` there. */
export async function writeMessages(
  transaction: Statements,
  workspace: string,
  amendments: readonly Amendment[],
  lastSeq: number,
): Promise<void> {
  const withdrawals = amendments.flatMap(listWithdrawals);
  // Withdrawals use up a seq, so that a run which has yet to follow them is behind.
  let seq = lastSeq + Math.sign(withdrawals.length);
  await queueWithdrawals(transaction, workspace, withdrawals, seq);
  const withdrawnIds = withdrawals.map(({ id }) => id);
  await dropCitingTies(transaction, workspace, withdrawnIds);
  await unlinkMessages(transaction, workspace, withdrawnIds);

  const rows: Record<keyof typeof STATEMENTS, Row[]> = { create: [], show: [], hide: [], amend: [] };
  for (const { history, hasNode, shown, analysed, withdrawal } of amendments) {
    const key = `${workspace}/${history.id}`;
    const claims = packClaims(history, shown);
    if (shown === undefined) {
      rows.hide.push({ key, id: history.id, claims, standsFor: history.standsFor ?? null });
      continue;
    }
    const provenance = { origin: shown.origin, file: shown.file ?? null, line: shown.line ?? null, claims };
    if (analysed === undefined) rows.amend.push({ key, ...provenance });
    else {
      const numbered = { seq: withdrawal === "reworded" ? history.shown?.seq : ++seq };
      rows[hasNode ? "show" : "create"].push(
        Object.assign(toStoredMessage(workspace, analysed), provenance, numbered),
      );
    }
  }
  const nodeIds = new Map<string, number>();
  for (const [name, statement] of Object.entries(STATEMENTS)) {
    const sorted = rows[name as keyof typeof rows].sort(byKey);
    if (sorted.length === 0) continue;
    const [{ nodes }] = await transaction.write<{ nodes: [id: string, nodeId: number][] }>(
      `UNWIND $rows AS row ${statement} RETURN collect([m.id, id(m)]) AS nodes`,
      { rows: name === "create" || name === "show" ? sorted.map(SHOWN.toRow) : sorted },
    );
    for (const [id, nodeId] of nodes) nodeIds.set(id, nodeId);
  }
  if (seq > lastSeq) {
    await transaction.write(
      "MATCH (w:Workspace {name: $workspace}) SET w.lastSeq = $seq, w.messageCount = w.messageCount + $gained",
      { workspace, seq, gained: rows.create.length + rows.show.length - withdrawals.length },
    );
  }

  const arrivals = amendments.flatMap(({ history, analysed, shown }) =>
    analysed ? { ...analysed, label: shown?.label, nodeId: nodeIds.get(history.id) as number } : [],
  );
  await linkMessages(transaction, workspace, arrivals);
  await linkToOriginals(transaction, workspace, "REPOST_OF", amendments.flatMap(listAwaitedOriginals));
  // These two also reach a message that is itself unchanged, since its parent or its original may have changed.
  const messages = amendments.flatMap(({ shown }) => shown?.message ?? []);
  await resolveAliases(transaction, workspace, messages);
  const repostIds = messages.flatMap(({ id, repostOf }) => (repostOf === undefined ? [] : id));
  await countRetweets(transaction, workspace, repostIds, "shown");
}

function listWithdrawals({ history: { id, shown }, withdrawal: kind }: Amendment): Withdrawal[] {
  if (!kind || !shown) return [];
  const { createdAt, author = null } = shown.message;
  return [{ kind, id, createdAt, author, language: shown.language, source: findSource(shown.message) }];
}

/** An absent repost keeps its edge, by which it is found when its original comes, or comes back. */
function listAwaitedOriginals({
  history: { id, versions },
  shown,
}: Amendment): { id: string; original: string }[] {
  const originals = shown
    ? []
    : versions.flatMap(({ kind, message }) => (kind === "message" && message.repostOf) || []);
  return [...new Set(originals)].map((original) => ({ id, original }));
}
