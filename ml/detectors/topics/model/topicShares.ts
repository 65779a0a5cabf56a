import { type Chain, NONE } from "./chain.ts";
import { UNIT } from "./parameters.ts";

/**
 * A document's share in each topic: the mean over its tokens of Eq. 3, with the estimates of Eq. 4. That is
 * steadier than counting the tokens' last draws. All are zero for a document with no words.
 */
export function topicShares(chain: Chain, document: number): Float64Array {
  const { topicCount, counts, totalsAt, topicOf, hashtagOf, placeOf, words } = chain;
  const stride = topicCount + 1;
  const [first, end] = [words.offsets[document], words.offsets[document + 1]];
  const own = new Float64Array(topicCount).fill(chain.parameters.alpha * UNIT);
  for (let token = first; token < end; token++) own[topicOf[token]] += UNIT;
  const shares = new Float64Array(topicCount);
  const weights = new Float64Array(topicCount);
  for (let token = first; token < end; token++) {
    let sum = 0;
    for (let topic = 0; topic < topicCount; topic++) {
      weights[topic] =
        (counts[words.targets[token] * stride + topic] / counts[totalsAt + topic]) *
        (hashtagOf[token] === NONE ? own[topic] : counts[hashtagOf[token] * stride + topic]) *
        (placeOf[token] === NONE
          ? 1
          : counts[placeOf[token] * stride + topic] / counts[totalsAt + topicCount + topic]);
      sum += weights[topic];
    }
    for (let topic = 0; topic < topicCount; topic++) shares[topic] += weights[topic] / sum / (end - first);
  }
  return shares;
}
