import { type Pairing, restSize } from "./pairing.ts";
import { profileOf } from "./profileOf.ts";
import { countOf } from "./tally.ts";
import type { Vocabulary } from "./vocabulary.ts";

const SMALLEST_JUMBLE = 20;
const COMMON_SHARE = 0.2;

/**
 * Whether the whole has no term that a fair share of its posts hold. Any post carries such a profile as
 * well as its members do, so it would go on to swallow the stream.
 */
export function isJumble(vocabulary: Vocabulary, pairing: Pairing): boolean {
  const { part, whole, isInside } = pairing;
  const size = restSize(pairing);
  if (size < SMALLEST_JUMBLE) return false;
  return !profileOf(vocabulary, whole).terms.some(
    (term) => countOf(whole, term) - (isInside ? countOf(part, term) : 0) >= COMMON_SHARE * size,
  );
}
