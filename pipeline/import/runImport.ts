// Reads an import's files or uploads into a workspace, a batch at a time. An import that was stopped goes on after its
// last batch.

import { stat } from "node:fs/promises";
import type { Graph, Statements } from "#graph/connection/graph.ts";
import {
  advanceImport,
  createImport,
  Overtaken,
  readImports,
  requireImport,
  updateImport,
} from "#graph/imports/records.ts";
import { releaseUploads } from "#graph/imports/uploads.ts";
import { ensureWorkspace, lockWorkspace } from "#graph/workspaces.ts";
import { checkFiles } from "#pipeline/files/checks.ts";
import { emptyReport } from "#pipeline/files/report.ts";
import { resumeCascades } from "#pipeline/messages/cascades.ts";
import { addToReport } from "#pipeline/messages/counts.ts";
import { isStorable } from "#pipeline/messages/enterBatch.ts";
import { storeBatch } from "#pipeline/messages/storeBatch.ts";
import type { ImportInput, ImportPlan, ImportRecord, ImportReport } from "#schema/import.ts";
import type { ProgressListener } from "#schema/progress.ts";
import type { Reading } from "#schema/reading.ts";
import { UserError } from "#schema/userError.ts";
import type { AnalysedBatch } from "./batches.ts";
import { analyseBatches, cutBatches } from "./batches.ts";
import { createDoublingCheck } from "./doubling.ts";
import { MappingMemory } from "./mappingMemory.ts";
import { planImport } from "./requests.ts";
import { isInTimeOrder } from "./timeOrder.ts";

/** About 20,000 short messages. Fewer are stored before their detection could begin. */
const LARGE_BYTES = 5_000_000;

interface ImportHooks {
  jobId?: string;
  /** It is called once the import is recorded, and before anything is read. */
  onOpen?: () => Promise<void>;
  /** It is called before anything is stored, if the input is large and in order of time. */
  onInOrder?: () => Promise<unknown>;
  /** It may throw, to stop the import between two batches. */
  onProgress?: ProgressListener;
}

/**
 * Takes an import from wherever it stopped to its end. A batch is committed together with the report and the
 * position, so no record is lost or counted twice.
 */
export async function runImport(
  graph: Graph,
  workspace: string,
  plan: ImportPlan,
  { jobId, onOpen, ...hooks }: ImportHooks = {},
): Promise<ImportReport> {
  // An import of uploads was recorded when it was asked for. If that record is gone, so is its workspace.
  if (!plan.inputs.some((input) => "blobId" in input)) {
    await ensureWorkspace(graph, workspace);
    await createImport(graph, workspace, plan, emptyReport());
  }
  const record = await requireImport(graph, plan.id);
  if (record.state === "finished") return record.report;
  if (record.state !== "open") throw new UserError(`The import ${plan.id} was undone.`);
  await updateImport(graph, plan.id, { failure: null, jobId: jobId ?? null });
  const memory = new MappingMemory(graph, workspace);
  try {
    await onOpen?.();
    await resumeCascades(graph, workspace, `import/${plan.id}`, hooks);
    await storeAll(graph, record, memory, hooks);
  } catch (error) {
    if (error instanceof UserError) await updateImport(graph, plan.id, { failure: error.message });
    throw error;
  }
  return graph.transaction((transaction) => finishImport(transaction, record, memory));
}

