import { addCount } from "#ml/addCount.ts";
import { profileOf } from "./profileOf.ts";
import type { Story } from "./state.ts";
import { countOf, type Tally } from "./tally.ts";
import { rarityOf, type Term, type Vocabulary } from "./vocabulary.ts";

export const SMALLEST_BRANCH = 6;
const RECENT_AXES = 64;
const SEEDS = 5;

/** A story, as its weighted counts along the axes that it touches. */
interface Point {
  story: Story;
  axes: number[];
  weights: number[];
}

interface Cut {
  branch: Point[];
  size: number;
  /** Between the branch and the rest. */
  cosine: number;
  /** How far each axis speaks for the branch rather than the rest. */
  leaning: number[];
}

/**
 * Stories that are unlike the rest of their group, by a step of two-means from those that hold one
 * term. A weighty term finds a rival half, and the strangest finds a small event that was swallowed.
 */
export function findBranches(vocabulary: Vocabulary, whole: Tally, movable: Story[]): Set<Story>[] {
  const terms = axesOf(vocabulary, whole, movable);
  const rarities = terms.map((term) => rarityOf(vocabulary, term, countOf(whole, term)));
  const total = terms.map((term, axis) => countOf(whole, term) * rarities[axis]);
  const axisOf = new Map(terms.map((term, axis) => [term, axis]));
  const points = movable.map((story): Point => {
    const axes = profileOf(vocabulary, story.tally)
      .terms.map((term) => axisOf.get(term) ?? -1)
      .filter((axis) => axis >= 0);
    return { story, axes, weights: axes.map((axis) => countOf(story.tally, terms[axis]) * rarities[axis]) };
  });
  const holders = terms.map((): Point[] => []);
  for (const point of points) for (const axis of point.axes) holders[axis].push(point);
  const seeds = holders
    .map((branch) => cutOf(branch, total))
    .filter(({ size }) => size >= SMALLEST_BRANCH && size < 0.55 * whole.size);
  const weightiest = seeds.slice(0, SEEDS).map((seed) => refine(points, total, seed));
  const strangest = seeds
    .toSorted(sharperFirst)
    .slice(0, 1)
    .map((seed) => refine(points, total, seed));
  return [...weightiest.sort(sharperFirst).slice(0, 1), ...strangest]
    .filter(({ size }) => Math.min(size, whole.size - size) >= SMALLEST_BRANCH)
    .map(({ branch }) => new Set(branch.map(({ story }) => story)));
}

function sharperFirst(a: Cut, b: Cut): number {
  return a.cosine - b.cosine;
}

/** The weightiest terms of the movable stories, and then those of the group's whole past. */
function axesOf(vocabulary: Vocabulary, whole: Tally, movable: Story[]): Term[] {
  const counts = new Map<Term, number>();
  for (const { tally } of movable) {
    for (const term of profileOf(vocabulary, tally).terms) {
      if (term.posts > 2) addCount(counts, term, countOf(tally, term));
    }
  }
  const recent = [...counts]
    .filter(([, count]) => count > 2)
    .map(([term, count]) => ({
      term,
      weight: count * rarityOf(vocabulary, term, count) * term.emphasis ** 2,
    }))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, RECENT_AXES);
  return [...new Set([...recent.map(({ term }) => term), ...profileOf(vocabulary, whole).terms])];
}

function refine(points: Point[], total: number[], { leaning }: Cut): Cut {
  const leansIn = ({ axes, weights }: Point): boolean =>
    axes.reduce((sum, axis, i) => sum + weights[i] * leaning[axis], 0) > 0;
  return cutOf(points.filter(leansIn), total);
}

function cutOf(branch: Point[], total: number[]): Cut {
  const sums = total.map(() => 0);
  let size = 0;
  for (const { story, axes, weights } of branch) {
    size += story.tally.size;
    for (let i = 0; i < axes.length; i++) sums[axes[i]] += weights[i];
  }
  const inside = directionOf(sums);
  const outside = directionOf(total.map((sum, axis) => sum - sums[axis]));
  return {
    branch,
    size,
    cosine: inside.reduce((sum, weight, axis) => sum + weight * outside[axis], 0),
    leaning: inside.map((weight, axis) => weight - outside[axis]),
  };
}

function directionOf(vector: number[]): number[] {
  const length = Math.sqrt(vector.reduce((sum, weight) => sum + weight * weight, 0)) || 1;
  return vector.map((weight) => weight / length);
}
