import { affinityOf, UNRELATED } from "./affinityOf.ts";
import { candidatesFor } from "./candidatesFor.ts";
import { followThread } from "./followThread.ts";
import { linkShares } from "./linkShares.ts";
import { foundGroup, groupOf, moveStory } from "./membership.ts";
import type { Round } from "./round.ts";
import type { Group, Story } from "./state.ts";

/** Added to a story's affinity with the group that it is in, so that it does not go back and forth. */
const LOYALTY = 0.3;

/** Moves each doubtful story to the group, or the lone story, that it has most affinity with, if any. */
export function placeStories(round: Round): void {
  for (const story of round.doubtful) {
    // Once a post has left the window it cannot move, and so neither can its story.
    if (story.key < round.windowStart) continue;
    placeStory(round, story);
    followThread(round, story);
  }
  round.doubtful.clear();
  round.rates.clear();
}

function placeStory(round: Round, story: Story): void {
  const { group: current, tally: part } = story;
  story.sizeWhenPlaced = part.size;
  // A story that is most of its group moves when the group merges.
  if (current !== null && 2 * part.size > current.tally.size) return;
  const shares = linkShares(round.state, [story], (other) =>
    other === story ? null : (other.group ?? other),
  );
  let [best, highest]: [Group | Story | null, number] = [null, 0];
  for (const candidate of candidatesFor(round.state, part, shares, current)) {
    if (candidate.tally.size < part.size) continue;
    const isInside = candidate === current;
    const pairing = { part, whole: candidate.tally, isInside };
    const affinity = affinityOf(round, pairing, shares.get(candidate) ?? 0) + (isInside ? LOYALTY : 0);
    if (isInside && affinity === UNRELATED) round.misfiled.add(story);
    if (affinity > highest) [best, highest] = [candidate, affinity];
  }
  if (best !== current) moveStory(round, story, best && "posts" in best ? groupOf(round, best) : best);
  if (story.group === null && part.size > 1) foundGroup(round, [story]);
}
