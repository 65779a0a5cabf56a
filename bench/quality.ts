// The default detector's scores on the labelled corpora, with held-out and tuned data apart.

import type { Command } from "commander";
import { mean, median } from "d3-array";
import type { Detector } from "#ml/detectors/detector.ts";
import { createGraphDetector } from "#ml/detectors/graph/graphDetector.ts";
import { overruleNothing } from "#ml/detectors/graph/refiner/questions.ts";
import { SIGNALS, type Signal } from "#ml/detectors/graph/state.ts";
import { step } from "#ml/step.ts";
import { DEFAULT_RUN_SETTINGS } from "#schema/run.ts";
import { judgeLineage, listMinutesLate, type Verdict } from "./detector/history.ts";
import { type Labelled, type StreamScores, scoreStream, toLabelled } from "./detector/scores.ts";
import { HELD_OUT, type Trial, TUNED } from "./detector/streams.ts";
import { WITHOUT_CONTENT } from "./support/corpora.ts";
import { checkTarget, printHeading, printRow } from "./support/report.ts";

const MOST_MINUTES_LATE = 3;
const LEAST_REAL_SHARE = 0.8;

export function define(command: Command): void {
  command
    .option("--ablation", "give the change without each signal instead")
    .action(({ ablation }: { ablation?: true }) => (ablation ? ablate() : runBenchmark()));
}

async function runBenchmark(): Promise<void> {
  const checks: Parameters<typeof checkTarget>[] = [];
  const verdicts: Verdict[] = [];
  for (const [title, trials] of [
    ["Held out", HELD_OUT],
    ["Tuned on", TUNED],
  ] as const) {
    printHeading(
      title,
      "Corpus",
      "AMI",
      "ARI",
      "F1",
      "F1, small events",
      "Real merges",
      "Real splits",
      "Minutes late",
    );
    for (const trial of trials) {
      const { name, hasChatter, target } = trial;
      const isHeldOut = trials === HELD_OUT;
      // The chatter classifier has learnt from most of noisy2012.
      const detector = openDetector(trial, hasChatter && !isHeldOut ? WITHOUT_CONTENT : SIGNALS);
      const streams = (await trial.read()).map(toLabelled);
      const scores = await scoreAll(detector, streams);
      // A whole run costs several times as much as the detector alone.
      const { lineage, late } = await readHistories(detector, isHeldOut || hasChatter ? streams : []);
      printRow(
        name,
        ...(["ami", "ari", "f1", "small"] as const).map(
          (metric) => mean(scores, (each) => each[metric])?.toFixed(3) ?? "",
        ),
        ...["merges", "splits"].map((wanted) => countReal(lineage.filter(({ kind }) => kind === wanted))),
        hasChatter ? late.toFixed(1) : "",
      );
      if (isHeldOut) verdicts.push(...lineage);
      const score = summarise(trial, scores);
      if (target) checks.push([`${name}, at least ${target}`, score, score >= target]);
      if (hasChatter)
        checks.push([`${name}, at most ${MOST_MINUTES_LATE} minutes late`, late, late <= MOST_MINUTES_LATE]);
    }
  }
  const real = mean(verdicts, ({ isReal }) => Number(isReal)) ?? Number.NaN;
  checks.push([`real merges and splits, held out, over ${LEAST_REAL_SHARE}`, real, real > LEAST_REAL_SHARE]);
  console.log();
  for (const check of checks) checkTarget(...check);
}

async function ablate(): Promise<void> {
  printHeading("Change without", "Corpus", ...WITHOUT_CONTENT);
  for (const trial of TUNED.filter(({ name }) => /days|-overlaid|noisy/.test(name))) {
    const streams = (await trial.read()).map(toLabelled);
    const scoreWithout = async (leftOut?: Signal): Promise<number> => {
      const signals = WITHOUT_CONTENT.filter((signal) => signal !== leftOut);
      return summarise(trial, await scoreAll(openDetector(trial, signals), streams));
    };
    const score = await scoreWithout();
    const changes: number[] = [];
    for (const leftOut of WITHOUT_CONTENT) changes.push((await scoreWithout(leftOut)) - score);
    printRow(
      trial.name,
      ...changes.map((change) =>
        change.toLocaleString("en", { minimumFractionDigits: 3, signDisplay: "exceptZero" }),
      ),
    );
  }
}

function openDetector({ isTaught }: Trial, signals: readonly Signal[]): Detector {
  return createGraphDetector(DEFAULT_RUN_SETTINGS.granularity, signals, isTaught && overruleNothing);
}

async function scoreAll(detector: Detector, streams: Labelled[]): Promise<StreamScores[]> {
  const scores: StreamScores[] = [];
  for (const stream of streams) scores.push(await scoreStream(detector, stream));
  return scores;
}

function summarise({ hasChatter }: Trial, scores: StreamScores[]): number {
  return mean(scores, ({ ami, f1 }) => (hasChatter ? f1 : ami)) as number;
}

/** Detects the streams as `groundswell detect` does. `late` is the median of the minutes by which events are late. */
async function readHistories(
  detector: Detector,
  streams: Labelled[],
): Promise<{ lineage: Verdict[]; late: number }> {
  const [lineage, delays]: [Verdict[], number[]] = [[], []];
  for (const stream of streams) {
    const { changes } = await step(detector, null, stream.snapshot);
    lineage.push(...judgeLineage(stream, changes));
    delays.push(...listMinutesLate(stream, changes));
  }
  return { lineage, late: median(delays) ?? Number.NaN };
}

function countReal(verdicts: Verdict[]): string {
  return verdicts.length > 0 ? `${verdicts.filter(({ isReal }) => isReal).length} of ${verdicts.length}` : "";
}
