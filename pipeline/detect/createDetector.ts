import type { Detector } from "#ml/detectors/detector.ts";
import { createGraphDetector } from "#ml/detectors/graph/createGraphDetector.ts";
import type { RunSettings } from "#schema/run.ts";
import { UserError } from "#schema/userError.ts";

export async function createDetector(
  settings: RunSettings,
  _onProgress?: (line: string) => void,
): Promise<Detector> {
  if (settings.detector !== "graph") {
    throw new UserError(`There is no detector named "${settings.detector}"; the choices are: graph.`);
  }
  return createGraphDetector();
}
