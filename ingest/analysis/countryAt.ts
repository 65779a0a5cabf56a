import { fold } from "./fold.ts";
import { type Token, tokenise } from "./tokenise.ts";

export interface CountryMatch {
  /** The folded English name, whichever language the text uses. */
  key: string;
  tokenCount: number;
}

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
/** More often something else: a first name, "meeting", "my money", Amman. */
const MISLEADING = new Set(["jordan", "chad", "maurice", "reunion", "jersey", "dominique", "مالي", "عمان"]);

/** By first word, the longest name first. */
const countriesByFirstWord = indexCountries();

/** The country whose English, French or Arabic name starts at a token. */
export function countryAt(tokens: Token[], start: number): CountryMatch | undefined {
  const country = countriesByFirstWord
    .get(tokens[start].word.bare)
    ?.find(({ words }) => words.every((bare, offset) => tokens[start + offset]?.word.bare === bare));
  return country && { key: country.key, tokenCount: country.words.length };
}

function indexCountries(): Map<string, { key: string; words: string[] }[]> {
  const index = new Map<string, { key: string; words: string[] }[]>();
  for (const names of countryNames()) {
    for (const name of names) {
      const words = tokenise(name).tokens.map(({ word }) => word.bare);
      if (MISLEADING.has(words.join(" "))) continue;
      const countries = [...(index.get(words[0]) ?? []), { key: fold(names[0]), words }];
      index.set(
        words[0],
        countries.sort((a, b) => b.words.length - a.words.length),
      );
    }
  }
  return index;
}

/** Each country's names, the English one first. */
function countryNames(): string[][] {
  const lists = ["en", "fr", "ar"].map(
    (locale) => new Intl.DisplayNames(locale, { type: "region", fallback: "none" }),
  );
  const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  return letters
    .flatMap((first) => letters.map((second) => first + second))
    .filter((code) => lists[0].of(code) !== undefined)
    .map((code) => [...lists.flatMap((list) => list.of(code) ?? []), ...(OTHER_NAMES[code] ?? [])]);
}
