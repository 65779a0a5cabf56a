import { affinityOf } from "./affinityOf.ts";
import { candidatesFor } from "./candidatesFor.ts";
import { linkShares } from "./linkShares.ts";
import { joinGroups } from "./membership.ts";
import type { Round } from "./round.ts";
import type { Group } from "./state.ts";

/** A group looks for a partner when this share of it has changed, or this many posts, whichever is fewer. */
const CHANGED_SHARE = 0.15;
const CHANGED_POSTS = 30;

/** Joins each group that has changed enough with the one that it has most affinity with, if any. */
export function mergeGroups(round: Round): void {
  const pending = new Set([...round.changedGroups].sort((a, b) => a.tally.size - b.tally.size));
  for (const group of pending) {
    pending.delete(group);
    const { size } = group.tally;
    if (size < 2 || group.changesSince.merging < Math.min(CHANGED_SHARE * size, CHANGED_POSTS)) continue;
    group.changesSince.merging = 0;
    const partner = bestPartner(round, group);
    if (partner === null) continue;
    const [smaller, larger] = partner.tally.size < size ? [partner, group] : [group, partner];
    joinGroups(round, smaller, larger);
    pending.add(larger);
  }
  round.rates.clear();
}

function bestPartner(round: Round, group: Group): Group | null {
  const shares = linksOut(round, group);
  let [best, highest]: [Group | null, number] = [null, 0];
  for (const other of candidatesFor(round.state, group.tally, shares, null)) {
    if (other === group || other.tally.size < 2) continue;
    const isSmaller = group.tally.size <= other.tally.size;
    const [part, whole] = isSmaller ? [group, other] : [other, group];
    const linkShare = (isSmaller ? shares : linksOut(round, other)).get(whole) ?? 0;
    const affinity = affinityOf(round, { part: part.tally, whole: whole.tally, isInside: false }, linkShare);
    if (affinity > highest) [best, highest] = [other, affinity];
  }
  return best;
}

function linksOut({ state }: Round, group: Group): Map<Group, number> {
  return linkShares(state, group.stories, (story) => (story.group === group ? null : story.group));
}