async function storeAll(
  graph: Graph,
  record: ImportRecord,
  memory: MappingMemory,
  { onProgress, onInOrder }: ImportHooks,
): Promise<void> {
  const totalBytes = await measureInputs(record.inputs);
  let bytes = 0;
  const tell = (activity: string, detail?: string): void =>
    onProgress?.({ activity, done: bytes, total: totalBytes, unit: "bytes", detail });
  async function* readings(activity?: string): AsyncGenerator<Reading[]> {
    bytes = 0;
    for (const input of record.inputs) {
      for await (const some of memory.read(
        input,
        input.options ?? record.options,
        (count) => (bytes += count),
      )) {
        if (activity) tell(activity);
        yield some;
      }
    }
  }
  // A pipe has no size, and could not be read twice.
  if (onInOrder && (totalBytes ?? 0) >= LARGE_BYTES) {
    // The import itself meets a fault again, after storing what comes before it.
    if (await isInTimeOrder(readings("Checking the order of the messages")).catch(() => false))
      await onInOrder();
  }
  const batches = cutBatches(readings(), record, () => tell("Finding where the import stopped"));
  const checkDoubling = await createDoublingCheck(graph, record);
  // One batch is written while the next is read and analysed.
  let writing: Promise<void> = Promise.resolve();
  try {
    for await (const batch of analyseBatches(batches)) {
      await writing;
      await checkDoubling(batch.readings);
      tell("Importing", `${record.report.read.toLocaleString("en")} records`);
      writing = commitBatch(graph, record, batch, onProgress);
      // A failure surfaces at the next await; until then it must not count as unhandled.
      writing.catch(() => {});
    }
  } finally {
    await writing;
  }
}

async function commitBatch(
  graph: Graph,
  record: ImportRecord,
  batch: AnalysedBatch,
  onProgress: ImportHooks["onProgress"],
): Promise<void> {
  const { id, workspace, isSample: sample } = record;
  const { readings, position, digest, analysed } = batch;
  let { report } = record;
  await storeBatch(
    graph,
    { workspace, origin: { kind: "import", id }, sample, onProgress },
    readings.filter(isStorable),
    async (transaction, counts) => {
      // The stored report is read anew, since cascades add to it between batches.
      const stored = (await readImports(transaction, record, [id])).get(id);
      if (stored === undefined) throw new Overtaken();
      ({ report } = stored);
      addToReport(report, readings, counts);
      return advanceImport(transaction, id, record.position, { position, digest, report }, counts.claimedIds);
    },
    analysed,
  ).catch(async (error: unknown) => {
    if (!(error instanceof Overtaken)) throw error;
    const stored = (await readImports(graph, record, [id])).get(id);
    const isAhead = (stored?.state === "open" || stored?.state === "finished") && stored.position >= position;
    if (!isAhead) throw new UserError("The import was undone, or taken on by another command, meanwhile.");
    ({ report } = stored);
    await resumeCascades(graph, workspace, `import/${id}`, { onProgress });
  });
  Object.assign(record, { position, digest, report });
}

async function finishImport(
  transaction: Statements,
  record: ImportRecord,
  memory: MappingMemory,
): Promise<ImportReport> {
  await lockWorkspace(transaction, record.workspace);
  const { state, report } = await requireImport(transaction, record.id);
  if (state !== "open") return report;
  await updateImport(transaction, record.id, { state: "finished", finishedAt: Date.now() });
  await memory.save(transaction, record.id);
  await releaseUploads(transaction, record.inputs);
  return report;
}

/** Imports files in this process, with no job and no detection. */
export function importFiles(
  graph: Graph,
  workspace: string,
  paths: readonly string[],
  { sample = false } = {},
): Promise<ImportReport> {
  const plan = planImport(paths);
  // The sample is loaded at every start, and a fixed id keeps that to one import record.
  return runImport(graph, workspace, sample ? { ...plan, id: `sample-${workspace}`, isSample: true } : plan);
}

/** Fails on an input that is gone. Their size is unknown if one is a folder or a pipe. */
async function measureInputs(planned: readonly ImportInput[]): Promise<number | undefined> {
  await checkFiles(planned.flatMap((input) => ("path" in input ? input : [])));
  return (await Promise.all(planned.map(measureInput))).reduce((sum, size) => sum + size, 0) || undefined;
}

async function measureInput(input: ImportInput): Promise<number> {
  if ("size" in input) return input.size;
  const stats = input.path === "-" ? undefined : await stat(input.path);
  return stats?.isFile() ? stats.size : Number.NaN;
}
