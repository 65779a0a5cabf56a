// Evaluates on labelled files, with no database: either a detector, which is run here, or an output that was written
// earlier.

import { createReadStream } from "node:fs";
import { quote, Refusal, Rejection } from "#ingest/errors.ts";
import { parseAssignment } from "#ingest/formats/native.ts";
import { toUtf8 } from "#ingest/readers/bytes.ts";
import { readJsonLines } from "#ingest/readers/json/records.ts";
import type { ClkdModel } from "#ml/detectors/clkd/model.ts";
import { unseenLabels } from "#ml/registry/labels.ts";
import { usesModel } from "#pipeline/detect/detectors.ts";
import { groupInMemory } from "#pipeline/detect/inMemory.ts";
import { readAnalysed } from "#pipeline/files/analysedFiles.ts";
import { checkFiles } from "#pipeline/files/checks.ts";
import { readDistinct } from "#pipeline/files/fileImport.ts";
import type { ImportReport } from "#pipeline/files/report.ts";
import { emptyReport } from "#pipeline/files/report.ts";
import { shippedTeacher } from "#pipeline/train/modelFolder.ts";
import type { Labels } from "#schema/message.ts";
import type { ProgressListener } from "#schema/progress.ts";
import type { ReadOptions } from "#schema/readOptions.ts";
import type { RunSettings } from "#schema/run.ts";
import { UserError } from "#schema/userError.ts";
import type { Evaluation } from "./evaluation.ts";
import { buildEvaluation, checkLabels, checkUnseen } from "./evaluation.ts";

export interface EvaluateOptions {
  /** Without it, a detector that needs one has the shipped teacher. */
  model?: ClkdModel;
  reading?: ReadOptions;
  report?: ImportReport;
  onProgress?: ProgressListener;
}

/** Detects events in all the files' messages, and scores them on the labelled ones that its model did not train on. */
export async function evaluateDetector(
  paths: readonly string[],
  settings: RunSettings,
  { model: chosen, reading, report, onProgress }: EvaluateOptions = {},
): Promise<Evaluation> {
  const { messages, labels } = await readAnalysed(paths, report, reading);
  checkLabels(labels, paths);
  const model = chosen ?? (usesModel(settings) ? await shippedTeacher() : undefined);
  const ids = messages.map(({ message }) => message.id);
  const copyKeys = messages.map(({ analysis }) => analysis.copyKey);
  const unseen = unseenLabels({ ids, copyKeys }, labels, model ? [model] : []);
  checkUnseen(unseen);
  const { eventOf } = await groupInMemory(messages, settings, onProgress, model);
  return buildEvaluation(unseen, eventOf, labels.size - unseen.size);
}

/** Scores what `groundswell detect`, or another tool, wrote to `eventsPath` against the files' labels. */
export async function evaluateOutput(
  paths: readonly string[],
  eventsPath: string,
  report: ImportReport = emptyReport(),
  options?: ReadOptions,
): Promise<Evaluation> {
  await checkFiles([...paths, eventsPath]);
  const found = await readAssignments(eventsPath);
  const labels: Labels = new Map();
  const eventOf = new Map<string, string | null>();
  for (const { message, label } of await readDistinct(paths, report, options)) {
    if (label !== undefined) labels.set(message.id, label);
    eventOf.set(message.id, found.get(message.id) ?? null);
  }
  checkLabels(labels, paths);
  // Scoring only the overlap would reward an output that leaves out its hard messages.
  checkNone(
    [...labels.keys()].filter((id) => !found.has(id)),
    `${eventsPath} has no line for some labelled messages`,
  );
  checkNone(
    [...found.keys()].filter((id) => !eventOf.has(id)),
    `${eventsPath} has ids that are not in the labelled files`,
  );
  return buildEvaluation(labels, eventOf);
}

function checkNone(ids: string[], fault: string): void {
  if (ids.length === 0) return;
  const others = ids.length > 1 ? ` and ${ids.length - 1} more` : "";
  throw new UserError(`The file ${fault} (${quote(ids[0])}${others}): name the files that it was made from.`);
}

/** Each message's event. Any bad line is an error, since passing over it would change the scores. */
async function readAssignments(path: string): Promise<Map<string, string | null>> {
  const eventOf = new Map<string, string | null>();
  let line = 0;
  try {
    for await (const records of readJsonLines(toUtf8(createReadStream(path)))) {
      for (const record of records) {
        line = record.line;
        if ("value" in record) addAssignment(eventOf, record.value);
        else if (record.outcome === "rejected") throw new Rejection(record.reason);
      }
    }
  } catch (error) {
    if (error instanceof Refusal) throw error.naming(`The file ${path}`);
    if (!(error instanceof Rejection)) throw error;
    throw new UserError(
      `The file ${path} is not a list of {"id", "event"} lines (line ${line}: ${error.message}).`,
    );
  }
  return eventOf;
}

function addAssignment(eventOf: Map<string, string | null>, value: unknown): void {
  const { id, event } = parseAssignment(value);
  if (eventOf.has(id) && eventOf.get(id) !== event)
    throw new Rejection(`${quote(id)} is already in another event`);
  eventOf.set(id, event);
}
