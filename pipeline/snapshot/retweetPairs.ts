import type { AnalysedMessage } from "#schema/analysis.ts";
import type { PlacedMessage } from "#schema/place.ts";
import type { KeyPair } from "./buildEdges.ts";

/** For each row, the retweet-location edges that it completes, as a repost or as a late original. */
export function* retweetPairs(
  rows: readonly AnalysedMessage[],
  earlier: readonly PlacedMessage[],
): Generator<KeyPair[]> {
  const placeOf = new Map<string, string>();
  const waitingFor = new Map<string, string[]>();
  const meet = ({ id, repostOf, placeId }: PlacedMessage): KeyPair[] => {
    // Sorted, since Neo4j gives earlier reposts in no order.
    const pairs = (waitingFor.get(id) ?? []).sort().map((to): KeyPair => [placeId, to]);
    if (repostOf !== null && repostOf !== id) {
      const origin = placeOf.get(repostOf);
      if (origin !== undefined) pairs.push([origin, placeId]);
      else if (waitingFor.has(repostOf)) waitingFor.get(repostOf)?.push(placeId);
      else waitingFor.set(repostOf, [placeId]);
    }
    placeOf.set(id, placeId);
    return pairs;
  };
  for (const message of earlier) meet(message);
  for (const { message, whereabouts } of rows) {
    const placeId = whereabouts?.location?.place.id;
    yield placeId === undefined ? [] : meet({ id: message.id, repostOf: message.repostOf ?? null, placeId });
  }
}
