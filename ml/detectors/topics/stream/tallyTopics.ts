import { type Chain, NONE } from "../model/chain.ts";
import { type Corpus, KINDS, type Kind } from "../model/corpus.ts";

/** What a chain's tokens put in one topic, without the priors: n_k^w, n_h^k and n_l^k by key. */
export interface Tally extends Record<Kind, Map<string, number>> {
  tokens: number;
}

export function tallyTopics(chain: Chain, { terms, termCount }: Corpus): Tally[] {
  const { topicCount, topicOf, hashtagOf, placeOf } = chain;
  const counts = new Int32Array(termCount * topicCount);
  for (const termOf of [chain.words.targets, hashtagOf, placeOf]) {
    for (let token = 0; token < topicOf.length; token++) {
      if (termOf[token] !== NONE) counts[termOf[token] * topicCount + topicOf[token]]++;
    }
  }
  const tallies = Array.from(
    { length: topicCount },
    (): Tally => ({ tokens: 0, words: new Map(), hashtags: new Map(), places: new Map() }),
  );
  for (const topic of topicOf) tallies[topic].tokens++;
  for (const kind of KINDS) {
    for (const [key, term] of terms[kind]) {
      for (let topic = 0; topic < topicCount; topic++) {
        const count = counts[term * topicCount + topic];
        if (count > 0) tallies[topic][kind].set(key, count);
      }
    }
  }
  return tallies;
}
