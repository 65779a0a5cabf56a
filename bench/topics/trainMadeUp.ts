// Run by scale.ts, with a number of messages and of threads. No public corpus is as large as the paper's, so
// this one is made up, with about as many hashtags and places as that has at a million messages.
import { startChain } from "#ml/detectors/topics/model/chain.ts";
import { buildCorpus, type Document } from "#ml/detectors/topics/model/corpus.ts";
import { DEFAULT_PARAMETERS } from "#ml/detectors/topics/model/parameters.ts";
import { type Random, seedRandom, uniform } from "#ml/detectors/topics/model/random.ts";
import { train } from "#ml/detectors/topics/model/train.ts";
import { createSweeper } from "#ml/detectors/topics/threads/createSweeper.ts";
import { TOPIC_COUNT } from "./summary.ts";

const TIMED_SWEEPS = 10;
const [size, threads] = process.argv.slice(2).map(Number);
const [words, hashtags, places] = [200_000, 200_000, 22_411].map((length) =>
  Array.from({ length }, (_, index) => `term${index}`),
);

const documents = {
  *[Symbol.iterator](): Generator<Document> {
    const random = seedRandom(1);
    for (let index = 0; index < size; index++) yield madeUp(index % TOPIC_COUNT, random);
  },
};
const started = performance.now();
const corpus = buildCorpus(documents);
const chain = startChain(corpus, TOPIC_COUNT, DEFAULT_PARAMETERS);
await train(chain, { seed: 1, threads });
const trainSeconds = (performance.now() - started) / 1000;
const gigabytes = (process.resourceUsage().maxRSS * 1024) / 1e9;

const nextSweep = createSweeper(chain, { seed: 2, threads });
await nextSweep();
const resumed = performance.now();
for (let sweep = 0; sweep < TIMED_SWEEPS; sweep++) await nextSweep();
const sweepSeconds = (performance.now() - resumed) / 1000 / TIMED_SWEEPS;
const terms = Object.fromEntries(Object.entries(corpus.terms).map(([kind, keys]) => [kind, keys.size]));
console.log(
  JSON.stringify({ tokens: chain.topicOf.length, ...terms, trainSeconds, sweepSeconds, gigabytes }),
);

/** Every message is a retweet with two hashtags. Terms follow Zipf's law, from a different start in each topic. */
function madeUp(topic: number, random: Random): Document {
  const draw = (terms: string[]): string =>
    terms[(Math.floor(Math.exp(Math.log(terms.length) * uniform(random))) + topic * 811) % terms.length];
  const [tag, otherTag, from, to] = [hashtags, hashtags, places, places].map(draw);
  return {
    words: Array.from({ length: 9 }, () => draw(words)),
    hashtags: tag === otherTag ? [tag] : [tag, otherTag],
    places: [],
    origins: [from, to],
    hashtagEdges: [[tag, otherTag]],
    retweetEdges: [[from, to]],
  };
}
