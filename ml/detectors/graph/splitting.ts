// Step 4 of the default detector splits groups. It looks for a branch, which is a set of a group's micro-clusters
// that is unlike the rest, and splits that off if the two would be far from merging.

import { emptyRanking, offer } from "#ml/ranking.ts";
import { measureAffinity, UNRELATED } from "./affinity.ts";
import { measureLinkShares, samplePosts } from "./candidates.ts";
import { createGroup } from "./groups.ts";
import { measureKinship } from "./kinship.ts";
import type { Group, MicroCluster, TickWork } from "./state.ts";
import type { PostSums } from "./sums.ts";
import { addSums, countOwn, emptySums, getProfile } from "./sums.ts";
import { addTerm, countTerm, emptyTermCounts, findTerm, type TermCounts } from "./termCounts.ts";
import type { Term, Vocabulary } from "./vocabulary.ts";
import { weighTerm } from "./vocabulary.ts";

/** A search visits all of a group's micro-clusters, so it waits for changes in proportion to their number. */
const CHANGES_PER_CLUSTER = 0.4;
/** A branch leaves an event with less kinship than this, and any other group with less affinity. */
const SPLITTING = { kinship: -0.8, affinity: -0.4 };
/** A branch with this much affinity stays, whatever its kinship. */
const SAFE_AFFINITY = 2;

/** Splits off a branch of a group's micro-clusters, where it would not join the rest if the two were apart. */
export function splitGroups(work: TickWork): void {
  for (const group of [...work.changedGroups]) {
    const { changesSince, clusters, sums } = group;
    if (sums.size < 2 * SMALLEST_BRANCH) continue;
    if (changesSince.splitting < Math.max(SMALLEST_BRANCH, CHANGES_PER_CLUSTER * clusters.size)) continue;
    changesSince.splitting = 0;
    const movable = [...clusters].filter(({ key }) => key >= work.windowStart);
    for (const branch of findBranches(work.state.vocabulary, sums, movable)) {
      const margin = measureMargin(work, group, branch);
      if (margin >= 0) continue;
      const offshoot = createGroup(work, chooseLeavingSide(group, movable, branch));
      offshoot.changesSince.merging = 0;
      offshoot.splitFrom = { key: group.key, age: work.age };
      for (const cluster of movable) work.toPlace.add(cluster);
      if (margin !== UNRELATED) work.offshoots.add(offshoot);
      break;
    }
  }
}

/** Gives how much more kinship or affinity a branch has with the rest of its group than it needs to stay. */
function measureMargin(work: TickWork, group: Group, branch: Set<MicroCluster>): number {
  const rest = [...group.clusters].filter((cluster) => !branch.has(cluster));
  let size = 0;
  for (const { sums } of branch) size += sums.size;
  const isSmaller = 2 * size <= group.sums.size;
  const part = isSmaller ? emptySums() : addSums(emptySums(), group.sums);
  for (const { sums } of branch) addSums(part, sums, isSmaller ? 1 : -1);
  const pairing = { part, whole: group.sums, isInside: true };
  const followLinks = (fromBranch: boolean): number =>
    measureLinkShares(work.state, samplePosts(fromBranch ? [...branch] : rest), (cluster) =>
      branch.has(cluster) === fromBranch ? null : cluster.group,
    ).get(group) ?? 0;
  const affinity = measureAffinity(work, pairing, followLinks(isSmaller));
  if (!group.isEvent || affinity === UNRELATED || affinity > SAFE_AFFINITY)
    return affinity - SPLITTING.affinity;
  return measureKinship(work, pairing, affinity, followLinks(!isSmaller)) - SPLITTING.kinship;
}

/**
 * Chooses the side that leaves. The other keeps the event's id, so it must be the side that the event has been about.
 */
function chooseLeavingSide(group: Group, movable: MicroCluster[], branch: Set<MicroCluster>): MicroCluster[] {
  const posts = movable.flatMap((cluster) => cluster.posts).sort((a, b) => a.arrival - b.arrival);
  if (posts.length < group.sums.size) return [...branch];
  const earlier = posts.slice(0, posts.length / 2);
  const wasBranch = 2 * earlier.filter(({ cluster }) => branch.has(cluster)).length > earlier.length;
  return wasBranch ? movable.filter((cluster) => !branch.has(cluster)) : [...branch];
}

const SMALLEST_BRANCH = 6;
const RECENT_AXES = 64;
const SEEDS = 5;

/** A micro-cluster, as its weighted counts along the axes that it touches. */
interface Point {
  cluster: MicroCluster;
  axes: number[];
  weights: number[];
}

/** A division of a group into a branch and the rest. */
interface Cut {
  branch: Point[];
  size: number;
  /** The cosine between the branch and the rest. The lower it is, the sharper the cut. */
  cosine: number;
  /** The branch's weighted counts along each axis, and the lengths of that vector and of the rest's. */
  sums: number[];
  length: number;
  restLength: number;
}

