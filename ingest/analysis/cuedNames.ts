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
  for (let next = 1; next < tokens.length; next++) {
    if (tokens[next - 1].word.script !== "arabic") continue;
    const cue = tokens[next - 1].word.folded;
    if (ARABIC_TITLES.has(cue)) {
      const start = follows(tokens[next]) && NATIONALITY.test(tokens[next].word.folded) ? next + 1 : next;
      const endOfFirstName = endOfArabicName(tokens, start, language);
      names.push({ start, end: endOfArabicName(tokens, endOfFirstName, language) });
    } else if (ARABIC_PLACES.has(cue) || ARABIC_PLACES.has(cue.replace(/^[وبل]/, ""))) {
      names.push({ start: next, end: endOfArabicName(tokens, next, language) });
    }
  }
  for (const { start, end } of uninformative) {
    for (let index = start + 1; index < end; index++) {
      if (LATIN_CUES.has(tokens[index - 1].word.folded) && fits(tokens[index], language))
        names.push({ start: index, end: index + 1 });
    }
  }
  return names.filter(({ start, end }) => end > start);
}

function endOfArabicName(tokens: Token[], start: number, language: string): number {
  const [first, second] = tokens.slice(start, start + 2);
  if (follows(first) && follows(second) && ARABIC_PREFIXES.has(first.word.folded)) return start + 2;
  return fits(first, language) ? start + 1 : start;
}

function fits(token: Token | undefined, language: string): boolean {
  return token !== undefined && follows(token) && mayBeName(token, language);
}

function follows(token: Token | undefined): boolean {
  return token?.after === "space";
}
