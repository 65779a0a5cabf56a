import type { Round } from "./round.ts";
import type { GraphState, Group } from "./state.ts";
import { ageOf } from "./timeline.ts";

const PROMINENT_GROUPS = 100;
const LEADING_GROUPS = 5;
/** After this many quiet slots, a group ranks like one of about a third of its size. */
const SLOTS_TO_FADE = 6;

/** Keeps the list of the largest recent groups, which are where a post with no word in common may belong. */
export function rankProminent({ state, changedGroups }: Round): void {
  const heatOf = ({ tally, grewAt }: Group): number => Math.log(tally.size) + ageOf(grewAt) / SLOTS_TO_FADE;
  state.prominent = [...new Set([...state.prominent, ...changedGroups])]
    .filter(({ key, tally }) => tally.size > 1 && state.groups.has(key))
    .sort((a, b) => heatOf(b) - heatOf(a))
    .slice(0, PROMINENT_GROUPS);
}

export function leadingGroups({ prominent }: GraphState): Group[] {
  return prominent.slice(0, LEADING_GROUPS);
}
