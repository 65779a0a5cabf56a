import { type Token, tokenise } from "#ingest/analysis/tokenise.ts";
import type { Location } from "#schema/place.ts";
import { coordinatesIn } from "./coordinatesIn.ts";
import { distanceKm } from "./distanceKm.ts";
import type { Entry, Sense } from "./entry.ts";
import { findMentions, type Mention } from "./findMentions.ts";
import { closesPhrase, isBesideThePoint, isFiller, opensPhrase } from "./phrases.ts";
import { placeOf } from "./placeOf.ts";
import { likeliest, SMALL_TOWN, weightOf, within } from "./readings.ts";
import { standsInProfile } from "./standsInProfile.ts";
import { townAt } from "./townAt.ts";

/** More than any platform allows. */
const LONGEST_PROFILE = 200;
/** A city this large is itself whatever follows it, as in "London, New York". */
const WORLD_CITY = 1_000_000;
const NEIGHBOUR_KM = 400;

/** Where a profile's free text says that its owner is. Of several places, the first counts. */
export function resolveProfile(wholeProfile: string): Location | null {
  const profile = wholeProfile.slice(0, LONGEST_PROFILE);
  const coordinates = coordinatesIn(profile);
  const town = coordinates && townAt(coordinates);
  if (town) return { place: placeOf(town), source: "coordinates" };
  const entry = firstPlace(tokenise(tidy(profile)).tokens);
  return entry ? { place: placeOf(entry), source: "profile" } : null;
}

/** Drops ÜberTwitter's mark, which is not Utah, joins "C A N A D A" and "u.s.a.", and ends a phrase at a slash. */
function tidy(profile: string): string {
  return profile
    .replace(/^ÜT:/, "")
    .replace(/(?<!\S)(?:\p{L} ){2,}\p{L}(?!\S)|^\p{L} \p{L}$/gu, (spaced) => spaced.replaceAll(" ", ""))
    .replace(/\b(?:[a-z]\.)+[a-z]\b/gi, (dotted) => dotted.replaceAll(".", "").toUpperCase())
    .replace(/(?<!https?:\S*|\.(?:com|org|net|ly|me)\S*)\//g, " | ")
    .replaceAll("_", " ");
}

function firstPlace(tokens: Token[]): Entry | undefined {
  const mentions = findMentions(tokens, () => true);
  for (const [index, mention] of mentions.entries()) {
    if (isFiller(mention, tokens) || isBesideThePoint(mention, tokens)) continue;
    const following = mentions.slice(index + 1, index + 4).filter((next) => mayQualify(next, tokens));
    const sense = qualified(mention, following, tokens) ?? unqualified(mention, following[0], tokens);
    if (sense !== undefined) return sense.entry;
  }
  return undefined;
}

/** "IN" qualifies a town, while "in" does so only after a comma or as the last word of its phrase. */
function mayQualify({ start, end, senses, isOrdinary }: Mention, tokens: Token[]): boolean {
  const { word, after } = tokens[start];
  const isWord = isOrdinary && word.casing === "lower" && senses.some(({ kind }) => kind === "code");
  return !isWord || after === "pause" || tokens[end]?.after !== "space";
}

/** The sense that lies in a place named after it. */
function qualified(mention: Mention, following: Mention[], tokens: Token[]): Sense | undefined {
  const isWeak = mention.isOrdinary || mention.isShort;
  for (const outer of following) {
    const sense = within(mention, outer);
    if (sense === undefined || (outer.start !== mention.end && (isWeak || outer.isOrdinary))) continue;
    // "Houston / Scotland" is a list, although Scotland has a Houston.
    const isListed =
      tokens[outer.start].after === "stop" && mention.senses.some((each) => weightOf(each) >= WORLD_CITY);
    if (isListed && weightOf(sense) < SMALL_TOWN) continue;
    // Most countries have a village for any everyday word: "Hell, MI" is one, but "Hell, USA" is a remark.
    const isDoubtful = mention.isNowhere || (isWeak && weightOf(sense) < SMALL_TOWN);
    const isCountry = outer.senses.some(
      ({ entry, kind }) => entry.precision === "country" && kind !== "code",
    );
    if (!isDoubtful || (!isCountry && opensPhrase(mention, tokens))) return sense;
  }
  return undefined;
}

function unqualified(mention: Mention, next: Mention | undefined, tokens: Token[]): Sense | undefined {
  const senseOf = (name: Mention): Sense | undefined =>
    likeliest(name.senses.filter((each) => standsInProfile(each, name, tokens)));
  const sense = senseOf(mention);
  if (sense === undefined || next?.start !== mention.end) return sense;
  if (sense.entry.precision !== "city") {
    // "España, Barcelona" goes from the large to the small.
    const inner = within(next, { ...mention, senses: [sense] });
    const isTown = inner?.entry.precision === "city" && standsInProfile(inner, next, tokens);
    return isTown && likeliest(next.senses)?.entry.precision === "city" ? inner : sense;
  }
  if (weightOf(sense) >= WORLD_CITY) return sense;
  const isAddress = ["pause", "space"].includes(tokens[next.start].after) && closesPhrase(next, tokens);
  const code = next.senses.find(({ entry, kind }) => kind === "code" && entry.precision === "region");
  const neighbour = senseOf(next) ?? (tokens[next.start].after === "pause" ? code : undefined);
  if (neighbour === undefined) return sense;
  // "Chapel Hill, Texas" is a village that we lack, and not the town in North Carolina.
  if (neighbour.entry.precision !== "city") return isAddress ? neighbour : sense;
  // "Kingston / Ottawa" is not in Jamaica.
  const isNear = (each: Sense): boolean =>
    weightOf(each) >= SMALL_TOWN && distanceKm(each.entry, neighbour.entry) <= NEIGHBOUR_KM;
  return likeliest(mention.senses.filter(isNear)) ?? sense;
}
