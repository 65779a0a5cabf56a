// Stores a new model, and makes it the active one if it scores better than that on messages which neither has trained
// on.

import { writeBlob } from "#graph/blobs.ts";
import { readActiveVersion, writeModelRecord, writeProjection } from "#graph/models.ts";
import { readActiveRun } from "#graph/runs/run.ts";
import { scorable, scoreFairly } from "#ml/detectors/clkd/clustering.ts";
import type { ClkdModel, EpochReport } from "#ml/detectors/clkd/model.ts";
import { modelToBytes } from "#ml/detectors/clkd/modelFormat.ts";
import type { Transcript } from "#ml/detectors/graph/refiner/training.ts";
import type { SourcedLabels } from "#ml/registry/labels.ts";
import { unseenLabels } from "#ml/registry/labels.ts";
import { project } from "#ml/registry/projection.ts";
import type { RunningJob } from "#pipeline/jobs/runningJob.ts";
import { buildSnapshot } from "#pipeline/snapshot/build.ts";
import { embed } from "#pipeline/train/embedding.ts";
import type { AnalysedMessage } from "#schema/analysis.ts";
import type { BackendChoice } from "#schema/backend.ts";
import type { LossCurve } from "#schema/job.ts";
import type { Comparison, ModelRecord, Projection, Refinement } from "#schema/model.ts";
import { beatsDefault, describeModel, describeRefinement } from "#schema/model.ts";
import { testRefiner } from "./refinement.ts";
import { activateModel, loadModel } from "./versions.ts";

export interface Registered {
  summary: string;
  modelVersion: number;
  isActive: boolean;
}

type Lineage = Pick<ModelRecord, "origin" | "startVersion" | "teacherVersion" | "labelCounts">;

/** Stores a model as the next version, and makes it the active one only if it beats that. */
export async function registerModel(
  job: RunningJob,
  model: ClkdModel,
  lineage: Lineage,
  exam: TestSet,
): Promise<Registered> {
  const { graph, workspace } = job;
  const { comparison, refinement, points } = await compareWithActive(job, model, exam);
  const { settings, data, scores: validation, history } = model;
  const record = {
    ...lineage,
    settings: { ...settings },
    data,
    validation,
    curves: toLossCurves(history, data.method !== "alone"),
    comparison,
    refinement,
  };
  const blob = await writeBlob(graph, [modelToBytes(model)]);
  return job.finish(async (transaction) => {
    const version = await writeModelRecord(transaction, workspace, record, blob.id);
    await writeProjection(transaction, workspace, { version, points });
    const detector = (await readActiveRun(transaction, workspace))?.settings.detector;
    const { isActive, reason } = judge(record, await readActiveVersion(transaction, workspace), detector);
    if (isActive) await activateModel(transaction, workspace, version);
    const aside = refinement ? ` With it, ${describeRefinement(refinement)}.` : "";
    const summary = `Model ${version} is ${isActive ? "now active" : "stored, but not active"}: ${reason}.${aside}`;
    return { summary, modelVersion: version, isActive };
  });
}

/**
 * A model has two parts, and is judged by the one that the workspace's detector uses. Where that uses neither, a win by
 * either will do.
 */
function judge(
  { comparison, refinement }: Pick<ModelRecord, "comparison" | "refinement">,
  activeVersion: number,
  detector: string | undefined,
): { isActive: boolean; reason: string } {
  const active = describeModel(activeVersion);
  if (comparison === null) {
    return {
      isActive: false,
      reason: `too few labelled messages are new to both it and ${active} to compare them`,
    };
  }
  const { rivalVersion, scores, rivalScores, messages, isModelLabelled } = comparison;
  if (rivalVersion !== activeVersion) {
    return { isActive: false, reason: `${active} became active while it was being compared with another` };
  }
  if (detector === "refined") {
    if (!refinement)
      return { isActive: false, reason: "too few corrections or imported labels were held out to test it" };
    const isActive = refinement.ami > refinement.rivalAmi;
    return { isActive, reason: `it refines the events ${isActive ? "better" : "no better"} than ${active}` };
  }
  if (detector !== "clkd" && refinement && beatsDefault(refinement) && refinement.ami >= refinement.rivalAmi)
    return { isActive: true, reason: "it improves on the default detector" };
  const judged = `${messages.toLocaleString("en")} ${isModelLabelled ? "model-labelled" : "labelled"} messages`;
  return {
    isActive: scores.ami > rivalScores.ami,
    reason: `its separation is ${scores.ami.toFixed(3)}, against ${rivalScores.ami.toFixed(3)} for ${active}, on ${judged} that neither trained on`,
  };
}

interface TestSet extends SourcedLabels {
  messages: AnalysedMessage[];
  transcript: Transcript;
  backend?: BackendChoice;
}

/** Compares a model with the active one on labelled messages that neither trained on, and draws its embedding. */
async function compareWithActive(
  { graph, workspace, report }: RunningJob,
  model: ClkdModel,
  { messages, labels, sourceOf, transcript, backend }: TestSet,
): Promise<{ comparison: Comparison | null; refinement: Refinement | null; points: Projection["points"] }> {
  if (messages.length === 0) return { comparison: null, refinement: null, points: [] };
  report({ activity: "Comparing it with the active model" });
  const snapshot = buildSnapshot(messages);
  const embedding = await embed(model, snapshot, { backend });
  const points = project(embedding, snapshot);
  const rivalVersion = await readActiveVersion(graph, workspace);
  const rival = await loadModel(graph, workspace, rivalVersion);
  const unseen = unseenLabels(snapshot, labels, [model, rival]);
  // The detector's labels are a model's guesses, so they judge only where people's labels are too few.
  const fromPeople = new Map([...unseen].filter(([id]) => sourceOf.get(id) !== "detector"));
  const judging = scorable(fromPeople) ? fromPeople : unseen;
  const counts = scorable(judging);
  const comparison = counts && {
    ...counts,
    rivalVersion,
    isModelLabelled: judging !== fromPeople,
    scores: scoreFairly(embedding, snapshot.ids, judging),
    rivalScores: scoreFairly(await embed(rival, snapshot, { backend }), snapshot.ids, judging),
  };
  return { comparison, refinement: testRefiner(transcript, fromPeople, model, rival), points };
}

const FIELDS = {
  total: "loss",
  triplet: "tripletLoss",
  feature: "featureLoss",
  relation: "relationLoss",
  validation: "validationAmi",
} as const;

/** Without a teacher or a peer, the triplet loss is the total and the others play no part. */
export function toLossCurves(history: readonly EpochReport[], distils: boolean): LossCurve[] {
  return Object.entries(FIELDS)
    .filter(([name]) => distils || name === "total" || name === "validation")
    .map(([name, field]) => ({
      name,
      points: history.flatMap(({ epoch, [field]: loss }) => (loss === null ? [] : { step: epoch, loss })),
    }))
    .filter(({ points }) => points.length > 0);
}
