import { median } from "d3-array";
import type { Device } from "#schema/backend.ts";
import { checkTarget } from "../checkTarget.ts";
import type { Exercise } from "../clkd/madeUpBatch.ts";
import { type TimedSteps, timePeerSteps, timeSteps } from "../clkd/timeSteps.ts";
import { hasPeer } from "./hasPeer.ts";
import { printHeading, printRow } from "./printRow.ts";

/** A CLKD step on each device and in PyTorch Geometric. Only a GPU is held to the target. */
export async function timeClkd(devices: Device[], exercise: Exercise): Promise<void> {
  const { messages, targets, steps } = exercise;
  const title = `A CLKD step (${targets} of ${messages} made-up messages, the median of ${steps})`;
  printHeading(title, "Device", "ms a step", "Last loss");
  const show = (run: TimedSteps, name = run.device): number => {
    const usual = median(run.steps.map(({ milliseconds }) => milliseconds)) ?? 0;
    printRow(name, usual.toFixed(1), run.steps[steps - 1].loss.toFixed(4));
    return usual;
  };
  const ours: number[] = [];
  for (const { backend } of devices) ours.push(show(await timeSteps(backend, exercise)));
  if (!hasPeer("torch", "torch_geometric")) return;
  const run = timePeerSteps(exercise, { wantsGpu: true });
  const peer = show(run, `PyTorch on ${run.device}`);
  console.log();
  for (const [index, { backend, isGpu }] of devices.entries()) {
    if (!isGpu || run.device.startsWith("CPU")) continue;
    checkTarget(`${backend} takes at most twice PyTorch's time`, ours[index] / peer, ours[index] <= 2 * peer);
  }
}
