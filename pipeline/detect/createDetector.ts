import type { Statements } from "#graph/connection/graph.ts";
import type { Run } from "#graph/runs/run.ts";
import type { ClkdModel } from "#ml/detectors/clkd/model.ts";
import type { Detector } from "#ml/detectors/detector.ts";
import type { ProgressListener } from "#schema/progress.ts";
import type { RunSettings } from "#schema/run.ts";
import { checkDetector } from "./detectors.ts";

/** Opens the detector that the settings name. One that takes a model and is given none uses the shipped teacher. */
export async function createDetector(
  settings: RunSettings,
  onProgress?: ProgressListener,
  model?: ClkdModel,
): Promise<Detector> {
  return checkDetector(settings).open(settings, onProgress, model);
}

/** A stored run's detector, with the model that the run was begun with. */
export async function createRunDetector(
  graph: Statements,
  { workspace, settings }: Pick<Run, "workspace" | "settings">,
  onProgress?: ProgressListener,
): Promise<Detector> {
  const { modelVersion } = settings;
  if (modelVersion === undefined) return createDetector(settings, onProgress);
  const { loadModel } = await import("#pipeline/models/versions.ts");
  return createDetector(settings, onProgress, await loadModel(graph, workspace, modelVersion));
}
