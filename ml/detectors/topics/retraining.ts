// The two things that can happen to a slot's messages (section 3.2). Either the model is trained again, with priors
// from earlier slots (Eqs. 5–7), or the messages are placed under the model that was kept.

import type { Grouping, GroupKey } from "#ml/detectors/detector.ts";
import { sumBy } from "#ml/metrics.ts";
import { WINDOW_MS } from "#ml/ticks.ts";
import type { Granularity } from "#schema/run.ts";
import type { Chain } from "./chain.ts";
import { raisePrior, startChain, startInTopic, UNIT } from "./chain.ts";
import type { Corpus, Kind } from "./corpus.ts";
import { buildCorpus, KINDS } from "./corpus.ts";
import { linkTopics } from "./linking.ts";
import { chooseTopics, placeMessages } from "./placement.ts";
import { train } from "./sampling/training.ts";
import type { TopicSettings } from "./settings.ts";
import type { SlotCounts, Topic, TopicMessage, TopicState } from "./state.ts";
import { followJoin } from "./state.ts";
import type { TopicCounts } from "./topics.ts";
import { countTopics, nameTopics } from "./topics.ts";

/** δ: how many trainings before this one make its priors. */
const DELTA = 3;
/** The priors' weight, against the tokens of those trainings. */
const PRIOR_STRENGTH = 0.3;
/** A topic that is the likeliest of fewer messages is mostly the sampler's noise, and differs at each training. */
const LEAST_MESSAGES = 4;

/** Trains on all the messages, makes the result the model in force, and places them anew. */
export async function retrain(state: TopicState, settings: TopicSettings): Promise<Grouping> {
  const { messages } = state;
  if (messages.length === 0) return { joins: [], placements: [], retired: [] };
  const corpus = buildCorpus(messages);
  const topicCount = settings.topicCount ?? chooseTopicCount(corpus, settings.granularity);
  const chain = startChain(corpus, topicCount, settings.parameters);
  const { start } = state.slot;
  const history = state.history.filter(({ slot }) => slot >= start - WINDOW_MS);
  const earlierIds = state.topics.slice(0, topicCount).map(({ id }) => id);
  if (settings.incremental) addPriors(chain, corpus, history, earlierIds, PRIOR_STRENGTH);
  const isMostlyKnown = messages[messages.length >> 1].arrival < state.slot.firstArrival;
  const isBrief = settings.incremental && settings.resumes && history.length > 0 && isMostlyKnown;
  if (isBrief) resume(chain, messages, earlierIds);
  await train(chain, { ...settings, isBrief });
  const topicCounts = countTopics(chain, corpus);
  const topics = nameTopics(state, topicCounts, messages);
  state.topics = topics.toSorted((one, other) => other.share - one.share);
  state.history = [
    ...history.filter(({ slot }) => slot < start),
    toSlotCounts(start, topics, topicCounts),
  ].slice(-DELTA);
  const cascades = chooseTopics(messages, chain, topics, settings.linksTopics ? LEAST_MESSAGES : 0);
  const { joins, lost } = linkTopics(state, settings);
  for (const { from, into } of joins) followJoin(state, from, into);
  const placements = placeMessages(messages, chain, topics, cascades, ({ group, cascade }) =>
    group !== null && lost.has(group) ? group : findSettledGroup(state, cascade),
  );
  return { joins, placements, retired: retire(state) };
}

/** Starts each message in the topic that it has, so that a few sweeps do. `topicIds` names the chain's first topics. */
function resume(chain: Chain, messages: readonly TopicMessage[], topicIds: readonly (number | null)[]): void {
  messages.forEach(({ topicId }, document) => {
    const column = topicIds.indexOf(topicId);
    if (column !== -1) startInTopic(chain, document, column);
  });
}

function findSettledGroup({ settled }: TopicState, cascade: string | null): GroupKey | undefined {
  return cascade === null ? undefined : settled.get(cascade)?.group;
}

/** An event that has no topic lasts for as long as a later topic or a late repost can still join it. */
function retire(state: TopicState): GroupKey[] {
  const inUse = new Set(state.earlier.keys());
  for (const { group } of [...state.topics, ...state.messages]) if (group !== null) inUse.add(group);
  const retired = [...state.groups].filter((key) => !inUse.has(key));
  state.groups = inUse;
  return retired;
}

