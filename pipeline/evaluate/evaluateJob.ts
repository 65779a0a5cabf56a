// The `evaluate` job, which scores a workspace's events, or those of a trial with other settings.

import { readDetectedGrouping } from "#graph/corrections/detectedGrouping.ts";
import { readImportedLabels } from "#graph/messages/training.ts";
import { readMemberships } from "#graph/queries/eventMessages.ts";
import { ensureActiveRun } from "#graph/runs/lifecycle.ts";
import type { Run } from "#graph/runs/run.ts";
import { toPresentScope } from "#graph/runs/run.ts";
import { readLastSeq } from "#graph/workspaces.ts";
import type { RunState } from "#ml/step.ts";
import { step } from "#ml/step.ts";
import { countSeen } from "#ml/ticks.ts";
import { readAhead } from "#pipeline/detect/advanceRun.ts";
import { createRunDetector } from "#pipeline/detect/createDetector.ts";
import { detectInWorkspace } from "#pipeline/detect/detectJob.ts";
import { changeSettings, usesModel } from "#pipeline/detect/detectors.ts";
import { summariseDetection } from "#pipeline/detect/inMemory.ts";
import type { RunningJob } from "#pipeline/jobs/runningJob.ts";
import { withActiveModel } from "#pipeline/models/versions.ts";
import type { EvaluateInput } from "#pipeline/runs/requests.ts";
import { readUnseenLabels } from "#pipeline/runs/scores.ts";
import { exportSnapshots } from "#pipeline/snapshot/pages.ts";
import { describeDevice } from "#schema/backend.ts";
import type { Changes } from "#schema/changes.ts";
import type { RunSettings } from "#schema/run.ts";
import { describeSettings } from "#schema/settings.ts";
import type { Evaluation } from "./evaluation.ts";
import { buildEvaluation, checkLabels, checkUnseen } from "./evaluation.ts";

export interface EvaluateResult {
  summary: string;
  evaluation: Evaluation;
}

type Assignments = Map<string, string | null>;

const BATCH_MESSAGES = 5000;

/** Scores a workspace's events, or a trial's, against the labels that were imported with its messages. */
export async function evaluateJob(job: RunningJob<EvaluateInput>): Promise<EvaluateResult> {
  const { graph, workspace, input } = job;
  const throughSeq = await readLastSeq(graph, workspace);
  const labels = await readImportedLabels(graph, workspace);
  const selection = { throughSeq, limit: labels.size };
  checkLabels(labels, [`the workspace "${workspace}"`]);
  if (input.trial === null)
    await detectInWorkspace(graph, workspace, { onProgress: job.report, onDevice: job.recordDevice });
  const run = await ensureActiveRun(graph, workspace);
  const settings = input.trial
    ? await withActiveModel(graph, workspace, changeSettings(run.settings, input.trial))
    : run.settings;
  const unseen = usesModel(settings)
    ? await readUnseenLabels(graph, workspace, [settings], selection)
    : labels;
  checkUnseen(unseen);
  const ids = [...labels.keys()];
  const eventOf = await (input.trial ? runTrial(job, settings, ids) : readShown(job, run, ids));
  const evaluation = buildEvaluation(unseen, eventOf, labels.size - unseen.size);
  const caveat = evaluation.trainedOn > 0 ? " that the model did not train on" : "";
  const scored = `${evaluation.messages.toLocaleString("en")} labelled messages${caveat}`;
  const summary = `AMI ${evaluation.ami.toFixed(3)} on ${scored}, for ${describeSettings(settings)}.`;
  if (input.trial || run.correctionIds.length === 0) return { summary, evaluation };
  // A trial has no corrections, so the score with them would flatter the active detector beside one.
  const alone = buildEvaluation(
    unseen,
    await readInBatches(job, ids, (batch) => readDetectedGrouping(graph, run, batch)),
  );
  return {
    summary: `${summary} That is with the corrections; the detector alone has ${alone.ami.toFixed(3)}.`,
    evaluation,
  };
}

function readShown(job: RunningJob, run: Run, ids: string[]): Promise<Assignments> {
  return readInBatches(job, ids, async (batch) => {
    const memberships = await readMemberships(job.graph, toPresentScope(run), batch, { substory: false });
    return new Map(batch.map((id) => [id, memberships.get(id)?.eventId ?? null]));
  });
}

async function readInBatches(
  { report }: RunningJob,
  ids: string[],
  read: (batch: string[]) => Promise<Assignments>,
): Promise<Assignments> {
  const eventOf: Assignments = new Map();
  for (let first = 0; first < ids.length; first += BATCH_MESSAGES) {
    report({ activity: "Reading the events", done: first, total: ids.length, unit: "messages" });
    for (const [id, eventId] of await read(ids.slice(first, first + BATCH_MESSAGES)))
      eventOf.set(id, eventId);
  }
  return eventOf;
}

async function runTrial(job: RunningJob, settings: RunSettings, ids: string[]): Promise<Assignments> {
  const { graph, workspace, report } = job;
  const detector = await createRunDetector(graph, { workspace, settings }, report);
  const throughSeq = await readLastSeq(graph, workspace);
  const history: Pick<Changes, "events" | "memberships"> = { events: [], memberships: [] };
  let state: RunState | null = null;
  for await (const snapshot of exportSnapshots(graph, workspace, { afterSeq: 0, throughSeq }, detector)) {
    await readAhead(detector, snapshot, report);
    const stepped = await step(detector, state, snapshot);
    state = stepped.state;
    if (detector.device) job.recordDevice(describeDevice(detector.device));
    history.events = history.events.concat(stepped.changes.events);
    history.memberships = history.memberships.concat(stepped.changes.memberships);
    report({
      activity: "Detecting events",
      done: countSeen(state.tracker.position),
      total: throughSeq,
      unit: "messages",
    });
  }
  const { eventOf } = summariseDetection(ids, history);
  return new Map(ids.map((id) => [id, eventOf.get(id) ?? null]));
}
