import { group as groupBy } from "d3-array";
import { type Random, uniform } from "#ml/random.ts";

export const MARGIN = 3;

/** Indexes into a batch. */
export interface Triplets {
  anchors: number[];
  positives: number[];
  negatives: number[];
}

/**
 * Batch random hard mining (section 3.1). Each anchor is paired with a few messages of its event, and each
 * pair gets a random negative that violates the margin; a pair with none is dropped. `products` holds the
 * dot product of every two embeddings of the batch, which is in random order.
 */
export function mineTriplets(
  products: Float32Array,
  events: Int32Array,
  perAnchor: number,
  random: Random,
): Triplets {
  const count = events.length;
  const lengths = Float32Array.from(events, (_, index) => products[index * count + index]);
  const triplets: Triplets = { anchors: [], positives: [], negatives: [] };
  const violators = new Int32Array(count);
  for (const [event, members] of groupBy(events.keys(), (index) => events[index])) {
    for (const [place, anchor] of members.entries()) {
      const row = products.subarray(anchor * count, (anchor + 1) * count);
      // These squared distances leave out the anchor's own squared length, which is in all of them.
      const distanceTo = (other: number): number => lengths[other] - 2 * row[other];
      const positives: number[] = [];
      while (positives.length < Math.min(perAnchor, members.length - 1)) {
        positives.push(members[(place + positives.length + 1) % members.length]);
      }
      // Furthest first: each positive's violators are then among the last one's.
      positives.sort((a, b) => distanceTo(b) - distanceTo(a));
      let left = 0;
      for (let other = 0; other < count; other++) if (events[other] !== event) violators[left++] = other;
      for (const positive of positives) {
        left = keepNearer(violators, left, lengths, row, distanceTo(positive) + MARGIN);
        if (left === 0) break;
        triplets.anchors.push(anchor);
        triplets.positives.push(positive);
        triplets.negatives.push(violators[Math.floor(uniform(random) * left)]);
      }
    }
  }
  return triplets;
}

/** Moves those of the first `count` that are within `limit` to the front, and counts them. */
function keepNearer(
  others: Int32Array,
  count: number,
  lengths: Float32Array,
  row: Float32Array,
  limit: number,
): number {
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const other = others[index];
    others[kept] = other;
    kept += Number(lengths[other] - 2 * row[other] < limit);
  }
  return kept;
}
