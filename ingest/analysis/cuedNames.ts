import { mayBeName } from "./capitalisedNames.ts";
import type { Span } from "./findNames.ts";
import type { Token } from "./tokenise.ts";
import { wordSet } from "./wordSet.ts";

const ARABIC_TITLES = wordSet(
  "الرئيس الملك الملكة الأمير الأميرة الشيخ الدكتور الدكتورة الوزير النائب السيد اللواء المهندس",
);
const ARABIC_PLACES = wordSet(`مدينة محافظة ولاية قرية بلدة جزيرة مرفأ ميناء مطار وادي نهر جبل شارع حي جسر سد
  جامعة مستشفى شركة قناة نادي حزب إعصار`);
/** The first half of a name, as in عبد الله or بن سلمان. */
const ARABIC_PREFIXES = wordSet("عبد أبو أم بن آل حفر رأس دير عين بيت كفر");
/** A nationality between a title and its name, as in الرئيس اللبناني. */
const NATIONALITY = /^ال.{3,}يه?$/;
const LATIN_CUES =
  wordSet(`president senator sen governor gov mayor minister pope king queen prince princess mr mrs dr
  hurricane typhoon cyclone mount lake ouragan tempête mme`);

/** Names that a title or a kind of place announces, where capitals are missing or tell nothing. */
export function cuedNames(tokens: Token[], language: string, uninformative: Span[]): Span[] {
  const names: Span[] = [];
  const follows = (index: number): boolean => tokens[index]?.after === "space";
  const fits = (index: number): boolean => follows(index) && mayBeName(tokens[index], language);

  function addArabicName(start: number, wordCount: number): void {
    let end = start;
    for (let word = 0; word < wordCount; word++) {
      if (follows(end) && follows(end + 1) && ARABIC_PREFIXES.has(tokens[end].word.folded)) end += 2;
      else if (fits(end)) end++;
    }
    if (end > start) names.push({ start, end });
  }

  tokens.forEach(({ word }, index) => {
    if (word.script !== "arabic") return;
    const next = index + 1;
    if (ARABIC_TITLES.has(word.folded)) {
      addArabicName(follows(next) && NATIONALITY.test(tokens[next].word.folded) ? next + 1 : next, 2);
    } else if (ARABIC_PLACES.has(word.folded) || ARABIC_PLACES.has(word.folded.replace(/^[وبل]/, ""))) {
      addArabicName(next, 1);
    }
  });
  for (const { start, end } of uninformative) {
    for (let index = start + 1; index < end; index++) {
      if (LATIN_CUES.has(tokens[index - 1].word.folded) && fits(index))
        names.push({ start: index, end: index + 1 });
    }
  }
  return names;
}
