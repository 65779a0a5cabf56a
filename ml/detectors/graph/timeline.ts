/** Posts per slot. In this detector a slot is a whole number: the hours since 1970. */
export type Timeline = Map<number, number>;

/** How many posts lie around a slot. The long tail lets an event outlast a night's silence. */
export function postsAround(timeline: Timeline, slot: number): number {
  let sum = 0;
  for (const [other, posts] of timeline) {
    const distance = 1 + Math.abs(other - slot) / 2;
    sum += posts / (distance * distance);
  }
  return sum;
}
