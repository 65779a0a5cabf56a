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
  beta: 0.4,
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
