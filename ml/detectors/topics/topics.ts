// Reads the topics out of a trained chain: each one's counts, its top terms, and which earlier topic it continues.

import { group } from "d3-array";
import { sumBy } from "#ml/metrics.ts";
import { addCount } from "#schema/helpers.ts";
import type { TopicTerm } from "#schema/topic.ts";
import type { Chain } from "./chain.ts";
import { NONE } from "./chain.ts";
import type { Corpus, Kind } from "./corpus.ts";
import { KINDS } from "./corpus.ts";
import type { Topic, TopicMessage, TopicState } from "./state.ts";

const TERMS_KEPT = 10;
const SIGNATURE_WORDS = 20;
const LEAST_COSINE = 0.4;

/**
 * Describes a training's topics, and gives each the id of the earlier topic that it most resembles. A
 * column's number is not enough: once its event is over, the sampler fills it with another.
 */
export function nameTopics(
  state: TopicState,
  topicCounts: TopicCounts[],
  messages: readonly TopicMessage[],
): Topic[] {
  const forms = {
    words: collectForms(messages, "words"),
    hashtags: collectForms(messages, "hashtags"),
    places: new Map(),
  };
  const allTokens = sumBy(topicCounts, ({ tokens }) => tokens);
  const topics = topicCounts.map((counted): Topic => {
    const ranked = KINDS.map((kind) => rankTerms(counted[kind], counted.tokens, forms[kind]));
    const [words, hashtags, places] = ranked.map((terms) => terms.slice(0, TERMS_KEPT));
    const facts = { id: -1, group: -1, share: counted.tokens / allTokens, words, hashtags, places };
    return { ...facts, signature: toUnitVector(ranked[0]), mostTokens: counted.tokens };
  });
  const earlierByWord = group(
    state.topics.flatMap((earlier) =>
      Array.from(earlier.signature, ([word, weight]) => ({ earlier, word, weight })),
    ),
    ({ word }) => word,
  );
  const alike = topics.flatMap((topic) => {
    const cosines = new Map<Topic, number>();
    for (const [word, own] of topic.signature) {
      for (const { earlier, weight } of earlierByWord.get(word) ?? [])
        addCount(cosines, earlier, own * weight);
    }
    return [...cosines].flatMap(([earlier, similarity]) =>
      similarity >= LEAST_COSINE ? { topic, earlier, similarity } : [],
    );
  });
  const taken = new Set<Topic>();
  for (const { topic, earlier } of alike.sort((one, other) => other.similarity - one.similarity)) {
    if (taken.has(topic) || taken.has(earlier)) continue;
    taken.add(topic).add(earlier);
    topic.id = earlier.id;
    if (earlier.mostTokens <= topic.mostTokens) continue;
    topic.signature = earlier.signature;
    topic.mostTokens = earlier.mostTokens;
  }
  for (const topic of topics) if (!taken.has(topic)) topic.id = state.nextTopicId++;
  return topics;
}

function toUnitVector(terms: TopicTerm[]): Topic["signature"] {
  const length = Math.sqrt(sumBy(terms, ({ weight }) => weight * weight));
  return new Map(terms.map(({ key, weight }) => [key, weight / length]));
}

function collectForms(
  messages: readonly TopicMessage[],
  kind: keyof TopicMessage["forms"],
): Map<string, string> {
  const forms = new Map<string, string>();
  for (const message of messages)
    message[kind].forEach((key, index) => void forms.set(key, message.forms[kind][index]));
  return forms;
}

function rankTerms(counts: Map<string, number>, tokens: number, forms: Map<string, string>): TopicTerm[] {
  return [...counts]
    .sort(([, count], [, otherCount]) => otherCount - count)
    .slice(0, SIGNATURE_WORDS)
    .map(([key, count]) => ({ key, form: forms.get(key) ?? key, weight: count / tokens }));
}

/** What a chain's tokens put in one topic, without the priors: n_k^w, n_h^k and n_l^k by key. */
export interface TopicCounts extends Record<Kind, Map<string, number>> {
  tokens: number;
}

export function countTopics(chain: Chain, { terms, termCount }: Corpus): TopicCounts[] {
  const { topicCount, topicOf, hashtagOf, placeOf } = chain;
  const counts = new Int32Array(termCount * topicCount);
  for (const termOf of [chain.words.targets, hashtagOf, placeOf]) {
    for (let token = 0; token < topicOf.length; token++) {
      if (termOf[token] !== NONE) counts[termOf[token] * topicCount + topicOf[token]]++;
    }
  }
  const topicCounts = Array.from(
    { length: topicCount },
    (): TopicCounts => ({ tokens: 0, words: new Map(), hashtags: new Map(), places: new Map() }),
  );
  for (const topic of topicOf) topicCounts[topic].tokens++;
  for (const kind of KINDS) {
    for (const [key, term] of terms[kind]) {
      for (let topic = 0; topic < topicCount; topic++) {
        const count = counts[term * topicCount + topic];
        if (count > 0) topicCounts[topic][kind].set(key, count);
      }
    }
  }
  return topicCounts;
}
