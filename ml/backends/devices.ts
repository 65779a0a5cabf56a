// Finds out which devices the back ends can reach, and chooses one. Nothing here loads TensorFlow.js or a driver into
// this process.

import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import type { BackendChoice, Device } from "#schema/backend.ts";
import { CPU } from "#schema/backend.ts";
import { once } from "#schema/helpers.ts";
import { needPackages } from "#schema/packages.ts";
import { UserError } from "#schema/userError.ts";

/**
 * The device that a choice stands for. `auto` takes a real GPU, through CUDA or else WebGPU, and
 * never a processor that imitates one, which is slower than `wasm`. A back end that is named is not replaced.
 */
export async function chooseDevice(choice: BackendChoice = "auto"): Promise<Device> {
  if (choice === "wasm") return CPU;
  if (choice === "auto") return (await findGpu()) ?? CPU;
  const { device, fault } = await (choice === "webgpu" ? findWebgpu() : findTensorflow());
  if (!device) throw new UserError(`The ${choice} back end is not available: ${fault}.`);
  return device;
}

async function findGpu(): Promise<Device | undefined> {
  // Loading libtensorflow takes seconds, which a machine with no card for it is spared.
  const cuda = (await findNvidiaCard()) ? (await findTensorflow()).device : undefined;
  if (cuda?.isGpu) return cuda;
  const { device } = await findWebgpu();
  return device?.isGpu ? device : undefined;
}

/** The result of looking for a back end: its device, or the end of a sentence that says what is missing. */
export type Finding = { device: Device; fault?: undefined } | { device?: undefined; fault: string };

const DRIVER: string =
  process.platform === "linux"
    ? "its Vulkan driver and the Vulkan loader (libvulkan1 on Debian)"
    : "its current driver";

const PATIENCE_MS = 60_000;

/** Dawn flags only some of the adapters that run on the processor. */
const SOFTWARE: [pattern: RegExp, name: string][] = [
  [/swiftshader/i, "SwiftShader"],
  [/llvmpipe|lavapipe/i, "llvmpipe"],
  [/\bwarp\b|basic.render/i, "WARP"],
];

export const findWebgpu: () => Promise<Finding> = once(async () => {
  try {
    await needPackages("WebGPU");
  } catch (error) {
    // Or else `auto` would pass over a GPU without a word.
    console.error((error as Error).message);
    return { fault: "its package could not be installed" };
  }
  const probe = await runProbe<AdapterInfo | null>(new URL("./probeWebgpu.js", import.meta.url));
  if ("failure" in probe) {
    return {
      fault: `Dawn did not start (${probe.failure}); check the optional package "webgpu" and the driver`,
    };
  }
  if (!probe.answer) return { fault: `no GPU was found; if there is one, install ${DRIVER}` };
  return { device: describeAdapter(probe.answer) };
});

interface AdapterInfo {
  vendor: string;
  architecture: string;
  /** Dawn gives the card's name here, in lower case with hyphens, and its driver's in `description`. */
  device: string;
  description: string;
  isFallbackAdapter: boolean;
}

export function describeAdapter(info: AdapterInfo): Device {
  const wording = [info.vendor, info.architecture, info.device, info.description].join(" ");
  const software = SOFTWARE.find(([pattern]) => pattern.test(wording))?.[1];
  const card = info.device.replaceAll("-", " ").trim().toUpperCase() || info.description;
  return { backend: "webgpu", name: software ?? card, isGpu: !software && !info.isFallbackAdapter };
}

const NOT_BUILT = /Cannot find module|can not be found/;

/** The name of the card that CUDA would take, as NVIDIA's driver gives it. */
export const findNvidiaCard: () => Promise<string | undefined> = once(async () => {
  const first = process.env.CUDA_VISIBLE_DEVICES?.split(",")[0] ?? "0";
  const query = [`--id=${first}`, "--query-gpu=name", "--format=csv,noheader"];
  return promisify(execFile)("nvidia-smi", query, { timeout: 20_000 }).then(
    ({ stdout }) => stdout.trim() || undefined,
    () => undefined,
  );
});

/** libtensorflow falls back to the processor without a word, so only the loaded addon can tell its device. */
export const findTensorflow: () => Promise<Finding> = once(async () => {
  const probe = await runProbe<{ isGpu: boolean }>(new URL("./probeTensorflow.js", import.meta.url));
  if ("failure" in probe) {
    const cause = NOT_BUILT.test(probe.failure) ? "is not set up" : `did not load (${probe.failure})`;
    return { fault: `its addon ${cause}; run \`npm run setup:tensorflow\` in Groundswell's folder` };
  }
  const { isGpu } = probe.answer;
  const name = isGpu ? ((await findNvidiaCard()) ?? "a CUDA GPU") : "CPU";
  return { device: { backend: "tensorflow", name, isGpu } };
});

/**
 * Runs a script that loads a driver and prints JSON. It gets a process of its own because drivers write
 * warnings straight to stderr, hold on to memory, and when they are broken may hang or crash.
 */
export function runProbe<Answer>(script: URL): Promise<{ answer: Answer } | { failure: string }> {
  const options = { timeout: PATIENCE_MS, killSignal: "SIGKILL" } as const;
  return new Promise((resolve) => {
    execFile(process.execPath, [fileURLToPath(script)], options, (error, stdout, stderr) => {
      if (!error) return resolve({ answer: JSON.parse(stdout.trim().split("\n").at(-1) as string) });
      if (error.killed) return resolve({ failure: "it did not answer in a minute" });
      const said = /^\w*Error\b.*?: (.*?)\.?\s*$/m.exec(stderr)?.[1];
      resolve({ failure: said ?? `it ended with ${error.signal ?? `status ${error.code}`}` });
    });
  });
}
