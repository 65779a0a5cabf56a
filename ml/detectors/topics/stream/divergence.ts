/**
 * Eqs. 8 and 9: the symmetric Kullback–Leibler divergence between two slots' hashtag counts. Each hashtag
 * of either slot is counted once more in both, or one that only one slot has would make it infinite.
 * Null when a slot has no hashtag, and so no distribution.
 */
export function divergence(one: Map<string, number>, other: Map<string, number>): number | null {
  if (one.size === 0 || other.size === 0) return null;
  const hashtags = [...new Set([...one.keys(), ...other.keys()])];
  const [p, q] = [one, other].map((counts) => {
    const smoothed = hashtags.map((hashtag) => (counts.get(hashtag) ?? 0) + 1);
    const total = smoothed.reduce((sum, count) => sum + count);
    return smoothed.map((count) => count / total);
  });
  return p.reduce((sum, share, index) => sum + (share - q[index]) * Math.log(share / q[index]), 0) / 2;
}
