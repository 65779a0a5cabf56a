// When the posts of a set were written. In this detector a slot is a whole number: the hours since 1970.

/** The slots that have posts, earliest first. */
export type Timeline = { slot: number; posts: number }[];

/** Changes the count of a slot, which never falls below zero. */
export function addToTimeline(timeline: Timeline, slot: number, change: number): void {
  const place = findSlot(timeline, slot);
  if (place < timeline.length && timeline[place].slot === slot) {
    timeline[place].posts += change;
    if (timeline[place].posts <= 0) timeline.splice(place, 1);
  } else if (change > 0) timeline.splice(place, 0, { slot, posts: change });
}

/** Gives the place of the first entry that is not before a slot. */
export function findSlot(timeline: Timeline, slot: number): number {
  let low = 0;
  for (let high = timeline.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (timeline[middle].slot < slot) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function countPosts(timeline: Timeline): number {
  let sum = 0;
  for (const { posts } of timeline) sum += posts;
  return sum;
}

/** Slots that are further apart than this count for less than a thousandth. */
const REACH = 72;

/** How many posts lie around a slot. */
export function countPostsAround(timeline: Timeline, slot: number): number {
  let sum = 0;
  for (let i = findSlot(timeline, slot - REACH); i < timeline.length && timeline[i].slot <= slot + REACH; i++)
    sum += timeline[i].posts * weighNearness(timeline[i].slot, slot);
  return sum;
}

/** Weighs how near two slots are, from 1 down. Its long tail lets an event outlast a night's silence. */
export function weighNearness(slot: number, other: number): number {
  const distance = 1 + Math.abs(other - slot) / 2;
  return 1 / (distance * distance);
}

/**
 * Gives the stream's age in slots. Every 2,000 posts count as a slot too, because the clock stands still while older
 * messages are imported.
 */
export function measureAge({ slot, posts }: { slot: number; posts: number }): number {
  return slot + Math.floor(posts / 2000);
}
