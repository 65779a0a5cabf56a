import { sweep } from "../kernel/sweep.ts";
import type { Chain } from "../model/chain.ts";

const SEED_DOCUMENTS = 8192;

/**
 * Draws an evenly spread sample of the documents on the processor, each token given those before it. Tokens
 * that all start at once, from the priors alone, start at random, and take many more sweeps to form topics.
 */
export function seedTopics(chain: Chain, seed: number): void {
  sweep(chain, { first: 0, end: chain.size, every: Math.ceil(chain.size / SEED_DOCUMENTS), seed: [seed, 0] });
}
