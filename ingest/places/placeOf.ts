import type { Place } from "#schema/place.ts";
import type { Entry } from "./entry.ts";
import { gazetteer } from "./gazetteer.ts";

const places = new Map<Entry, Place>();

/** Every message from a place shares one object. */
export function placeOf(entry: Entry): Place {
  const place = places.get(entry) ?? describe(entry);
  places.set(entry, place);
  return place;
}

function describe({ id, name, precision, path, latitude, longitude }: Entry): Place {
  const [countryCode, region] = path.split(".");
  const around = [`${countryCode}.${region}`, countryCode].flatMap(
    (area) => gazetteer().areas.get(area)?.name ?? [],
  );
  const fullName = [...new Set([name, ...around])].join(", ");
  return { id, name, fullName, countryCode, precision, latitude, longitude };
}
