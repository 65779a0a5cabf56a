// A chain is the state of one run of Gibbs sampling: every token's last draws, and the table that counts them.

import { UserError } from "#schema/userError.ts";
import type { Corpus, Kind } from "./corpus.ts";
import { sharedIntegers } from "./corpus.ts";

/** The sampler's state. Its arrays are all in shared memory. */
export interface Chain extends Pick<Corpus, "size" | "words" | "hashtags" | "places" | "subgraphs"> {
  topicCount: number;
  parameters: Parameters;
  /**
   * Each cell is a count plus its prior. Every term has a row of K + 1 cells: one for each topic and then, for a
   * hashtag or a place, their sum. From `totalsAt`, K cells hold each topic's total of words. The next K hold each
   * topic's total of places, or ones without `relativePlaces`.
   */
  counts: Int32Array;
  totalsAt: number;
  /** For each token, the paper's z, s and o. */
  topicOf: Int32Array;
  hashtagOf: Int32Array;
  placeOf: Int32Array;
}

/** A token's topic before its first draw, and its hashtag or place if its message has none. */
export const NONE = -1;

/** A row's priors may sum to this much, which leaves the rest of an integer's range for the counts. */
const MOST_PRIOR = 1_800_000_000;

/** A chain that holds the symmetric priors and no token yet. */
export function startChain(corpus: Corpus, topicCount: number, parameters: Parameters): Chain {
  const { size, words, hashtags, places, subgraphs, terms, termCount } = corpus;
  const totalsAt = termCount * (topicCount + 1);
  const counts = sharedIntegers(totalsAt + 2 * topicCount);
  const [topicOf, hashtagOf, placeOf] = [0, 1, 2].map(() => sharedIntegers(words.targets.length).fill(NONE));
  const layout = { size, words, hashtags, places, subgraphs };
  const chain = { ...layout, topicCount, parameters, counts, totalsAt, topicOf, hashtagOf, placeOf };

  const beta = Math.round(parameters.beta * UNIT);
  counts.fill(beta, 0, terms.words.size * (topicCount + 1));
  counts.fill(beta * Math.max(1, terms.words.size), totalsAt, totalsAt + topicCount);
  if (!parameters.relativePlaces || terms.places.size === 0) counts.fill(1, totalsAt + topicCount);
  const tokens = tokensByPlace(corpus);
  const alpha = Math.round(parameters.alpha * UNIT);
  for (let topic = 0; topic < topicCount; topic++) {
    for (const hashtag of terms.hashtags.values()) raisePrior(chain, "hashtags", hashtag, topic, alpha);
    for (const place of terms.places.values()) {
      const eta = Math.round((parameters.eta + parameters.etaPerToken * tokens[place]) * UNIT);
      raisePrior(chain, "places", place, topic, eta);
    }
  }
  return chain;
}

/** Adds to one term's prior in one topic, and to the sums that Eq. 3 divides by. A word's sum is the caller's. */
export function raisePrior(chain: Chain, kind: Kind, term: number, topic: number, units: number): void {
  const { counts, topicCount, totalsAt, parameters } = chain;
  const rowAt = term * (topicCount + 1);
  counts[rowAt + topic] += units;
  if (kind === "words") return;
  counts[rowAt + topicCount] += units;
  if (kind === "places" && parameters.relativePlaces) counts[totalsAt + topicCount + topic] += units;
  if (counts[rowAt + topicCount] > MOST_PRIOR) {
    throw new UserError(
      "There are too many messages about one place for this many topics; use fewer topics.",
    );
  }
}

/** Starts all of a document's tokens in one topic, with its own hashtags and places in turn, as if they had been drawn. */
export function startInTopic(chain: Chain, document: number, topic: number): void {
  const { counts, topicCount, totalsAt, words, parameters } = chain;
  const join = ({ offsets, targets }: Chain["words"], token: number): number => {
    const length = offsets[document + 1] - offsets[document];
    if (length === 0) return NONE;
    const term = targets[offsets[document] + (token % length)];
    counts[term * (topicCount + 1) + topic] += UNIT;
    counts[term * (topicCount + 1) + topicCount] += UNIT;
    return term;
  };
  for (let token = words.offsets[document]; token < words.offsets[document + 1]; token++) {
    chain.topicOf[token] = topic;
    chain.hashtagOf[token] = join(chain.hashtags, token);
    chain.placeOf[token] = join(chain.places, token);
    counts[words.targets[token] * (topicCount + 1) + topic] += UNIT;
    counts[totalsAt + topic] += UNIT;
    if (parameters.relativePlaces && chain.placeOf[token] !== NONE)
      counts[totalsAt + topicCount + topic] += UNIT;
  }
}

/** A document's tokens are shared equally among its places. */
function tokensByPlace({ size, words, places, termCount }: Corpus): Float64Array {
  const tokens = new Float64Array(termCount);
  for (let document = 0; document < size; document++) {
    const [first, end] = [places.offsets[document], places.offsets[document + 1]];
    const share = (words.offsets[document + 1] - words.offsets[document]) / (end - first);
    for (let entry = first; entry < end; entry++) tokens[places.targets[entry]] += share;
  }
  return tokens;
}

/** The symmetric Dirichlet priors, in multiples of 1 / `UNIT`, and the two switches. */
export interface Parameters {
  /** Over the topics of a hashtag, or of a message that has none. */
  alpha: number;
  /** Over a topic's words. */
  beta: number;
  /** Over a place's topics. */
  eta: number;
  /**
   * A place's η grows by this for each of its tokens, which bounds how far the place can favour one topic.
   * With a flat η, as in the paper, a large city draws all its messages together.
   */
  etaPerToken: number;
  /**
   * Divides θ in Eq. 3 by the mean place's θ. As printed, Eq. 3 counts a topic's size once for the hashtag
   * and again for the place, so it prefers one topic to two that only places tell apart.
   */
  relativePlaces: boolean;
  /** ψ_h and ψ_l: the chance that a word's hashtag or place comes from a subgraph. */
  hashtagSwitch: number;
  placeSwitch: number;
}

export const DEFAULT_PARAMETERS: Parameters = {
  alpha: 0.1,
  beta: 0.15,
  eta: 1,
  etaPerToken: 0.3,
  relativePlaces: true,
  hashtagSwitch: 0.2,
  placeSwitch: 0.2,
};

/**
 * One token, in the count table. Counting in hundredths lets the table hold count plus prior as one
 * integer: the inner loop adds no prior, and sums are exact in any order.
 */
export const UNIT = 100;
