import type { BackendChoice, BackendName, Device } from "#schema/backend.ts";
import { needPackages } from "#schema/packages.ts";
import { chooseDevice } from "./devices.ts";

const STARTERS: Record<BackendName, () => Promise<void>> = {
  tensorflow: async () => {
    (await import("./loadAddon.js")).loadAddon();
    await (await import("@tensorflow/tfjs-core")).setBackend("tensorflow");
  },
  webgpu: async () => (await import("./webgpu/backend.ts")).startWebgpu(),
  wasm: async () => (await import("./wasm/backend.ts")).startWasm(),
};

/** Makes the choice TensorFlow.js's current back end, for the whole process. Only then may TensorFlow.js be imported. */
export async function useBackend(choice: BackendChoice = "auto"): Promise<Device> {
  await needPackages("TensorFlow.js");
  const device = await chooseDevice(choice);
  await STARTERS[device.backend]();
  const { findBackend } = await import("@tensorflow/tfjs-core");
  // TensorFlow.js only logs a back end that fails to start.
  if (!findBackend(device.backend)) throw new Error(`The ${device.backend} back end did not start.`);
  return device;
}
