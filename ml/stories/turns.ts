// A new development is often worded much like something older, and would join that story and take its date. Two signs
// show that a story has taken such a turn:
//
// - A surge. In a busy event almost anything has been said before: someone predicted the score, or feared a second
//   blast. When it then happens, the posts come many times faster than those remarks did.
// - A new word. "The soldier has died" follows "A soldier has been shot", and suddenly many posts say "died".

import { addToTally, clearTally, emptyTally, hasKey, type Tally } from "#ml/tally.ts";
import type { Post, Story } from "./state.ts";

/** Gives the last of a story's posts that begin a new development, if there are any. */
export function findTurn({ posts }: Story): Post[] | undefined {
  const onset = findSurge(posts);
  if (onset !== undefined) return posts.slice(onset);
  const end = posts.length - LATEST.posts;
  return end < EARLIER.fewest ? undefined : findNewWord(posts, end, posts.slice(end));
}

/** Whether the later of two stories is a turn from the earlier, so that they must stay apart. */
export function areParted({ posts: some }: Story, { posts: others }: Story): boolean {
  const earlier = some[0].createdAt <= others[0].createdAt ? some : others;
  const later = earlier === some ? others : some;
  if (later.length < LATEST.holding) return false;
  const end = earlier.findLastIndex(({ createdAt }) => createdAt <= later[0].createdAt) + 1;
  if (later.length >= SURGE_POSTS && measureSurge(earlier, end, later, 0) > 0) return true;
  const opening = later.slice(0, LATEST.posts);
  return end >= EARLIER.fewest && findNewWord(earlier, end, opening) !== undefined;
}

/** A surge has at least this many posts, and is judged on at most three times as many. */
const SURGE_POSTS = 8;
const SURGE_FACTOR = 8;
/** A witness is ahead of the news too. An earlier post passes for chance only if its event has had this many since. */
const POSTS_FOR_CHANCE = 300;
/** Times are often given to the second. */
const SHORTEST_SPAN_MS = 1000;

/** Gives the index at which a surge begins among the last of a story's posts, if there is one. */
function findSurge(posts: readonly Post[]): number | undefined {
  let onset: number | undefined;
  let strongest = 0;
  for (
    let start = Math.max(1, posts.length - 3 * SURGE_POSTS);
    start <= posts.length - SURGE_POSTS;
    start++
  ) {
    const evidence = measureSurge(posts, start, posts, start);
    if (evidence <= strongest) continue;
    onset = start;
    strongest = evidence;
  }
  return onset;
}

/**
 * The log likelihood ratio for a change of rate, as between two Poisson processes, from the `earlier` posts before `end`
 * to the `later` ones from `start` on. It is zero unless the change is a surge.
 */
function measureSurge(earlier: readonly Post[], end: number, later: readonly Post[], start: number): number {
  const { createdAt: onset, place } = later[start];
  if (place - earlier[0].place < POSTS_FOR_CHANCE) return 0;
  const after = Math.min(later.length - start, 3 * SURGE_POSTS);
  // The pace of the last few posts misses a surge that builds up, and the pace of all misses one that follows another.
  const measureLull = (count: number): number => onset - earlier[end - count].createdAt + SHORTEST_SPAN_MS;
  const few = Math.min(end, SURGE_POSTS);
  const before = end / measureLull(end) < few / measureLull(few) ? end : few;
  const lull = measureLull(before);
  const rush = later[start + after - 1].createdAt - onset + SHORTEST_SPAN_MS;
  const slow = before / lull;
  const fast = after / rush;
  const mean = (before + after) / (lull + rush);
  return fast < SURGE_FACTOR * slow ? 0 : before * Math.log(slow / mean) + after * Math.log(fast / mean);
}

/** A term makes a turn when this many of the latest posts hold it. */
const LATEST = { posts: 12, holding: 5 };
/** It is new if, of the last posts before those, at most this share did. */
const EARLIER = { fewest: 12, most: 100, share: 0.08 };
/** Posts with fewer distinct terms than this share of all their terms only pass on one headline. */
const LEAST_VARIETY = 0.35;
const counts: Tally = emptyTally();

/** Gives the `later` posts that share a word which is new to the `earlier` ones before `end`. */
function findNewWord(earlier: readonly Post[], end: number, later: readonly Post[]): Post[] | undefined {
  clearTally(counts);
  for (const { profile } of later) for (const term of profile.wording.keys) addToTally(counts, term, 1);
  for (let place = 0; place < counts.keys.length; place++) {
    const term = counts.keys[place];
    if (counts.values[place] < LATEST.holding || !isNew(term, earlier, end)) continue;
    const holders = later.filter(({ profile }) => hasKey(profile.wording, term));
    const terms = holders.slice(0, LATEST.holding).flatMap(({ profile }) => profile.wording.keys);
    if (new Set(terms).size >= LEAST_VARIETY * terms.length) return holders;
  }
  return undefined;
}

function isNew(term: number, earlier: readonly Post[], end: number): boolean {
  const start = Math.max(0, end - EARLIER.most);
  let allowed = EARLIER.share * (end - start);
  for (let index = start; index < end && allowed >= 0; index++)
    if (hasKey(earlier[index].profile.wording, term)) allowed--;
  return allowed >= 0;
}
