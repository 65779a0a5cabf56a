import { type Chain, NONE } from "./chain.ts";
import { type Choices, choose } from "./choices.ts";
import { UNIT } from "./parameters.ts";
import { type Random, uniform } from "./random.ts";

/**
 * One pass of collapsed Gibbs sampling over documents `first` up to `end`. For each token it draws a
 * hashtag (Eq. 1), a place (Eq. 2) and then a topic (Eq. 3):
 *
 *     P(z = k) ∝ φ(k, word) · θ′(hashtag, k) · θ(place, k)
 *
 * where θ is taken relative to the mean place's (see `Parameters`). A message with no place leaves it out.
 * One with no hashtag is its own, so θ′ is then LDA's document-topic distribution. That makes this RL-LDA,
 * MGe-LDA on a corpus without places, and LDA on one with neither. A token with no topic yet is drawn given
 * those before it. Returns the fit: Σ log φ·θ′·θ at the topics drawn.
 */
export function sweep(chain: Chain, first: number, end: number, random: Random): number {
  const { topicCount, counts, totalsAt, topicOf, hashtagOf, placeOf, hashtags, places } = chain;
  const { offsets, targets: words } = chain.words;
  const { alpha, hashtagSwitch, placeSwitch } = chain.parameters;
  // `| 0` on an index below spares V8 an overflow check.
  const stride = topicCount + 1;
  const cumulative = new Float64Array(topicCount);
  const own = new Float64Array(topicCount);
  const perTotal = new Float64Array(topicCount);
  /** `own` times `perTotal` times `scale`: the part of Eq. 3 that changes in only two cells from token to token. */
  const base = new Float64Array(topicCount);
  const perPlaced = new Float64Array(topicCount);
  const ones = new Float64Array(topicCount).fill(1);
  const placedAt = totalsAt + topicCount;
  const placedStep = chain.parameters.relativePlaces ? UNIT : 0;
  for (let topic = 0; topic < topicCount; topic++) {
    perTotal[topic] = 1 / counts[totalsAt + topic];
    perPlaced[topic] = 1 / counts[placedAt + topic];
  }
  let fit = 0;
  let likelihood = 1;

  for (let document = first; document < end; document++) {
    const endToken = offsets[document + 1];
    const hasHashtag = hashtags.offsets[document] < hashtags.offsets[document + 1];
    const hasPlace = places.offsets[document] < places.offsets[document + 1];
    // With a hashtag, the message's own row stays flat, and so drops out.
    const ownStep = hasHashtag ? 0 : 1;
    for (let topic = 0; topic < topicCount; topic++) own[topic] = alpha;
    for (let token = offsets[document]; token < endToken; token++) {
      if (topicOf[token] !== NONE) own[topicOf[token]] += ownStep;
    }
    const scale = hasPlace ? perPlaced : ones;
    for (let topic = 0; topic < topicCount; topic++)
      base[topic] = own[topic] * perTotal[topic] * scale[topic];
    for (let token = offsets[document]; token < endToken; token++) {
      const wordAt = words[token] * stride;
      let topic = topicOf[token];
      if (topic !== NONE) {
        counts[wordAt + topic] -= UNIT;
        counts[totalsAt + topic] -= UNIT;
        perTotal[topic] = 1 / counts[totalsAt + topic];
        if (hasPlace) {
          counts[placedAt + topic] -= placedStep;
          perPlaced[topic] = 1 / counts[placedAt + topic];
        }
        own[topic] -= ownStep;
        base[topic] = own[topic] * perTotal[topic] * scale[topic];
      }
      const hashtagAt = hasHashtag
        ? redraw(chain, hashtags, hashtagOf, hashtagSwitch, document, token, random)
        : NONE;
      const placeAt = hasPlace ? redraw(chain, places, placeOf, placeSwitch, document, token, random) : NONE;
      let sum = 0;
      if (hasHashtag && hasPlace) {
        for (let each = 0; each < topicCount; each++) {
          sum +=
            base[each] *
            counts[(wordAt + each) | 0] *
            counts[(hashtagAt + each) | 0] *
            counts[(placeAt + each) | 0];
          cumulative[each] = sum;
        }
      } else if (hasHashtag || hasPlace) {
        const factorAt = hasHashtag ? hashtagAt : placeAt;
        for (let each = 0; each < topicCount; each++) {
          sum += base[each] * counts[(wordAt + each) | 0] * counts[(factorAt + each) | 0];
          cumulative[each] = sum;
        }
      } else {
        for (let each = 0; each < topicCount; each++) {
          sum += base[each] * counts[(wordAt + each) | 0];
          cumulative[each] = sum;
        }
      }
      const point = uniform(random) * sum;
      for (topic = 0; cumulative[topic] <= point; ) topic++;

      // A logarithm for every token would be a large part of the sweep.
      likelihood *= counts[wordAt + topic] * perTotal[topic];
      if (hasPlace) likelihood *= counts[placeAt + topic] / counts[placeAt + topicCount];
      if (hasHashtag) likelihood *= counts[hashtagAt + topic] / counts[hashtagAt + topicCount];
      else likelihood *= own[topic] / (endToken - offsets[document] - 1 + topicCount * alpha);
      if (likelihood < 1e-250) {
        fit += Math.log(likelihood);
        likelihood = 1;
      }
      topicOf[token] = topic;
      counts[wordAt + topic] += UNIT;
      counts[totalsAt + topic] += UNIT;
      perTotal[topic] = 1 / counts[totalsAt + topic];
      if (hasHashtag) {
        counts[hashtagAt + topic] += UNIT;
        counts[hashtagAt + topicCount] += UNIT;
      }
      if (hasPlace) {
        counts[placeAt + topic] += UNIT;
        counts[placeAt + topicCount] += UNIT;
        counts[placedAt + topic] += placedStep;
        perPlaced[topic] = 1 / counts[placedAt + topic];
      }
      own[topic] += ownStep;
      base[topic] = own[topic] * perTotal[topic] * scale[topic];
    }
  }
  return fit + Math.log(likelihood);
}

/**
 * Eq. 1 or Eq. 2, as a Metropolis–Hastings step, which spares the paper's scan of all candidates. The
 * proposal is the generative story: one of the message's own by frequency and then, if the switch y is on,
 * one of that one's subgraph by frequency. Only the ratio of θ′ or θ is left for the acceptance.
 * Takes the token out of its old row, and returns where its new row starts.
 */
function redraw(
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
