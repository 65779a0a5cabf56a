import * as tf from "@tensorflow/tfjs-core";
import { beforeEach, expect, test } from "vitest";
import { useBackend } from "#ml/backends/useBackend.ts";
import { needBackend } from "#test/support/gpuBackends.ts";

const sumOnDevice = () => tf.sum(tf.tensor1d(new Float32Array(2000).fill(1))).data();

beforeEach(async ({ skip }) => {
  await needBackend("webgpu", skip);
  await useBackend("webgpu");
});

test("work that the device refuses is an error rather than zeros, and later work goes on", async () => {
  const { device } = tf.backend();
  device.createBuffer({ size: device.limits.maxBufferSize + 4, usage: GPUBufferUsage.STORAGE });
  await expect(sumOnDevice()).rejects.toThrow(
    /The GPU could not do the work \(Buffer size .*try --backend wasm/,
  );
  expect([...(await sumOnDevice())]).toEqual([2000]);
});

test("a lost device is an error rather than zeros, and the next job gets a new one", async () => {
  tf.backend().device.destroy();
  await expect(sumOnDevice()).rejects.toThrow(/^The GPU was lost \(.+\); try again/);
  await useBackend("webgpu");
  expect([...(await sumOnDevice())]).toEqual([2000]);
});

test("tensors of ever new sizes are read back whole, and their buffers do not pile up", async () => {
  const before = tf.memory().numBytesAllocatedInGPU;
  for (let length = 1100; length < 1200; length++) {
    const numbers = Float32Array.from({ length }, (_, index) => index + length);
    const negated = tf.tidy(() => tf.neg(numbers));
    expect(await negated.data()).toEqual(numbers.map((number) => -number));
    negated.dispose();
  }
  expect(tf.memory().numBytesAllocatedInGPU - before).toBeLessThan(10 * 4 * 1200);
});

test("dispatches that fill several submissions each get their own uniforms, in any number of dimensions", async () => {
  const shuffled = () =>
    tf
      .tidy(() => {
        let numbers = tf.range(0, 1440);
        for (let round = 0; round < 41; round++) {
          const shape = round % 2 ? [2, 3, 4, 5, 2, 6] : [4, 5, 6, 3, 4];
          numbers = tf.transpose(tf.reshape(tf.neg(numbers), shape));
        }
        return numbers;
      })
      .data();
  const onDevice = await shuffled();
  await useBackend("wasm");
  expect(onDevice).toEqual(await shuffled());
});
