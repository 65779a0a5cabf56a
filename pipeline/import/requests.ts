// Plans an import, and asks for the jobs that start it, resume it or undo it.

import { randomBytes } from "node:crypto";
import { resolve, sep } from "node:path";
import type { Graph, Statements } from "#graph/connection/graph.ts";
import { createImport, requireImport, updateImport } from "#graph/imports/records.ts";
import { keepUploads, readUploads } from "#graph/imports/uploads.ts";
import { cancelJob, readJobs, submitJob } from "#graph/jobs/queue.ts";
import { lockWorkspace } from "#graph/workspaces.ts";
import { checkReadOptions } from "#ingest/readers/settings.ts";
import { emptyReport } from "#pipeline/files/report.ts";
import type { EarlierChoice, ImportInput, ImportPlan, ImportRecord, Upload } from "#schema/import.ts";
import { isPipe } from "#schema/import.ts";
import type { JobRequest } from "#schema/job.ts";
import { hasEnded } from "#schema/job.ts";
import type { ReadOptions } from "#schema/readOptions.ts";
import { UserError } from "#schema/userError.ts";
import { settleEarlierImports } from "./earlierImports.ts";

/** Uploads, with the options for all of them, and for some their own instead. */
export interface UploadChoice {
  uploadIds: readonly string[];
  options: ReadOptions;
  ownOptions?: ReadonlyMap<string, ReadOptions>;
}

export async function planUploads(
  graph: Graph,
  { uploadIds, options, ownOptions }: UploadChoice,
): Promise<ImportPlan> {
  if (uploadIds.length === 0) throw new UserError("An import needs at least one upload.");
  checkReadOptions(options);
  for (const [id, own] of ownOptions ?? []) {
    if (!uploadIds.includes(id))
      throw new UserError(`The upload ${JSON.stringify(id)} has options, but is not among the uploads.`);
    checkReadOptions(own);
  }
  const plan = planImport(await readUploads(graph, uploadIds), options);
  for (const [index, id] of uploadIds.entries()) plan.inputs[index].options = ownOptions?.get(id);
  return plan;
}

/** Records an import of uploads, and leaves it to a worker. */
export async function submitImport(
  graph: Graph,
  workspace: string,
  choice: UploadChoice,
  earlier?: EarlierChoice,
): Promise<ImportRecord> {
  const plan = await settleEarlierImports(graph, workspace, await planUploads(graph, choice), earlier);
  return graph.transaction(async (transaction) => {
    await lockWorkspace(transaction, workspace);
    await createImport(transaction, workspace, plan, emptyReport());
    await keepUploads(transaction, choice.uploadIds);
    return assignJob(transaction, plan.id, importRequest(workspace, plan));
  });
}

/** An import that is running stays with its job. */
export function submitResume(graph: Graph, workspace: string, id: string): Promise<ImportRecord> {
  return graph.transaction(async (transaction) => {
    await lockWorkspace(transaction, workspace);
    const record = await requireImport(transaction, id, workspace);
    const request = resumeRequest(record);
    const [job] = (await readJobs(transaction, [record.jobId ?? []].flat())).values();
    if (job && !hasEnded(job)) return record;
    if (readsStdin(record))
      throw new UserError(
        `The import read standard input; pipe the same into "groundswell imports resume ${id}".`,
      );
    return assignJob(transaction, id, request);
  });
}

/** An import that is running is stopped first. */
export async function submitUndo(graph: Graph, workspace: string, id: string): Promise<ImportRecord> {
  const record = await requireImport(graph, id, workspace);
  const request = undoRequest(record);
  if (record.state === "open" && record.jobId) await cancelJob(graph, record.jobId);
  return graph.transaction(async (transaction) => {
    await lockWorkspace(transaction, workspace);
    await updateImport(transaction, id, { state: "undoing" });
    return assignJob(transaction, id, request);
  });
}

async function assignJob(transaction: Statements, id: string, request: JobRequest): Promise<ImportRecord> {
  await updateImport(transaction, id, { jobId: (await submitJob(transaction, request)).id });
  return requireImport(transaction, id);
}

/** A new import of paths or uploads. */
export function planImport(files: readonly (string | Upload)[], options: ReadOptions = {}): ImportPlan {
  const paths = files.flatMap((file) => (typeof file === "string" ? resolve(file) : []));
  const inputs = files.map((file): ImportInput => {
    if (typeof file !== "string") return { name: file.name, blobId: file.id, size: file.size };
    if (file === "-") return { name: "stdin", path: "-" };
    const path = resolve(file);
    return { name: findShortestName(path, paths), path };
  });
  return { id: randomBytes(6).toString("hex"), inputs, options, isSample: false };
}

/** Viewers see the name, so it tells only as much of the server's folders as sets it apart from the others. */
function findShortestName(path: string, paths: readonly string[]): string {
  const parts = path.split(sep);
  const endings = parts.map((_, count) => parts.slice(-count - 1).join(sep));
  return (
    endings.find((ending) => !paths.some((other) => other !== path && other.endsWith(sep + ending))) || path
  );
}

/** `pid` is the process that asked for the import. No other can read the standard input that "-" names. */
export type ImportJobInput =
  { action: "import"; plan: ImportPlan; pid: number } | { action: "undo"; importId: string };

/** The job that starts an import, or resumes it. */
export function importRequest(
  workspace: string,
  { id, inputs, options, isSample, fingerprints, replaces, keepsEarlier }: ImportPlan,
): JobRequest<ImportJobInput> {
  return {
    kind: "import",
    workspace,
    title: `Import ${describeImport({ inputs })}`,
    input: {
      action: "import",
      plan: { id, inputs, options, isSample, fingerprints, replaces, keepsEarlier },
      pid: process.pid,
    },
    blobIds: inputs.flatMap((input) => ("blobId" in input ? input.blobId : [])),
    needsThisMachine: inputs.some((input) => "path" in input),
  };
}

export function resumeRequest(record: ImportRecord): JobRequest<ImportJobInput> {
  if (record.state !== "open") {
    throw new UserError(
      `The import ${record.id} is ${record.state === "finished" ? "finished" : "undone"}, so there is nothing to resume.`,
    );
  }
  return importRequest(record.workspace, record);
}

function undoRequest(record: ImportRecord): JobRequest<ImportJobInput> {
  const { id, workspace, isSample, state } = record;
  if (isSample) throw new UserError("The sample needs no undoing: your first import replaces it.");
  if (state === "undone") throw new UserError(`The import ${id} is undone already.`);
  return {
    kind: "import",
    workspace,
    title: `Undo the import of ${describeImport(record)}`,
    input: { action: "undo", importId: id },
  };
}

export function describeImport({ inputs: [first, ...others] }: Pick<ImportPlan, "inputs">): string {
  return others.length === 0 ? first.name : `${first.name} and ${others.length} more`;
}

export function readsStdin({ inputs }: ImportPlan): boolean {
  return inputs.some(isPipe);
}
