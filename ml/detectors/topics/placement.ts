// Puts each message in its likeliest topic (Eqs. 3 and 4) and then in that topic's event, and says why.

import type { GroupKey, Placement } from "#ml/detectors/detector.ts";
import type { Reason } from "#schema/event.ts";
import type { Chain } from "./chain.ts";
import { NONE } from "./chain.ts";
import type { Topic, TopicMessage } from "./state.ts";

/** A message between two topics would otherwise change events with the sampler's noise. */
const LEAD_TO_MOVE = 1.5;
const TERMS_SHOWN = 3;

interface Cascade {
  shares: number[];
  size: number;
}

/**
 * Gives each message, the chain's document of the same number, its likeliest topic. If that has fewer than
 * `leastMessages`, it takes the likeliest of the larger ones. Returns each one's cascade.
 */
export function chooseTopics(
  messages: readonly TopicMessage[],
  chain: Chain,
  topics: readonly Topic[],
  leastMessages: number,
): Cascade[] {
  const columns = new Map<number | null, number>(topics.map(({ id }, column) => [id, column]));
  const cascades = poolShares(messages, chain);
  const all = [...columns.values()];
  const chosen = messages.map(({ topicId }, document) =>
    chooseLikeliest(cascades[document].shares, all, columns.get(topicId)),
  );
  const sizes = all.map(() => 0);
  for (const column of chosen) sizes[column]++;
  const large = all.filter((column) => sizes[column] >= leastMessages);
  messages.forEach((message, document) => {
    const isTooSmall = sizes[chosen[document]] < leastMessages && large.length > 0;
    const column = isTooSmall
      ? chooseLikeliest(cascades[document].shares, large, columns.get(message.topicId))
      : chosen[document];
    message.topicId = topics[column].id;
  });
  return cascades;
}

/**
 * Puts each message in its topic's event. One with a fixed event, such as that of its settled cascade, goes there
 * instead, even if the model has no topic for it. Gives those that moved.
 */
export function placeMessages(
  messages: readonly TopicMessage[],
  chain: Chain,
  topics: readonly Topic[],
  cascades: readonly Cascade[],
  findFixedGroup: (message: TopicMessage) => GroupKey | undefined,
): Placement[] {
  const placements: Placement[] = [];
  messages.forEach((message, document) => {
    const { shares, size } = cascades[document];
    const column = topics.findIndex(({ id }) => id === message.topicId);
    const group = findFixedGroup(message) ?? topics[column].group;
    if (group === message.group) return;
    message.group = group;
    const reason: Reason =
      group === topics[column].group
        ? {
            kind: "topic",
            viaMessageId: null,
            sharedTerms: findStrongestWords(message, chain, document, column),
            similarity: Math.min(1, shares[column] / size),
          }
        : {
            kind: message.isReply ? "reply" : "repost",
            viaMessageId: message.cascade,
            sharedTerms: [],
            similarity: null,
          };
    placements.push({ arrival: message.arrival, group, reason });
  });
  return placements;
}

function chooseLikeliest(shares: number[], candidates: number[], held: number | undefined): number {
  let best = candidates[0];
  for (const column of candidates) if (shares[column] > shares[best]) best = column;
  return held !== undefined && shares[best] < LEAD_TO_MOVE * shares[held] && candidates.includes(held)
    ? held
    : best;
}

/** For each message, the sum of the shares of all in its cascade. */
function poolShares(messages: readonly TopicMessage[], chain: Chain): Cascade[] {
  const cascades = new Map<string, Cascade>();
  return messages.map((message, document) => {
    const shares = estimateShares(chain, document);
    if (message.cascade === null) return { shares, size: 1 };
    const cascade = cascades.get(message.cascade) ?? { shares, size: 0 };
    if (cascade.size++ === 0) cascades.set(message.cascade, cascade);
    else for (let topic = 0; topic < shares.length; topic++) cascade.shares[topic] += shares[topic];
    return cascade;
  });
}

function findStrongestWords(
  { forms }: TopicMessage,
  chain: Chain,
  document: number,
  column: number,
): string[] {
  const { counts, topicCount, words } = chain;
  const own = words.targets.subarray(words.offsets[document], words.offsets[document + 1]);
  const countInTopic = (word: number): number => counts[word * (topicCount + 1) + column];
  return [...new Set(own)]
    .sort((one, other) => countInTopic(other) - countInTopic(one))
    .slice(0, TERMS_SHOWN)
    .map((word) => forms.words[own.indexOf(word)]);
}

/**
 * A document's share in each topic: the mean over its tokens of Eq. 3, with the estimates of Eq. 4. That is
 * steadier than counting the tokens' last draws. All are zero for a document with no words.
 */
export function estimateShares(chain: Chain, document: number): number[] {
  const { topicCount, counts, totalsAt, topicOf, hashtagOf, placeOf, words } = chain;
  const stride = topicCount + 1;
  const [first, end] = [words.offsets[document], words.offsets[document + 1]];
  const base = new Array<number>(topicCount).fill(chain.parameters.alpha);
  for (let token = first; token < end; token++) base[topicOf[token]]++;
  const shares = new Array<number>(topicCount).fill(0);
  const weights = base.slice();
  // A document's tokens all have a hashtag or all lack one, and likewise a place.
  const [hasHashtag, hasPlace] = [hashtagOf[first] !== NONE, placeOf[first] !== NONE];
  for (let topic = 0; topic < topicCount; topic++) {
    const totals = counts[totalsAt + topic] * (hasPlace ? counts[totalsAt + topicCount + topic] : 1);
    base[topic] = (hasHashtag ? 1 : base[topic]) / totals;
  }
  for (let token = first; token < end; token++) {
    const wordAt = words.targets[token] * stride;
    const hashtagAt = hashtagOf[token] * stride;
    const placeAt = placeOf[token] * stride;
    let sum = 0;
    for (let topic = 0; topic < topicCount; topic++) {
      let weight = base[topic] * counts[wordAt + topic];
      if (hasHashtag) weight *= counts[hashtagAt + topic];
      if (hasPlace) weight *= counts[placeAt + topic];
      weights[topic] = weight;
      sum += weight;
    }
    const scale = 1 / (sum * (end - first));
    for (let topic = 0; topic < topicCount; topic++) shares[topic] += weights[topic] * scale;
  }
  return shares;
}
