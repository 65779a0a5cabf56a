// The words and digits with which each language writes a date. They are learnt by having Intl write dates in that
// language, and only once a date calls for them.

import { range } from "d3-array";
import { memoize } from "#schema/helpers.ts";
import { DAY_MS } from "#schema/time.ts";
import { readDate } from "./calendars.ts";

/** What a word can mean in a date. */
export interface Meaning {
  /** From 1. */
  month?: number;
  /** For a part of the day, such as "PM" or "at night", the hours that it covers. */
  hours?: number[];
  /** For an era, such as Japan's Reiwa, what to add to its years. */
  yearsBefore?: number;
  /** It can be left out, as a weekday or "at" can. */
  isFiller?: boolean;
}

export interface Vocabulary {
  /** As `foldWord` writes them. */
  words: Map<string, Meaning>;
  /** Whether it writes "16. listopada", as Croatian does for October, and not "16 listopada", as Polish for November. */
  hasDotAfterDay: boolean;
  /** The order of a long date's parts, such as "dmy". */
  order: string;
  /** Whether Intl can also sort it, as it can the languages that are much written. */
  isCommon: boolean;
}

/** Intl cannot list its locales. Beside the languages with two letters, these have words of their own. */
const VARIANTS =
  "ar-DZ ar-MA ar-SY ar-TN az-Cyrl ckb de-AT en-GB es-419 es-PE fa-AF fil fr-CA pt-PT sr-Latn uz-Cyrl zh-Hant";

/** The locales that are written in the script of this letter. */
export const findLocales: (letter: string) => string[] = memoize((letter) => {
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  const languages = letters.flatMap((first) => letters.map((second) => first + second));
  return Intl.DateTimeFormat.supportedLocalesOf([...languages, ...VARIANTS.split(" ")]).filter((locale) => {
    const script = new Intl.Locale(locale).maximize().script ?? "Latn";
    return new RegExp(`\\p{scx=${script.replace(/Jpan|Han[st]/, "Hani").replace("Kore", "Hang")}}`, "u").test(
      letter,
    );
  });
}, 1000);

/** A word without case, punctuation or the accents that people leave out. The vowel signs of Indic scripts stay. */
export function foldWord(word: string): string {
  return word
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\d]|\p{sc=Inherited}/gu, "");
}

const MONDAY = Date.UTC(2024, 0, 15);

/** The months' names alone, which are quick to learn, for a locale and a calendar such as "fa persian". */
export const learnMonths: (key: string) => Map<string, number> = memoize((key) => {
  const [locale, calendar] = key.split(" ");
  const months = new Map<string, number>();
  // Many languages inflect a month's name beside a day.
  for (const day of ["numeric", undefined] as const) {
    for (const month of ["long", "short"] as const) {
      const format = new Intl.DateTimeFormat(locale, { calendar, month, day, timeZone: "UTC" });
      // No month is shorter than four weeks, so these steps meet each.
      for (const time of range(14).map((step) => MONDAY + step * 28 * DAY_MS)) {
        const parts = format.formatToParts(time);
        const at = parts.findIndex(({ type }) => type === "month");
        // Hebrew joins a preposition to the name.
        const name = (parts[at - 1]?.value.match(/ (\p{L})$/u)?.[1] ?? "") + (parts[at]?.value ?? "0");
        const number =
          calendar === "gregory" ? new Date(time).getUTCMonth() + 1 : readDate(calendar, time)[1];
        if (!/\p{Nd}/u.test(name)) months.set(foldWord(name), number);
      }
    }
  }
  return months;
}, 1000);

/** All of a locale's words, for a key as `learnMonths` takes it. */
export const learnVocabulary: (key: string) => Vocabulary = memoize((key) => {
  const [locale, calendar] = key.split(" ");
  const words = new Map<string, Meaning>([...learnMonths(key)].map(([name, month]) => [name, { month }]));
  const add = (word: string, meaning: Meaning): void => {
    words.set(foldWord(word), { ...words.get(foldWord(word)), ...meaning });
  };
  const addFillers = (text: string): void => {
    for (const word of text.match(/\p{sc=Han}|[\p{L}\p{M}]+/gu) ?? []) add(word, { isFiller: true });
  };
  const write = (options: Intl.DateTimeFormatOptions, times = [MONDAY]): Intl.DateTimeFormatPart[][] => {
    const format = new Intl.DateTimeFormat(locale, { calendar, timeZone: "UTC", ...options });
    return times.map((time) => format.formatToParts(time));
  };
  const pick = (parts: Intl.DateTimeFormatPart[], wanted: string): string =>
    parts.find(({ type }) => type === wanted)?.value ?? "";

  const week = range(7).map((day) => MONDAY + day * 1.05 * DAY_MS);
  const styles: Intl.DateTimeFormatOptions[] = [
    { dateStyle: "full", timeStyle: "full" },
    { dateStyle: "long", timeStyle: "short" },
    { dateStyle: "medium", timeStyle: "short" },
    { weekday: "short", era: "short", year: "numeric", month: "long", day: "numeric", hour: "numeric" },
  ];
  for (const { type, value } of styles.flatMap((style) => write(style, week)).flat()) {
    if (type === "weekday" || type === "era") add(value.replace(/\d/g, ""), { isFiller: true });
    else if (type === "literal" || /\d/.test(value)) addFillers(value);
  }
  for (const unit of ["year", "hour", "minute", "second"])
    for (const unitDisplay of ["long", "short"] as const)
      addFillers(new Intl.NumberFormat(locale, { style: "unit", unit, unitDisplay }).format(2));

  const day = range(24).map((hour) => MONDAY + ((hour + 0.5) / 24) * DAY_MS);
  for (const dayPeriod of [undefined, "short", "long"] as const)
    for (const [hour, parts] of write({ hour: "numeric", hourCycle: "h12", dayPeriod }, day).entries()) {
      const word = pick(parts, "dayPeriod");
      add(word, { hours: [...(words.get(foldWord(word))?.hours ?? []), hour] });
    }
  if (locale === "ja")
    for (const year of [2018, 2020]) {
      const [parts] = write({ calendar: "japanese", era: "long", year: "numeric" }, [Date.UTC(year, 0)]);
      add(pick(parts, "era"), { yearsBefore: year - Number(pick(parts, "year")) });
    }

  const [long] = write({ dateStyle: "long" });
  const afterDay = long[long.findIndex(({ type }) => type === "day") + 1]?.value ?? "";
  const order = long.flatMap(({ type }) => (/^(?:day|month|year)$/.test(type) ? type[0] : [])).join("");
  const isCommon = Intl.Collator.supportedLocalesOf(locale).length > 0;
  return { words, hasDotAfterDay: afterDay.startsWith("."), order, isCommon };
}, 1000);

let digitValues: Map<string, string> | undefined;

/** "2567" for "๒๕๖๗". */
export function toLatinDigits(text: string): string {
  return text.replace(/(?!\d)\p{Nd}/gu, (digit) => {
    digitValues ??= new Map(
      Intl.supportedValuesOf("numberingSystem").flatMap((numberingSystem) => {
        const digits = new Intl.NumberFormat("en", { numberingSystem, useGrouping: false }).format(
          9876543210,
        );
        return [...digits].map((each, index): [string, string] => [each, String(9 - index)]);
      }),
    );
    return digitValues.get(digit) ?? digit;
  });
}
