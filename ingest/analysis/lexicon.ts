// What is known of each language: its stop words, the frequent words and scripts that give it away, and its code.

import { createRequire } from "node:module";
import { memoize } from "#schema/helpers.ts";
import { fold } from "#schema/spelling.ts";

/** By ISO 639-3 code. To import the package would have Node search all its text for exports first. */
const lists: Record<string, string[]> = createRequire(import.meta.url)("stopword");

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

/** A language that a word points to. "other" is any but English, French and those known by their script. */
export type LanguageClue =
  "en" | "fr" | "ar" | "ja" | "zh" | "ko" | "th" | "he" | "hi" | "mr" | "ne" | "other";

/** Frequent words that hardly any other language has. */
const ENGLISH_CLUES =
  wordSet(`the and of to for with that this from are have has had been be will would you your they
  their his she it its not but what who when how why about after says said just out up were there our if by at we
  my into now get got like than can did him them more being should could dont didnt doesnt cant going people
  because over new still know think really good off some only against these those`);
const FRENCH_CLUES =
  wordSet(`les des du est une dans pour sur avec qui pas au aux ce cette sont vous nous je ils elle
  être fait ont après leur ces aussi tout tous quand comme chez et qu plus sans contre depuis selon moi rien`);
/** Function words of Spanish, Portuguese, Italian, German, Dutch, Tagalog and Indonesian. Some are French too. */
const OTHER_CLUES =
  wordSet(`el los las del por para con una y al em da dos na um uma com não di il che della per è sono
  der und ist das ich nicht von mit een het van niet ik ang ng sa mga ko po yang dan ini de la le en que un se`);
/** Marathi and Nepali share Hindi's script, and these are frequent words of theirs that Hindi lacks. */
const MARATHI_CLUES = new Set("आहे आहेत आणि नाही मध्ये झाला झाली झाले आम्ही तुम्ही यांनी यांच्या साठी".split(" "));
const NEPALI_CLUES = new Set("छन् छैन थियो भयो भएको गरेको गएको रहेको पनि लागि हुन्छ गर्न गर्ने हामी".split(" "));
/** Persian and Urdu have letters that Arabic lacks. Kana comes first, since Japanese also uses Han. */
const SCRIPTS: [LanguageClue, RegExp][] = [
  ["other", /[پچژگکیےٹڈڑںھہ]/],
  ["ar", /\p{sc=Arabic}/u],
  ["ja", /[\p{sc=Hiragana}\p{sc=Katakana}]/u],
  ["zh", /\p{sc=Han}/u],
  ["ko", /\p{sc=Hangul}/u],
  ["th", /\p{sc=Thai}/u],
  ["he", /\p{sc=Hebrew}/u],
  ["hi", /\p{sc=Devanagari}/u],
  ["other", /(?![\p{sc=Latin}\p{sc=Common}])\p{L}/u],
];

export function findLanguageClue(form: string, folded: string): LanguageClue | undefined {
  if (ENGLISH_CLUES.has(folded)) return "en";
  if (FRENCH_CLUES.has(folded)) return "fr";
  if (OTHER_CLUES.has(folded)) return "other";
  if (MARATHI_CLUES.has(form)) return "mr";
  if (NEPALI_CLUES.has(form)) return "ne";
  return /^\w*$/.test(folded) ? undefined : SCRIPTS.find(([, script]) => script.test(form))?.[0];
}

/** Unicode's codes, where the language model and most platforms use another. */
const USUAL_CODES: Record<string, string> = { fil: "tl", nb: "no" };

/** ISO 639-1 for "en-GB", "FR", "pt_BR" or "ara". Twitter's "und", "zxx" and "qme" name no language. */
export const normaliseLanguage: (tag: string) => string | undefined = memoize((tag) => {
  const code = /^[a-z]{2,3}(?![a-z])/i.exec(tag.trim())?.[0];
  const unicode = code && new Intl.Locale(code).language;
  const language = unicode && (USUAL_CODES[unicode] ?? unicode);
  return language?.length === 2 ? language : undefined;
}, 1000);

/** The folded words of some lists, each an array or a text with spaces between its words. */
export function wordSet(...lists: (string | string[])[]): Set<string> {
  return new Set(lists.flatMap((list) => (Array.isArray(list) ? list : list.trim().split(/\s+/))).map(fold));
}
