import type { Token } from "#ingest/analysis/tokenise.ts";
import type { Sense } from "./entry.ts";
import type { Mention } from "./findMentions.ts";
import { closesPhrase, opensPhrase } from "./phrases.ts";
import { isFamiliarRegion, weightOf } from "./readings.ts";

/** The fewest people that a place needs, by its kind of name, when that is a whole phrase and when it is not. */
const FEWEST = {
  distinctive: { alone: 20_000, inPhrase: 150_000 },
  ordinaryWords: { alone: 10_000, inPhrase: 100_000 },
  ordinaryWord: { alone: 90_000, inPhrase: 1_000_000 },
};

/** A profile that is one distinctive name and nothing else may mean quite a small town. */
const FEWEST_AS_WHOLE_PROFILE = 3000;

/** Whether a name in a profile can have this sense with no region to vouch for it. */
export function standsInProfile(sense: Sense, mention: Mention, tokens: Token[]): boolean {
  const { start, end, isOrdinary, isNowhere, isShort } = mention;
  const { entry, kind } = sense;
  const isAlone = opensPhrase(mention, tokens) && closesPhrase(mention, tokens);
  if (isNowhere || (isOrdinary && kind === "other" && end === start + 1)) return false;
  if (kind === "code" && entry.precision === "country" && entry.id !== "US") return false;
  if (kind === "code" || isShort) {
    return (
      (kind === "code" || kind === "alias" || entry.precision === "country") &&
      isAbbreviation(mention, tokens, isAlone)
    );
  }
  if (entry.precision === "country") return true;
  if (isOrdinary && entry.precision === "region" && !isFamiliarRegion(entry)) return false;
  if (!isOrdinary && end - start === tokens.length) return weightOf(sense) >= FEWEST_AS_WHOLE_PROFILE;
  const fewest = !isOrdinary
    ? FEWEST.distinctive
    : end > start + 1
      ? FEWEST.ordinaryWords
      : FEWEST.ordinaryWord;
  return weightOf(sense) >= (isAlone ? fewest.alone : fewest.inPhrase);
}

/** "TX" in any case is Texas, but "OK" and "On" need a capital and a place in an address. */
function isAbbreviation(mention: Mention, tokens: Token[], isAlone: boolean): boolean {
  const { word, after, inHashtag } = tokens[mention.start];
  const neighbours = [tokens[mention.start - 1], tokens[mention.end]];
  const standsOut =
    word.casing === "upper" &&
    !inHashtag &&
    !neighbours.some((token) => token?.word.casing === "upper" && token.word.form.length > 3);
  if (!mention.isOrdinary) return isAlone || standsOut;
  if (after === "pause" && !inHashtag) return word.casing !== "lower" && isAlone;
  return word.casing === "upper" && (tokens.length === 1 || (standsOut && isAlone));
}
