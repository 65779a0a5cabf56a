// The best few of many, found without sorting them all.

/** Items with their scores, the highest first, and of equals the earliest. */
export interface Ranking<Item> {
  items: Item[];
  scores: number[];
}

export function emptyRanking<Item>(): Ranking<Item> {
  return { items: [], scores: [] };
}

/** Inserts an item if it is among the best `limit`. Gives its rank, which is past the last if it is not. */
export function offer<Item>(
  { items, scores }: Ranking<Item>,
  limit: number,
  item: Item,
  score: number,
): number {
  let rank = scores.length;
  for (; rank > 0 && scores[rank - 1] < score; rank--) {
    if (rank === limit) continue;
    scores[rank] = scores[rank - 1];
    items[rank] = items[rank - 1];
  }
  if (rank < limit) {
    items[rank] = item;
    scores[rank] = score;
  }
  return rank;
}

/** The places of the `count` greatest values, greatest first. Of equal values, the earlier comes first. */
export function listGreatest(
  values: readonly number[],
  count: number,
  isWanted?: (place: number) => boolean,
): number[] {
  const ranking = emptyRanking<number>();
  for (let place = 0; place < values.length; place++) {
    if (ranking.scores.length === count && ranking.scores[count - 1] >= values[place]) continue;
    if (isWanted === undefined || isWanted(place)) offer(ranking, count, place, values[place]);
  }
  return ranking.items;
}
