import type { Feature } from "#schema/analysis.ts";
import type { Adjacency } from "#schema/snapshot.ts";

/** One message's words, hashtags or other features, in reading order. */
export function featuresOf({ keys, forms, offsets, targets }: Adjacency, row: number): Feature[] {
  const features: Feature[] = [];
  for (let edge = offsets[row]; edge < offsets[row + 1]; edge++) {
    features.push({ key: keys[targets[edge]], form: forms[targets[edge]] });
  }
  return features;
}
