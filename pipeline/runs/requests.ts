// Asks for the jobs that work on a workspace's runs: to detect in new messages, to detect anew, to switch runs and to
// evaluate.

import type { Statements } from "#graph/connection/graph.ts";
import { readOpenJobs, submitJob } from "#graph/jobs/queue.ts";
import { readWorkspacesWithAbandonedCascades } from "#graph/messages/cascades.ts";
import type { Run } from "#graph/runs/run.ts";
import type { Job, JobRequest } from "#schema/job.ts";
import type { SettingsChange } from "#schema/settings.ts";
import { describeSettings } from "#schema/settings.ts";

/** Has a worker take the active run through all that is imported by now. Any number of requests may share a job. */
export function requestDetection(statements: Statements, workspace: string): Promise<Job> {
  return submitJob(statements, {
    kind: "detect",
    workspace,
    input: null,
    title: "Detect events in new messages",
  });
}

export async function hasQueuedDetection(statements: Statements, workspace: string): Promise<boolean> {
  return (await readOpenJobs(statements, workspace, ["detect"])).some(({ status }) => status === "queued");
}

export type DetectInput = { importJobId: string } | null;

/** Has a worker detect what an import job stores, while it goes on. The messages must be in order of time. */
export function requestFollowing(
  statements: Statements,
  workspace: string,
  importJobId: string,
): Promise<Job> {
  const input: DetectInput = { importJobId };
  return submitJob(statements, {
    kind: "detect",
    workspace,
    input,
    title: "Detect events during the import",
  });
}

/** Queues a detection wherever a process has died in the middle of a cascade, since a detection first finishes that. */
export async function recoverCascades(statements: Statements): Promise<void> {
  for (const workspace of await readWorkspacesWithAbandonedCascades(statements))
    await requestDetection(statements, workspace);
}

export interface RedetectInput {
  /** Applied to the settings in force when the job begins, so that changes which wait in line add up. */
  change: SettingsChange;
  /** Do nothing if that leaves the settings as they are, and go back to a kept run that has them. */
  onlyIfChanged?: boolean;
  /** A kept run to bring up to date and switch to, in place of a new one. */
  runId?: string;
  /** Keep the new run, without switching to it. */
  isTrial?: boolean;
}

export function redetectRequest(
  workspace: string,
  change: SettingsChange = {},
  { onlyIfChanged, isTrial }: Pick<RedetectInput, "onlyIfChanged" | "isTrial"> = {},
): JobRequest<RedetectInput> {
  const asked = [change.detector, change.granularity].filter(Boolean).join(", ");
  const title = `${isTrial ? "Try a detection" : "Detect all events again"}${asked && ` (${asked})`}`;
  return { kind: "redetect", workspace, title, input: { change, onlyIfChanged, isTrial } };
}

/** Switching is a job, because the run must first take in the messages, deletions and corrections that it missed. */
export function switchRunRequest({ id, workspace, settings }: Run): JobRequest<RedetectInput> {
  const title = `Switch to ${describeSettings(settings)}`;
  return { kind: "redetect", workspace, title, input: { change: {}, runId: id } };
}

export interface EvaluateInput {
  /** Null scores the events that the workspace shows. */
  trial: SettingsChange | null;
}

/** If any setting is given, the job is a trial: it detects with those settings, scores the events and keeps none. */
export function evaluateRequest(workspace: string, change: SettingsChange): JobRequest<EvaluateInput> {
  const trial = Object.values(change).some((value) => value !== undefined) ? change : null;
  const title = trial ? `Score a trial of ${trial.detector ?? "other settings"}` : "Score the events";
  return { kind: "evaluate", workspace, title, input: { trial } };
}
