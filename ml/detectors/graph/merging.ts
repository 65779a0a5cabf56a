// Step 4 of the default detector merges groups that have enough affinity with each other, and events that have enough
// kinship.

import { measureAffinity } from "./affinity.ts";
import { listCandidates, measureLinkShares, samplePosts } from "./candidates.ts";
import { joinGroups } from "./groups.ts";
import { measureKinship } from "./kinship.ts";
import { findClosestForeign } from "./meaning.ts";
import type { Group, TickWork } from "./state.ts";

/** A group looks for a partner when this share of it has changed, or this many posts, whichever is fewer. */
const CHANGED_SHARE = 0.15;
const CHANGED_POSTS = 30;
/** The kinship that two events need, and the affinity below which that is not worth measuring. */
const MERGING = { kinship: 0.8, affinity: -2 };
/**
 * Two events with this much kinship to spare merge at once. With less, they merge only if they still have enough in the
 * next slot, since it wavers from minute to minute, and an analyst sees each merge and split.
 */
const CLEAR_MARGIN = 1.7;

/** Joins each group that has changed enough with the one that it is closest to, if any. */
export function mergeGroups(work: TickWork): void {
  const due = takeUndecided(work);
  const pending = new Set([...due, ...work.changedGroups].sort((a, b) => a.sums.size - b.sums.size));
  for (const group of pending) {
    pending.delete(group);
    const { size } = group.sums;
    const hasChanged = group.changesSince.merging >= Math.min(CHANGED_SHARE * size, CHANGED_POSTS);
    if (size < 2 || !(hasChanged || due.has(group))) continue;
    group.changesSince.merging = 0;
    const [partner, margin] = findBestPartner(work, group);
    if (partner === null) continue;
    if (margin < CLEAR_MARGIN && group.isEvent && partner.isEvent && !due.has(group)) {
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

/** Gives the partner, and by how much the two have more affinity, or kinship, than they need. */
function findBestPartner(work: TickWork, group: Group): [Group | null, number] {
  const shares = measureLinksOut(work, group);
  const followLinks = (from: Group, to: Group): number =>
    (from === group ? shares : measureLinksOut(work, from)).get(to) ?? 0;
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
    const areEvents = group.isEvent && other.isEvent;
    const least = areEvents ? MERGING.affinity : highest;
    // Following another group's links is costly, and most would fail even if all of them led here.
    if (!isSmaller && measureAffinity(work, pairing, 1) <= least) continue;
    const affinity = measureAffinity(work, pairing, followLinks(part, whole));
    if (affinity <= least) continue;
    const margin = areEvents
      ? measureKinship(work, pairing, affinity, followLinks(whole, part)) - MERGING.kinship
      : affinity;
    if (margin > highest) [best, highest] = [other, margin];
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
