// Step 3 of the default detector places micro-clusters in groups. The functions at the end are the only ones that move
// posts between groups, and they keep each group's sums up to date.

import { emptyRanking, offer } from "#ml/ranking.ts";
import type { Arrival } from "#ml/ticks.ts";
import { measureAffinity } from "./affinity.ts";
import { listCandidates, measureLinkShares, samplePosts } from "./candidates.ts";
import { findClosestForeign } from "./meaning.ts";
import type { Group, MicroCluster, TickWork } from "./state.ts";
import type { PostSums } from "./sums.ts";
import { addSums, emptySums } from "./sums.ts";
import { countTerm } from "./termCounts.ts";

/** Added to a micro-cluster's affinity with the group that it is in, so that it does not go back and forth. */
const LOYALTY = 0.3;

/** Moves each queued micro-cluster to the group, or the lone micro-cluster, that it has most affinity with, if any. */
export function placeClusters(work: TickWork): void {
  for (const cluster of work.toPlace) {
    // Once a post has left the window it cannot move, and so neither can its micro-cluster.
    if (cluster.key < work.windowStart) continue;
    if (!isVoid(cluster)) placeCluster(work, cluster);
  }
  work.toPlace.clear();
}

/** Whether a micro-cluster is spam, or has lost all its posts to that. */
export function isVoid({ posts }: MicroCluster): boolean {
  return posts.length === 0 || posts[0].isSpam;
}

/** A micro-cluster that was placed by this margin is not looked at again, until it grows or its group splits. */
const FIRM_MARGIN = 4;
/** A smaller group can still turn out to be a part of another. */
const FIRM_SIZE = 10;

export function isFirm({ margin, group }: MicroCluster): boolean {
  return margin > FIRM_MARGIN && group?.isEvent === true;
}

function placeCluster(work: TickWork, cluster: MicroCluster): void {
  const { group: current, sums: part } = cluster;
  cluster.sizeWhenPlaced = part.size;
  cluster.margin = 0;
  // A micro-cluster that is most of its group moves when the group merges.
  if (current !== null && 2 * part.size > current.sums.size) return;
  const shares = measureLinkShares(work.state, samplePosts([cluster]), (other) =>
    other === cluster ? null : (other.group ?? other),
  );
  const closest = emptyRanking<Group | MicroCluster>();
  const consider = (candidate: Group | MicroCluster, meaning?: number): void => {
    if (candidate.sums.size < part.size) return;
    const isInside = candidate === current;
    const pairing = { part, whole: candidate.sums, isInside };
    const affinity =
      measureAffinity(work, pairing, shares.get(candidate) ?? 0, meaning) + (isInside ? LOYALTY : 0);
    if (affinity > 0) offer(closest, 2, candidate, affinity);
  };
  for (const candidate of listCandidates(work.state, part, shares, current)) consider(candidate, 0);
  // Words place most posts, and cost less than meaning does.
  if (closest.items.length === 0) for (const candidate of findClosestForeign(work, part)) consider(candidate);
  const best = closest.items.at(0) ?? null;
  if (best !== null && best.sums.size >= FIRM_SIZE)
    cluster.margin = closest.scores[0] - (closest.scores.at(1) ?? 0);
  if (best !== current) moveCluster(work, cluster, best && "posts" in best ? ensureGroup(work, best) : best);
  if (cluster.group === null && part.size > 1) createGroup(work, [cluster]);
}

/** Gives a micro-cluster that has yet to get its first post, whose sums it shares. */
export function startCluster(key: Arrival, sums: PostSums): MicroCluster {
  return { key, posts: [], sums, group: null, sizeWhenPlaced: 0, margin: 0 };
}

const FEWEST_TO_CLAIM = 3;

/** A micro-cluster's group, which is founded if it has none. */
export function ensureGroup(work: TickWork, cluster: MicroCluster): Group {
  return cluster.group ?? createGroup(work, [cluster]);
}

export function createGroup(work: TickWork, clusters: MicroCluster[]): Group {
  const group: Group = {
    key: work.state.nextGroupKey++,
    sums: emptySums(),
    clusters: new Set(),
    isEvent: false,
    evidence: Number.NEGATIVE_INFINITY,
    newsworthiness: 0,
    peakBunching: 0,
    changesSince: { merging: 0, splitting: 0, judging: 0 },
    grewAt: { slot: work.slot, posts: work.state.vocabulary.posts },
    splitFrom: null,
  };
  work.state.groups.set(group.key, group);
  for (const cluster of clusters) moveCluster(work, cluster, group);
  return group;
}

function moveCluster(work: TickWork, cluster: MicroCluster, group: Group | null): void {
  cluster.group?.clusters.delete(cluster);
  if (cluster.group !== null) countInGroup(work, cluster.group, cluster.sums, -1);
  cluster.group = group;
  group?.clusters.add(cluster);
  if (group !== null) countInGroup(work, group, cluster.sums, 1);
  for (const post of cluster.posts) work.changedPosts.add(post);
}

export function joinGroups(work: TickWork, from: Group, into: Group): void {
  if (from.isEvent && !into.isEvent) touchPosts(work, into);
  // Even between two events, since what was an event of its own may be spam in this one.
  touchPosts(work, from);
  into.isEvent ||= from.isEvent;
  for (const cluster of from.clusters) {
    cluster.group = into;
    into.clusters.add(cluster);
  }
  countInGroup(work, into, from.sums, 1);
  work.joins.push({ from: from.key, into: into.key });
  work.state.groups.delete(from.key);
  work.changedGroups.delete(from);
  from.clusters.clear();
  from.sums = emptySums();
}

/** Marks as changed all of a group's posts, with those that the refiner has put there, so that the tracker is told of each. */
export function touchPosts({ state, changedPosts }: TickWork, group: Group): void {
  for (const cluster of group.clusters) for (const post of cluster.posts) changedPosts.add(post);
  if (!group.isEvent) return;
  for (const arrival of state.overruled) {
    const post = state.posts.get(arrival);
    if (post?.reportedEvent === group.key) changedPosts.add(post);
  }
}

/** Adds some posts to a group's sums, or with a sign of -1 takes them out. */
export function countInGroup(work: TickWork, group: Group, sums: PostSums, sign: 1 | -1): void {
  addSums(group.sums, sums, sign);
  group.changesSince.merging += sums.size;
  group.changesSince.splitting += sums.size;
  group.changesSince.judging += sums.size;
  work.changedGroups.add(group);
  if (sign < 0) return;
  group.grewAt = { slot: work.slot, posts: work.state.vocabulary.posts };
  claimTerms(work, group, sums, FEWEST_TO_CLAIM);
}

/**
 * Makes a group the `topGroup` of each term of `posts` that it holds at least `fewest` times, and more often than the
 * present one does.
 */
export function claimTerms(
  { state: { groups } }: TickWork,
  group: Group,
  posts: PostSums,
  fewest: number,
): void {
  for (const term of posts.terms) {
    if (term.topGroup === group.key || term.posts < fewest) continue;
    const held = countTerm(group.sums, term);
    if (held < fewest) continue;
    const rival = term.topGroup === null ? undefined : groups.get(term.topGroup);
    if (rival === undefined || held > countTerm(rival.sums, term)) term.topGroup = group.key;
  }
}
