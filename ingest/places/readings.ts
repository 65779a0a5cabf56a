import { distanceKm } from "./distanceKm.ts";
import type { Entry, Sense } from "./entry.ts";
import type { Mention } from "./findMentions.ts";

const WEIGHTS: Record<Sense["kind"], number> = { alias: 3, own: 1, code: 1, other: 0.1 };
/** Below this many people, a town needs more than its name to be believed. */
export const SMALL_TOWN = 15_000;
const SUBURB_KM = 40;
const SMALLEST_METROPOLIS = 200_000;
/** A region is taken for its namesake city when the city has this share of its people. */
const CITY_SHARE = 0.15;

/** The likeliest of some senses: the one with most people, and an own name before another. */
export function likeliest(senses: readonly Sense[]): Sense | undefined {
  // Salisbury is in England, although Harare once had that name.
  const isTaken = senses.some(({ entry, kind }) => kind === "own" && entry.population >= SMALL_TOWN);
  const ranked = senses
    .filter(({ kind }) => !isTaken || kind !== "other")
    .sort((a, b) => weightOf(b) - weightOf(a));
  const [first] = ranked;
  if (first?.entry.precision !== "region") return first;
  const isItsCity = ({ entry }: Sense): boolean =>
    entry.precision === "city" &&
    holds(first.entry, entry) &&
    entry.population >= CITY_SHARE * first.entry.population;
  return ranked.find(isItsCity) ?? first;
}

/** The sense of `inner` that lies in a sense of `outer`, as Paris does in Texas. */
export function within(inner: Mention, outer: Mention): Sense | undefined {
  // "Taiwan, Taiwan" is the country, and not its province.
  if (
    inner.senses.some(
      ({ entry }) => entry.precision === "country" && outer.senses.some((area) => area.entry === entry),
    )
  )
    return undefined;
  const isHeld = ({ entry, kind }: Sense): boolean =>
    (kind !== "code" || entry.precision === "region") &&
    outer.senses.some(
      (area) => holds(area.entry, entry) && (area.entry.precision !== "city" || area.kind !== "other"),
    );
  return likeliest(inner.senses.filter(isHeld));
}

/** A place's people, as evidence that a name means it. */
export function weightOf({ entry, kind }: Sense): number {
  return entry.population * WEIGHTS[kind];
}

/** Elsewhere many regions are known by words such as "Central", "Delta" and "Hidalgo". */
export function isFamiliarRegion({ path }: Entry): boolean {
  return /^(?:US|CA|AU|GB|FR)\./.test(path);
}

function holds(outer: Entry, inner: Entry): boolean {
  if (outer === inner) return false;
  if (outer.precision !== "city") return inner.path.startsWith(outer.path);
  const isLarger = outer.population >= Math.max(SMALLEST_METROPOLIS, 2 * inner.population);
  return inner.precision === "city" && isLarger && distanceKm(outer, inner) <= SUBURB_KM;
}
