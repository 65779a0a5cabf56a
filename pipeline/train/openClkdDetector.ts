import { useBackend } from "#ml/backends/useBackend.ts";
import type { ClkdModel } from "#ml/detectors/clkd/model.ts";
import type { Detector } from "#ml/detectors/detector.ts";
import type { ProgressListener } from "#schema/progress.ts";
import type { RunSettings } from "#schema/run.ts";
import { openReader } from "./embedding.ts";
import { shippedTeacher } from "./modelFolder.ts";

/** With no model, it has the shipped teacher. It loads TensorFlow.js. */
export async function openClkdDetector(
  settings: RunSettings,
  onProgress?: ProgressListener,
  chosen?: ClkdModel,
): Promise<Detector> {
  const model = chosen ?? (await shippedTeacher());
  const device = await useBackend(settings.backend);
  const { createClkdDetector } = await import("#ml/detectors/clkd/detector.ts");
  const readers = [];
  for (const { vectors } of model.networks) readers.push(await openReader(vectors, onProgress));
  return { ...createClkdDetector(model, readers, settings), device };
}
