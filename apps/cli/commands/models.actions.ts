// What the `model` commands do.

import type { Graph } from "#graph/connection/graph.ts";
import { readActiveVersion, readModelRecords } from "#graph/models.ts";
import { lockWorkspace } from "#graph/workspaces.ts";
import { awaitJob, runJobHere, runQueuedJobs } from "#pipeline/jobs/foreground.ts";
import type { Inspected } from "#pipeline/models/inspectJob.ts";
import { scheduleMaintenance } from "#pipeline/models/maintenance.ts";
import { inspectRequest, trainRequest, uploadModel } from "#pipeline/models/requests.ts";
import type { Activation } from "#pipeline/models/versions.ts";
import { activateModel, loadModel, rollBackModel } from "#pipeline/models/versions.ts";
import { readModel, writeModel } from "#pipeline/train/modelFolder.ts";
import type { BackendChoice } from "#schema/backend.ts";
import type { JobRequest } from "#schema/job.ts";
import type { LabelSource, ModelRecord, TrainingRequest } from "#schema/model.ts";
import { describeModel, describeRefinement } from "#schema/model.ts";
import { catchUpEvents, runHere } from "../localJobs.ts";
import type { WorkspaceOptions } from "../options.ts";
import { withGraph } from "../store.ts";
import { formatTransfer, showProgress, tell } from "../terminal.ts";

type Options<Own> = WorkspaceOptions & Own;
type Teaching = { labels: LabelSource[]; teacher: number };
type TrainOptions = Teaching &
  TrainingRequest["settings"] & { alone?: boolean; continue?: boolean; backend?: BackendChoice };

export function printModels({ workspace, json }: Options<{ json?: boolean }>): Promise<void> {
  return inWorkspace(workspace, async (graph) => {
    for (const { blobId: _, ...model } of await readModelRecords(graph, workspace)) {
      console.log(json ? JSON.stringify(model) : formatModel(model));
    }
    await tellActive(graph, workspace);
  });
}

export function train(options: Options<TrainOptions>): Promise<void> {
  const { workspace, labels, teacher, alone, continue: continues, backend, ...settings } = options;
  const request = trainRequest(workspace, {
    labels,
    teacherVersion: alone ? null : teacher,
    continues,
    settings,
    backend,
  });
  return inWorkspace(workspace, (graph, signal) => register(graph, request, signal));
}

export async function add(directory: string, { workspace }: WorkspaceOptions): Promise<void> {
  const model = await readModel(directory);
  await inWorkspace(workspace, async (graph, signal) =>
    register(graph, await uploadModel(graph, workspace, model), signal),
  );
}

export function exportModel(
  asked: number | undefined,
  { workspace, out }: Options<{ out: string }>,
): Promise<void> {
  return inWorkspace(workspace, async (graph) => {
    const version = asked ?? (await readActiveVersion(graph, workspace));
    await writeModel(out, await loadModel(graph, workspace, version));
    tell(`Wrote ${describeModel(version)} to ${out}.`);
  });
}

export function activate(version: number, { workspace }: WorkspaceOptions): Promise<void> {
  return switchBy(workspace, (graph) =>
    graph.transaction((transaction) => activateModel(transaction, workspace, version)),
  );
}

export function rollBack({ workspace }: WorkspaceOptions): Promise<void> {
  return switchBy(workspace, (graph) => rollBackModel(graph, workspace));
}

export function schedule({
  workspace,
  every,
  labels,
}: Options<{ every: number; labels: LabelSource[] }>): Promise<void> {
  return inWorkspace(workspace, async (graph, signal) => {
    const job = await scheduleMaintenance(graph, workspace, { everyBlocks: every, labels });
    const often = every === 1 ? "every day" : `every ${every} days`;
    tell(
      every === 0
        ? `"${workspace}" does not train by itself.`
        : `"${workspace}" trains ${often} of its stream.`,
    );
    if (job === null) return;
    await runQueuedJobs(graph, workspace, {
      signal,
      onProgress: showProgress,
      kinds: ["train", "redetect", "detect"],
    });
    tell((await awaitJob<{ summary: string }>(graph, job.id, { signal })).summary);
  });
}

export function transfer({
  workspace,
  teacher,
  labels,
  json,
}: Options<Teaching & { json?: boolean }>): Promise<void> {
  return inWorkspace(workspace, async (graph, signal) => {
    const request = inspectRequest(workspace, { task: "transfer", version: teacher, labels });
    const { summary, transfer = [] } = await runJobHere<Inspected>(graph, request, {
      signal,
      onProgress: showProgress,
    });
    console.log(json ? JSON.stringify(transfer) : formatTransfer(transfer));
    tell(summary);
  });
}

function inWorkspace(
  workspace: string,
  work: (graph: Graph, signal: AbortSignal) => Promise<void>,
): Promise<void> {
  return withGraph(async (graph, signal) => {
    await lockWorkspace(graph, workspace);
    await work(graph, signal);
  });
}

async function register(graph: Graph, request: JobRequest, signal: AbortSignal): Promise<void> {
  tell(await runHere(graph, request, signal));
  await catchUpEvents(graph, request.workspace, signal);
}

function switchBy(workspace: string, change: (graph: Graph) => Promise<Activation>): Promise<void> {
  return inWorkspace(workspace, async (graph, signal) => {
    const { job } = await change(graph);
    await tellActive(graph, workspace);
    if (job) await catchUpEvents(graph, workspace, signal);
  });
}

async function tellActive(graph: Graph, workspace: string): Promise<void> {
  tell(`The active model of "${workspace}" is ${describeModel(await readActiveVersion(graph, workspace))}.`);
}

/** One line, which starts with a star for the active model. */
function formatModel(model: ModelRecord & { isActive: boolean }): string {
  const { version, createdAt, origin, data, labelCounts, comparison, refinement, isActive } = model;
  const sources = labelCounts.map(
    ({ source, count }) => `${count} ${source === "detector" ? "model-labelled" : source}`,
  );
  const taught = `${data.labelled} labels in ${data.events} events${sources.length > 0 ? ` (${sources.join(", ")})` : ""}`;
  const compared = comparison
    ? `separation ${comparison.scores.ami.toFixed(3)}, against ${comparison.rivalScores.ami.toFixed(3)} for ${describeModel(comparison.rivalVersion)}`
    : "not compared";
  const when = `${new Date(createdAt).toISOString().slice(0, 16)}Z`;
  const refined = refinement ? [describeRefinement(refinement)] : [];
  return [`${isActive ? "*" : " "} ${version}`, when, origin.padEnd(10), taught, ...refined, compared].join(
    "  ",
  );
}
