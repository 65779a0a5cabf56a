import type { AnalysedMessage } from "#schema/analysis.ts";
import type { Place } from "#schema/place.ts";

/** The places that the messages come from or name. */
export function distinctPlaces(messages: readonly AnalysedMessage[]): Place[] {
  const places = new Map<string, Place>();
  for (const { whereabouts } of messages) {
    if (whereabouts?.location) places.set(whereabouts.location.place.id, whereabouts.location.place);
    for (const place of whereabouts?.named ?? []) places.set(place.id, place);
  }
  return [...places.values()];
}
