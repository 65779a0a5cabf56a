// Chooses the few groups that a set of posts is compared with: those that its neighbours are in, those that hold its
// terms most often, and the largest recent ones. meaning.ts adds the closest among those in other languages.

import { bisector } from "d3-array";
import { emptyRanking, offer } from "#ml/ranking.ts";
import type { GraphState, Group, MicroCluster, Post, TickWork } from "./state.ts";
import type { PostSums } from "./sums.ts";
import { getProfile } from "./sums.ts";
import { countTerm } from "./termCounts.ts";
import { measureAge } from "./timeline.ts";

const BEST_LINKED = 3;

/**
 * Lists the groups and lone micro-clusters worth comparing `part` with. Their number does not grow with the stream.
 */
export function listCandidates<Linked extends Group | MicroCluster>(
  state: GraphState,
  part: PostSums,
  linkShares: Map<Linked, number>,
  current: Group | null,
): (Group | Linked)[] {
  const linked = emptyRanking<Group | Linked>();
  linkShares.forEach((share, place) => {
    offer(linked, BEST_LINKED, place, share);
  });
  const candidates = linked.items;
  if (current !== null && !candidates.includes(current)) candidates.push(current);
  for (const group of state.prominent.slice(0, LEADING_GROUPS))
    if (!candidates.includes(group)) candidates.push(group);
  for (const term of getProfile(state.vocabulary, part).terms) {
    const topGroup = term.topGroup === null ? undefined : state.groups.get(term.topGroup);
    if (
      topGroup &&
      !candidates.includes(topGroup) &&
      10 * countTerm(topGroup.sums, term) > topGroup.sums.size
    )
      candidates.push(topGroup);
  }
  return candidates;
}

const PROMINENT_GROUPS = 100;
const LEADING_GROUPS = 3;
/** After this many quiet slots, a group ranks like one of about a third of its size. */
const SLOTS_TO_FADE = 6;

/** Keeps the list of the largest recent groups, which are where a post with no word in common may belong. */
export function rankProminent({ state, changedGroups }: TickWork): void {
  // A rank changes only with its group, so the others are in order already.
  if (changedGroups.size === 0) return;
  const ranked = state.prominent.filter((group) => !changedGroups.has(group) && group.sums.size > 0);
  for (const group of changedGroups) {
    if (group.sums.size > 1 && state.groups.has(group.key))
      ranked.splice(byRank.right(ranked, rankGroup(group)), 0, group);
  }
  state.prominent = ranked.slice(0, PROMINENT_GROUPS);
}

/** The lower, the more prominent. */
function rankGroup({ sums, grewAt }: Group): number {
  return -Math.log(sums.size) - measureAge(grewAt) / SLOTS_TO_FADE;
}

const byRank = bisector(rankGroup);

/**
 * Follows the neighbour links of some posts, and gives the share that leads to each place. `findPlace` says
 * which place a neighbour counts for, or gives null to count it for none.
 */
export function measureLinkShares<Place>(
  { posts }: GraphState,
  sample: Post[],
  findPlace: (cluster: MicroCluster) => Place | null,
): Map<Place, number> {
  const shares = new Map<Place, number>();
  // Starting above zero keeps a post with only faint links from counting as wholly linked.
  let total = 1;
  for (const { neighbours } of sample) {
    const { items, scores } = neighbours;
    for (let rank = 0; rank < items.length; rank++) {
      const neighbour = posts.get(items[rank]);
      if (neighbour === undefined) continue;
      total += scores[rank];
      const place = findPlace(neighbour.cluster);
      if (place !== null) shares.set(place, (shares.get(place) ?? 0) + scores[rank]);
    }
  }
  shares.forEach((likeness, place) => {
    shares.set(place, likeness / total);
  });
  return shares;
}

/** So many posts tell where the links of a set lead. */
const SAMPLED_POSTS = 24;

/** Up to `limit` of some micro-clusters' posts, evenly spread and ending with the last. */
export function samplePosts(clusters: MicroCluster[], limit: number = SAMPLED_POSTS): Post[] {
  let total = 0;
  for (const { posts } of clusters) total += posts.length;
  const stride = Math.max(1, total / limit);
  const sample: Post[] = [];
  let next = stride - 1;
  for (const { posts } of clusters) {
    for (; next < posts.length; next += stride) sample.push(posts[Math.floor(next)]);
    next -= posts.length;
  }
  return sample;
}
