// The names of countries in English, French and Arabic, and how to find them among a text's tokens.

import { fold } from "#schema/spelling.ts";
import { wordSet } from "./lexicon.ts";
import type { Token } from "./tokens.ts";
import { tokenise } from "./tokens.ts";

interface CountryMatch {
  /** The folded English name, whichever language the text uses. */
  key: string;
  tokenCount: number;
}

interface CountryName {
  key: string;
  words: string[];
}

/** These names of countries more often mean something else: a first name, a weapon, "meeting", "my money", Amman, "boys", "countries". */
const MISLEADING = wordSet("Jordan Chad Maurice Dominique Jersey Grenade Réunion مالي عمان بنين بالاو");
/** Without a capital, these are a bird, crockery and a dish. */
const NEED_CAPITAL = wordSet("turkey china chili");

/** Everyday names that Unicode's list lacks. */
const OTHER_NAMES: Record<string, string[]> = {
  US: ["USA", "أمريكا", "أميركا"],
  GB: ["UK", "Britain", "Grande-Bretagne", "بريطانيا"],
  SA: ["السعودية"],
  AE: ["UAE", "الإمارات"],
  PS: ["Palestine", "فلسطين"],
  SY: ["سورية"],
  HK: ["Hong Kong", "هونغ كونغ"],
  MM: ["Myanmar", "Burma", "Birmanie", "ميانمار"],
  TR: ["Turkey"],
};

/** By first word, the longest name first. */
const countriesByFirstWord = indexCountries();

/** The country whose English, French or Arabic name starts at a token. */
export function matchCountry(tokens: Token[], start: number): CountryMatch | undefined {
  const { form, bare, casing, script } = tokens[start].word;
  if (form === "US" && !isShouted(tokens, start)) return { key: "united states", tokenCount: 1 };
  if (casing === "lower" && NEED_CAPITAL.has(bare) && !tokens[start].inHashtag) return undefined;
  // Arabic writes "in" and "to" as one letter on the name.
  const candidates =
    countriesByFirstWord.get(bare) ??
    (script === "arabic" && /^[بل]/.test(bare) ? countriesByFirstWord.get(bare.slice(1)) : undefined);
  return candidates && matchLongest(candidates, tokens, start);
}

function matchLongest(candidates: CountryName[], tokens: Token[], start: number): CountryMatch | undefined {
  const country = candidates.find(({ words }) =>
    words.every((word, offset) => offset === 0 || tokens[start + offset]?.word.bare === word),
  );
  return country && { key: country.key, tokenCount: country.words.length };
}

/** "HELP US" names no country. */
function isShouted(tokens: Token[], index: number): boolean {
  return tokens[index].after === "space" && tokens[index - 1].word.casing === "upper";
}

function indexCountries(): Map<string, CountryName[]> {
  const index = new Map<string, CountryName[]>();
  for (const names of listCountryNames().values()) {
    for (const name of names) {
      if (MISLEADING.has(fold(name))) continue;
      const words = tokenise(name).tokens.map(({ word }) => word.bare);
      const countries = [...(index.get(words[0]) ?? []), { key: fold(names[0]), words }];
      index.set(
        words[0],
        countries.sort((a, b) => b.words.length - a.words.length),
      );
    }
  }
  return index;
}

/** Each country's English, French and Arabic names by its ISO code, the English one first. */
export function listCountryNames(): Map<string, string[]> {
  const lists = ["en", "fr", "ar"].map(
    (locale) => new Intl.DisplayNames(locale, { type: "region", fallback: "none" }),
  );
  const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  return new Map(
    letters
      .flatMap((first) => letters.map((second) => first + second))
      .filter((code) => lists[0].of(code) !== undefined)
      .map((code) => [code, [...lists.flatMap((list) => list.of(code) ?? []), ...(OTHER_NAMES[code] ?? [])]]),
  );
}
