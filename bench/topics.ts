// The RL-LDA paper's evaluation, and the topic models' speed and memory. For the parts `race` and `whole`,
// GROUNDSWELL_BENCH_PYTHON must name a Python that has had `pip install tomotopy`.

import { execFileSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { Argument, type Command, Option } from "commander";
import { packagePath } from "#apps/cli/settings.ts";
import { checkTarget, describeMachine } from "./support/report.ts";
import {
  compareDepartures,
  compareModels,
  findCauses,
  sweepSettings,
  tryPapersSetting,
} from "./topics/experiments.ts";
import { CORPORA } from "./topics/labelledCorpora.ts";
import { race, trainWhole } from "./topics/samplers.ts";
import { SEEDS } from "./topics/scores.ts";

const PARTS: Record<string, (corpora: string[], seeds: number[]) => Promise<void>> = {
  models: compareModels,
  causes: findCauses,
  paper: tryPapersSetting,
  departures: compareDepartures,
  sweeps: sweepSettings,
  whole: trainWhole,
  race,
  million: scale,
};

export function define(command: Command): void {
  command
    .addArgument(
      new Argument("[names...]", "parts and corpora; all unless given").choices([
        ...Object.keys(PARTS),
        ...Object.keys(CORPORA),
      ]),
    )
    .addOption(
      new Option("--seeds <count>", "how many seeds each detector runs with")
        .choices(SEEDS.map(String))
        .default("3"),
    )
    .action(runBenchmark);
}

async function runBenchmark(asked: string[], { seeds }: { seeds: string }): Promise<void> {
  const chosen = (all: string[]): string[] =>
    all.some((name) => asked.includes(name)) ? all.filter((name) => asked.includes(name)) : all;
  console.log(describeMachine());
  for (const part of chosen(Object.keys(PARTS))) {
    console.log(`\n${part}`);
    await PARTS[part](chosen(Object.keys(CORPORA)), SEEDS.slice(0, Number(seeds)));
  }
}

const SIZES = [250_000, 500_000, 1_000_000];

/** Trains RL-LDA on ever more made-up messages, each time in a new process, so that the peak is its own. */
async function scale(): Promise<void> {
  const runs = SIZES.map((size) => {
    const script = packagePath("bench/topics/trainMadeUp.ts");
    const command = [...process.execArgv, script, String(size), String(availableParallelism())];
    const run = JSON.parse(execFileSync(process.execPath, command, { encoding: "utf8" }));
    console.log(size, JSON.stringify(run));
    return run;
  });
  const [smallest, largest] = [runs[0], runs[runs.length - 1]];
  checkTarget("a million messages train in under 2 GB", largest.gigabytes, largest.gigabytes < 2);
  const exponent =
    Math.log(largest.sweepSeconds / smallest.sweepSeconds) / Math.log(largest.tokens / smallest.tokens);
  checkTarget("a sweep's time grows as the tokens to a power of at most 1.15", exponent, exponent <= 1.15);
}
