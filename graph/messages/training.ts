// The messages and imported labels that a model is trained or scored on.

import type { Statements } from "#graph/connection/graph.ts";
import type { Instant, Labels } from "#schema/message.ts";
import type { Period } from "#schema/model.ts";
import { sortableId } from "./storedMessage.ts";

interface Selection extends Period {
  limit: number;
  /** Only these ids. */
  among?: readonly string[];
}

interface MessageStub {
  id: string;
  createdAt: Instant;
}

const { MIN_SAFE_INTEGER: EARLIEST, MAX_SAFE_INTEGER: LAST } = Number;

/** Gives the latest messages of a period, latest first. */
export function readLatestMessages(
  { read }: Statements,
  workspace: string,
  { from = EARLIEST, until = LAST, limit, among }: Selection,
): Promise<MessageStub[]> {
  const match = among
    ? "UNWIND $among AS id MATCH (m:Message {key: $workspace + '/' + id}) USING INDEX m:Message(key)"
    : "MATCH (m:Message) USING INDEX m:Message(workspace, createdAt)";
  return read(
    `${match} WHERE m.workspace = $workspace AND $from <= m.createdAt < $until AND m.seq > 0
     WITH m ORDER BY m.workspace DESC, m.createdAt DESC, ${sortableId("m")} LIMIT $limit
     RETURN m.id AS id, m.createdAt AS createdAt`,
    { workspace, from, until, limit, among: among ?? null },
  );
}

interface LabelledStub {
  id: string;
  copyKey: string;
  /** Null for known chatter. */
  label: string | null;
}

/** The latest messages that have an imported label, among those up to `throughSeq`. */
export async function readLatestLabelled(
  { read }: Statements,
  workspace: string,
  selection: { limit: number; throughSeq: number },
): Promise<LabelledStub[]> {
  // With no label at all, the search below would go through every message.
  const known = await read(
    "MATCH (known:KnownEvent) WHERE known.key STARTS WITH $workspace + '/' RETURN 1 LIMIT 1",
    { workspace },
  );
  if (known.length === 0) return [];
  return read(
    `MATCH (m:Message) USING INDEX m:Message(workspace, createdAt)
     WHERE m.workspace = $workspace AND m.createdAt IS NOT NULL AND 0 < m.seq <= $throughSeq AND (m)-[:LABELLED]->()
     WITH m ORDER BY m.workspace DESC, m.createdAt DESC LIMIT $limit
     MATCH (m)-[:LABELLED]->(known)
     RETURN m.id AS id, m.copyKey AS copyKey, nullIf(known.name, '') AS label`,
    { workspace, ...selection },
  );
}

/** The labels that came with a workspace's files, for training and scoring only. */
export async function readImportedLabels({ read }: Statements, workspace: string): Promise<Labels> {
  const rows = await read<{ id: string; label: string }>(
    `MATCH (m:Message {workspace: $workspace})-[:LABELLED]->(known:KnownEvent) WHERE m.seq > 0
     RETURN m.id AS id, known.name AS label ORDER BY m.seq`,
    { workspace },
  );
  // Known chatter has the empty name.
  return new Map(rows.map(({ id, label }) => [id, label || null]));
}
