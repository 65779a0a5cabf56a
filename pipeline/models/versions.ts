// A workspace numbers its CLKD models, and one of them is active. Until it has one of its own, that is the teacher
// that ships with Groundswell. This module loads a version, activates one, goes back to the one before, and deletes one.

import { buffer } from "node:stream/consumers";
import { readBlob } from "#graph/blobs.ts";
import type { Graph, Statements } from "#graph/connection/graph.ts";
import { readOpenJobs, submitJob } from "#graph/jobs/queue.ts";
import type { ModelRow } from "#graph/models.ts";
import {
  deleteModelRecord,
  readActivations,
  readActiveVersion,
  readModelRecords,
  writeActivations,
} from "#graph/models.ts";
import { readActiveRun, readRuns } from "#graph/runs/run.ts";
import { lockWorkspace } from "#graph/workspaces.ts";
import type { ClkdModel } from "#ml/detectors/clkd/model.ts";
import { modelFromBytes, modelToBytes } from "#ml/detectors/clkd/modelFormat.ts";
import { usesModel } from "#pipeline/detect/detectors.ts";
import { redetectRequest } from "#pipeline/runs/requests.ts";
import { shippedTeacher } from "#pipeline/train/modelFolder.ts";
import type { Job } from "#schema/job.ts";
import { describeModel, SHIPPED_VERSION } from "#schema/model.ts";
import type { RunSettings } from "#schema/run.ts";
import { UserError } from "#schema/userError.ts";

/** Null for the shipped teacher, which no workspace stores. It throws if there is no such version. */
export async function findModel(
  graph: Statements,
  workspace: string,
  version: number,
): Promise<ModelRow | null> {
  if (version === SHIPPED_VERSION) return null;
  const [row] = await readModelRecords(graph, workspace, version);
  if (row === undefined) throw new UserError(`"${workspace}" has no model ${version}.`);
  return row;
}

/** Under a live stream, detection asks for the same model every second. */
let last: { blobId: string; model: ClkdModel } | undefined;

export async function loadModel(graph: Statements, workspace: string, version: number): Promise<ClkdModel> {
  const row = await findModel(graph, workspace, version);
  if (row === null) return shippedTeacher();
  const { blobId } = row;
  if (last?.blobId !== blobId)
    last = { blobId, model: modelFromBytes(await buffer(readBlob(graph, blobId))) };
  return last.model;
}

/** A model as one file. It is loaded first, so that a damaged one is never handed out. */
export async function readModelBytes(
  graph: Statements,
  workspace: string,
  version: number,
): Promise<Uint8Array> {
  return modelToBytes(await loadModel(graph, workspace, version));
}

/** Pins the active model in a new run's settings, so that the run keeps it whatever becomes active later. */
export async function withActiveModel(
  graph: Statements,
  workspace: string,
  { modelVersion: _, ...settings }: RunSettings,
): Promise<RunSettings> {
  return usesModel(settings)
    ? { ...settings, modelVersion: await readActiveVersion(graph, workspace) }
    : settings;
}

export interface Activation {
  version: number;
  /** Detects the events anew with that model. Null if the workspace's detector uses none. */
  job: Job | null;
}

/** Call it last in its transaction, since it may submit a job. */
export async function activateModel(
  transaction: Statements,
  workspace: string,
  version: number,
): Promise<Activation> {
  await lockWorkspace(transaction, workspace);
  await findModel(transaction, workspace, version);
  const versions = await readActivations(transaction, workspace);
  const isActive = version === (versions.at(-1) ?? SHIPPED_VERSION);
  return switchTo(transaction, workspace, isActive ? versions : [...versions, version]);
}

/** Goes back to the model that was active before this one. Each call goes one further. */
export function rollBackModel(graph: Graph, workspace: string): Promise<Activation> {
  return graph.transaction(async (transaction) => {
    await lockWorkspace(transaction, workspace);
    const versions = await readActivations(transaction, workspace);
    if (versions.length === 0) throw new UserError(`"${workspace}" has no earlier model to go back to.`);
    return switchTo(transaction, workspace, versions.slice(0, -1));
  });
}

/** Deletes a model that nothing uses. A rollback passes over it from then on. */
export function deleteModel(graph: Graph, workspace: string, version: number): Promise<void> {
  return graph.transaction(async (transaction) => {
    await lockWorkspace(transaction, workspace);
    const row = await findModel(transaction, workspace, version);
    if (row === null) throw new UserError("The shipped teacher cannot be deleted.");
    if (row.isActive) throw new UserError(`Model ${version} is the active one; activate another first.`);
    if ((await readRuns(transaction, workspace)).some(({ settings }) => settings.modelVersion === version))
      throw new UserError(`A run was made with model ${version}; delete that run first, on the Models page.`);
    const others = (await readActivations(transaction, workspace)).filter((each) => each !== version);
    const withoutRepeats = others.filter((each, index) => each !== (others[index - 1] ?? SHIPPED_VERSION));
    await writeActivations(transaction, workspace, withoutRepeats);
    await deleteModelRecord(transaction, workspace, row);
  });
}

async function switchTo(transaction: Statements, workspace: string, versions: number[]): Promise<Activation> {
  await writeActivations(transaction, workspace, versions);
  const version = versions.at(-1) ?? SHIPPED_VERSION;
  const run = await readActiveRun(transaction, workspace);
  // A re-detection that is under way may have begun with the former model.
  const isStale =
    (run && usesModel(run.settings) && run.settings.modelVersion !== version) ||
    (await readOpenJobs(transaction, workspace, ["redetect"])).length > 0;
  const title = `Update the events for ${describeModel(version)}`;
  const request = { ...redetectRequest(workspace, {}, { onlyIfChanged: true }), title };
  return { version, job: isStale ? await submitJob(transaction, request) : null };
}
