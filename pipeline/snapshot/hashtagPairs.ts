import type { AnalysedMessage } from "#schema/analysis.ts";
import type { KeyPair } from "./buildEdges.ts";

/** Pairs grow with the square of a message's hashtags, and past this many they are spam. */
const MOST_PAIRED = 30;

/** For each row, the edges that it adds to the hashtag co-occurrence graph. */
export function* hashtagPairs(rows: readonly AnalysedMessage[]): Generator<KeyPair[]> {
  for (const {
    analysis: { hashtags },
  } of rows) {
    const pairs: KeyPair[] = [];
    for (let second = 1; second < Math.min(hashtags.length, MOST_PAIRED); second++) {
      for (let first = 0; first < second; first++) pairs.push([hashtags[first].key, hashtags[second].key]);
    }
    yield pairs;
  }
}
