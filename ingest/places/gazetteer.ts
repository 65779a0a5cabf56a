import { ALIASES, CODES } from "./aliases.ts";
import { buildAreas } from "./buildAreas.ts";
import type { AddName, Entry, Sense } from "./entry.ts";
import { nameKeyOf } from "./nameKeyOf.ts";
import { readCities } from "./readCities.ts";

/** The other names of small towns are mostly machine transliterations, which only add false matches. */
const FEWEST_FOR_OTHER_NAMES = 50_000;
const FEWEST_FOR_ARABIC_NAMES = 5000;
const ARABIC_NAME = /(?<=^|,)[ء-ْ ]+(?=,|$)/g;
/** Leaves out transliterations, which GeoNames writes in lower case, and airport codes. */
const OTHER_NAME = /(?<=^|,)(?![a-z]|[A-Z]+(?:,|$))[A-Za-zÀ-žЀ-ӿΆ-ώء-ْ一-鿿 '’.-]{2,}(?=,|$)/g;

export interface Gazetteer {
  /** By name key. */
  senses: Map<string, Sense[]>;
  /** Countries, regions and counties by id. */
  areas: Map<string, Entry>;
  /** Cities and villages, without their districts. */
  towns: Entry[];
}

let loaded: Gazetteer | undefined;

/** Loaded on first use, so that a command that needs no places pays nothing. */
export function gazetteer(): Gazetteer {
  loaded ??= load();
  return loaded;
}

function load(): Gazetteer {
  const senses = new Map<string, Sense[]>();
  const addName: AddName = (name, entry, kind) => {
    const key = nameKeyOf(name);
    const sense = { entry, kind, isCompound: /[ '’-]/.test(name) };
    const known = senses.get(key);
    if (known === undefined) senses.set(key, [sense]);
    else if (kind !== "other" || known.at(-1)?.entry !== entry) known.push(sense);
  };
  const towns: Entry[] = [];
  for (const { entry, otherNames, isDistrict } of readCities()) {
    if (!isDistrict) towns.push(entry);
    addName(entry.name, entry, "own");
    if (entry.population < FEWEST_FOR_ARABIC_NAMES) continue;
    const pattern = entry.population < FEWEST_FOR_OTHER_NAMES ? ARABIC_NAME : OTHER_NAME;
    for (const name of otherNames.match(pattern) ?? []) addName(name, entry, "other");
  }
  const tables = { senses, areas: buildAreas(towns, addName), towns };
  for (const [table, kind] of [
    [ALIASES, "alias"],
    [CODES, "code"],
  ] as const) {
    for (const line of table.split(";")) {
      const [address, ...names] = line.trim().split(/[:,]\s*/);
      for (const name of names) addName(name, entryAt(address, tables), kind);
    }
  }
  return tables;
}

function entryAt(address: string, { senses, areas }: Gazetteer): Entry {
  const [area, city] = address.split("/");
  const entry = city
    ? senses
        .get(nameKeyOf(city))
        ?.find(({ entry }) => entry.name === city && entry.path.startsWith(`${area}.`))?.entry
    : areas.get(area);
  if (entry === undefined) throw new Error(`The gazetteer has no ${address}.`);
  return entry;
}
