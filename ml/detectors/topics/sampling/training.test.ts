import { greatest } from "d3-array";
import { expect, test } from "vitest";
import { DEFAULT_PARAMETERS, startChain, startInTopic, UNIT } from "#ml/detectors/topics/chain.ts";
import { buildCorpus } from "#ml/detectors/topics/corpus.ts";
import { estimateShares } from "#ml/detectors/topics/placement.ts";
import { scoreClustering } from "#ml/metrics.ts";
import { seedRandom, uniform } from "#ml/random.ts";
import { plantedDocuments } from "#test/support/plantedDocuments.ts";
import { createSweeper } from "./shards.ts";
import { train } from "./training.ts";

const SEEDS = [1, 2, 3, 4, 5];
/** Which seeds settle in a local optimum depends on β, so it is fixed here. */
const PARAMETERS = { ...DEFAULT_PARAMETERS, beta: 0.4 };
const withoutPlaces = (document) => ({ ...document, places: [], origins: [], retweetEdges: [] });
const wordsOnly = (document) => ({ ...withoutPlaces(document), hashtags: [], hashtagEdges: [] });

/** Each seed's fit and ARI, where document `i` belongs to `i % planted`. */
async function scores(documents, planted, topicCount, seeds = SEEDS) {
  const results = [];
  for (const seed of seeds) {
    const chain = startChain(buildCorpus(documents), topicCount, PARAMETERS);
    const fit = await train(chain, { seed, threads: 1 });
    const shares = documents.map((_, index) => estimateShares(chain, index));
    const found = shares.map((each) => String(each.indexOf(Math.max(...each))));
    const truth = documents.map((_, index) => String(index % planted));
    results.push({ seed, fit, ari: scoreClustering(truth, found).ari });
  }
  return results;
}

// The floors are for seeds 1 to 5. One near 0.8 is a chain that settles with two topics joined and another split.
test.each([
  ["RL-LDA", (document) => document, [0.99, 0.81, 0.99, 0.81, 0.99]],
  ["MGe-LDA", withoutPlaces, [0.77, 0.99, 0.8, 0.99, 0.99]],
  ["LDA", wordsOnly, [0.99, 0.99, 0.99, 0.99, 0.99]],
])("%s recovers planted topics", async (_, parts, floors) => {
  const results = await scores(plantedDocuments(600, 6).map(parts), 6, 6);
  for (const { seed, ari } of results) expect(ari, `seed ${seed}`).toBeGreaterThan(floors[seed - 1]);
  expect(greatest(results, ({ fit }) => fit).ari).toBeGreaterThan(0.99);
});

test("where only the retweet graph tells two events apart, RL-LDA separates them and MGe-LDA does not", async () => {
  const random = seedRandom(7);
  const below = (limit) => Math.floor(uniform(random) * limit);
  // Both events use the same words. Retweets run within each event's own eight places.
  const documents = Array.from({ length: 600 }, (_, index) => {
    const origins = [0, 1].map(() => `place${2 * below(8) + (index % 2)}`);
    const words = Array.from({ length: 8 }, () => `word${below(20)}`);
    return { words, hashtags: [], hashtagEdges: [], places: [], origins, retweetEdges: [origins] };
  });
  const seeds = Array.from({ length: 20 }, (_, index) => index + 1);
  const [stuck, ...others] = await scores(documents, 2, 2, seeds);
  for (const { seed, ari } of others) expect(ari, `seed ${seed}`).toBeGreaterThan(0.99);
  // Seed 1 settles in a local optimum, with the topics told apart by chance words. Its fit shows that.
  expect(stuck.fit).toBeLessThan(1.1 * Math.min(...others.map(({ fit }) => fit)));
  for (const { seed, ari } of await scores(documents.map(withoutPlaces), 2, 2, seeds)) {
    expect(ari, `seed ${seed}`).toBeLessThan(0.01);
  }
});

test("shards give the same chain on any number of threads, and lose no count", async () => {
  const corpus = buildCorpus(plantedDocuments(41_000, 8));
  const chains = [];
  for (const threads of [1, 3]) {
    const chain = startChain(corpus, 8, DEFAULT_PARAMETERS);
    const nextSweep = createSweeper(chain, { seed: 1, threads });
    const fits = [await nextSweep(), await nextSweep(), await nextSweep()];
    expect(fits[2]).toBeGreaterThan(fits[0]);
    chains.push(chain);
  }
  const [alone, threaded] = chains;
  for (const name of ["topicOf", "hashtagOf", "placeOf"])
    expect(differences(alone[name], threaded[name])).toBe(0);
  expect(countWrongCells(corpus, threaded)).toBe(0);
});

test("a chain that starts in given topics counts every token, before and after training", async () => {
  const corpus = buildCorpus(plantedDocuments(200, 8));
  const chain = startChain(corpus, 8, DEFAULT_PARAMETERS);
  for (let document = 0; document < corpus.size; document++) startInTopic(chain, document, document % 8);
  expect(countWrongCells(corpus, chain)).toBe(0);
  await train(chain, { seed: 1, threads: 1, isBrief: true });
  expect(countWrongCells(corpus, chain)).toBe(0);
});

function differences(one, other) {
  return one.filter((value, index) => value !== other[index]).length;
}

/** Counts the tokens of a chain of eight topics anew. */
function countWrongCells(corpus, chain) {
  const { counts, totalsAt } = startChain(corpus, 8, DEFAULT_PARAMETERS);
  chain.topicOf.forEach((topic, token) => {
    counts[corpus.words.targets[token] * 9 + topic] += UNIT;
    counts[totalsAt + topic] += UNIT;
    if (chain.placeOf[token] >= 0) counts[totalsAt + 8 + topic] += UNIT;
    for (const term of [chain.hashtagOf[token], chain.placeOf[token]].filter((each) => each >= 0)) {
      counts[term * 9 + topic] += UNIT;
      counts[term * 9 + 8] += UNIT;
    }
  });
  return differences(counts, chain.counts);
}
