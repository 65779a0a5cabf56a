import { WINDOW_MESSAGES } from "#ml/stream/cutTicks.ts";
import type { Round } from "./round.ts";
import type { Group } from "./state.ts";
import { addCount } from "./tally.ts";

/** How long a quiet event can revive, and a term is remembered. Both keep memory bounded. */
const DORMANT_SLOTS = 30 * 24;
const REMEMBERED_POSTS = 2 * WINDOW_MESSAGES;
const SLOTS_BETWEEN_SWEEPS = 24;

/** Drops the posts that have left the window, and the groups that are left with nothing to remember. */
export function leaveWindow(round: Round): void {
  const { posts, postByAlias, timeline } = round.state;
  for (const post of posts.values()) {
    if (post.arrival >= round.windowStart) break;
    const { story, slot } = post;
    posts.delete(post.arrival);
    for (const alias of post.aliases) postByAlias.delete(alias);
    addCount(timeline, slot, -1);
    story.posts.shift();
    if (story.group === null) continue;
    addCount(story.group.tally.timeline, slot, -1);
    if (story.posts.length === 0) story.group.stories.delete(story);
    if (story.group.stories.size === 0 && !story.group.isEvent) retire(round, story.group);
  }
}

/** Retires the groups that lost all their posts and, now and then, whatever has long been out of use. */
export function sweep(round: Round): void {
  const { state, slot } = round;
  const { vocabulary, groups, sweptAt } = state;
  for (const group of round.changedGroups) if (group.tally.size === 0) retire(round, group);
  const isTermSweep = vocabulary.posts - sweptAt.posts >= WINDOW_MESSAGES / 2;
  if (!isTermSweep && slot - sweptAt.slot < SLOTS_BETWEEN_SWEEPS) return;
  sweptAt.slot = slot;
  const horizon = vocabulary.posts - REMEMBERED_POSTS;
  for (const group of groups.values()) {
    if (group.stories.size > 0) continue;
    if (slot - group.grewAt.slot > DORMANT_SLOTS || group.grewAt.posts < horizon) retire(round, group);
  }
  if (!isTermSweep) return;
  sweptAt.posts = vocabulary.posts;
  for (const [name, { lastSeen }] of vocabulary.terms) if (lastSeen < horizon) vocabulary.terms.delete(name);
  for (const { tally } of groups.values()) {
    for (const term of tally.terms.keys()) if (term.lastSeen < horizon) tally.terms.delete(term);
  }
}

function retire({ state, retired }: Round, group: Group): void {
  state.groups.delete(group.key);
  state.prominent = state.prominent.filter((other) => other !== group);
  retired.push(group.key);
}
