// Rewrites a date that has words in it, such as "quinta-feira, 16 de maio de 2024 às 16:22", in numbers alone.
//
// The text is cut into its clock, its other numbers and its words. A language can read it if it knows every word, and
// the date is taken only if all the languages that read it best agree.

import { memoize } from "#schema/helpers.ts";
import { findCalendar, toFullYear } from "./calendars.ts";
import type { Meaning } from "./dateWords.ts";
import { findLocales, foldWord, learnMonths, learnVocabulary } from "./dateWords.ts";

/** Only after the year is "14.30" known to be a clock. */
const CLOCK =
  /(?<![\d:])(\d\d?)(?::| ?h ?|(?<=\d{4}(?:,?|.*\p{L}.*) \d+)\.)(\d\d)(?:(?:[:.]| min )(\d\d(?:[.,]\d+)?))?(?!\d)/u;
/** Stands where the clock stood. */
const CLOCK_MARK = "§";
const NUMERIC_DATE = /(?<![\w.])\d{1,4}([-/.]) ?\d\d?\1 ?\d{1,4}(?!\d)/;
/** Scripts with no spaces between words are cut into letters, which are put together again by the vocabulary. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}`;
const PIECE = new RegExp(
  String.raw`\d+\.?|${CLOCK_MARK}|[${UNSPACED}]|(?:(?![${UNSPACED}])[\p{L}\p{M}])+`,
  "gu",
);
const MOST_WORDS = 14;
/** What a reading gains by being in a language that is much written. */
const COMMON_BONUS = 0.5;

/** As "2024-5-16 16:22:00". A date that is in numbers already keeps their order. Undefined if it is no date. */
export function rewriteLocalDate(text: string): string | undefined {
  const clock = CLOCK.exec(text);
  const withoutClock = clock ? text.replace(CLOCK, ` ${CLOCK_MARK} `) : text;
  const numeric = NUMERIC_DATE.exec(withoutClock)?.[0];
  const rest = (numeric ? withoutClock.replace(numeric, " ") : withoutClock).replace(
    /(?<=\d)(?:st|nd|rd|th|er|o|°)(?!\p{L})/giu,
    "",
  );
  const numbers = rest.match(/\d+/g) ?? [];
  const dateNumbers = numeric?.match(/\d+/g) ?? numbers;
  const year = dateNumbers.find((number) => number.length > 2);
  const calendar = findCalendar(Number(year ?? 0));
  // Sentences have numbers too, and should not be the cause of learning every language.
  const hasYear = year
    ? /^(?:19|20)\d\d$/.test(year) || calendar !== "gregory"
    : clock || numeric || isShort(rest);
  if (!hasYear || dateNumbers.length < 2 || numbers.length > (numeric ? 0 : 3) + (clock ? 0 : 3))
    return undefined;
  if (
    numbers.some((number) => number !== year && Number(number) > 99) ||
    rest.split(/ +/).length > MOST_WORDS
  )
    return undefined;
  const needsMonth = !numeric && numbers.length === 2;
  const reading = readWords(`${calendar} ${needsMonth} ${rest.replace(/\d+/g, "0")}`);
  if (reading === undefined || (numeric ? reading.month : needsMonth && !reading.month)) return undefined;
  const date = numeric?.replaceAll(" ", "") ?? takeDate(numbers, reading);
  const [hour, minute = "0", second = "00"] = clock?.slice(1) ?? numbers;
  // What is left must be a time of day, and a lone number is one only beside a word such as "PM".
  if (date === undefined || (clock ? numbers.length > 0 : numbers.length > 3)) return undefined;
  if (hour === undefined) return date;
  if (!clock && numbers.length === 1 && !reading.hours && !/\d ?\p{L}+\.?$/u.test(rest)) return undefined;
  return `${date} ${toFullHour(Number(hour), reading.hours)}:${minute.padStart(2, "0")}:${second.padStart(2, "0")}`;
}

/** As "16-mai-24" or "令和6年3月1日", whose years have too few digits to be known for years. */
function isShort(text: string): boolean {
  return /^(?:\p{L}+\.?,? )?\d\d?\.?[- /](?:de )?[\p{L}\p{M}.]{3,}[- /](?:de )?\d\d(?!\d)|\d[年년]/u.test(
    text,
  );
}

/** What the words of a date say. */
interface Reading extends Omit<Meaning, "isFiller"> {
  /** Where the month is a number between words, as in "16 tháng 5", the order of the language. */
  order?: string;
}

/** Removes a date's numbers from the list, which leaves those of the time of day. */
function takeDate(numbers: string[], { month, order, yearsBefore }: Reading): string | undefined {
  const yearAt = numbers.findIndex((number) => number.length > 2);
  // The year ends a date unless it starts it. Any numbers before that date are its clock.
  const count = month ? 2 : 3;
  const taken = numbers.splice(Math.max(0, yearAt - count + 1), count);
  const parts = yearAt === 0 ? "ymd" : month ? "dmy" : order;
  if (parts === undefined || taken.length < count) return undefined;
  if (month) taken.splice(1, 0, String(month));
  const [year, ...monthAndDay] = [..."ymd"].map((part) => Number(taken[parts.indexOf(part)]));
  const fullYear = yearsBefore ? year + yearsBefore : year < 100 ? toFullYear(year) : year;
  return [String(fullYear).padStart(4, "0"), ...monthAndDay].join("-");
}

