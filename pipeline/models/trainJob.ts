// The `train` job, which makes a workspace's next model: by training one, or from one that was uploaded.

import { buffer } from "node:stream/consumers";
import { readBlob } from "#graph/blobs.ts";
import { readActiveVersion } from "#graph/models.ts";
import type { ClkdModel } from "#ml/detectors/clkd/model.ts";
import { modelFromBytes } from "#ml/detectors/clkd/modelFormat.ts";
import { isReserved } from "#ml/registry/labels.ts";
import type { RunningJob } from "#pipeline/jobs/runningJob.ts";
import { buildSnapshot } from "#pipeline/snapshot/build.ts";
import { trainClkd } from "#pipeline/train/training.ts";
import { describeDevice } from "#schema/backend.ts";
import type { Labels } from "#schema/message.ts";
import type { LabelSource, ModelRecord, TrainingRequest } from "#schema/model.ts";
import { DEFAULT_LABEL_SOURCES, LABEL_SOURCES } from "#schema/model.ts";
import { UserError } from "#schema/userError.ts";
import type { TrainingSet } from "./labels.ts";
import { gatherLabels, readInBatches } from "./labels.ts";
import { trainRefiner, transcribeMessages } from "./refinement.ts";
import type { Registered } from "./registration.ts";
import { registerModel, toLossCurves } from "./registration.ts";
import type { TrainInput } from "./requests.ts";
import { loadModel } from "./versions.ts";

export function trainJob(job: RunningJob<TrainInput>): Promise<Registered> {
  const { input } = job;
  return "blobId" in input ? addModel({ ...job, input }) : trainModel({ ...job, input });
}

/** A checkpoint holds the training set too, so a resumed job trains on the same messages however many have come since. */
interface Checkpoint {
  lesson: TrainingSet;
  startVersion: number | null;
  resume?: Uint8Array;
}

const SOURCE_DESCRIPTIONS: Record<LabelSource, string> = {
  corrections: "from corrections",
  imported: "imported",
  detector: "model-labelled by the default detector",
};

/** Trains a model on a workspace's labels. Nothing is stored or replaced before its last transaction. */
async function trainModel(job: RunningJob<TrainingRequest>): Promise<Registered> {
  const { graph, workspace, input, signal, report } = job;
  const { teacherVersion, settings, backend } = input;
  const {
    lesson: trainingSet,
    startVersion,
    resume,
  } = (await job.readCheckpoint<Checkpoint>()) ?? {
    lesson: await gatherLabels(graph, workspace, input, report),
    startVersion: input.continues ? await readActiveVersion(graph, workspace) : null,
  };
  const messages = await readInBatches(graph, workspace, trainingSet.ids);
  const snapshot = buildSnapshot(messages.filter(({ analysis }) => !isReserved(analysis.copyKey)));
  const labels: Labels = new Map(
    snapshot.ids.flatMap((id) =>
      trainingSet.labels.has(id) ? [[id, trainingSet.labels.get(id) ?? null]] : [],
    ),
  );
  checkEnoughEvents(labels, job);
  const labelCounts = countSources(labels, trainingSet);
  const load = async (version: number | null): Promise<ClkdModel | undefined> =>
    version === null ? undefined : loadModel(graph, workspace, version);
  const start = await load(startVersion);
  const teacher = await load(teacherVersion);
  const model = await trainClkd({
    ...{ snapshot, labels, settings, backend, signal, resume, start, teacher },
    sources: labelCounts.map(
      ({ source, count }) => `${count} labels in "${workspace}", ${SOURCE_DESCRIPTIONS[source]}`,
    ),
    onProgress: report,
    onDevice: (device) => job.recordDevice(describeDevice(device)),
    async onEpoch(epoch, checkpoint): Promise<void> {
      for (const { name, points } of toLossCurves([epoch], teacherVersion !== null))
        job.recordLoss(name, points[0].step, points[0].loss);
      await job.saveCheckpoint({
        lesson: trainingSet,
        startVersion,
        resume: checkpoint,
      } satisfies Checkpoint);
    },
  });
  const transcript = await transcribeMessages(job, messages);
  const refiner = trainRefiner(
    transcript,
    { ...trainingSet, labels },
    { teacher, start, seed: model.settings.seed },
  );
  const origin = start ? "maintained" : "trained";
  return registerModel(
    job,
    { ...model, refiner },
    { origin, startVersion, teacherVersion, labelCounts },
    { ...trainingSet, messages, transcript, backend },
  );
}

function checkEnoughEvents(labels: Labels, { workspace, input }: RunningJob<TrainingRequest>): void {
  const events = new Set(labels.values()).size;
  if (events >= 2) return;
  const where = `${input.period ? "The latest blocks of " : ""}"${workspace}"`;
  const remedy = input.labels.includes("detector")
    ? "add more messages"
    : "import labels, confirm some events, or take labels from the detector";
  throw new UserError(
    `${where} ${input.period ? "have" : "has"} ${events === 0 ? "no labelled messages" : "labels for one event only"}, and training needs two events: ${remedy}.`,
  );
}

function countSources(labels: Labels, { sourceOf }: TrainingSet): ModelRecord["labelCounts"] {
  const sources = [...labels.keys()].map((id) => sourceOf.get(id));
  return LABEL_SOURCES.map((source) => ({
    source,
    count: sources.filter((each) => each === source).length,
  })).filter(({ count }) => count > 0);
}

/** Takes in a model that was trained elsewhere. It must win the same comparison as one that was trained here. */
async function addModel(job: RunningJob<{ blobId: string }>): Promise<Registered> {
  const { graph, workspace, input, report } = job;
  const model = modelFromBytes(await buffer(readBlob(graph, input.blobId)));
  const trainingSet = await gatherLabels(graph, workspace, { labels: DEFAULT_LABEL_SOURCES }, report);
  const messages = await readInBatches(graph, workspace, trainingSet.ids);
  const lineage = { origin: "added" as const, startVersion: null, teacherVersion: null, labelCounts: [] };
  const transcript = await transcribeMessages(job, messages);
  return registerModel(job, model, lineage, { ...trainingSet, messages, transcript });
}
