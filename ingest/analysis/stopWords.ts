import lists from "stopword";
import { normaliseLanguage } from "./normaliseLanguage.ts";
import { wordSet } from "./wordSet.ts";

const ENGLISH = `above again against ago almost already although always anyone anything around away back cannot
  does doing done down during either else even ever every everyone everything few gets getting go goes going gone
  having hers herself its itself just let lets made makes making may myself next no nor not off oh ok okay once
  one onto ours own per please really say saying says see shall she so someone something soon though thus today
  until upon us want when whether whom whose why will within without yeah yes yet yours yourself
  aint arent cant couldnt didnt doesnt dont gonna gotta hes im isnt ive shes thats theres wanna wasnt wont ur`;
const FRENCH = `afin ah ainsi allez alors après assez aucun aucune aujourd'hui auprès aussi autant autre autres avant
  beaucoup bien bon ça celle celles celui cest ceux chaque chez comme contre déjà depuis dès dire dit doit donc eh
  encore enfin entre fait faites faut hier jai jamais jusqu jusque juste lors lorsqu lorsque maintenant moins ni non
  oui parce parmi peu peut peuvent plus pourquoi puis puisqu puisque quand quelqu quelque quelques quoi rien selon si
  sous surtout tant tellement toujours tous tout toute toutes très trop va vais veut vers voici voilà voir vont
  vraiment vu ya bcp pr ds tt qd pq ns vs`;
const ARABIC_DIALECTS = `اللي الي إلي يلي هاد هاي هيدا هيدي هاذا هذي هدا ده دي دا دول كده كدا هيك شو ايش إيش وش ليش ليه
  إيه شلون وين فين مين امتى مش مو مب مفيش مافي عم رح بدي بدنا بده عايز ابي ابغى احنا نحنا انتو انتي هاذي هلأ هلق الحين
  دلوقتي لسه كمان برضو كتير كثير اوي وايد شي شيء اشي عشان علشان لان لأنه لانو انو يعني طيب خلاص يا ع علينا عليهم عليكم
  فيكم فينا فيهم لهم منهم منكم معه معاه عنه عنها عندي عندنا كله كلها كلنا كلهم انهم اني اننا ليس تكون كانوا جدا فقط عبر
  إليه إليها إليك تحت بعد قبل الله اللهم لله والله بالله ﷺ ﷻ يارب رب شاء`;
const PLATFORM_NOISE = `rt mt via pls plz cc ht ff amp http https htt www com co lol lmao lmfao omg wtf smh tho mdr ptdr xd`;
const LAUGHTER = /^(?:a?(?:h[aei]){2,}h?|(?:ja){2,}j?)$/;

/** Frequent words that the library's lists lack. */
const MISSING_FROM_LISTS: Record<string, string> = {
  tl: "ang ng mga sa na pa po rin din lang naman yung may ba daw kasi nga",
  zh: "了 在 是 不 很 很多 请 吗 呢 吧 啊",
};
/** Function words in one of the two languages that mean something in the other. */
const ONLY_IN: Record<string, string> = {
  en: "but mine once",
  fr: "car comment dont son ton pour aura eu ai fut",
};

const ambiguous = wordSet(ONLY_IN.en, ONLY_IN.fr);
const everywhere = wordSet(lists.eng, ENGLISH, lists.fra, FRENCH, lists.ara, ARABIC_DIALECTS, PLATFORM_NOISE);
/** Filled as languages are met: folding all sixty lists would slow every start. */
const byLanguage = new Map<string, Set<string>>([
  ["en", wordSet(ONLY_IN.en, "dont")],
  ["fr", wordSet(ONLY_IN.fr)],
  ["und", ambiguous],
]);

/** English, French and Arabic function words go from any message, so a misjudged language costs little. */
export function isStopWord(folded: string): boolean {
  if (ambiguous.has(folded)) return false;
  return (
    everywhere.has(folded) ||
    (/^[وف]../.test(folded) && everywhere.has(folded.slice(1))) ||
    /^[\p{sc=Latin}\p{sc=Arabic}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Hiragana}\d]?$/u.test(folded) ||
    // The segmenter leaves Japanese inflections as scraps of hiragana.
    /^\p{sc=Hiragana}{2}$/u.test(folded) ||
    LAUGHTER.test(folded)
  );
}

/** The further stop words of one language. */
export function isStopWordIn(language: string, folded: string): boolean {
  let words = byLanguage.get(language);
  if (words === undefined) {
    const codes = Object.keys(lists).filter((code) => normaliseLanguage(code.slice(0, 3)) === language);
    words = wordSet(...codes.map((code) => lists[code]), MISSING_FROM_LISTS[language] ?? []);
    byLanguage.set(language, words);
  }
  return words.has(folded);
}
