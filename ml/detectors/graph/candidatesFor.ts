import { dot } from "#ml/vectors/dense.ts";
import { foreignShare } from "./pairing.ts";
import { profileOf } from "./profileOf.ts";
import { leadingGroups } from "./rankProminent.ts";
import type { GraphState, Group, Story } from "./state.ts";
import { countOf, type Tally } from "./tally.ts";

const BEST_LINKED = 3;
const CLOSEST_IN_MEANING = 2;

/** The few places worth comparing some posts with. Their number does not grow with the stream. */
export function candidatesFor<Linked extends Group | Story>(
  state: GraphState,
  part: Tally,
  linkShares: Map<Linked, number>,
  current: Group | null,
): Set<Group | Linked> {
  const candidates = new Set<Group | Linked>(current === null ? [] : [current]);
  for (const [place] of [...linkShares].sort((a, b) => b[1] - a[1]).slice(0, BEST_LINKED))
    candidates.add(place);
  for (const group of leadingGroups(state)) candidates.add(group);
  for (const term of profileOf(state.vocabulary, part).terms) {
    const champion = term.champion === null ? undefined : state.groups.get(term.champion);
    if (champion && countOf(champion.tally, term) > champion.tally.size / 10) candidates.add(champion);
  }
  for (const group of closestForeign(state, part, current)) candidates.add(group);
  return candidates;
}

function closestForeign({ prominent }: GraphState, part: Tally, current: Group | null): Group[] {
  if (part.meaning === null) return [];
  const foreign: { group: Group; closeness: number }[] = [];
  for (const group of prominent) {
    const { tally: whole } = group;
    if (whole.meaning === null || group === current || whole === part) continue;
    if (foreignShare({ part, whole, isInside: false }) < 0.5) continue;
    const closeness = dot(part.meaning, whole.meaning) / Math.sqrt(dot(whole.meaning, whole.meaning));
    foreign.push({ group, closeness });
  }
  return foreign
    .sort((a, b) => b.closeness - a.closeness)
    .slice(0, CLOSEST_IN_MEANING)
    .map(({ group }) => group);
}
