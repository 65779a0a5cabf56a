import { group } from "d3-array";
import type { Coordinates } from "#schema/place.ts";
import { distanceKm } from "./distanceKm.ts";
import type { Entry } from "./entry.ts";
import { gazetteer } from "./gazetteer.ts";

const FARTHEST_KM = 50;
/** A band is 55 km high, so three of them hold all that is near enough. */
const BANDS_PER_DEGREE = 2;

let bands: Map<number, Entry[]> | undefined;

/** The town that a point belongs to. There is none at sea, and so none at 0,0. */
export function townAt(point: Coordinates): Entry | undefined {
  bands ??= group(gazetteer().towns, bandOf);
  const middle = bandOf(point);
  let best: Entry | undefined;
  let bestRemoteness = Number.POSITIVE_INFINITY;
  for (const band of [middle - 1, middle, middle + 1]) {
    for (const town of bands.get(band) ?? []) {
      const degreesApart = Math.abs(town.longitude - point.longitude);
      if (degreesApart > 3 && degreesApart < 357) continue;
      const distance = distanceKm(point, town);
      // A city reaches further from its centre than a village does.
      const remoteness = (distance + 1) / (town.population + 500) ** 0.3;
      if (distance > FARTHEST_KM || remoteness >= bestRemoteness) continue;
      best = town;
      bestRemoteness = remoteness;
    }
  }
  return best;
}

function bandOf({ latitude }: Coordinates): number {
  return Math.floor(latitude * BANDS_PER_DEGREE);
}
