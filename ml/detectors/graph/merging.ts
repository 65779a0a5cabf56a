// Step 4 of the default detector merges the groups that have enough affinity with each other.

import { measureAffinity } from "./affinity.ts";
import { listCandidates, measureLinkShares, samplePosts } from "./candidates.ts";
import { joinGroups } from "./groups.ts";
import { findClosestForeign } from "./meaning.ts";
import type { Group, TickWork } from "./state.ts";

/** A group looks for a partner when this share of it has changed, or this many posts, whichever is fewer. */
const CHANGED_SHARE = 0.15;
const CHANGED_POSTS = 30;
/**
 * Two events with this much affinity merge at once. With less, they merge only if they still have some in the next
 * slot, since affinity wavers from minute to minute, and an analyst sees each merge and split.
 */
const CLEAR_AFFINITY = 2.4;
/** Having to pass twice, two events get this much added to their affinity. */
export const LENIENCY = 0.4;

/** Joins each group that has changed enough with the one that it has most affinity with, if any. */
export function mergeGroups(work: TickWork): void {
  const due = takeUndecided(work);
  const pending = new Set([...due, ...work.changedGroups].sort((a, b) => a.sums.size - b.sums.size));
  for (const group of pending) {
    pending.delete(group);
    const { size } = group.sums;
    const hasChanged = group.changesSince.merging >= Math.min(CHANGED_SHARE * size, CHANGED_POSTS);
    if (size < 2 || !(hasChanged || due.has(group))) continue;
    group.changesSince.merging = 0;
    const [partner, affinity] = findBestPartner(work, group);
    if (partner === null) continue;
    if (affinity < CLEAR_AFFINITY && group.isEvent && partner.isEvent && !due.has(group)) {
      work.state.undecided.set(group.key, work.age);
      continue;
    }
    const [smaller, larger] = partner.sums.size < size ? [partner, group] : [group, partner];
    joinGroups(work, smaller, larger);
    pending.add(larger);
  }
}

/** Takes out the undecided events that have waited since an earlier slot. */
function takeUndecided({ state: { undecided, groups }, age }: TickWork): Set<Group> {
  const due = new Set<Group>();
  for (const [key, since] of undecided) {
    if (since === age) continue;
    undecided.delete(key);
    const group = groups.get(key);
    if (group) due.add(group);
  }
  return due;
}

function findBestPartner(work: TickWork, group: Group): [Group | null, number] {
  const shares = measureLinksOut(work, group);
  let [best, highest]: [Group | null, number] = [null, 0];
  const candidates = listCandidates(work.state, group.sums, shares, null);
  for (const foreign of findClosestForeign(work, group.sums))
    if (!candidates.includes(foreign)) candidates.push(foreign);
  for (const other of candidates) {
    if (other === group || other.sums.size < 2) continue;
    if (hasJustLeft(work, group, other) || hasJustLeft(work, other, group)) continue;
    const isSmaller = group.sums.size <= other.sums.size;
    const [part, whole] = isSmaller ? [group, other] : [other, group];
    const pairing = { part: part.sums, whole: whole.sums, isInside: false };
    const leniency = group.isEvent && other.isEvent ? LENIENCY : 0;
    // Following another group's links is costly, and most would fail even if all of them led here.
    if (!isSmaller && measureAffinity(work, pairing, 1) + leniency <= highest) continue;
    const linkShare = (isSmaller ? shares : measureLinksOut(work, other)).get(whole) ?? 0;
    const affinity = measureAffinity(work, pairing, linkShare) + leniency;
    if (affinity > highest) [best, highest] = [other, affinity];
  }
  return [best, highest];
}

/** A branch that has split off does not merge back within this many slots, so that events do not flicker. */
const SLOTS_APART = 2;

function hasJustLeft({ age }: TickWork, { splitFrom }: Group, other: Group): boolean {
  return splitFrom?.key === other.key && age - splitFrom.age < SLOTS_APART;
}

function measureLinksOut({ state }: TickWork, group: Group): Map<Group, number> {
  return measureLinkShares(state, samplePosts([...group.clusters]), (cluster) =>
    cluster.group === group ? null : cluster.group,
  );
}
