import type { Placement } from "#ml/detectors/detector.ts";
import type { Reason } from "#schema/event.ts";
import type { Chain } from "../model/chain.ts";
import { topicShares } from "../model/topicShares.ts";
import type { Entry, Topic } from "./topicState.ts";

/** A message between two topics would otherwise change events with the sampler's noise. */
const LEAD_TO_MOVE = 1.5;
const TERMS_SHOWN = 3;

interface Cascade {
  shares: number[];
  size: number;
}

/**
 * Puts each entry, the chain's document of the same number, in its likeliest topic. One whose cascade is
 * settled follows that instead, even into a topic that the model has dropped. Gives those that moved.
 */
export function placeEntries(
  entries: readonly Entry[],
  chain: Chain,
  topics: readonly Topic[],
  settledTopicOf: (cascade: string) => number | undefined,
): Placement[] {
  const placements: Placement[] = [];
  const columnOf = new Map<number | null, number>(topics.map(({ id }, column) => [id, column]));
  const cascades = sharesByCascade(entries, chain);
  entries.forEach((entry, document) => {
    const { shares, size } = cascades[document];
    const settled = entry.cascade === null ? undefined : settledTopicOf(entry.cascade);
    const group = settled ?? topics[likeliest(shares, columnOf.get(entry.topicId))].id;
    if (group === entry.topicId) return;
    entry.topicId = group;
    const column = columnOf.get(group);
    const reason: Reason =
      column === undefined
        ? {
            kind: entry.isReply ? "reply" : "repost",
            viaMessageId: entry.cascade,
            sharedTerms: [],
            similarity: null,
          }
        : {
            kind: "topic",
            viaMessageId: null,
            sharedTerms: strongestWords(entry, chain, document, column),
            similarity: Math.min(1, shares[column] / size),
          };
    placements.push({ arrival: entry.arrival, group, subgroup: null, reason });
  });
  return placements;
}

function likeliest(shares: number[], held: number | undefined): number {
  let best = 0;
  for (let column = 1; column < shares.length; column++) if (shares[column] > shares[best]) best = column;
  return held !== undefined && shares[best] < LEAD_TO_MOVE * shares[held] ? held : best;
}

/** For each entry, the sum of the shares of all in its cascade. */
function sharesByCascade(entries: readonly Entry[], chain: Chain): Cascade[] {
  const cascades = new Map<string, Cascade>();
  return entries.map((entry, document) => {
    const shares = topicShares(chain, document);
    if (entry.cascade === null) return { shares, size: 1 };
    const cascade = cascades.get(entry.cascade) ?? { shares, size: 0 };
    if (cascade.size++ === 0) cascades.set(entry.cascade, cascade);
    else for (let topic = 0; topic < shares.length; topic++) cascade.shares[topic] += shares[topic];
    return cascade;
  });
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