function toFullHour(shown: number, hours: number[] | undefined): number {
  if (hours === undefined || shown > 12) return shown;
  const early = shown % 12;
  // The night lies in both halves of the day.
  return hours.every((hour) => hour < 12) || hours.includes(early) ? early : early + 12;
}

/** The key is a calendar, whether a month must be named, and the text with 0 for each number. Few occur in a file. */
const readWords: (key: string) => Reading | undefined = memoize((key) => {
  const [, calendar, needsMonth, text] = /^(\S+) (\S+) (.*)$/s.exec(key) ?? [];
  const pieces = text.match(PIECE) ?? [];
  const words = pieces.map((piece) => (piece === CLOCK_MARK ? piece : foldWord(piece)));
  const letter = /(?!\p{sc=Latn})\p{L}/u.exec(text)?.[0];
  const hasDot = pieces.find((piece) => piece.startsWith("0")) === "0.";
  const read = (locales: string[], from = 0): Scored[] =>
    locales
      .filter((locale) => needsMonth === "false" || mayNameMonth(words, `${locale} ${calendar}`))
      .flatMap((locale) => readInLocale(words.slice(from), locale, calendar, hasDot) ?? []);
  let readings = letter ? [] : read(["en"]);
  if (readings.length === 0) readings = read(findLocales(letter ?? "a"));
  // Programs shorten weekdays in ways of their own, and put them before English months.
  if (readings.length === 0 && /^\p{L}{2,}\.?,? /u.test(text)) readings = read(findLocales(letter ?? "a"), 1);
  const best = Math.max(...readings.map(({ score }) => score));
  const chosen = readings.filter(({ score }) => score === best).map(({ reading }) => reading);
  // The rarer languages write their months with a capital, so "lut" is Polish, and "Lut" may be Luba's September.
  const isRival = ({ score, reading }: Scored): boolean =>
    score >= best - COMMON_BONUS && reading.month !== chosen[0].month;
  if (/\p{Lu}\p{Ll}/u.test(text) && readings.some(isRival)) return undefined;
  const describe = ({ month, hours }: Reading): string => `${month} ${toFullHour(5, hours)}`;
  if (new Set(chosen.map(describe)).size !== 1) return undefined;
  const isOrdered = letter !== undefined || /^\D*0\W*\p{L}/u.test(text);
  const agreeOnOrder = isOrdered && chosen.every(({ order }) => order === chosen[0].order);
  return { ...chosen[0], order: agreeOnOrder ? chosen[0].order : undefined };
}, 10_000);

interface Scored {
  reading: Reading;
  score: number;
}

function mayNameMonth(words: string[], key: string): boolean {
  const joined = words.join("");
  return [...learnMonths(key).keys()].some((name) => joined.includes(name.slice(0, 3)));
}

function readInLocale(
  words: string[],
  locale: string,
  calendar: string,
  hasDot: boolean,
): Scored | undefined {
  const { words: known, hasDotAfterDay, order, isCommon } = learnVocabulary(`${locale} ${calendar}`);
  const meanings: Meaning[] = [];
  let score = Number(hasDot === hasDotAfterDay) + (isCommon ? COMMON_BONUS : 0);
  let beforeClock = Infinity;
  for (let at = 0; at < words.length; ) {
    // The longest run that is one word: "quinta-feira" and "p. m." are two pieces each.
    let end = Math.min(words.length, at + 20);
    while (end > at && !known.has(words.slice(at, end).join(""))) end--;
    if (end > at) meanings.push(known.get(words.slice(at, end).join("")) as Meaning);
    else if (words[at] === CLOCK_MARK) beforeClock = meanings.length;
    else if (words[at] !== "0" && words[at] !== "") {
      const meaning = guessWord(words[at], known);
      if (meaning === undefined) return undefined;
      meanings.push(meaning);
      score -= 2;
    }
    at = Math.max(end, at + 1);
  }
  // In Spanish, "mar" is both Tuesday and March.
  const named = meanings.filter(({ month }) => month);
  const certain = named.filter(({ isFiller, hours }) => !isFiller && !hours);
  if (certain.length > 1) return undefined;
  const month = certain[0] ?? (words.filter((word) => word === "0").length < 2 ? undefined : named.at(-1));
  const reading = {
    month: month?.month,
    // In Arabic, "م" is the era after a year, and the afternoon after a clock.
    hours: meanings.findLast(
      (meaning, index) => meaning.hours && meaning !== month && (!meaning.isFiller || index >= beforeClock),
    )?.hours,
    yearsBefore: meanings.find(({ yearsBefore }) => yearsBefore)?.yearsBefore,
    order,
  };
  return { reading, score: score + (reading.hours ? 0.25 : 0) };
}

/** A month's name that is cut short, such as "Sept", an English word left untranslated, or a mark for the hour. */
function guessWord(word: string, known: Map<string, Meaning>): Meaning | undefined {
  const months = new Set([...known].flatMap(([name, { month }]) => (name.startsWith(word) && month) || []));
  if (word.length >= 3 && months.size === 1) return { month: [...months][0] };
  if (/^(?:hr?s?|[点點น])$/.test(word)) return { isFiller: true };
  return /^(?:[ap]m|at)$/.test(word) ? learnVocabulary("en gregory").words.get(word) : undefined;
}
