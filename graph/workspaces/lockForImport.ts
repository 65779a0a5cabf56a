import type { Statements } from "#graph/connection/graph.ts";
import { UserError } from "#schema/userError.ts";

export interface ImportTarget {
  workspace: string;
  /** The messages are the bundled, fictional ones. */
  sample: boolean;
}

/**
 * Makes this transaction the workspace's one writer of messages, and gives the last `seq` in use.
 * Real messages and the sample never mix: the sample gives way.
 */
export async function lockForImport(
  transaction: Statements,
  { workspace, sample }: ImportTarget,
): Promise<number> {
  // Setting a property from itself takes the lock before the value is read.
  const [{ lastSeq, holdsSample }] = await transaction.write<{ lastSeq: number; holdsSample: boolean }>(
    `MATCH (w:Workspace {name: $workspace}) SET w.lastSeq = w.lastSeq + 0
     RETURN w.lastSeq AS lastSeq, w.sample IS NOT NULL AS holdsSample`,
    { workspace },
  );
  if (holdsSample === sample) return lastSeq;
  if (holdsSample) await deleteContents(transaction, workspace);
  else if (lastSeq > 0)
    throw new UserError(`The sample was not loaded, since "${workspace}" holds real messages.`);
  await transaction.write("MATCH (w:Workspace {name: $workspace}) SET w.sample = $sample, w.lastSeq = 0", {
    workspace,
    sample: sample || null,
  });
  return 0;
}

/** No edge leaves a workspace, so its contents are whatever its node and its messages are connected to. */
async function deleteContents(transaction: Statements, workspace: string): Promise<void> {
  let frontier = await transaction.read<{ id: string }>(
    `MATCH (w:Workspace {name: $workspace}) RETURN elementId(w) AS id
     UNION MATCH (m:Message {workspace: $workspace}) WHERE m.seq > 0 RETURN elementId(m) AS id`,
    { workspace },
  );
  while (frontier.length > 0) {
    const ids = frontier.map(({ id }) => id);
    frontier = await transaction.read(
      `UNWIND $ids AS id MATCH (node)--(next) WHERE elementId(node) = id AND NOT next:Workspace
       WITH DISTINCT elementId(next) AS id WHERE NOT id IN $ids RETURN id`,
      { ids },
    );
    await transaction.write(
      "UNWIND $ids AS id MATCH (node) WHERE elementId(node) = id AND NOT node:Workspace DETACH DELETE node",
      { ids },
    );
  }
}
