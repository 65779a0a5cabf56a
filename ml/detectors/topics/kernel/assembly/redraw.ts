import { choose } from "./choose";
import { counts, Integers, NONE, subgraphs, topicCount, topicOf, unit } from "./state";
import { uniform } from "./uniform";

/**
 * Eq. 1 or Eq. 2, as a Metropolis–Hastings step, which spares the paper's scan of all candidates. The
 * proposal is the generative story: one of the message's own by frequency and then, if the switch y is on,
 * one of that one's subgraph by frequency. Only the ratio of θ′ or θ is left for the acceptance.
 * Takes the token out of its old row, and returns where its new row starts.
 */
export function redraw(
  own: StaticArray<Integers>,
  termOf: Integers,
  switchChance: f32,
  document: i32,
  token: i32,
): i32 {
  let proposed = choose(own, document, NONE);
  if (uniform() < switchChance) proposed = choose(subgraphs, proposed, proposed);
  const proposedAt = proposed * (topicCount + 1);
  const current = termOf[token];
  if (current !== NONE) {
    const topic = topicOf[token];
    const currentAt = current * (topicCount + 1);
    counts[currentAt + topic] -= unit;
    counts[currentAt + topicCount] -= unit;
    if (proposed === current) return currentAt;
    const bar = uniform() * f32(counts[currentAt + topic]) * f32(counts[proposedAt + topicCount]);
    if (bar >= f32(counts[proposedAt + topic]) * f32(counts[currentAt + topicCount])) return currentAt;
  }
  termOf[token] = proposed;
  return proposedAt;
}
