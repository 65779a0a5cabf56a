// A restore takes the store back in time, except for what was meant to be for good: tokens that were revoked, people
// who were changed or removed, rights that were taken away, accounts that were erased and messages that were deleted.
// These are set aside first, and applied to the restored data before anything else can open it.

import { group, sum } from "d3-array";
import {
  carryErased,
  carryTombstones,
  dropCarried,
  readCarriedErased,
  readCarriedTombstones,
  readIdPages,
  readOpenErasures,
  type Tombstone,
} from "#graph/backup/carried.ts";
import { endRestore, isRestoring, loadStore } from "#graph/backup/restore.ts";
import { applyFormerRights, archiveRights, dropAppliedRights } from "#graph/backup/rights.ts";
import type { Graph } from "#graph/connection/graph.ts";
import { readCorrections } from "#graph/corrections/log.ts";
import { applyRevocations } from "#graph/credentials.ts";
import { addErased, type Erased, mergeErased, readErased } from "#graph/erasure/accounts.ts";
import type { MessageHistory } from "#graph/messages/history.ts";
import { readHistories } from "#graph/messages/history.ts";
import { reconcilePeople } from "#graph/people.ts";
import { readWorkspace } from "#graph/queries/workspaces.ts";
import { ensureWorkspace, readWorkspaceNames } from "#graph/workspaces.ts";
import { createCensor, ERASURE, listMarks } from "#pipeline/erase/censor.ts";
import { type EraseInput, reerasureRequest } from "#pipeline/erase/requests.ts";
import { BATCH_MESSAGES } from "#pipeline/import/batches.ts";
import type { HereOptions } from "#pipeline/jobs/foreground.ts";
import { runJobHere, runQueuedJobs } from "#pipeline/jobs/foreground.ts";
import { fromPrefixMark } from "#pipeline/messages/histories.ts";
import { storeBatch } from "#pipeline/messages/storeBatch.ts";
import { requestDetection } from "#pipeline/runs/requests.ts";
import { idOfOrigin } from "#schema/import.ts";
import type { Deletion } from "#schema/reading.ts";
import { OPERATOR } from "#schema/rights.ts";
import type { Header } from "./backupFile.ts";
import { readBackup } from "./backupFile.ts";

/** What the backup holds and the restored store does not. */
export interface LeftOut {
  tokenNames: string[];
  personNames: string[];
  /** Those of erased accounts are not counted. */
  deletedMessages: number;
  /** The workspaces from which accounts were erased again. */
  erasedIn: string[];
}

/** Replaces the store by a backup that has been checked. If it is interrupted, only another restore opens the store. */
export async function restoreBackup(
  graph: Graph,
  path: string,
  header: Header,
  options: HereOptions = {},
): Promise<LeftOut> {
  const madeAt = Date.parse(header.madeAt);
  options.onProgress?.({ activity: "Restoring" });
  if (!(await isRestoring(graph))) await setAside(graph);
  await loadStore(graph, { version: header.groundswellBackup, madeAt }, readBackup(path));

  const personNames = await reconcilePeople(graph);
  const tokenNames = await applyRevocations(graph);
  const deleted = await deleteAgain(graph);
  const erasedIn = await eraseAgain(graph, madeAt, options);
  await applyFormerRights(graph);
  for (const workspace of deleted.keys()) {
    // The events' titles and keywords may still be made of the deleted messages.
    await requestDetection(graph, workspace);
    await runQueuedJobs(graph, workspace, { ...options, kinds: ["detect"] });
  }
  options.signal?.throwIfAborted();
  await graph.transaction(async (transaction) => {
    await dropAppliedRights(transaction);
    await endRestore(transaction);
  });
  await dropCarried(graph);
  return { tokenNames, personNames, deletedMessages: sum(deleted.values()), erasedIn };
}

