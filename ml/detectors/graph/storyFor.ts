import type { NewPost } from "./neighbours.ts";
import { profileOf } from "./profileOf.ts";
import type { Round } from "./round.ts";
import type { Post, Story } from "./state.ts";
import { countOf, type Tally } from "./tally.ts";
import { lengthShareOf, rarityOf, type Vocabulary } from "./vocabulary.ts";

const SAME_STORY_COSINE = 0.38;
const NEIGHBOURS_TRIED = 3;
/** An event's first posts often come before anything that they could join. */
const SLOTS_UNTIL_REVISITS = [1, 4, 16];

/** The story of a close neighbour that says nearly the same as a new post, or else a new story. */
export function storyFor({ state, slot, windowStart }: Round, post: NewPost, neighbours: Post[]): Story {
  let [closest, highest]: [Story | null, number] = [null, SAME_STORY_COSINE];
  for (const story of new Set(neighbours.slice(0, NEIGHBOURS_TRIED).map((neighbour) => neighbour.story))) {
    if (story.key < windowStart) continue;
    const cosine = cosineOf(state.vocabulary, post.tally, story.tally);
    if (cosine > highest) [closest, highest] = [story, cosine];
  }
  if (closest !== null) return closest;
  for (const wait of SLOTS_UNTIL_REVISITS) {
    if (!state.revisits.get(slot + wait)?.push(post.arrival)) state.revisits.set(slot + wait, [post.arrival]);
  }
  return { key: post.arrival, posts: [], tally: post.tally, group: null, sizeWhenPlaced: 0 };
}

/** With plain rarity, so that the stories of one event differ by more than its name. */
function cosineOf(vocabulary: Vocabulary, post: Tally, story: Tally): number {
  let [product, postSquares, storySquares] = [0, 0, 0];
  for (const term of post.terms.keys()) {
    const weight = rarityOf(vocabulary, term, 1) ** 2;
    product += weight * countOf(story, term);
    postSquares += weight * lengthShareOf(term);
  }
  for (const term of profileOf(vocabulary, story).terms) {
    storySquares += (rarityOf(vocabulary, term, 1) * countOf(story, term)) ** 2 * lengthShareOf(term);
  }
  return product / Math.sqrt(postSquares * storySquares);
}
