// How alike two stories are. The base is the mean likeness of a post from one and a post from the other (average
// linkage). Unlike a cosine between centroids, that falls as a story grows vague, so no story swallows its event.
// profile.ts says what two posts are compared by.

import { sum } from "d3-array";
import { multiplyTallies as multiply, type Tally } from "#ml/tally.ts";
import { dot } from "#ml/vectors/matrix.ts";
import { SLOT_MS } from "#schema/run.ts";
import type { Post, Story } from "./state.ts";

/** docs/methods/stories.md says what these were tuned on. */
const WEIGHTS = {
  base: -0.39,
  meaning: 0.18,
  /** Across languages, meaning has to do the work of wording too. */
  foreignMeaning: 0.5,
  nearness: 0.15,
  size: 0.02,
  rivals: 0.055,
  otherScore: 0.45,
  otherCount: 0.25,
  negation: 0.1,
};
/** Beyond this many posts, a story draws no more by its size. */
const ESTABLISHED_POSTS = 30;
const GREATEST_LIFT: number = WEIGHTS.nearness + WEIGHTS.size * Math.log(ESTABLISHED_POSTS);
/** With fewer stories than this in an event, few are alike by chance. */
const FEW_RIVALS = 500;

/** Above zero, two stories are one. `storyCount` is the number of stories in their event. */
export function measureLikeness(some: Story, others: Story, storyCount: number): number {
  const ours = some.profile;
  const theirs = others.profile;
  const pairs = ours.size * theirs.size;
  const foreignShare = 1 - multiply(ours.languages, theirs.languages) / pairs;
  const meaningWeight = WEIGHTS.meaning + foreignShare * (WEIGHTS.foreignMeaning - WEIGHTS.meaning);
  const content =
    WEIGHTS.base +
    (multiply(ours.wording, theirs.wording) + meaningWeight * dot(ours.meaning, theirs.meaning)) / pairs;
  // Most candidates end here, since neither nearness nor size could lift them above zero.
  if (content + GREATEST_LIFT < 0) return content;
  return (
    content +
    WEIGHTS.nearness * measureNearness(some.posts, others.posts) +
    // A claim that many have made is likelier to be made again, and among many stories one is alike by chance.
    WEIGHTS.size * Math.log(Math.min(ESTABLISHED_POSTS, Math.max(ours.size, theirs.size))) -
    WEIGHTS.rivals * Math.log(1 + storyCount / FEW_RIVALS) -
    // Another figure, or a "not", makes another claim out of nearly the same words.
    WEIGHTS.otherScore * measureClash(ours.scores, ours.size, theirs.scores, theirs.size) -
    WEIGHTS.otherCount * measureClash(ours.counts, ours.size, theirs.counts, theirs.size) -
    WEIGHTS.negation * Math.abs(ours.negated / ours.size - theirs.negated / theirs.size)
  );
}

/** Nearness is halved by this many hours, or by this many of the event's posts, which in a flood of them is seconds. */
const HALVING = { hours: 24, posts: 150 };

/** From 1 for stories of the same moment, towards 0. It goes by their quartiles, so that a straggler bridges no gap. */
function measureNearness(some: Post[], others: Post[]): number {
  const earlier = some[0].createdAt <= others[0].createdAt ? some : others;
  const later = earlier === some ? others : some;
  const end = earlier[Math.floor(0.75 * (earlier.length - 1))];
  const start = later[Math.floor(0.25 * (later.length - 1))];
  const hours = Math.max(0, start.createdAt - end.createdAt) / SLOT_MS;
  return 1 / (1 + hours / HALVING.hours + Math.max(0, start.place - end.place) / HALVING.posts);
}

/** A story gives figures if this share of its posts do. */
const FIGURE_SHARE = 0.2;

/** Where both sides give figures of one kind, the share of their pairs that give different ones. */
function measureClash(some: Tally, someSize: number, others: Tally, othersSize: number): number {
  if (some.keys.length === 0 || others.keys.length === 0) return 0;
  const ours = sum(some.values);
  const theirs = sum(others.values);
  if (ours < FIGURE_SHARE * someSize || theirs < FIGURE_SHARE * othersSize) return 0;
  return 1 - multiply(some, others) / (ours * theirs);
}
