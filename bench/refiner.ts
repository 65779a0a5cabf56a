// What a workspace gains from "Graph + CLKD", by the number of labelled messages, with and without the English teacher.
// Each stream is cut in two. The labels are drawn at random from before the cut, and a student sees only that part.
// The whole stream is then detected, and the part after the cut is scored.

import type { Command } from "commander";
import { deviation, mean, sort } from "d3-array";
import { scorable } from "#ml/detectors/clkd/clustering.ts";
import { getRefiner } from "#ml/detectors/graph/refiner/network.ts";
import type { Transcript } from "#ml/detectors/graph/refiner/training.ts";
import { replay, trainStudent, transcribe } from "#ml/detectors/graph/refiner/training.ts";
import type { Scores } from "#ml/metrics.ts";
import { scoreClustering } from "#ml/metrics.ts";
import { seedRandom, uniform } from "#ml/random.ts";
import { isReserved } from "#ml/registry/labels.ts";
import { readAnalysed } from "#pipeline/files/analysedFiles.ts";
import { buildSnapshot } from "#pipeline/snapshot/build.ts";
import type { AnalysedMessage } from "#schema/analysis.ts";
import type { Labels } from "#schema/message.ts";
import { beatsDefault } from "#schema/model.ts";
import { DAY_MS } from "#schema/time.ts";
import { TRANSCRIPTS } from "./clkd/caches.ts";
import { corpusFiles } from "./support/corpora.ts";
import { checkTarget, printHeading, printRow } from "./support/report.ts";

const SEEDS: number[] = [1, 2, 3, 4, 5];
const LABEL_COUNTS: number[] = [0, 20, 100, 500];

/** Days count from the first of the corpus, in UTC. Those from `cut` up to `end` are scored. */
interface Split {
  name: string;
  corpus: string;
  cut: number;
  end?: number;
}

const REPORTED: Split[] = [
  { name: "French", corpus: "event2018", cut: 5 },
  { name: "Arabic, overlaid", corpus: "kawarith-overlaid", cut: 15 },
];
const TUNED: Split[] = [
  { name: "French", corpus: "event2018", cut: 2, end: 5 },
  { name: "Arabic, overlaid", corpus: "kawarith-overlaid", cut: 9, end: 15 },
];

export function define(command: Command): void {
  command.option("--tuned", "score the days on which the design was chosen").action(async ({ tuned }) => {
    for (const split of tuned ? TUNED : REPORTED) await printCurve(split);
  });
}

async function printCurve(split: Split): Promise<void> {
  const { early, whole, copyKeys, labels, later } = await TRANSCRIPTS.remember(JSON.stringify(split), () =>
    prepare(split),
  );
  const baseline = score(whole, later, getRefiner());
  printHeading(
    `${split.name}: ${later.size} later messages. The default detector has AMI ${baseline.ami.toFixed(3)} and ARI ${baseline.ari.toFixed(3)}, and AMI ${score(whole, later, null).ami.toFixed(3)} with no refiner.`,
    ...["Labels", "AMI alone", "AMI with the teacher", "ARI with the teacher", "Offered"],
  );
  const gains = LABEL_COUNTS.map((count) => {
    const trials = SEEDS.map((seed) => {
      const random = seedRandom(seed);
      const drawn = sort(labels, () => uniform(random)).slice(0, count);
      // As in a workspace, a fifth of the labels do not train, and decide whether the student is offered.
      const [taught, heldOut] = [false, true].map(
        (reserved): Labels =>
          new Map(drawn.filter(([id]) => isReserved(copyKeys.get(id) as string) === reserved)),
      );
      const [alone, student] = [undefined, getRefiner()].map((teacher) =>
        trainStudent({ transcript: early, labels: taught, teacher, seed }),
      );
      const isOffered =
        scorable(heldOut) !== null &&
        beatsDefault({
          ami: score(early, heldOut, student).ami,
          defaultAmi: score(early, heldOut, getRefiner()).ami,
        });
      return { alone: score(whole, later, alone).ami, ...score(whole, later, student), isOffered };
    });
    const [alone, ami, ari] = (["alone", "ami", "ari"] as const).map((name) =>
      trials.map((trial) => trial[name]),
    );
    const offered = `${trials.filter(({ isOffered }) => isOffered).length} of ${SEEDS.length}`;
    printRow(
      count,
      ...[alone, ami, ari].map((all) => `${mean(all)?.toFixed(3)} ± ${deviation(all)?.toFixed(3)}`),
      offered,
    );
    const taught = mean(ami) as number;
    return { count, fromTeacher: taught - (mean(alone) as number), overDefault: taught - baseline.ami };
  });
  const { fromTeacher, overDefault } = gains.find(({ count }) => count === 100) as (typeof gains)[number];
  checkTarget("0.03 from the teacher, with 100 labels", fromTeacher, fromTeacher >= 0.03);
  checkTarget("0.02 over the default detector, with 100 labels", overDefault, overDefault >= 0.02);
}

function score(transcript: Transcript, labels: Labels, weights: Float32Array | null): Scores {
  return scoreClustering([...labels.values()], replay(transcript, labels.keys(), weights));
}

interface Prepared {
  early: Transcript;
  whole: Transcript;
  copyKeys: Map<string, string>;
  /** Those before the cut, and those after it. */
  labels: Labels;
  later: Labels;
}

async function prepare({ corpus, cut, end = Number.POSITIVE_INFINITY }: Split): Promise<Prepared> {
  const { messages, labels } = await readAnalysed(corpusFiles(corpus));
  const toDay = ({ message }: AnalysedMessage): number => Math.floor(message.createdAt / DAY_MS);
  const between = (from: number, until: number): AnalysedMessage[] =>
    messages.filter(
      (each) => toDay(each) - toDay(messages[0]) >= from && toDay(each) - toDay(messages[0]) < until,
    );
  const labelsOf = (some: AnalysedMessage[]): Labels =>
    new Map(some.map(({ message: { id } }) => [id, labels.get(id) ?? null]));
  return {
    early: await transcribe(buildSnapshot(between(0, cut)), "normal"),
    whole: await transcribe(buildSnapshot(between(0, end)), "normal"),
    copyKeys: new Map(messages.map(({ message, analysis }) => [message.id, analysis.copyKey])),
    labels: labelsOf(between(0, cut)),
    later: labelsOf(between(cut, end)),
  };
}
