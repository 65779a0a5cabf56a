import { register } from "tsx/esm/api";
import { loadAddon } from "./loadAddon.js";

const tf = loadAddon();
register({ tsconfig: false });
// A card can be listed, and multiply matrices, while a CUDA library that other kernels need is missing.
const { takeTrialSteps } = await import("../detectors/clkd/training/trial.ts");
await takeTrialSteps();
const isGpu = Reflect.get(tf.backend(), "isUsingGpuDevice");
process.stdout.write(`${JSON.stringify({ isGpu })}\n`, () => process.exit());
