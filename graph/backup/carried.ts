// What a restore carries over from the store that it replaces. It is written to `Carried` nodes before anything is
// deleted, and they stay until the restore has ended, so a restore that is run again still finds them.

import { deleteInBatches } from "#graph/connection/bulk.ts";
import { isAfterKey } from "#graph/connection/cypher.ts";
import type { Statements } from "#graph/connection/graph.ts";
import type { Erased } from "#graph/erasure/accounts.ts";
import type { Origin } from "#schema/import.ts";
import type { Instant } from "#schema/message.ts";
import type { AccountStatus } from "#schema/reading.ts";

/** The record that an origin has deleted a message, or all that an alias or a prefix of ids stands for. */
export interface Tombstone {
  id: string;
  origin: Origin;
  /** Given for an account that was suspended or reinstated instead. */
  status?: AccountStatus;
}

/** Gives the inputs of a workspace's `erase` jobs that have yet to end. */
export async function readOpenErasures<Input>({ read }: Statements, workspace: string): Promise<Input[]> {
  const rows = await read<{ input: string }>(
    `MATCH (job:Job {workspace: $workspace, kind: 'erase'}) WHERE job.finishedAt IS NULL AND NOT job.isCancelling
     RETURN job.input AS input`,
    { workspace },
  );
  return rows.map(({ input }) => JSON.parse(input));
}

/** Gives, a page at a time, the ids that a workspace shows (`Message`) or has only heard of (`Absent`). */
export async function* readIdPages(
  { read }: Statements,
  workspace: string,
  label: "Message" | "Absent",
  limit: number,
): AsyncGenerator<string[]> {
  for (let after = ""; ; ) {
    const rows = await read<{ id: string }>(
      `MATCH (m:${label}) WHERE ${isAfterKey("m")}
       RETURN m.id AS id ORDER BY m.key LIMIT $limit`,
      { workspace, after, limit },
    );
    if (rows.length === 0) return;
    yield rows.map(({ id }) => id);
    after = rows[rows.length - 1].id;
  }
}

export async function carryErased({ write }: Statements, workspace: string, erased: Erased): Promise<void> {
  if (erased.marks.length === 0) return;
  await write("CREATE (:Carried {workspace: $workspace, keys: $keys, marks: $marks})", {
    workspace,
    ...erased,
  });
}

export async function carryTombstones(
  { write }: Statements,
  workspace: string,
  tombstones: readonly Tombstone[],
): Promise<void> {
  if (tombstones.length === 0) return;
  await write("CREATE (:Carried {id: randomUUID(), workspace: $workspace, tombstones: $json})", {
    workspace,
    json: JSON.stringify(tombstones),
  });
}

/**
 * Gives the carried lists of erased accounts, and those of the backup's workspaces that have been deleted since it was
 * made.
 */
export function readCarriedErased(
  { read }: Statements,
  backupMadeAt: Instant,
): Promise<(Erased & { workspace: string })[]> {
  return read(
    `MATCH (n:Carried|FormerErasures) WHERE n.marks IS NOT NULL
       AND (n:Carried OR n.deletedAt >= $backupMadeAt AND EXISTS { (:Workspace {name: n.workspace}) })
     RETURN n.workspace AS workspace, n.keys AS keys, n.marks AS marks`,
    { backupMadeAt },
  );
}

/** Gives the tombstones in the pages in which they were written. */
export async function* readCarriedTombstones({
  read,
}: Statements): AsyncGenerator<{ workspace: string; tombstones: Tombstone[] }> {
  const pages = await read<{ id: string; workspace: string }>(
    "MATCH (n:Carried) WHERE n.tombstones IS NOT NULL RETURN n.id AS id, n.workspace AS workspace",
  );
  for (const { id, workspace } of pages) {
    const [{ json }] = await read<{ json: string }>(
      "MATCH (n:Carried {id: $id}) RETURN n.tombstones AS json",
      { id },
    );
    yield { workspace, tombstones: JSON.parse(json) };
  }
}

export function dropCarried(graph: Statements): Promise<void> {
  return deleteInBatches(graph, "MATCH (node:Carried)", {}, 50);
}
