// A message's triage is three properties of its node. An urgent message also has the label `Urgent`, so that a queue
// finds the few urgent ones without reading the properties of all the others.

import { onlyIf } from "#graph/connection/cypher.ts";
import type { Statements } from "#graph/connection/graph.ts";
import { noteRevision } from "#graph/workspaces.ts";
import type { Analysis } from "#schema/analysis.ts";
import type { StoredTriage, Triage } from "#schema/triage.ts";
import { URGENT } from "#schema/triage.ts";
import { unpackFeatures } from "./features.ts";

export const LABEL_IF_URGENT: string = onlyIf(`m.urgency >= ${URGENT}`, "SET m:Urgent");

/** A stored message, with all that the classifier reads of it. */
export interface TriagedMessage {
  id: string;
  seq: number;
  analysis: Pick<Analysis, "text" | "words" | "copyKey">;
  triage: StoredTriage;
}

const TRIAGED_MESSAGE = `m.id AS id, m.seq AS seq, m {.kind, .urgency, .isEyewitness} AS triage,
  m {.text, .copyKey, .features} AS stored`;

/** The latest messages whose `seq` is under `beforeSeq`. The workspace must be locked, here and below. */
export function readTriagePage(
  transaction: Statements,
  workspace: string,
  beforeSeq: number,
  limit: number,
): Promise<TriagedMessage[]> {
  return readTriaged(
    transaction,
    `MATCH (m:Message) USING INDEX m:Message(workspace, seq) WHERE m.workspace = $workspace AND m.seq < $beforeSeq
     WITH m ORDER BY m.workspace DESC, m.seq DESC LIMIT $limit`,
    { workspace, beforeSeq, limit },
  );
}

export function readTriagedByIds(
  transaction: Statements,
  workspace: string,
  ids: readonly string[],
): Promise<TriagedMessage[]> {
  return readTriaged(transaction, "UNWIND $ids AS id MATCH (m:Message {key: $workspace + '/' + id})", {
    workspace,
    ids,
  });
}

/** Some of the urgent messages that have one of these copy keys. */
export function readUrgentCopies(
  transaction: Statements,
  workspace: string,
  copyKeys: readonly string[],
  limit: number,
): Promise<TriagedMessage[]> {
  return readTriaged(
    transaction,
    `MATCH (m:Urgent {workspace: $workspace}) WHERE m.createdAt IS NOT NULL AND m.copyKey IN $copyKeys
     WITH m LIMIT $limit`,
    { workspace, copyKeys, limit },
  );
}

interface Row extends Omit<TriagedMessage, "analysis"> {
  stored: { text: string; copyKey: string; features: string };
}

async function readTriaged(
  { read }: Statements,
  match: string,
  parameters: Record<string, unknown>,
): Promise<TriagedMessage[]> {
  const rows = await read<Row>(`${match} RETURN ${TRIAGED_MESSAGE}`, parameters);
  return rows.map(({ stored: { text, copyKey, features }, ...row }) => ({
    ...row,
    analysis: { text, copyKey, words: unpackFeatures(features).words },
  }));
}

export async function writeTriage(
  transaction: Statements,
  workspace: string,
  rows: readonly { id: string; triage: Triage }[],
): Promise<void> {
  if (rows.length === 0) return;
  await transaction.write(
    `UNWIND $rows AS row MATCH (m:Message {key: $workspace + '/' + row.id}) SET m += row.triage
     ${LABEL_IF_URGENT} ${onlyIf(`m.urgency < ${URGENT}`, "REMOVE m:Urgent")}`,
    { workspace, rows },
  );
  await noteRevision(transaction, workspace);
}
