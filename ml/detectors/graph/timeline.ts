/** Posts per slot. In this detector a slot is a whole number: the hours since 1970. */
export type Timeline = Map<number, number>;

/** How many posts lie around a slot. */
export function postsAround(timeline: Timeline, slot: number): number {
  let sum = 0;
  for (const [other, posts] of timeline) sum += posts * nearness(other, slot);
  return sum;
}

/** From 1 down, with a long tail that lets an event outlast a night's silence. */
export function nearness(slot: number, other: number): number {
  const distance = 1 + Math.abs(other - slot) / 2;
  return 1 / (distance * distance);
}

/** The stream's age in slots, where many posts count as a slot too: a backfill leaves the clock standing. */
export function ageOf({ slot, posts }: { slot: number; posts: number }): number {
  return slot + Math.floor(posts / 2000);
}
