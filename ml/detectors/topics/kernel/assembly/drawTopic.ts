import { fourCounts, fourOf, setFour, sumOfLanes } from "./lanes";
import { base, NONE, topicCount, weights } from "./state";
import { uniform } from "./uniform";

/**
 * Eq. 3: a topic in proportion to `base` times the token's rows of the counts. Most of a sweep is spent
 * here. The search starts at the token's `last` topic, where it mostly ends too.
 */
export function drawTopic(wordAt: i32, hashtagAt: i32, placeAt: i32, last: i32): i32 {
  let sums = f32x4.splat(0);
  for (let first = 0; first < topicCount; first += 4) {
    let four = f32x4.mul(fourOf(base, first), fourCounts(wordAt + first));
    if (hashtagAt !== NONE) four = f32x4.mul(four, fourCounts(hashtagAt + first));
    if (placeAt !== NONE) four = f32x4.mul(four, fourCounts(placeAt + first));
    setFour(weights, first, four);
    sums = f32x4.add(sums, four);
  }
  let point = uniform() * sumOfLanes(sums);
  let topic = last;
  for (point -= weights[topic]; point >= 0; point -= weights[topic]) {
    topic = select(0, topic + 1, topic + 1 === topicCount);
  }
  return topic;
}
