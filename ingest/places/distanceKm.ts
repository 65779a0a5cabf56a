import type { Coordinates } from "#schema/place.ts";

const EARTH_RADIUS_KM = 6371;
const RADIANS = Math.PI / 180;

/** Along the Earth's surface, by the haversine formula. */
export function distanceKm(a: Coordinates, b: Coordinates): number {
  const haversine = (degrees: number): number => Math.sin((degrees * RADIANS) / 2) ** 2;
  const narrowing = Math.cos(a.latitude * RADIANS) * Math.cos(b.latitude * RADIANS);
  const chord = haversine(a.latitude - b.latitude) + narrowing * haversine(a.longitude - b.longitude);
  return 2 * EARTH_RADIUS_KM * Math.asin(Math.sqrt(Math.min(1, chord)));
}
