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

/** Each country's English, French and Arabic names by its ISO code, the English one first. */
export function countryNames(): Map<string, string[]> {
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
