// Compares the back ends that can run here with the processor, for agreement and for speed. It needs no corpus.

import { Argument, type Command } from "commander";
import { median } from "d3-array";
import { parseWhole } from "#apps/cli/options.ts";
import { findTensorflow, findWebgpu } from "#ml/backends/devices.ts";
import { DEFAULT_SETTINGS, ENCODER_KINDS } from "#ml/detectors/clkd/model.ts";
import type { Device } from "#schema/backend.ts";
import { CPU, describeDevice } from "#schema/backend.ts";
import { UserError } from "#schema/userError.ts";
import type { Exercise, TimedSteps } from "./clkd/steps.ts";
import { timePeerSteps, timeSteps, timeTraining } from "./clkd/steps.ts";
import { compareSamplers, timeSamplers } from "./gpu/samplers.ts";
import { hasPeer } from "./support/python.ts";
import { checkTarget, describeMachine, printHeading, printRow } from "./support/report.ts";
import { madeUpDocuments } from "./topics/madeUpDocuments.ts";

const PARTS = ["losses", "samplers", "topics", "clkd", "training"] as const;
type Part = (typeof PARTS)[number];

interface Options {
  messages?: number;
  sweeps: number;
  corpus?: string;
}

interface Size {
  /** CLKD's graph, the batches that are timed on it, and the steps on each. */
  graph: { messages: number; textWidth: number };
  batches: number[];
  steps: number;
  /** The messages of each whole training. */
  trainings: number[];
  /** The messages on which the samplers are compared, and on which they are timed. */
  compared: number;
  timed: number;
}

const FULL: Size = {
  graph: { messages: 10_000, textWidth: 384 },
  batches: [DEFAULT_SETTINGS.batchSize, 2000],
  steps: 200,
  trainings: [10_000, 100_000],
  compared: 20_000,
  timed: 1_000_000,
};

/** A software adapter would take hours over the full sizes. */
const SMALL: Size = {
  graph: { messages: 64, textWidth: 30 },
  batches: [32],
  steps: 5,
  trainings: [32],
  compared: 1000,
  timed: 2000,
};

export function define(command: Command): void {
  command
    .addArgument(new Argument("[parts...]", "all unless given").choices(PARTS))
    .option("--messages <number>", "the size for the topic models", parseWhole)
    .option("--sweeps <number>", "the sweeps of each sampler", parseWhole, 50)
    .option("--corpus <name>", "a real corpus for the part `samplers`")
    .action(runBenchmark);
}

async function runBenchmark(asked: Part[], { messages, sweeps, corpus }: Options): Promise<void> {
  const devices = await findDevices();
  const samplers = devices.filter(({ backend }) => backend !== "tensorflow");
  const size = devices.some(({ isGpu }) => isGpu) ? FULL : SMALL;
  const parts: Record<Part, () => Promise<void>> = {
    losses: () => compareLosses(devices, { ...size.graph, targets: size.batches[0] }),
    async samplers() {
      const documents = corpus
        ? await (await import("./topics/labelledCorpora.ts")).readDocuments(corpus, messages)
        : [...madeUpDocuments(messages ?? size.compared)];
      await compareSamplers(samplers, { name: corpus ?? "made-up", documents, sweeps });
    },
    topics: () => timeSamplers(samplers, { messages: messages ?? size.timed, sweeps }),
    async clkd() {
      for (const targets of size.batches)
        await timeClkd(devices, { ...size.graph, targets, steps: size.steps });
    },
    training: () => timeTrainings(devices, size),
  };
  if (size === SMALL) console.log("There is no GPU here, so the sizes are small and no timing is a GPU's.");
  for (const name of asked.length > 0 ? asked : PARTS) await parts[name]();
}

/** The processor first, and then each back end that can run here. */
async function findDevices(): Promise<Device[]> {
  console.log(describeMachine());
  const findings = { webgpu: await findWebgpu(), tensorflow: await findTensorflow() };
  for (const [name, { device, fault }] of Object.entries(findings)) {
    console.log(device ? describeDevice(device) : `${name} is left out: ${fault}.`);
  }
  const found = Object.values(findings).flatMap(({ device }) => device ?? []);
  if (found.length === 0) throw new UserError("There is no back end to compare with the processor.");
  return [CPU, ...found];
}

/** The loss of the step after the twentieth. */
const STEPS = 21;

async function compareLosses(devices: Device[], size: Omit<Exercise, "encoder" | "steps">): Promise<void> {
  const title = `CLKD's loss after 20 steps on fixed triplets (${size.targets} of ${size.messages} made-up messages)`;
  printHeading(title, "Encoder", "At first", ...devices.map(describeDevice), "Largest gap");
  let largestGap = 0;
  for (const encoder of ENCODER_KINDS) {
    const curves: number[][] = [];
    for (const { backend } of devices) {
      const { steps } = await timeSteps(backend, { ...size, encoder, steps: STEPS });
      curves.push(steps.map(({ loss }) => loss));
    }
    const losses = curves.map((curve) => curve[STEPS - 1]);
    const gap = Math.max(...losses) - Math.min(...losses);
    printRow(encoder, ...[curves[0][0], ...losses].map((loss) => loss.toFixed(6)), gap.toExponential(1));
    largestGap = Math.max(largestGap, gap);
  }
  console.log();
  checkTarget("the losses agree to 0.001", largestGap, largestGap <= 1e-3);
}

/** A CLKD step on each device and in PyTorch Geometric. Only a GPU is held to the target. */
async function timeClkd(devices: Device[], exercise: Exercise): Promise<void> {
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

async function timeTrainings(devices: Device[], { trainings, graph }: Size): Promise<void> {
  printHeading("A whole CLKD training on made-up messages", "Messages", "Device", "Seconds", "Last loss");
  for (const messages of trainings) {
    for (const device of devices) {
      const { seconds, loss } = await timeTraining(device.backend, { ...graph, messages });
      printRow(String(messages), describeDevice(device), seconds.toFixed(1), loss.toFixed(4));
    }
  }
}
