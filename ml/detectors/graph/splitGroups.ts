import { affinityOf, UNRELATED } from "./affinityOf.ts";
import { findBranches, SMALLEST_BRANCH } from "./findBranches.ts";
import { linkShares } from "./linkShares.ts";
import { foundGroup } from "./membership.ts";
import type { Round } from "./round.ts";
import type { Group, Story } from "./state.ts";
import { addTally, emptyTally } from "./tally.ts";

/** A search visits all of a group's stories, so it waits for changes in proportion to their number. */
const CHANGES_PER_STORY = 0.4;
/** Splitting takes less affinity than merging does, so that two groups do not do both by turns. */
const SPLITTING_AFFINITY = -0.3;

/** Splits off a branch of a group's stories, where it would not join the rest if the two were apart. */
export function splitGroups(round: Round): void {
  for (const group of [...round.changedGroups]) {
    const { changesSince, stories, tally } = group;
    if (tally.size < 2 * SMALLEST_BRANCH) continue;
    if (changesSince.splitting < Math.max(SMALLEST_BRANCH, CHANGES_PER_STORY * stories.size)) continue;
    changesSince.splitting = 0;
    const movable = [...stories].filter(({ key }) => key >= round.windowStart);
    for (const branch of findBranches(round.state.vocabulary, tally, movable)) {
      const affinity = affinityWithRest(round, group, branch);
      if (affinity >= SPLITTING_AFFINITY) continue;
      const offshoot = foundGroup(round, offshootOf(group, movable, branch));
      offshoot.changesSince.merging = 0;
      for (const story of movable) round.doubtful.add(story);
      if (affinity === UNRELATED) for (const story of movable) round.misfiled.add(story);
      break;
    }
  }
}

function affinityWithRest(round: Round, group: Group, branch: Set<Story>): number {
  const shares = linkShares(round.state, branch, (story) => (branch.has(story) ? null : story.group));
  let part = emptyTally();
  for (const { tally } of branch) addTally(part, tally);
  if (2 * part.size > group.tally.size) part = addTally(addTally(emptyTally(), group.tally), part, -1);
  return affinityOf(round, { part, whole: group.tally, isInside: true }, shares.get(group) ?? 0);
}

/** The side that leaves. The other keeps the event's id, so it must be the side that the event has been. */
function offshootOf(group: Group, movable: Story[], branch: Set<Story>): Iterable<Story> {
  const posts = movable.flatMap((story) => story.posts).sort((a, b) => a.arrival - b.arrival);
  if (posts.length < group.tally.size) return branch;
  const earlier = posts.slice(0, posts.length / 2);
  const wasBranch = 2 * earlier.filter(({ story }) => branch.has(story)).length > earlier.length;
  return wasBranch ? movable.filter((story) => !branch.has(story)) : branch;
}
