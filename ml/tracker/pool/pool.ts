import { addCount } from "#ml/addCount.ts";
import type { Instant } from "#schema/message.ts";
import type { Post } from "../post.ts";
import { slotOf } from "../slotOf.ts";
import { addToDigest, type Digest, emptyDigest, isInDigest, joinDigests, postsOf } from "./digest.ts";
import { addToTally, emptyTally, joinTallies, type Tally } from "./tally.ts";

/** The messages of an event or a stage: those that may still move, and bounded tallies of all. */
export interface Pool {
  size: number;
  anonymous: number;
  authors: Tally;
  texts: Tally;
  languages: Map<string, number>;
  slots: Map<Instant, number>;
  movable: Set<Post>;
  /** Of the posts that have left the window. */
  settled: Digest | null;
  /** These two are null after a removal has put them in doubt. */
  digest: Digest | null;
  peak: number | null;
}

/** What a pool counts a post by. */
export type Counted = Pick<Post, "id" | "createdAt" | "author" | "language" | "foldKey">;

export function emptyPool(): Pool {
  return {
    size: 0,
    anonymous: 0,
    authors: emptyTally(),
    texts: emptyTally(),
    languages: new Map(),
    slots: new Map(),
    movable: new Set(),
    settled: null,
    digest: emptyDigest(),
    peak: 0,
  };
}

export function addToPool(pool: Pool, post: Post): void {
  const inSlot = count(pool, post, 1);
  if (pool.peak !== null) pool.peak = Math.max(pool.peak, inSlot);
  pool.movable.add(post);
  if (pool.digest !== null) addToDigest(pool.digest, post);
}

export function removeFromPool(pool: Pool, post: Post): void {
  if (count(pool, post, -1) + 1 === pool.peak) pool.peak = null;
  pool.movable.delete(post);
  if (pool.digest !== null && isInDigest(pool.digest, post)) pool.digest = null;
}

/** Lets go of a post, which goes on counting. */
export function settleInPool(pool: Pool, post: Post): void {
  pool.movable.delete(post);
  pool.settled ??= emptyDigest();
  addToDigest(pool.settled, post);
}

/** No other post can take its place in the sample, which gets shorter. */
export function removeSettledFromPool(pool: Pool, post: Counted): void {
  if (count(pool, post, -1) + 1 === pool.peak) pool.peak = null;
  const kept = pool.settled ? postsOf(pool.settled) : [];
  if (!kept.some(({ id }) => id === post.id)) return;
  pool.digest = null;
  pool.settled = emptyDigest();
  for (const other of kept) if (other.id !== post.id) addToDigest(pool.settled, other);
}

export function joinPools(into: Pool, from: Pool): void {
  into.size += from.size;
  into.anonymous += from.anonymous;
  joinTallies(into.authors, from.authors);
  joinTallies(into.texts, from.texts);
  for (const [language, messages] of from.languages) addCount(into.languages, language, messages);
  for (const [slot, messages] of from.slots) {
    const inSlot = addCount(into.slots, slot, messages);
    if (into.peak !== null) into.peak = Math.max(into.peak, inSlot);
  }
  for (const post of from.movable) into.movable.add(post);
  if (into.digest !== null) joinDigests(into.digest, digestOf(from));
  if (from.settled === null) return;
  into.settled ??= emptyDigest();
  joinDigests(into.settled, from.settled);
}

export function digestOf(pool: Pool): Digest {
  if (pool.digest === null) {
    pool.digest = emptyDigest();
    if (pool.settled !== null) joinDigests(pool.digest, pool.settled);
    for (const post of pool.movable) addToDigest(pool.digest, post);
  }
  return pool.digest;
}

/** The number of messages in the busiest slot. */
export function peakOf(pool: Pool): number {
  pool.peak ??= [...pool.slots.values()].reduce((most, messages) => Math.max(most, messages), 0);
  return pool.peak;
}

/** Gives the new count in the post's slot. */
function count(pool: Pool, post: Counted, change: 1 | -1): number {
  pool.size += change;
  if (post.author === null) pool.anonymous += change;
  else addToTally(pool.authors, post.author, change);
  addToTally(pool.texts, post.foldKey, change);
  addCount(pool.languages, post.language, change);
  return addCount(pool.slots, slotOf(post.createdAt), change);
}
