import type { NewPost } from "./neighbours.ts";
import type { Round } from "./round.ts";
import type { Post, Story } from "./state.ts";
import { SAME_STORY, storyCosine } from "./storyCosine.ts";

const NEIGHBOURS_TRIED = 3;
/** An event's first posts often come before anything that they could join. */
const SLOTS_UNTIL_REVISITS = [1, 4, 16];

/** The story of a close neighbour that says nearly the same as a new post, or else a new story. */
export function storyFor({ state, age, windowStart }: Round, post: NewPost, neighbours: Post[]): Story {
  let [closest, highest]: [Story | null, number] = [null, SAME_STORY];
  for (const story of new Set(neighbours.slice(0, NEIGHBOURS_TRIED).map((neighbour) => neighbour.story))) {
    if (story.key < windowStart) continue;
    const cosine = storyCosine(state.vocabulary, post.tally, story.tally);
    if (cosine > highest) [closest, highest] = [story, cosine];
  }
  if (closest !== null) return closest;
  for (const wait of SLOTS_UNTIL_REVISITS) {
    if (!state.revisits.get(age + wait)?.push(post.arrival)) state.revisits.set(age + wait, [post.arrival]);
  }
  return {
    key: post.arrival,
    posts: [],
    tally: post.tally,
    group: null,
    thread: post.arrival,
    sizeWhenPlaced: 0,
  };
}
