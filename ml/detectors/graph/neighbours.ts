import { WINDOW_MESSAGES } from "#ml/stream/cutTicks.ts";
import type { Arrival } from "#ml/stream/tick.ts";
import type { Round } from "./round.ts";
import type { Post } from "./state.ts";
import { lengthShareOf, rarityOf } from "./vocabulary.ts";

const NEIGHBOURS = 10;
/** Only a term's latest posts are looked at, so a hashtag on every message costs no more than any other. */
const POSTINGS_PER_TERM = 30;
const SLOTS_TO_HALF_LIKENESS = 48;

export type NewPost = Omit<Post, "story">;

/** Scratch space, by place in the window. It is all zeros between calls. */
const cosines = new Float64Array(WINDOW_MESSAGES);

/** Links a new post both ways with the most alike in the window, and gives those, closest first. */
export function linkNeighbours(round: Round, post: NewPost): Post[] {
  const { state, windowStart, signals } = round;
  for (const place of indexPost(round, post)) {
    const cosine = cosines[place];
    cosines[place] = 0;
    if (post.likenesses.length === NEIGHBOURS && cosine <= post.likenesses[NEIGHBOURS - 1]) continue;
    const { arrival, slot } = state.posts.get(windowStart + place) as Post;
    const apart = signals.has("time") ? Math.abs(slot - post.slot) : 0;
    offer(post, arrival, cosine / (1 + apart / SLOTS_TO_HALF_LIKENESS));
  }
  return post.neighbours.map((arrival, rank) => {
    const neighbour = state.posts.get(arrival) as Post;
    const isClosest = offer(neighbour, post.arrival, post.likenesses[rank]) === 0;
    if (isClosest && neighbour.story.tally.size < 3) round.doubtful.add(neighbour.story);
    return neighbour;
  });
}

/** Adds a post to its terms' postings, summing its cosines on the way. Gives the places that have one. */
function indexPost({ state: { vocabulary }, windowStart }: Round, { arrival, tally }: NewPost): number[] {
  const terms = [...tally.terms.keys()];
  const weights = terms.map((term) => rarityOf(vocabulary, term, 1) * Math.sqrt(lengthShareOf(term)));
  const length = Math.sqrt(weights.reduce((sum, weight) => sum + weight ** 2, 0));
  const places: number[] = [];
  terms.forEach(({ postings }, index) => {
    const weight = weights[index] / length;
    for (let i = postings.length - 2; i >= 0 && postings[i] >= windowStart; i -= 2) {
      const place = postings[i] - windowStart;
      if (cosines[place] === 0) places.push(place);
      cosines[place] += weight * postings[i + 1];
    }
    if (postings.push(arrival, weight) > 2 * POSTINGS_PER_TERM) postings.splice(0, 2);
  });
  return places;
}

/** Gives the rank at which the neighbour was taken, which is past the last if it was not. */
function offer({ neighbours, likenesses }: NewPost, arrival: Arrival, likeness: number): number {
  let rank = likenesses.length;
  for (; rank > 0 && likenesses[rank - 1] < likeness; rank--) {
    if (rank === NEIGHBOURS) continue;
    likenesses[rank] = likenesses[rank - 1];
    neighbours[rank] = neighbours[rank - 1];
  }
  if (rank < NEIGHBOURS) {
    neighbours[rank] = arrival;
    likenesses[rank] = likeness;
  }
  return rank;
}
