import { loadCorpus } from "./loadCorpus.ts";
import { runSampler, type Sampler } from "./samplers.ts";
import { score } from "./score.ts";
import { meanOf, SEEDS, withSpread } from "./summary.ts";

const SAMPLERS: Sampler[] = ["tomotopy", "lda", "mge-lda", "rl-lda"];
const SWEEPS = 100;

/** B-cubed F1 with no slots: one training for each file, and each message in the topic of most of its words. */
export async function trainWhole(corpora: string[]): Promise<void> {
  for (const corpus of corpora) {
    const files = await loadCorpus(corpus);
    for (const sampler of SAMPLERS) {
      const runs: { seed: number; truth: string; quality: number }[] = [];
      for (const seed of SEEDS) {
        for (const { snapshot, truths } of files) {
          const { sample } = await runSampler(sampler, [snapshot], {
            seed,
            threads: 1,
            warmUp: 0,
            sweeps: SWEEPS,
          });
          const { offsets } = snapshot.words;
          let next = 0;
          const events = snapshot.ids.map((_, row) =>
            offsets[row] === offsets[row + 1] ? null : commonest(sample[next++].topics),
          );
          for (const [truth, labels] of truths)
            runs.push({ seed, truth, quality: score(labels, events).bCubed });
        }
      }
      for (const truth of files[0].truths.keys()) {
        const bySeed = SEEDS.map((seed) =>
          meanOf(
            runs.filter((run) => run.truth === truth && run.seed === seed),
            ({ quality }) => quality,
          ),
        );
        console.log(`${truth.padEnd(14)} ${sampler.padEnd(9)} B³ ${withSpread(bySeed)}`);
      }
    }
  }
}

function commonest(topics: number[]): string {
  const countOf = (topic: number): number => topics.filter((each) => each === topic).length;
  return String(topics.reduce((best, topic) => (countOf(topic) > countOf(best) ? topic : best)));
}
