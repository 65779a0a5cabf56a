import { profileOf } from "./profileOf.ts";
import { countOf, type Tally } from "./tally.ts";
import { lengthShareOf, rarityOf, type Vocabulary } from "./vocabulary.ts";

/** Above this cosine, two sets of posts say nearly the same thing. */
export const SAME_STORY = 0.38;

/** With plain rarity, so that the stories of one event differ by more than its name. */
export function storyCosine(vocabulary: Vocabulary, smaller: Tally, larger: Tally): number {
  let [product, smallerSquares, largerSquares] = [0, 0, 0];
  for (const term of profileOf(vocabulary, smaller).terms) {
    const [count, weight] = [countOf(smaller, term), rarityOf(vocabulary, term, 1) ** 2];
    product += weight * count * countOf(larger, term);
    smallerSquares += weight * count ** 2 * lengthShareOf(term);
  }
  for (const term of profileOf(vocabulary, larger).terms) {
    largerSquares += (rarityOf(vocabulary, term, 1) * countOf(larger, term)) ** 2 * lengthShareOf(term);
  }
  return product / Math.sqrt(smallerSquares * largerSquares);
}
