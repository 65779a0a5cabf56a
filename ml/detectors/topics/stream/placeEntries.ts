import type { Placement } from "#ml/detectors/detector.ts";
import type { Chain } from "../model/chain.ts";
import { topicShares } from "../model/topicShares.ts";
import type { Entry, Topic } from "./topicState.ts";

/** A message between two topics would otherwise change events with the sampler's noise. */
const LEAD_TO_MOVE = 1.5;
const TERMS_SHOWN = 3;

/** Puts each entry, the chain's document of the same number, in its likeliest topic. Gives those that moved. */
export function placeEntries(entries: readonly Entry[], chain: Chain, topics: readonly Topic[]): Placement[] {
  const placements: Placement[] = [];
  const columnOf = new Map<number | null, number>(topics.map(({ id }, column) => [id, column]));
  entries.forEach((entry, document) => {
    const shares = topicShares(chain, document);
    const column = shares.reduce((best, share, each) => (share > shares[best] ? each : best), 0);
    const held = columnOf.get(entry.topicId);
    if (held !== undefined && shares[column] < LEAD_TO_MOVE * shares[held]) return;
    entry.topicId = topics[column].id;
    const sharedTerms = strongestWords(entry, chain, document, column);
    placements.push({
      arrival: entry.arrival,
      group: entry.topicId,
      subgroup: null,
      reason: { kind: "topic", viaMessageId: null, sharedTerms, similarity: Math.min(1, shares[column]) },
    });
  });
  return placements;
}

function strongestWords({ forms }: Entry, chain: Chain, document: number, column: number): string[] {
  const { counts, topicCount, words } = chain;
  const own = words.targets.subarray(words.offsets[document], words.offsets[document + 1]);
  const countOf = (word: number): number => counts[word * (topicCount + 1) + column];
  return [...new Set(own)]
    .sort((one, other) => countOf(other) - countOf(one))
    .slice(0, TERMS_SHOWN)
    .map((word) => forms.words[own.indexOf(word)]);
}
