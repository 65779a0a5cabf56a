import { countOf, type Profile, type Tally } from "./tally.ts";
import { lengthShareOf, rarityOf, type Term, type Vocabulary } from "./vocabulary.ts";

const PROFILE_TERMS = 40;

/** A tally's profile, which is worked out afresh once a tenth of its posts have changed. */
export function profileOf(vocabulary: Vocabulary, tally: Tally): Profile {
  if (tally.profile !== null && tally.changes <= tally.size / 10) return tally.profile;
  const isFew = tally.size === 1 && tally.terms.size <= PROFILE_TERMS;
  const terms = isFew ? [...tally.terms.keys()] : weightiestTerms(vocabulary, tally);
  let squares = 0;
  for (const term of terms) {
    const count = countOf(tally, term);
    squares += (count * rarityOf(vocabulary, term, count)) ** 2 * lengthShareOf(term);
  }
  tally.profile = { terms, squaredLength: squares / tally.size ** 2 };
  tally.changes = 0;
  return tally.profile;
}

function weightiestTerms(vocabulary: Vocabulary, { terms, size }: Tally): Term[] {
  const weighed: { term: Term; weight: number }[] = [];
  for (const [term, count] of terms) {
    if (count < size / 100) continue;
    weighed.push({ term, weight: (count - 0.5) * rarityOf(vocabulary, term, count) * lengthShareOf(term) });
  }
  return weighed
    .sort((a, b) => b.weight - a.weight)
    .slice(0, PROFILE_TERMS)
    .map(({ term }) => term);
}
