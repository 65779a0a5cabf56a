// Sums over a set of posts: of their terms, languages, times and content. A post, a micro-cluster and a group each
// keep them, as in BIRCH's clustering features. Sums can be added and taken away, so comparing two sets never visits
// their posts.

import { emptyRanking, offer } from "#ml/ranking.ts";
import { addCount } from "#schema/helpers.ts";
import { addTerm, countTerm, type TermCounts } from "./termCounts.ts";
import { addToTimeline, countPosts, type Timeline } from "./timeline.ts";
import type { Term, Vocabulary } from "./vocabulary.ts";
import { getLengthShare, weighTerm } from "./vocabulary.ts";

export interface PostSums extends TermCounts {
  size: number;
  languages: Map<string, number>;
  timeline: Timeline;
  /** The sums of the posts' slots and of their squares. Unlike the timeline, they outlast the window. */
  slotSum: number;
  slotSquares: number;
  /** The sums of the posts' probabilities of being news, and of being everyday talk. The rest is adverts and bots. */
  news: number;
  talk: number;
  /** The cached result of `getProfile`, and how many posts have come or gone since it was worked out. */
  profile: Profile | null;
  changes: number;
}

/** A set's mean post, as a vector of each term's share of the posts times its rarity. */
interface Profile {
  /** The weightiest terms, first to last. Comparisons look at no others. */
  terms: Term[];
  /** Large where most posts hold the same rare terms, and near zero for a jumble. */
  squaredLength: number;
  /** The squared length by rarity in the whole stream, once `compareClusters` has needed it. */
  plainSquares: number | null;
  /** The vector of those terms, once meaning.ts has needed it. */
  meaning: Float32Array | null;
}

/** No run of real posts about one thing has so large a standard deviation, in slots. */
const WIDEST_SPREAD = 30 * 24;

export function emptySums(languages: Map<string, number> = new Map()): PostSums {
  return {
    size: 0,
    terms: [],
    counts: [],
    index: null,
    languages,
    timeline: [],
    slotSum: 0,
    slotSquares: 0,
    news: 0,
    talk: 0,
    profile: null,
    changes: 0,
  };
}

export function addSums(total: PostSums, part: PostSums, sign: 1 | -1 = 1): PostSums {
  total.size += sign * part.size;
  total.slotSum += sign * part.slotSum;
  total.slotSquares += sign * part.slotSquares;
  total.news += sign * part.news;
  total.talk += sign * part.talk;
  total.changes += part.size;
  for (let i = 0; i < part.terms.length; i++) addTerm(total, part.terms[i], sign * part.counts[i]);
  part.languages.forEach((count, language) => {
    addCount(total.languages, language, sign * count);
  });
  for (const { slot, posts } of part.timeline) addToTimeline(total.timeline, slot, sign * posts);
  return total;
}

/** The posts' mean slot, or their median where a stray time would drag the mean away. */
export function findCentralSlot({ size, slotSum, slotSquares, timeline }: PostSums): number {
  const mean = slotSum / size;
  if (slotSquares / size - mean ** 2 <= WIDEST_SPREAD ** 2) return mean;
  let half = countPosts(timeline) / 2;
  for (const { slot, posts } of timeline) {
    half -= posts;
    if (half < 0) return slot;
  }
  return mean;
}

/** How many posts of a set hold a term of its own profile. */
export function countOwn(sums: PostSums, term: Term): number {
  return sums.size === 1 ? 1 : countTerm(sums, term);
}

/** Some posts, and a set at least as large that they may belong to. */
export interface Pairing {
  part: PostSums;
  whole: PostSums;
  /** Whether the whole's sums include the part. Every measure then leaves it out again. */
  isInside: boolean;
}

/** How many posts the whole has besides the part. */
export function countRest({ part, whole, isInside }: Pairing): number {
  return isInside ? whole.size - part.size : whole.size;
}

/** How many posts of the whole, besides the part, hold a term. */
export function countInRest({ part, whole, isInside }: Pairing, term: Term): number {
  return countTerm(whole, term) - (isInside ? countTerm(part, term) : 0);
}

const PROFILE_TERMS = 40;

/** Gives the profile of a set of posts. It is worked out afresh once a tenth of the posts have changed. */
export function getProfile(vocabulary: Vocabulary, sums: PostSums): Profile {
  if (sums.profile !== null && sums.changes <= sums.size / 10) return sums.profile;
  sums.profile = buildProfile(vocabulary, sums);
  sums.changes = 0;
  return sums.profile;
}

function buildProfile(vocabulary: Vocabulary, sums: PostSums): Profile {
  const isOnePost = sums.size === 1 && sums.terms.length <= PROFILE_TERMS;
  const terms = isOnePost ? [...sums.terms] : findWeightiestTerms(vocabulary, sums);
  let squares = 0;
  for (const term of terms) {
    const count = countOwn(sums, term);
    squares += (count * weighTerm(vocabulary, term, count)) ** 2 * getLengthShare(term);
  }
  return { terms, squaredLength: squares / sums.size ** 2, plainSquares: null, meaning: null };
}

function findWeightiestTerms(vocabulary: Vocabulary, { terms, counts, size }: PostSums): Term[] {
  const weightiest = emptyRanking<Term>();
  for (let i = 0; i < terms.length; i++) {
    if (100 * counts[i] < size) continue;
    const weight = (counts[i] - 0.5) * weighTerm(vocabulary, terms[i], counts[i]) * getLengthShare(terms[i]);
    offer(weightiest, PROFILE_TERMS, terms[i], weight);
  }
  return weightiest.items;
}

/** Above this cosine, two sets of posts say nearly the same thing. */
export const SAME_CLUSTER = 0.38;

/**
 * Gives the cosine between two sets of posts. Terms weigh by their rarity in the whole stream, so that the event's
 * own name does not make all its micro-clusters look alike.
 */
export function compareClusters(vocabulary: Vocabulary, smaller: PostSums, larger: PostSums): number {
  let product = 0;
  for (const term of getProfile(vocabulary, smaller).terms) {
    const inLarger = countTerm(larger, term);
    if (inLarger > 0) product += weighTerm(vocabulary, term, 1) ** 2 * countOwn(smaller, term) * inLarger;
  }
  return product / Math.sqrt(sumSquares(vocabulary, smaller) * sumSquares(vocabulary, larger));
}

function sumSquares(vocabulary: Vocabulary, sums: PostSums): number {
  const profile = getProfile(vocabulary, sums);
  if (profile.plainSquares === null) {
    let squares = 0;
    for (const term of profile.terms)
      squares += (weighTerm(vocabulary, term, 1) * countOwn(sums, term)) ** 2 * getLengthShare(term);
    profile.plainSquares = squares / sums.size ** 2;
  }
  return profile.plainSquares * sums.size ** 2;
}
