import type { FoldedText, Profile, Term } from "./profileOf.ts";
import { byTime, type Wording } from "./wording.ts";

const LENGTH = 4;
/** What a word is still worth once the summary has it. */
const REPEAT_WORTH = 0.2;
/** A text that shares more of its words with the summary adds nothing to it. */
const MOST_OVERLAP = 0.7;
const SHORTEST_WORDS = 6;

/** A few central messages that differ from each other, earliest first. After SumBasic (Nenkova and Vanderwende). */
export function summarise({ texts }: Profile): Wording[] {
  const chosen: Wording[] = [];
  const covered = new Set<Term>();
  while (chosen.length < LENGTH) {
    let best: FoldedText | undefined;
    let bestWorth = -1;
    for (const text of texts) {
      const worth = chosen.includes(text.message) ? -1 : worthOf(text, covered);
      if (worth > bestWorth) [best, bestWorth] = [text, worth];
    }
    if (best === undefined || (bestWorth === 0 && chosen.length > 0)) break;
    chosen.push(best.message);
    for (const term of best.terms) covered.add(term);
  }
  return chosen.sort(byTime);
}

function worthOf({ terms }: FoldedText, covered: Set<Term>): number {
  let worth = 0;
  let repeats = 0;
  for (const term of terms) {
    const isRepeat = covered.has(term);
    worth += isRepeat ? term.share * REPEAT_WORTH : term.share;
    if (isRepeat) repeats++;
  }
  return repeats > MOST_OVERLAP * terms.length
    ? 0
    : worth / Math.sqrt(Math.max(terms.length, SHORTEST_WORDS));
}