/**
 * Proposes up to two branches. Each starts as the micro-clusters that hold one term, and is refined by steps of
 * two-means. A weighty term finds a rival half of the group, and the sharpest cut finds a small event that the group
 * has swallowed.
 */
function findBranches(vocabulary: Vocabulary, whole: PostSums, movable: MicroCluster[]): Set<MicroCluster>[] {
  const axes = chooseAxes(vocabulary, whole, movable);
  const rarities: number[] = [];
  const total: number[] = [];
  const holders: Point[][] = [];
  for (const term of axes.terms) {
    const count = countTerm(whole, term);
    rarities.push(weighTerm(vocabulary, term, count));
    total.push(count * rarities[total.length]);
    holders.push([]);
  }
  const points: Point[] = [];
  for (const cluster of movable) points.push(toPoint(vocabulary, cluster, axes, rarities));
  for (const point of points) for (const axis of point.axes) holders[axis].push(point);
  const seeds: Cut[] = [];
  for (const branch of holders) {
    const size = countPostsAt(branch);
    if (size >= SMALLEST_BRANCH && size < 0.55 * whole.size) seeds.push(measureCut(branch, total));
  }
  if (seeds.length === 0) return [];
  const weightiest = seeds.slice(0, SEEDS).map((seed) => refine(points, total, seed));
  const sharpest = seeds.indexOf(findSharpest(seeds));
  const strangest = weightiest.at(sharpest) ?? refine(points, total, seeds[sharpest]);
  return [...new Set([findSharpest(weightiest), strangest])]
    .map((cut) => refine(points, total, refine(points, total, cut)))
    .filter(({ size }) => Math.min(size, whole.size - size) >= SMALLEST_BRANCH)
    .map(({ branch }) => new Set(branch.map(({ cluster }) => cluster)));
}

function findSharpest(cuts: Cut[]): Cut {
  return cuts.reduce((sharpest, cut) => (cut.cosine < sharpest.cosine ? cut : sharpest));
}

/** The weightiest terms of the movable micro-clusters, and then those of the group's whole past. */
function chooseAxes(vocabulary: Vocabulary, whole: PostSums, movable: MicroCluster[]): TermCounts {
  const held = emptyTermCounts();
  for (const { sums } of movable) {
    for (const term of getProfile(vocabulary, sums).terms)
      if (term.posts > 2) addTerm(held, term, countOwn(sums, term));
  }
  const recent = emptyRanking<Term>();
  for (let place = 0; place < held.terms.length; place++) {
    const term = held.terms[place];
    const count = held.counts[place];
    if (count > 2)
      offer(recent, RECENT_AXES, term, count * weighTerm(vocabulary, term, count) * term.emphasis ** 2);
  }
  const axes = emptyTermCounts();
  for (const term of recent.items.concat(getProfile(vocabulary, whole).terms)) addTerm(axes, term, 1);
  return axes;
}

function toPoint(vocabulary: Vocabulary, cluster: MicroCluster, axes: TermCounts, rarities: number[]): Point {
  const point: Point = { cluster, axes: [], weights: [] };
  for (const term of getProfile(vocabulary, cluster.sums).terms) {
    const axis = findTerm(axes, term);
    if (axis < 0) continue;
    point.axes.push(axis);
    point.weights.push(countOwn(cluster.sums, term) * rarities[axis]);
  }
  return point;
}

function countPostsAt(points: Point[]): number {
  let size = 0;
  for (const { cluster } of points) size += cluster.sums.size;
  return size;
}

/** Takes one step of two-means: each point goes to the side that it is closer to. */
function refine(points: Point[], total: number[], { sums, length, restLength }: Cut): Cut {
  const branch: Point[] = [];
  for (const point of points) {
    let leaning = 0;
    for (let i = 0; i < point.axes.length; i++) {
      const axis = point.axes[i];
      leaning += point.weights[i] * (sums[axis] / length - (total[axis] - sums[axis]) / restLength);
    }
    if (leaning > 0) branch.push(point);
  }
  return measureCut(branch, total);
}

function measureCut(branch: Point[], total: number[]): Cut {
  const sums = total.slice().fill(0);
  for (const { axes, weights } of branch) for (let i = 0; i < axes.length; i++) sums[axes[i]] += weights[i];
  let squares = 0;
  let restSquares = 0;
  let product = 0;
  for (let axis = 0; axis < sums.length; axis++) {
    const rest = total[axis] - sums[axis];
    squares += sums[axis] ** 2;
    restSquares += rest ** 2;
    product += sums[axis] * rest;
  }
  const length = Math.sqrt(squares) || 1;
  const restLength = Math.sqrt(restSquares) || 1;
  return {
    branch,
    size: countPostsAt(branch),
    cosine: product / length / restLength,
    sums,
    length,
    restLength,
  };
}
