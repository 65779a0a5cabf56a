import { type Chain, NONE } from "./chain.ts";

/**
 * A document's share in each topic: the mean over its tokens of Eq. 3, with the estimates of Eq. 4. That is
 * steadier than counting the tokens' last draws. All are zero for a document with no words.
 */
export function topicShares(chain: Chain, document: number): number[] {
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
