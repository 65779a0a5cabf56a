// Analysts see each merge and split of events, so affinity alone does not decide those. It asks only whether the smaller
// side would fit into the larger, which a vague group grants to nearly anything: once two floods are one group, "flood"
// is its leading word, and a third fits too. Kinship also asks whether the larger side speaks of the smaller.

import { weighBetween } from "./affinity.ts";
import { isName, measureSharedMeaning } from "./meaning.ts";
import type { TickWork } from "./state.ts";
import { countInRest, countOwn, countRest, getProfile, type Pairing } from "./sums.ts";
import { countTerm } from "./termCounts.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** The weights of the log odds below. docs/methods/detection.md says what they were tuned on. */
const WEIGHTS = { base: 2.65, affinity: 0.5, wording: 1.05, links: 3.8, size: 0.4, news: 2.7, chapter: 1.8 };

/**
 * Gives the log odds that two sets of several posts are about one thing. `linkShare` is the share of the whole's
 * neighbour links that lead into the part.
 */
export function measureKinship(
  work: TickWork,
  pairing: Pairing,
  affinity: number,
  linkShare: number,
): number {
  const { state, signals, strictness } = work;
  const { part, whole, isInside } = pairing;
  const rest = countRest(pairing);
  const wording = measureCarriedShare(state.vocabulary, pairing) + measureSharedMeaning(work, pairing);
  const news = Math.min(part.news / part.size, (whole.news - (isInside ? part.news : 0)) / rest);
  return (
    WEIGHTS.base +
    (isChapter(state.vocabulary, pairing, affinity) ? WEIGHTS.chapter : 0) +
    WEIGHTS.affinity * affinity +
    WEIGHTS.wording * Math.log(wording + 0.03) +
    WEIGHTS.links * (signals.has("neighbours") ? Math.sqrt(linkShare) : 0.2) +
    // A far larger whole has little room for the part among its words and links.
    WEIGHTS.size * Math.log(rest / part.size) -
    // Two reports that are worded differently are of different happenings, while talk of one thing takes many turns.
    WEIGHTS.news * (signals.has("content") ? news : 0.8) -
    // The affinity has brought the rest of it.
    (1 - WEIGHTS.affinity) * strictness
  );
}

const CHAPTER = { fewestPosts: 80, leastAffinity: -0.6, nameInPart: 0.05, nameInWhole: 0.35 };

/**
 * A long story's chapter has words of its own, and the story says little of it. But even when it has grown large, it
 * nearly fits into an event of twice its size, and now and then gives the name that this is known by.
 */
function isChapter(vocabulary: Vocabulary, pairing: Pairing, affinity: number): boolean {
  const { part, whole } = pairing;
  const rest = countRest(pairing);
  if (part.size < CHAPTER.fewestPosts || rest < 2 * part.size || affinity < CHAPTER.leastAffinity)
    return false;
  return getProfile(vocabulary, whole).terms.some(
    (term) =>
      isName(term) &&
      countInRest(pairing, term) >= CHAPTER.nameInWhole * rest &&
      countTerm(part, term) >= CHAPTER.nameInPart * part.size,
  );
}

/** How much of the part's profile the mean post of the rest carries. */
function measureCarriedShare(vocabulary: Vocabulary, pairing: Pairing): number {
  const { part } = pairing;
  let product = 0;
  let squares = 0;
  for (const term of getProfile(vocabulary, part).terms) {
    const inPart = countOwn(part, term);
    const inRest = countInRest(pairing, term);
    const weight = weighBetween(vocabulary, term, inPart, inRest) ** 2;
    product += inPart * inRest * weight;
    squares += inPart ** 2 * weight;
  }
  return product && (product / squares) * (part.size / countRest(pairing));
}
