import { type Pairing, restSize } from "./pairing.ts";
import { profileOf } from "./profileOf.ts";
import { countOf } from "./tally.ts";
import { lengthShareOf, rarityOf, type Term, type Vocabulary } from "./vocabulary.ts";

export interface Carried {
  /** About 1 for any typical part of the whole, be it one post or a thousand. */
  share: number;
  /** The squared length of the whole's profile. */
  focus: number;
}

/**
 * How much of the whole's profile the part's mean post carries: its projection onto it. Unlike a cosine,
 * this does not hold it against a sub-story that it has words of its own.
 */
export function carriedShare(vocabulary: Vocabulary, pairing: Pairing): Carried {
  const { part, whole, isInside } = pairing;
  let product = 0;
  for (const term of profileOf(vocabulary, part).terms) {
    const inWhole = countOf(whole, term);
    if (inWhole === 0) continue;
    const inPart = countOf(part, term);
    const inRest = isInside ? inWhole - inPart : inWhole;
    product += inPart * inRest * rarityBetween(vocabulary, term, inPart, inRest) ** 2;
  }
  if (product === 0) return { share: 0, focus: Number.POSITIVE_INFINITY };
  const focus = focusOf(vocabulary, pairing);
  return { share: focus && product / (part.size * restSize(pairing)) / focus, focus };
}

function focusOf(vocabulary: Vocabulary, pairing: Pairing): number {
  const { part, whole, isInside } = pairing;
  const { terms, squaredLength } = profileOf(vocabulary, whole);
  if (whole.size >= part.size * (isInside ? 20 : 4)) return squaredLength;
  // The part is large enough to change the whole's counts and weights.
  let squares = 0;
  for (const term of terms) {
    const inPart = countOf(part, term);
    const inRest = countOf(whole, term) - (isInside ? inPart : 0);
    squares += (inRest * rarityBetween(vocabulary, term, inPart, inRest)) ** 2 * lengthShareOf(term);
  }
  return squares / restSize(pairing) ** 2;
}

/** A name that only these two sides use ties them together. A word that only they use, like "flood", may not. */
function rarityBetween(vocabulary: Vocabulary, term: Term, some: number, others: number): number {
  return rarityOf(vocabulary, term, term.kind === "words" ? Math.max(some, others) : some + others);
}
