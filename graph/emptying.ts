// Empties a workspace: when it is deleted, when it is reset, and when real messages replace the sample.

import { UserError } from "#schema/userError.ts";
import { archiveRights } from "./backup/rights.ts";
import { sweepBlobs } from "./blobs.ts";
import { appendReset, deleteChanges } from "./changeFeed.ts";
import { deleteInBatches } from "./connection/bulk.ts";
import { lock } from "./connection/cypher.ts";
import type { Graph, Statements } from "./connection/graph.ts";
import { archiveErased } from "./erasure/accounts.ts";
import { deleteImports } from "./imports/records.ts";
import { deleteJobs } from "./jobs/queue.ts";
import { deactivateOwnModels, deleteModels } from "./models.ts";
import { deleteRun } from "./runs/lifecycle.ts";
import { readRuns } from "./runs/run.ts";
import { deleteSources, restartSources } from "./sources.ts";
import { deleteAlerts } from "./watchlists/alerts.ts";
import { deleteWatchlists } from "./watchlists/watchlists.ts";
import { lockWorkspace, missingWorkspace, readLastSeq, writeWorkspaceProperties } from "./workspaces.ts";

/** Removes a workspace and all that is in it. If it is cut short, the workspace remains, to be deleted again. */
export async function deleteWorkspace(graph: Graph, workspace: string): Promise<void> {
  await deleteSources(graph, workspace);
  await resetWorkspace(graph, workspace, async (transaction) => {
    await deleteWatchlists(transaction, workspace);
    await deleteModels(transaction, workspace);
    await deleteChanges(transaction, workspace);
    await archiveErased(transaction, workspace);
    await archiveRights(transaction, workspace);
    await transaction.write(
      `MATCH (workspace:Workspace {name: $workspace}) OPTIONAL MATCH (workspace)<--(node)
       DETACH DELETE node, workspace`,
      { workspace },
    );
  });
}

/** About so many messages may be left for the closing transaction. */
const MOST_LEFT = 2000;

/**
 * Takes a workspace back to before its first message. Its settings, models and remembered columns stay, and its
 * sources start again.
 * `last` runs in the closing transaction, when nothing is left and nothing can be added.
 */
export async function resetWorkspace(
  graph: Graph,
  workspace: string,
  last?: (transaction: Statements) => Promise<void>,
): Promise<void> {
  await lockWorkspace(graph, workspace);
  await deleteJobs(graph, workspace);
  await deleteImports(graph, workspace);
  // A live source goes on writing, so the passes repeat until one is short enough to leave little behind.
  for (let added = Number.POSITIVE_INFINITY; added > MOST_LEFT; ) {
    const before = await readLastSeq(graph, workspace);
    await emptyWorkspace(graph, workspace);
    added = (await readLastSeq(graph, workspace)) - before;
  }
  // Again under the lock, for whatever a writer added meanwhile.
  await graph.transaction(async (transaction) => {
    await lockWorkspace(transaction, workspace);
    await deleteImports(transaction, workspace);
    await emptyWorkspace(transaction, workspace);
    await writeWorkspaceProperties(transaction, workspace, { sample: null, lastSeq: 0, messageCount: 0 });
    await restartSources(transaction, workspace);
    await last?.(transaction);
  });
  await sweepBlobs(graph);
}

interface ImportTarget {
  workspace: string;
  /** The messages are the bundled, fictional ones. */
  sample: boolean;
}

/**
 * Makes this transaction the workspace's one writer of messages.
 * Real messages and the sample never mix: the sample gives way.
 */
export async function lockForImport(
  transaction: Statements,
  { workspace, sample }: ImportTarget,
): Promise<void> {
  const [row] = await transaction.write<{ lastSeq: number; holdsSample: boolean }>(
    `MATCH (w:Workspace {name: $workspace}) ${lock("w", "lastSeq")}
     RETURN w.lastSeq AS lastSeq, w.sample IS NOT NULL AS holdsSample`,
    { workspace },
  );
  if (row === undefined) throw missingWorkspace(workspace);
  const { lastSeq, holdsSample } = row;
  if (holdsSample === sample) return;
  if (holdsSample) await deleteSample(transaction, workspace);
  else if (lastSeq > 0)
    throw new UserError(`The sample was not loaded, since "${workspace}" holds real messages.`);
  await writeWorkspaceProperties(transaction, workspace, {
    sample: sample || null,
    lastSeq: 0,
    messageCount: 0,
  });
}

/** The sample is a small file of fixed size, so one transaction can remove it. */
async function deleteSample(transaction: Statements, workspace: string): Promise<void> {
  await emptyWorkspace(transaction, workspace);
  await transaction.write(
    `MATCH (:Workspace {name: $workspace})<-[:IMPORTED_INTO]-(import {isSample: true})
     OPTIONAL MATCH (import)<-[:BATCH_OF]-(batch) DETACH DELETE batch, import`,
    { workspace },
  );
}

/** Messages come before the nodes that they share, so that no deletion takes many edges with it. */
const KEYED_LABELS = [
  "Cascade",
  "Tie",
  "Message",
  "Absent",
  "User",
  "Hashtag",
  "Entity",
  "KnownEvent",
  "Place",
  "EventAnchor",
  "Handled",
  "Look",
] as const;

/** Removes a workspace's messages, and all that was made from them. */
export async function emptyWorkspace(statements: Statements, workspace: string): Promise<void> {
  await writeWorkspaceProperties(statements, workspace, {
    messageCount: null,
    tieProgress: null,
    tieRevision: null,
    chatterAfterSeq: null,
    chatterDoneSeq: null,
  });
  const runs = await readRuns(statements, workspace);
  for (const { id } of runs) await deleteRun(statements, id);
  await deleteAlerts(statements, workspace);
  await deactivateOwnModels(statements, workspace);
  await deleteInBatches(statements, "MATCH (:Workspace {name: $workspace})<-[:CORRECTS]-(node)", {
    workspace,
  });
  for (const label of KEYED_LABELS) {
    await deleteInBatches(statements, `MATCH (node:${label}) WHERE node.key STARTS WITH $workspace + '/'`, {
      workspace,
    });
  }
  if (runs.length > 0) await appendReset(statements, workspace);
}
