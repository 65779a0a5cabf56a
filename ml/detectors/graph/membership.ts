import type { Round } from "./round.ts";
import type { Group, Story } from "./state.ts";
import { addTally, emptyTally, type Tally } from "./tally.ts";

const FEWEST_TO_CHAMPION = 3;

/** A story's group, which is founded if it has none. */
export function groupOf(round: Round, story: Story): Group {
  return story.group ?? foundGroup(round, [story]);
}

export function foundGroup(round: Round, stories: Iterable<Story>): Group {
  const group: Group = {
    key: round.state.nextGroupKey++,
    tally: emptyTally(),
    stories: new Set(),
    isEvent: false,
    evidence: Number.NEGATIVE_INFINITY,
    changesSince: { merging: 0, splitting: 0, judging: 0 },
    grewAt: { slot: round.slot, posts: round.state.vocabulary.posts },
    successor: null,
  };
  round.state.groups.set(group.key, group);
  for (const story of stories) moveStory(round, story, group);
  return group;
}

export function moveStory(round: Round, story: Story, group: Group | null): void {
  story.group?.stories.delete(story);
  if (story.group !== null) countInGroup(round, story.group, story.tally, -1);
  story.group = group;
  group?.stories.add(story);
  if (group !== null) countInGroup(round, group, story.tally, 1);
  for (const post of story.posts) round.changedPosts.add(post);
}

export function joinGroups(round: Round, from: Group, into: Group): void {
  if (from.isEvent !== into.isEvent) touchPosts(round, from.isEvent ? into : from);
  into.isEvent ||= from.isEvent;
  for (const story of from.stories) {
    story.group = into;
    into.stories.add(story);
  }
  countInGroup(round, into, from.tally, 1);
  round.joins.push({ from: from.key, into: into.key });
  round.state.groups.delete(from.key);
  round.changedGroups.delete(from);
  Object.assign(from, { successor: into, stories: new Set(), tally: emptyTally() });
}

/** Has the tracker told afresh where each of a group's posts is. */
export function touchPosts(round: Round, group: Group): void {
  for (const story of group.stories) for (const post of story.posts) round.changedPosts.add(post);
}

/** Counts posts into a group, or out of it. */
export function countInGroup(round: Round, group: Group, tally: Tally, sign: 1 | -1): void {
  addTally(group.tally, tally, sign);
  group.changesSince.merging += tally.size;
  group.changesSince.splitting += tally.size;
  group.changesSince.judging += tally.size;
  round.changedGroups.add(group);
  if (sign < 0) return;
  group.grewAt = { slot: round.slot, posts: round.state.vocabulary.posts };
  claimTerms(round, group, tally, FEWEST_TO_CHAMPION);
}

/** Makes a group the champion of those of some posts' terms that it holds often enough, and most often. */
export function claimTerms({ state: { groups } }: Round, group: Group, posts: Tally, fewest: number): void {
  const { terms } = group.tally;
  for (const term of posts.terms.keys()) {
    if (term.champion === group.key || (terms.get(term) ?? 0) < fewest) continue;
    const rival = term.champion === null ? undefined : groups.get(term.champion);
    if ((terms.get(term) ?? 0) > (rival?.tally.terms.get(term) ?? 0)) term.champion = group.key;
  }
}
