import { env, memory, profile } from "@tensorflow/tfjs-core";
import { expect, test } from "vitest";
import { useBackend } from "#ml/backends/useBackend.ts";
import { takeTrialSteps } from "#ml/detectors/clkd/training/trial.ts";
import { trainClkd } from "#pipeline/train/training.ts";
import { needBackend } from "#test/support/gpuBackends.ts";
import { inventedLanguage } from "#test/support/inventedLanguage.ts";
import { timeSteps } from "../../bench/clkd/steps.ts";

// A step takes SwiftShader a second or two. `npm run bench -- gpu` takes all twenty with both encoders.
test.for([
  ["webgpu", "gat", 20],
  ["webgpu", "temporal", 2],
  ["tensorflow", "gat", 20],
  ["tensorflow", "temporal", 20],
])("%s trains the %s encoder to wasm's loss in %i steps", async ([backend, encoder, steps], { skip }) => {
  await needBackend(backend, skip);
  await useBackend(backend);
  // Or else tensors as small as these would never reach the adapter.
  if (backend === "webgpu") env().set("WEBGPU_CPU_FORWARD", false);
  const { numTensors } = memory();
  const exercise = { encoder, messages: 32, targets: 16, textWidth: 14, steps: steps + 1 };
  const lossesOn = async (name) => (await timeSteps(name, exercise)).steps.map(({ loss }) => loss);
  const [expected, losses] = [await lossesOn("wasm"), await lossesOn(backend)];
  expect(expected[0] - expected[steps]).toBeGreaterThan(6);
  expect(Math.max(...losses.map((loss, step) => Math.abs(loss - expected[step])))).toBeLessThan(1e-4);
  expect(memory().numTensors).toBe(numTensors);
});

test.for(["webgpu", "tensorflow"])(
  "a whole training on %s, with mining and validation, gives wasm's model",
  async (backend, { skip }) => {
    await needBackend(backend, skip);
    const language = inventedLanguage("en", { count: 48 });
    const settings = { epochs: 2, leastSteps: 1 };
    const devices = [];
    const onDevice = (device) => devices.push(device.backend);
    const train = (name) => trainClkd({ ...language, settings, backend: name, onDevice });
    const [expected, model] = [await train("wasm"), await train(backend)];
    expect(devices).toEqual(["wasm", backend]);
    expect(model.history.map(({ loss }) => loss)).toEqual(
      expected.history.map(({ loss }) => expect.closeTo(loss, 3)),
    );
    expect(model.history[1].loss).toBeGreaterThan(0);
    expect(model.scores).toEqual(expected.scores);
  },
);

test("the trial that admits the tensorflow back end calls every kernel that a training does", async ({
  skip,
}) => {
  await needBackend("tensorflow", skip);
  await useBackend("tensorflow");
  const language = inventedLanguage("en", { count: 48 });
  const { kernelNames: tried } = await profile(takeTrialSteps);
  for (const encoder of ["gat", "temporal"]) {
    const settings = { encoder, epochs: 1, leastSteps: 1 };
    const { kernelNames } = await profile(() => trainClkd({ ...language, settings, backend: "tensorflow" }));
    expect(kernelNames).toContain("UnsortedSegmentSum");
    expect(kernelNames.filter((name) => !tried.includes(name))).toEqual([]);
  }
});