function toSlotCounts(slot: number, topics: Topic[], topicCounts: TopicCounts[]): SlotCounts {
  const terms: SlotCounts["terms"] = { words: new Map(), hashtags: new Map(), places: new Map() };
  const counts: SlotCounts = { slot, tokens: 0, topicTokens: new Map(), terms };
  topicCounts.forEach((counted, column) => {
    const { id } = topics[column];
    counts.tokens += counted.tokens;
    counts.topicTokens.set(id, counted.tokens);
    for (const kind of KINDS) {
      for (const [key, count] of counted[kind]) {
        if (!terms[kind].get(key)?.push(id, count)) terms[kind].set(key, [id, count]);
      }
    }
  });
  return counts;
}

/** Places new messages under the kept model: only their own tokens are sampled, and the model stays as it is. */
export async function foldIn(
  state: TopicState,
  messages: TopicMessage[],
  settings: TopicSettings,
): Promise<Grouping> {
  if (messages.length === 0) return { joins: [], placements: [], retired: [] };
  const { topics, history } = state;
  const corpus = buildCorpus(messages);
  const chain = startChain(corpus, topics.length, settings.parameters);
  const topicIds = topics.map(({ id }) => id);
  addPriors(chain, corpus, history.slice(-1), topicIds, 1);
  await train(chain, { ...settings, isBrief: settings.resumes });
  const current = new Map<string | null, number>();
  for (const { cascade, group } of state.messages)
    if (cascade !== null && group !== null) current.set(cascade, group);
  const placements = placeMessages(
    messages,
    chain,
    topics,
    chooseTopics(messages, chain, topics, 0),
    ({ cascade }) => current.get(cascade) ?? findSettledGroup(state, cascade),
  );
  return { joins: [], placements, retired: [] };
}

/**
 * Eqs. 5–7: a hashtag's α, a place's η and a word's β become the sum of its normalised counts in the
 * slots of `history`, weighted by ω, which halves with each slot back. The paper gives that sum no scale,
 * and leaves a new term a prior of zero. Here it weighs `strength` times a mean slot's tokens, and is added
 * to the symmetric prior that the chain starts with. `topicIds` names the chain's first topics.
 */
export function addPriors(
  chain: Chain,
  { terms }: Corpus,
  history: readonly SlotCounts[],
  topicIds: readonly number[],
  strength: number,
): void {
  const { counts, topicCount, totalsAt, parameters } = chain;
  const columns = new Map(topicIds.map((id, column) => [id, column]));
  const weighted = history.map((past, index) => ({
    past,
    omega: (1 << index) / ((1 << history.length) - 1),
  }));
  const scale = strength * sumBy(weighted, ({ past, omega }) => omega * past.tokens);
  for (const { past, omega } of weighted) {
    const perCount = (UNIT * scale * omega) / past.tokens;
    for (const kind of KINDS) {
      for (const [key, term] of terms[kind]) {
        addTermPrior(chain, kind, term, past.terms[kind].get(key) ?? [], columns, perCount);
      }
    }
    // A topic's total includes the words that this corpus lacks.
    for (const [id, column] of columns) {
      counts[totalsAt + column] += Math.ceil((past.topicTokens.get(id) ?? 0) * perCount);
    }
  }
  const missingWords = Math.max(0, ...history.map((past) => past.terms.words.size - terms.words.size));
  for (let column = 0; column < topicCount; column++) {
    counts[totalsAt + column] += missingWords * Math.round(parameters.beta * UNIT);
  }
}

function addTermPrior(
  chain: Chain,
  kind: Kind,
  term: number,
  pairs: number[],
  columns: Map<number, number>,
  perCount: number,
): void {
  let added = 0;
  for (let pair = 0; pair < pairs.length; pair += 2) {
    const column = columns.get(pairs[pair]);
    if (column === undefined) continue;
    const prior = Math.floor(pairs[pair + 1] * perCount);
    raisePrior(chain, kind, term, column, prior);
    added += prior;
  }
  if (kind !== "places") return;
  // η grows with a place's past tokens as it does with its present ones.
  const eta = Math.round(chain.parameters.etaPerToken * added);
  for (let column = 0; column < chain.topicCount; column++) raisePrior(chain, kind, term, column, eta);
}

const LEAST_COSINE: Record<Granularity, number> = { fine: 0.3, normal: 0.2, broad: 0.1 };
const LEAST_SIZE = 3;
const MOST_TOPICS = 100;
const MOST_DOCUMENTS = 2000;

/**
 * Estimates K at a fraction of the cost of one training: in a single pass, each document joins the cluster
 * nearest to it by TF-IDF or starts one. It counts the clusters of three or more, plus one for the rest. K is twice
 * that, since linking can join two topics of one event but cannot part two events in one topic.
 */
function chooseTopicCount({ size, words, termCount }: Corpus, granularity: Granularity): number {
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
  return Math.min(MOST_TOPICS, 2 * (1 + clusters.filter((cluster) => cluster.size >= LEAST_SIZE).length));
}
