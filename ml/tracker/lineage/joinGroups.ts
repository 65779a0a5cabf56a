import { mergeDetected } from "#ml/corrections/merges.ts";
import type { GroupKey } from "#ml/detectors/detector.ts";
import { release } from "../ledger/book.ts";
import type { Turn } from "../turn.ts";
import type { Group } from "./group.ts";

/** The larger event keeps its id, or else the older, whichever key the detector keeps. */
export function joinGroups(turn: Turn, fromKey: GroupKey, intoKey: GroupKey): void {
  const { groups } = turn.tracker;
  const from = groups.get(fromKey);
  if (from === undefined || fromKey === intoKey) return;
  const into = groups.get(intoKey);
  const survivor = into && (into.size - from.size || from.foundedAt - into.foundedAt) >= 0 ? into : from;
  groups.delete(fromKey);
  groups.set(intoKey, survivor);
  survivor.key = intoKey;
  if (into !== undefined) absorbGroup(turn, survivor === into ? from : into, survivor);
}

export function absorbGroup(turn: Turn, absorbed: Group, survivor: Group): void {
  absorbed.successor = survivor;
  survivor.size += absorbed.size;
  for (const [key, subgroup] of absorbed.subgroups) {
    subgroup.group = survivor;
    if (!survivor.subgroups.has(key)) survivor.subgroups.set(key, subgroup);
  }
  absorbed.subgroups.clear();
  mergeDetected(turn, absorbed.eventId, survivor.eventId);
  release(turn, absorbed.eventId);
}
