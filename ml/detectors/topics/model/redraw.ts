import { type Chain, NONE } from "./chain.ts";
import { type Choices, choose } from "./choices.ts";
import { UNIT } from "./parameters.ts";
import { type Random, uniform } from "./random.ts";

/**
 * Eq. 1 or Eq. 2, as a Metropolis–Hastings step, which spares the paper's scan of all candidates. The
 * proposal is the generative story: one of the message's own by frequency and then, if the switch y is on,
 * one of that one's subgraph by frequency. Only the ratio of θ′ or θ is left for the acceptance.
 * Takes the token out of its old row, and returns where its new row starts.
 */
export function redraw(
  { counts, topicCount, topicOf, subgraphs }: Chain,
  own: Choices,
  termOf: Int32Array,
  switchChance: number,
  document: number,
  token: number,
  random: Random,
): number {
  let proposed = choose(own, document, random, NONE);
  if (uniform(random) < switchChance) proposed = choose(subgraphs, proposed, random, proposed);
  const proposedAt = proposed * (topicCount + 1);
  const current = termOf[token];
  if (current !== NONE) {
    const topic = topicOf[token];
    const currentAt = current * (topicCount + 1);
    counts[currentAt + topic] -= UNIT;
    counts[currentAt + topicCount] -= UNIT;
    if (proposed === current) return currentAt;
    const bar = uniform(random) * counts[currentAt + topic] * counts[proposedAt + topicCount];
    if (bar / counts[currentAt + topicCount] >= counts[proposedAt + topic]) return currentAt;
  }
  termOf[token] = proposed;
  return proposedAt;
}
