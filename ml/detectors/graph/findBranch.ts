import { profileOf } from "./profileOf.ts";
import type { Story } from "./state.ts";
import { addCount, countOf, type Tally } from "./tally.ts";
import { rarityOf, type Term, type Vocabulary } from "./vocabulary.ts";

export const SMALLEST_BRANCH = 6;
const RECENT_AXES = 64;
const SEEDS = 5;
const PASSES = 3;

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
}

/**
 * The stories that are least like the rest of their group, by spherical two-means. Each try starts from
 * the stories that hold a weighty term which much of the group does without.
 */
export function findBranch(vocabulary: Vocabulary, whole: Tally, movable: Story[]): Set<Story> | null {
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
  const [sharpest] = [...terms.keys()]
    .filter((axis) => countOf(whole, terms[axis]) < 0.55 * whole.size)
    .slice(0, SEEDS)
    .map((seed) => refine(points, total, seed))
    .filter(({ size }) => Math.min(size, whole.size - size) >= SMALLEST_BRANCH)
    .sort((a, b) => a.cosine - b.cosine);
  return sharpest === undefined ? null : new Set(sharpest.branch.map(({ story }) => story));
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

function refine(points: Point[], total: number[], seed: number): Cut {
  let branch = points.filter(({ axes }) => axes.includes(seed));
  for (let pass = 0; pass < PASSES; pass++) {
    const [inside, outside] = directionsOf(branch, total);
    branch = points.filter(({ axes, weights }) => {
      let leaning = 0;
      for (let i = 0; i < axes.length; i++) leaning += weights[i] * (inside[axes[i]] - outside[axes[i]]);
      return leaning > 0;
    });
  }
  const [inside, outside] = directionsOf(branch, total);
  return {
    branch,
    size: branch.reduce((sum, { story }) => sum + story.tally.size, 0),
    cosine: inside.reduce((sum, weight, axis) => sum + weight * outside[axis], 0),
  };
}

function directionsOf(branch: Point[], total: number[]): number[][] {
  const inside = total.map(() => 0);
  for (const { axes, weights } of branch) for (let i = 0; i < axes.length; i++) inside[axes[i]] += weights[i];
  return [inside, total.map((sum, axis) => sum - inside[axis])].map((side) => {
    const length = Math.hypot(...side) || 1;
    return side.map((weight) => weight / length);
  });
}
