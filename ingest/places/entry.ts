import type { Coordinates, Place } from "#schema/place.ts";

/** A place as the gazetteer holds it. */
export interface Entry extends Coordinates {
  id: string;
  name: string;
  precision: Place["precision"];
  /** The finest area that it is or lies in, as GeoNames' codes with a dot after each: "US.TX.277.". */
  path: string;
  /** For a region or a country, that of its cities. */
  population: number;
}

/** One thing that a name may mean. */
export interface Sense {
  entry: Entry;
  /**
   * An `alias` is from our own list, and `other` is a foreign or former name from GeoNames. A `code`, such as
   * "OR" or "DE", means little except after a town.
   */
  kind: "own" | "alias" | "other" | "code";
  /** Written as several words. "Par is" must not be Paris, while "NewYork" is New York. */
  isCompound: boolean;
}

/** Records that `name` may mean `entry`. */
export type AddName = (name: string, entry: Entry, kind: Sense["kind"]) => void;
