// The `import` job. It runs an import or undoes one, and then queues the detection that must follow.

import { isPassingFault } from "#graph/connection/faults.ts";
import type { Graph, Statements } from "#graph/connection/graph.ts";
import { forgetMappings, handOverMappings } from "#graph/imports/mappings.ts";
import {
  beginUndo,
  hasRestoredAnchors,
  requireImport,
  takeClaimedIds,
  updateImport,
} from "#graph/imports/records.ts";
import { releaseUploads } from "#graph/imports/uploads.ts";
import { submitJob } from "#graph/jobs/queue.ts";
import { readActiveRun } from "#graph/runs/run.ts";
import { lockWorkspace, readLastSeq } from "#graph/workspaces.ts";
import { formatReport } from "#pipeline/files/report.ts";
import type { RunningJob } from "#pipeline/jobs/runningJob.ts";
import { finishCascades, resumeCascades } from "#pipeline/messages/cascades.ts";
import { StoredHistories } from "#pipeline/messages/storedHistories.ts";
import { redetectRequest, requestDetection, requestFollowing } from "#pipeline/runs/requests.ts";
import type { ImportPlan, ImportRecord } from "#schema/import.ts";
import type { ProgressListener } from "#schema/progress.ts";
import { UserError } from "#schema/userError.ts";
import type { ImportJobInput } from "./requests.ts";
import { readsStdin } from "./requests.ts";
import { runImport } from "./runImport.ts";

export interface ImportResult {
  summary: string;
}

/** Imports or undoes, and then has the events follow. Its checkpoint is the import's own record. */
export async function importJob(job: RunningJob<ImportJobInput>): Promise<ImportResult> {
  const { input } = job;
  if (input.action === "undo") return undoAndDetect(job, input.importId);
  if (readsStdin(input.plan) && input.pid !== process.pid) {
    throw new UserError(
      `The import read standard input; pipe the same into "groundswell imports resume ${input.plan.id}".`,
    );
  }
  return importAndDetect(job, input.plan);
}

async function importAndDetect(job: RunningJob, plan: ImportPlan): Promise<ImportResult> {
  const { id, graph, workspace, report } = job;
  let hasReplaced = false;
  async function undoReplaced(): Promise<void> {
    for (const replacedId of plan.replaces ?? []) {
      // The options that were not corrected are still wanted.
      await handOverMappings(graph, workspace, replacedId, plan.id);
      hasReplaced = (await undoImport(graph, replacedId, report)) || hasReplaced;
    }
  }
  // An import that replaces another is detected in a new run.
  const onInOrder = plan.replaces?.length ? undefined : () => requestFollowing(graph, workspace, id);
  const hooks = { jobId: id, onOpen: undoReplaced, onInOrder, onProgress: report };
  const counts = await runImport(graph, workspace, plan, hooks).catch(async (error) => {
    // What came before the fault is kept, so it is detected too. After an outage the import goes on instead.
    if (error instanceof UserError && !isPassingFault(error)) await queueDetection(job, hasReplaced, "");
    throw error;
  });
  // Corrections are bound to events once in a run, and these found none while their messages were away.
  const needsNewRun = hasReplaced || (await hasRestoredAnchors(graph, workspace, plan.id));
  return queueDetection(job, needsNewRun, formatReport(counts).split("\n").at(-1) ?? "");
}

async function undoAndDetect(job: RunningJob, importId: string): Promise<ImportResult> {
  const { id, graph, report } = job;
  await updateImport(graph, importId, { jobId: id });
  // The detector has learnt from the import, and a wrong date in it may have moved the stream's clock.
  const needsNewRun = await undoImport(graph, importId, report);
  return queueDetection(job, needsNewRun, `Undid the import ${importId}.`);
}

/**
 * Queues the detection before the job ends. Were the two one commit, a list of jobs that is read during it could
 * show the import as done and nothing after it, since Neo4j updates its indexes last.
 */
async function queueDetection(
  { id, graph, workspace }: RunningJob,
  needsNewRun: boolean,
  summary: string,
): Promise<ImportResult> {
  if (needsNewRun && (await readActiveRun(graph, workspace)))
    await submitJob(graph, { ...redetectRequest(workspace), id: `${id}-redetect` });
  else await requestDetection(graph, workspace);
  return { summary };
}

/**
 * Takes back all that an import said, a batch to a transaction. The messages are then as if it had never run.
 * One that is cut short goes on where it stopped. Tells whether messages have changed since the first attempt began.
 */
export async function undoImport(graph: Graph, id: string, onProgress?: ProgressListener): Promise<boolean> {
  const record = await requireImport(graph, id);
  const { workspace } = record;
  const seqBefore = await graph.transaction(async (transaction) => {
    await lockWorkspace(transaction, workspace);
    return beginUndo(transaction, id, await readLastSeq(transaction, workspace));
  });
  if (record.state !== "undone") await takeBack(graph, record, onProgress);
  return (await readLastSeq(graph, workspace)) > seqBefore;
}

async function takeBack(graph: Graph, record: ImportRecord, onProgress?: ProgressListener): Promise<void> {
  const { id, workspace } = record;
  await resumeCascades(graph, workspace, `import/${id}`, { onProgress });
  for (let batches = 1; ; batches++) {
    const cascades = await graph.transaction((transaction) => undoBatch(transaction, record));
    if (cascades === undefined) break;
    await finishCascades(graph, workspace, cascades, { onProgress });
    onProgress?.({ activity: "Undoing the import", detail: `batch ${batches}` });
  }
  await graph.transaction(async (transaction) => {
    await updateImport(transaction, id, { state: "undone" });
    // A wrong mapping is the usual reason for an undo.
    await forgetMappings(transaction, workspace, { importId: id });
    await releaseUploads(transaction, record.inputs);
  });
}

/** Gives the cascades that the batch leaves, or undefined if no batch was left. */
async function undoBatch(
  transaction: Statements,
  { id, workspace }: ImportRecord,
): Promise<string[] | undefined> {
  await lockWorkspace(transaction, workspace);
  const ids = await takeClaimedIds(transaction, id);
  if (ids === undefined) return undefined;
  const histories = new StoredHistories(transaction, workspace, { origin: `import/${id}`, isUndo: true });
  await histories.load(ids);
  return (await histories.save()).cascades;
}
