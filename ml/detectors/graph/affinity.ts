import { measureSharedMeaning } from "./meaning.ts";
import { isFirehose } from "./sieve.ts";
import type { TickWork } from "./state.ts";
import type { Pairing } from "./sums.ts";
import { countInRest, countOwn, countRest, findCentralSlot, getProfile } from "./sums.ts";
import { countTerm } from "./termCounts.ts";
import { countPostsAround, weighNearness } from "./timeline.ts";
import type { Term, Vocabulary } from "./vocabulary.ts";
import { getLengthShare, weighTerm } from "./vocabulary.ts";

/** The weights of the log odds below. docs/methods/detection.md says what they were tuned on. */
const WEIGHTS = { base: 6.15, wording: 2.6, links: 5, time: 0.5, size: 0.35, blur: 8, chatter: 1.9 };

/** In a firehose any group is a tiny share of the stream, which the weights would hold against it. One of some size gets this back. */
const FIREHOSE = { fewestPosts: 6, added: 1.4 };

/** Links alone do not relate two sets of posts: early in a stream, every post's neighbours are in the largest group. */
const LEAST_WORDING = 0.06;
export const UNRELATED: number = Number.NEGATIVE_INFINITY;

/**
 * Above zero, the part belongs with the whole. This one measure places a micro-cluster, merges two groups and splits
 * one. `linkShare` is the share of the part's neighbour links that lead into the whole. A `meaning` of zero
 * spares the model, and goes by words alone.
 */
export function measureAffinity(
  work: TickWork,
  pairing: Pairing,
  linkShare: number,
  meaning: number = measureSharedMeaning(work, pairing),
): number {
  const { state, signals, strictness } = work;
  const { share, focus } = measureSharedWording(state.vocabulary, pairing);
  const wording = share + meaning;
  if (wording <= (pairing.part.size < 3 ? 0 : LEAST_WORDING)) return UNRELATED;
  if (isJumble(state.vocabulary, pairing)) return UNRELATED;
  // What the stream is like matters for a single post, and less and less as more posts speak for themselves.
  const alone = 1 / Math.sqrt(pairing.part.size);
  return (
    WEIGHTS.base +
    (isFirehose(state) && pairing.whole.size >= FIREHOSE.fewestPosts ? FIREHOSE.added : 0) +
    WEIGHTS.wording * Math.log(wording + 0.04) +
    (signals.has("neighbours") ? WEIGHTS.links * Math.sqrt(linkShare) : WEIGHTS.links * 0.4) +
    // Sharing an hour says much about a single post, but two large events often do.
    WEIGHTS.time *
      Math.log(signals.has("time") ? Math.min(0.15 + alone, measureShareAtTheTime(work, pairing)) : 0.1) -
    // A large set shares something with everything, and so does one with little focus.
    WEIGHTS.size * Math.log(countRest(pairing)) -
    WEIGHTS.blur / focus -
    WEIGHTS.chatter * Math.log(0.3 + 10 * state.chatterShare) * alone -
    strictness * (1 - alone)
  );
}

/** The whole's share of the stream at the part's time. A dormant event keeps a little, and so can revive. */
function measureShareAtTheTime(work: TickWork, pairing: Pairing): number {
  const { part, whole, isInside } = pairing;
  const slot = Math.round(findCentralSlot(part));
  const around =
    countPostsAround(whole.timeline, slot) - (isInside ? countPostsAround(part.timeline, slot) : 0);
  // The timeline holds only the window, and a late message may be from the event's heyday.
  const heyday = 0.05 * countRest(pairing) * weighNearness(findCentralSlot(whole), slot);
  const dormant = 0.0005 * Math.max(20, countRest(pairing));
  return Math.max(around, heyday, dormant) / (countPostsAround(work.state.timeline, slot) + 1);
}

interface SharedWording {
  /** About 1 for any typical part of the whole, be it one post or a thousand. */
  share: number;
  /** The squared length of the whole's profile. */
  focus: number;
}

/**
 * How much of the whole's profile the part's mean post carries: its projection onto it. Unlike a cosine,
 * this does not hold it against a sub-story that it has words of its own.
 */
function measureSharedWording(vocabulary: Vocabulary, pairing: Pairing): SharedWording {
  const { part, whole, isInside } = pairing;
  let product = 0;
  for (const term of getProfile(vocabulary, part).terms) {
    const inWhole = countTerm(whole, term);
    if (inWhole === 0) continue;
    const inPart = countOwn(part, term);
    const inRest = isInside ? inWhole - inPart : inWhole;
    product += inPart * inRest * weighBetween(vocabulary, term, inPart, inRest) ** 2;
  }
  if (product === 0) return { share: 0, focus: Number.POSITIVE_INFINITY };
  const focus = measureFocus(vocabulary, pairing);
  return { share: focus && product / (part.size * countRest(pairing)) / focus, focus };
}

function measureFocus(vocabulary: Vocabulary, pairing: Pairing): number {
  const { part, whole, isInside } = pairing;
  const { terms, squaredLength } = getProfile(vocabulary, whole);
  if (whole.size >= part.size * (isInside ? 20 : 4)) return squaredLength;
  // The part is large enough to change the whole's counts and weights.
  let squares = 0;
  for (const term of terms) {
    const inPart = countTerm(part, term);
    const inRest = countOwn(whole, term) - (isInside ? inPart : 0);
    squares += (inRest * weighBetween(vocabulary, term, inPart, inRest)) ** 2 * getLengthShare(term);
  }
  return squares / countRest(pairing) ** 2;
}

/** A name that only these two sides use ties them together. A word that only they use, like "flood", may not. */
export function weighBetween(vocabulary: Vocabulary, term: Term, some: number, others: number): number {
  return weighTerm(vocabulary, term, term.kind === "words" ? Math.max(some, others) : some + others);
}

const SMALLEST_JUMBLE = 20;
const COMMON_SHARE = 0.2;

/**
 * Whether the whole has no term that a fair share of its posts hold. Any post carries such a profile as
 * well as its members do, so it would go on to swallow the stream.
 */
function isJumble(vocabulary: Vocabulary, pairing: Pairing): boolean {
  const size = countRest(pairing);
  if (size < SMALLEST_JUMBLE) return false;
  for (const term of getProfile(vocabulary, pairing.whole).terms)
    if (countInRest(pairing, term) >= COMMON_SHARE * size) return false;
  return true;
}
