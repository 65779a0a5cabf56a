import type { Granularity } from "#schema/run.ts";
import type { Corpus } from "../model/corpus.ts";

const LEAST_COSINE: Record<Granularity, number> = { fine: 0.3, normal: 0.2, broad: 0.1 };
const LEAST_SIZE = 3;
const MOST_TOPICS = 100;
const MOST_DOCUMENTS = 2000;

/**
 * Estimates K at a fraction of the cost of one training: in a single pass, each document joins the cluster
 * nearest to it by TF-IDF or starts one. K is the number of clusters of three or more, plus one for the rest.
 */
export function chooseTopicCount({ size, words, termCount }: Corpus, granularity: Granularity): number {
  const step = Math.ceil(size / MOST_DOCUMENTS);
  const frequencies = new Int32Array(termCount);
  for (const word of words.targets) frequencies[word]++;
  const clusters: { size: number; squaredLength: number }[] = [];
  /** For each word, its sum in each cluster that has it. */
  const sums = Array.from(frequencies, () => new Map<number, number>());
  for (let document = 0; document < size; document += step) {
    const own = [...new Set(words.targets.subarray(words.offsets[document], words.offsets[document + 1]))];
    const rarities = own.map((word) => Math.log(1 + words.targets.length / frequencies[word]));
    const length = Math.sqrt(rarities.reduce((sum, rarity) => sum + rarity * rarity, 0));
    const dots = new Map<number, number>();
    own.forEach((word, index) => {
      for (const [cluster, sum] of sums[word]) {
        dots.set(cluster, (dots.get(cluster) ?? 0) + (sum * rarities[index]) / length);
      }
    });
    let [nearest, cosine] = [clusters.length, LEAST_COSINE[granularity]];
    for (const [cluster, dot] of dots) {
      const candidate = dot / Math.sqrt(clusters[cluster].squaredLength);
      if (candidate > cosine) [nearest, cosine] = [cluster, candidate];
    }
    clusters[nearest] ??= { size: 0, squaredLength: 0 };
    clusters[nearest].size++;
    clusters[nearest].squaredLength += 2 * (dots.get(nearest) ?? 0) + 1;
    own.forEach((word, index) => {
      sums[word].set(nearest, (sums[word].get(nearest) ?? 0) + rarities[index] / length);
    });
  }
  return Math.min(MOST_TOPICS, 1 + clusters.filter((cluster) => cluster.size >= LEAST_SIZE).length);
}
