import { samplePosts } from "./samplePosts.ts";
import type { GraphState, Story } from "./state.ts";

const SAMPLED_POSTS = 24;

/** The share of some stories' links that leads to each place that `placeOf` gives. It gives null to skip one. */
export function linkShares<Place>(
  { posts }: GraphState,
  stories: Iterable<Story>,
  placeOf: (story: Story) => Place | null,
): Map<Place, number> {
  const shares = new Map<Place, number>();
  // Starting above zero keeps a post with only faint links from counting as wholly linked.
  let total = 1;
  for (const { neighbours, likenesses } of samplePosts(stories, SAMPLED_POSTS)) {
    neighbours.forEach((arrival, rank) => {
      const neighbour = posts.get(arrival);
      if (neighbour === undefined) return;
      total += likenesses[rank];
      const place = placeOf(neighbour.story);
      if (place !== null) shares.set(place, (shares.get(place) ?? 0) + likenesses[rank]);
    });
  }
  for (const [place, likeness] of shares) shares.set(place, likeness / total);
  return shares;
}
