import { seedRandom } from "#ml/random.ts";
import type { Chain } from "../model/chain.ts";
import { CERTAIN, type Choices } from "../model/choices.ts";
import { UNIT } from "../model/parameters.ts";
import { type Kernel, openKernel } from "./openKernel.ts";

export interface Pass {
  /** The documents, from `first` up to `end`. */
  first: number;
  end: number;
  /** Takes only one stretch of 32 documents in this many. */
  every?: number;
  seed: number[];
  /** Where the new counts go, if the chain's own are to stay as they are. */
  counts?: Int32Array;
}

let kernel: Kernel | undefined;

/**
 * One pass of collapsed Gibbs sampling. For each token it draws a
 * hashtag (Eq. 1), a place (Eq. 2) and then a topic (Eq. 3):
 *
 *     P(z = k) ∝ φ(k, word) · θ′(hashtag, k) · θ(place, k)
 *
 * where θ is taken relative to the mean place's (see `Parameters`). A message with no place leaves it out.
 * One with no hashtag is its own, so θ′ is then LDA's document-topic distribution. That makes this RL-LDA,
 * MGe-LDA on a corpus without places, and LDA on one with neither. A token with no topic yet is drawn given
 * those before it. Returns the fit: Σ log φ·θ′·θ at the topics drawn.
 */
export function sweep(chain: Chain, { first, end, every = 1, seed, counts = chain.counts }: Pass): number {
  kernel ??= openKernel();
  const { put, take, reserve, set, run } = kernel;
  const { topicCount, totalsAt, words, parameters } = chain;
  const { alpha, hashtagSwitch, placeSwitch, relativePlaces } = parameters;
  const tokensOf = (cells: Int32Array): Int32Array =>
    cells.subarray(words.offsets[first], words.offsets[end]);
  const putChoices = ({ offsets, targets, keep, aliases }: Choices): number =>
    put([offsets, targets, keep, aliases].map(put));
  const changed = {
    counts: put(chain.counts),
    topicOf: put(tokensOf(chain.topicOf)),
    hashtagOf: put(tokensOf(chain.hashtagOf)),
    placeOf: put(tokensOf(chain.placeOf)),
  };
  set(changed);
  set({ unit: UNIT, certain: CERTAIN, topicCount, totalsAt, alpha, hashtagSwitch, placeSwitch });
  set({
    relativePlaces: Number(relativePlaces),
    wordOffsets: put(words.offsets),
    wordOf: put(tokensOf(words.targets)),
    hashtags: putChoices(chain.hashtags),
    places: putChoices(chain.places),
    subgraphs: putChoices(chain.subgraphs),
  });
  for (const name of ["perWord", "perPlace", "own", "base", "weights"]) set({ [name]: reserve(topicCount) });
  const fit = run(first, end, every, seedRandom(...seed)[0]);
  take(changed.counts, counts);
  for (const name of ["topicOf", "hashtagOf", "placeOf"] as const) take(changed[name], tokensOf(chain[name]));
  return fit;
}
