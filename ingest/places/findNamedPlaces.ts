import { type Token, tokenise } from "#ingest/analysis/tokenise.ts";
import type { Place } from "#schema/place.ts";
import type { Entry, Sense } from "./entry.ts";
import { findMentions, type Mention } from "./findMentions.ts";
import { isOrdinaryWord } from "./isOrdinaryWord.ts";
import { placeOf } from "./placeOf.ts";
import { likeliest, SMALL_TOWN, weightOf, within } from "./readings.ts";
import { standsInText } from "./standsInText.ts";

/** The distinct places that a text names, in reading order. It would rather miss one than invent one. */
export function findNamedPlaces(text: string): Place[] {
  const { tokens } = tokenise(text);
  const mentions = findMentions(tokens, mayStartName);
  const found = new Set<Entry>();
  for (let index = 0; index < mentions.length; index++) {
    const inRegion = qualified(mentions[index], mentions[index + 1], tokens);
    const sense =
      inRegion ??
      likeliest(mentions[index].senses.filter((each) => standsInText(each, mentions[index], tokens)));
    if (sense !== undefined) found.add(sense.entry);
    if (inRegion !== undefined) index++;
  }
  return Array.from(found, placeOf);
}

/** Lower case will do for a hashtag, or for a word that can be nothing else. */
function mayStartName({ word, inHashtag }: Token): boolean {
  if (word.script === "arabic") return !word.isStop;
  return (
    word.script === "latin" &&
    (word.casing !== "lower" || inHashtag || !(word.isStop || isOrdinaryWord(word.folded)))
  );
}

/** "Paris, TX" and "Moore Oklahoma". */
function qualified(mention: Mention, next: Mention | undefined, tokens: Token[]): Sense | undefined {
  if (next?.start !== mention.end || tokens[next.start].after === "stop") return undefined;
  const [{ word }, qualifier] = [tokens[mention.start], tokens[next.start]];
  if (word.casing === "lower" || (word.isStop && mention.end === mention.start + 1)) return undefined;
  const hasComma = qualifier.after === "pause" && !qualifier.inHashtag;
  if (!hasComma && (mention.isOrdinary || next.isOrdinary)) return undefined;
  const areas = next.senses.filter(
    ({ entry, kind }) => entry.precision !== "city" && (kind !== "code" || entry.precision === "region"),
  );
  const sense = within(mention, { ...next, senses: areas });
  // "China, Mexico" lists two countries, although Mexico has a village of that name.
  const isListed =
    likeliest(mention.senses)?.entry.precision === "country" &&
    sense !== undefined &&
    weightOf(sense) < SMALL_TOWN;
  return isListed || sense?.kind === "code" ? undefined : sense;
}