async function setAside(graph: Graph): Promise<void> {
  await dropCarried(graph);
  await archiveRights(graph);
  for (const workspace of await readWorkspaceNames(graph)) {
    // An erasure that was asked for counts, though its job has not begun.
    for (const { account } of await readOpenErasures<EraseInput>(graph, workspace))
      if (account !== null) await addErased(graph, workspace, (key) => listMarks(account, key));
    await carryErased(graph, workspace, await readErased(graph, workspace));
    for await (const ids of readIdPages(graph, workspace, "Absent", BATCH_MESSAGES))
      await carryTombstones(
        graph,
        workspace,
        (await readHistories(graph, workspace, ids)).flatMap(listTombstones),
      );
  }
}

/** An erased account's messages are found by the account instead. An edit is not kept, since its new text would be lost. */
function listTombstones({ id, removals }: MessageHistory): Tombstone[] {
  return removals.flatMap(({ kind, origin, at }): Tombstone | never[] => {
    if (at !== undefined && fromPrefixMark(id) !== undefined)
      return { id, origin, status: { isActive: kind === "reinstatement", at } };
    return kind === "deletion" && origin !== ERASURE.origin ? { id, origin } : [];
  });
}

/** Gives how many messages each workspace has lost, for those that have lost or regained any. */
async function deleteAgain(graph: Graph): Promise<Map<string, number>> {
  const counts = new Map<string, number>();
  for await (const { workspace, tombstones } of readCarriedTombstones(graph)) {
    await ensureWorkspace(graph, workspace, OPERATOR);
    const sample = (await readWorkspace(graph, workspace))?.isSample;
    const histories = await readHistories(graph, workspace, [...new Set(tombstones.map(({ id }) => id))]);
    const known = new Set(histories.flatMap(listTombstones).map((each) => JSON.stringify(each)));
    const missing = tombstones.filter((each) => !known.has(JSON.stringify(each)));
    // The import that brought a deletion may be gone with the restore, so no undo could take the deletion back.
    for (const [source, own] of group(missing, ({ origin }) => idOfOrigin(origin, "source") ?? "restore")) {
      const { deleted, released } = await storeBatch(
        graph,
        { workspace, origin: { kind: "source", id: source }, remembersUnknown: true, sample },
        own.map((tombstone) => ({ outcome: "deletion", target: toTarget(tombstone) })),
      );
      if (deleted + released > 0) counts.set(workspace, deleted + (counts.get(workspace) ?? 0));
    }
  }
  return counts;
}

function toTarget({ id, status }: Tombstone): Deletion {
  const idPrefix = fromPrefixMark(id);
  return idPrefix === undefined ? { id } : { idPrefix, status };
}

/** Gives the workspaces that held something of an erased account. One that the backup lacks is made, to keep its list. */
async function eraseAgain(graph: Graph, backupMadeAt: number, options: HereOptions): Promise<string[]> {
  const erasedIn: string[] = [];
  for (const [workspace, lists] of group(
    await readCarriedErased(graph, backupMadeAt),
    (list) => list.workspace,
  )) {
    await ensureWorkspace(graph, workspace, OPERATOR);
    const keys = lists.flatMap((list) => list.keys);
    const marks = await mergeErased(graph, workspace, { keys, marks: lists.flatMap((list) => list.marks) });
    if (marks.length === 0) continue;
    options.onProgress?.({ activity: `Looking for erased accounts in "${workspace}"` });
    const accounts = await findAccounts(graph, workspace, { keys, marks });
    if (accounts.length === 0) continue;
    await runJobHere(graph, reerasureRequest(workspace, accounts), options);
    erasedIn.push(workspace);
  }
  return erasedIn;
}

/** A mark cannot be turned back into a name, so every name that the workspace holds is tried. */
async function findAccounts(graph: Graph, workspace: string, erased: Erased): Promise<string[]> {
  const found = new Set<string>();
  const censor = createCensor(erased, (account) => found.add(account));
  for (const label of ["Message", "Absent"] as const) {
    for await (const ids of readIdPages(graph, workspace, label, BATCH_MESSAGES))
      for (const { versions } of await readHistories(graph, workspace, ids))
        for (const { message } of versions) censor(message);
  }
  for (const { request } of await readCorrections(graph, workspace)) {
    const named =
      request.kind === "mute" ? [request.author] : request.kind === "clear" ? request.accounts : [];
    for (const author of named) censor({ id: "", createdAt: 0, text: "", author });
  }
  return [...found];
}
