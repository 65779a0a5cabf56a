// Our samplers beside tomotopy's: their speed, and the quality of a single training on a whole file.

import { execFileSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { packagePath } from "#apps/cli/settings.ts";
import { DEFAULT_PARAMETERS, startChain } from "#ml/detectors/topics/chain.ts";
import type { Document } from "#ml/detectors/topics/corpus.ts";
import { buildCorpus } from "#ml/detectors/topics/corpus.ts";
import { createSweeper } from "#ml/detectors/topics/sampling/shards.ts";
import type { TopicModel } from "#ml/detectors/topics/settings.ts";
import { toDocument } from "#ml/detectors/topics/state.ts";
import { sumBy } from "#ml/metrics.ts";
import type { Snapshot } from "#schema/snapshot.ts";
import { PYTHON } from "../support/python.ts";
import { checkTarget } from "../support/report.ts";
import { listLabels, loadCorpus } from "./labelledCorpora.ts";
import { meanBy, SEEDS, score, TOPIC_COUNT, withSpread } from "./scores.ts";

const SAMPLERS: Sampler[] = ["tomotopy", "lda", "mge-lda", "rl-lda"];
const ROUNDS = 3;
const [WARM_UP, SWEEPS] = [10, 90];

/** Time per sweep beside tomotopy, on the corpora as one. The samplers take turns, and the median counts. */
export async function race(corpora: string[]): Promise<void> {
  const files = (await Promise.all(corpora.map(loadCorpus))).flat();
  const snapshots = files.map(({ snapshot }) => snapshot);
  console.log(`${sumBy(snapshots, ({ words }) => words.targets.length)} tokens`);
  for (const threads of new Set([1, Math.min(4, availableParallelism())])) {
    const rounds = SAMPLERS.map((): { seconds: number; fit: number }[] => []);
    for (let seed = 1; seed <= ROUNDS; seed++) {
      for (const [index, sampler] of SAMPLERS.entries()) {
        const task = { seed, threads, warmUp: WARM_UP, sweeps: SWEEPS };
        const { seconds, sample } = await runSampler(sampler, snapshots, task);
        rounds[index].push({ seconds, fit: logLikelihood(sample) });
      }
    }
    const [peer, lda, , rlLda] = rounds.map((own, index) => {
      const times = own.map(({ seconds }) => (1000 * seconds) / SWEEPS).sort((one, other) => one - other);
      const fit = meanBy(own, (round) => round.fit);
      const listed = times.map((time) => time.toFixed(1)).join(", ");
      console.log(
        `${threads} threads, ${SAMPLERS[index]}: ${listed} ms a sweep; LDA log-likelihood ${fit.toFixed(3)}`,
      );
      return { time: times[ROUNDS >> 1], fit };
    });
    checkTarget("LDA takes at most 1.5 times as long", lda.time / peer.time, lda.time <= 1.5 * peer.time);
    checkTarget("its log-likelihood is within 1%", lda.fit - peer.fit, lda.fit >= 1.01 * peer.fit);
    checkTarget("RL-LDA takes at most 3 times as long", rlLda.time / peer.time, rlLda.time <= 3 * peer.time);
  }
}

/** LDA's collapsed log p(w, z) per token, by the chain rule. One function scores both sides' samples. */
function logLikelihood(sample: Outcome["sample"]): number {
  const { alpha, beta } = DEFAULT_PARAMETERS;
  const vocabulary = new Set(sample.flatMap(({ words }) => words)).size;
  const wordCounts = new Int32Array(vocabulary * TOPIC_COUNT);
  const totals = new Int32Array(TOPIC_COUNT);
  let sum = 0;
  for (const { words, topics } of sample) {
    const own = new Int32Array(TOPIC_COUNT);
    topics.forEach((topic, index) => {
      const phi =
        (wordCounts[words[index] * TOPIC_COUNT + topic]++ + beta) / (totals[topic]++ + vocabulary * beta);
      sum += Math.log((phi * (own[topic]++ + alpha)) / (index + TOPIC_COUNT * alpha));
    });
  }
  return sum / sumBy(sample, ({ words }) => words.length);
}

const WHOLE_FILE_SWEEPS = 100;

/** B-cubed F1 with no slots: one training for each file, and each message in the topic of most of its words. */
export async function trainWhole(corpora: string[]): Promise<void> {
  for (const corpus of corpora) {
    const files = await loadCorpus(corpus);
    for (const sampler of SAMPLERS) {
      const bySeed: number[] = [];
      for (const seed of SEEDS) {
        let sum = 0;
        for (const file of files) {
          const task = { seed, threads: 1, warmUp: 0, sweeps: WHOLE_FILE_SWEEPS };
          const { sample } = await runSampler(sampler, [file.snapshot], task);
          const { offsets } = file.snapshot.words;
          let next = 0;
          const events = file.snapshot.ids.map((_, row) =>
            offsets[row] === offsets[row + 1] ? null : commonest(sample[next++].topics),
          );
          sum += score(listLabels(file), events).bCubed;
        }
        bySeed.push(sum / files.length);
      }
      console.log(`${corpus.padEnd(18)} ${sampler.padEnd(9)} B³ ${withSpread(bySeed)}`);
    }
  }
}

function commonest(topics: number[]): string {
  const countTokens = (topic: number): number => topics.filter((each) => each === topic).length;
  return String(topics.reduce((best, topic) => (countTokens(topic) > countTokens(best) ? topic : best)));
}

type Sampler = TopicModel | "tomotopy";

interface Task {
  seed: number;
  threads: number;
  /** Sweeps before the clock starts, and after. */
  warmUp: number;
  sweeps: number;
}

interface Outcome {
  seconds: number;
  /** The last draw for each message that has words. */
  sample: { words: number[]; topics: number[] }[];
}

/** Trains on all the messages at once, for a fixed number of sweeps. */
async function runSampler(sampler: Sampler, snapshots: Snapshot[], task: Task): Promise<Outcome> {
  const model = sampler === "tomotopy" ? "lda" : sampler;
  const documents = snapshots
    .flatMap((snapshot) => snapshot.ids.map((_, row) => toDocument(snapshot, row, model)))
    .filter(({ words }) => words.length > 0);
  return sampler === "tomotopy" ? runTomotopy(documents, task) : runOurs(documents, task);
}

async function runOurs(documents: Document[], task: Task): Promise<Outcome> {
  const chain = startChain(buildCorpus(documents), TOPIC_COUNT, DEFAULT_PARAMETERS);
  const nextSweep = createSweeper(chain, task);
  for (let sweep = 0; sweep < task.warmUp; sweep++) await nextSweep();
  const started = performance.now();
  for (let sweep = 0; sweep < task.sweeps; sweep++) await nextSweep();
  const seconds = (performance.now() - started) / 1000;
  const { offsets, targets } = chain.words;
  const sample = documents.map((_, row) => ({
    words: [...targets.subarray(offsets[row], offsets[row + 1])],
    topics: [...chain.topicOf.subarray(offsets[row], offsets[row + 1])],
  }));
  return { seconds, sample };
}

function runTomotopy(documents: Document[], task: Task): Outcome {
  const words = documents.map((document) => document.words);
  const input = JSON.stringify({ ...task, ...DEFAULT_PARAMETERS, topicCount: TOPIC_COUNT, documents: words });
  const printed = execFileSync(PYTHON, ["-W", "ignore", packagePath("bench/python/tomotopy_peer.py")], {
    input,
    cwd: process.env.INIT_CWD,
    encoding: "utf8",
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  return JSON.parse(printed);
}
