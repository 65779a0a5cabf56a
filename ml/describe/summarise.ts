import type { FoldedText, Profile } from "./profileOf.ts";
import { byTime, type Wording } from "./wording.ts";

const LENGTH = 4;
/** What a word is still worth once the summary has it. */
const REPEAT_WORTH = 0.2;
/** A text that shares more of its words with the summary adds nothing to it. */
const MOST_OVERLAP = 0.7;
const SHORTEST_WORDS = 6;

/** A few central messages that differ from each other, earliest first. After SumBasic (Nenkova and Vanderwende). */
export function summarise({ texts, terms }: Profile): Wording[] {
  const chosen: Wording[] = [];
  const covered = new Uint8Array(terms.size);
  while (chosen.length < LENGTH) {
    let best: FoldedText | undefined;
    let bestWorth = chosen.length === 0 ? -1 : 0;
    for (const text of texts) {
      const worth = worthOf(text, covered);
      if (worth <= bestWorth) continue;
      best = text;
      bestWorth = worth;
    }
    if (best === undefined) break;
    chosen.push(best.message);
    for (const { index } of best.terms) covered[index] = 1;
  }
  return chosen.sort(byTime);
}

function worthOf({ terms }: FoldedText, covered: Uint8Array): number {
  let worth = 0;
  let repeats = 0;
  for (const { index, share } of terms) {
    worth += covered[index] ? share * REPEAT_WORTH : share;
    repeats += covered[index];
  }
  return repeats > MOST_OVERLAP * terms.length
    ? 0
    : worth / Math.sqrt(Math.max(terms.length, SHORTEST_WORDS));
}
