import { createRequire } from "node:module";
import { dirname } from "node:path";

const require = createRequire(import.meta.url);

/**
 * Loads @tensorflow/tfjs-node-gpu, which makes itself the current back end.
 * @returns {typeof import("@tensorflow/tfjs-core")}
 */
export function loadAddon() {
  // Its start-up notes go straight to stderr, and by default it takes all of a card's memory from other workers.
  process.env.TF_CPP_MIN_LOG_LEVEL ??= "2";
  process.env.TF_ENABLE_ONEDNN_OPTS ??= "0";
  process.env.TF_FORCE_GPU_ALLOW_GROWTH ??= "true";
  // Since Ampere, cards multiply in TensorFloat-32 unless told not to. Its ten bits would part them from the other back ends.
  process.env.NVIDIA_TF32_OVERRIDE ??= "0";
  // The set-up links the addon from the folder that also holds libdevice and ptxas.
  const prefix = dirname(require.resolve("@tensorflow/tfjs-node-gpu/lib/napi-v8/tfjs_binding.node"));
  process.env.XLA_FLAGS ??= `--xla_gpu_cuda_data_dir="${prefix}"`;
  // It calls these two, which Node 22 deprecates and Node 24 lacks.
  Object.assign(require("node:util"), {
    isArray: Array.isArray,
    isNullOrUndefined: (/** @type {unknown} */ value) => value === null || value === undefined,
  });
  return require("@tensorflow/tfjs-node-gpu");
}
