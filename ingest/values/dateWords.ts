// The words and digits with which each language writes a date. They are learnt by having Intl write dates in that
// language, and only once a date calls for them. They are taken from whole texts, since `formatToParts` aborts the
// process on a few locales' patterns.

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
  /** The order of a long date's parts, such as "dmy", where its month is a number. */
  order?: string;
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
const WORD = /\p{sc=Han}|[\p{L}\p{M}]+/gu;

/** The key is a locale and a calendar, such as "fa persian". */
function write(key: string, options: Intl.DateTimeFormatOptions, times: number[]): string[] {
  const [locale, calendar] = key.split(" ");
  const format = new Intl.DateTimeFormat(locale, {
    calendar,
    numberingSystem: "latn",
    timeZone: "UTC",
    ...options,
  });
  return times.map((time) => format.format(time));
}

/** The months' names alone, which are quick to learn. */
export const learnMonths: (key: string) => Map<string, number> = memoize((key) => {
  const [, calendar] = key.split(" ");
  // No month is shorter than four weeks, so these steps meet each.
  const times = range(14).map((step) => MONDAY + step * 28 * DAY_MS);
  const numbers = times.map((time) =>
    calendar === "gregory" ? new Date(time).getUTCMonth() + 1 : readDate(calendar, time)[1],
  );
  const months = new Map<string, number>();
  // Many languages inflect a month's name beside a day.
  for (const day of ["numeric", undefined] as const)
    for (const month of ["long", "short"] as const) {
      const texts = write(key, { month, day }, times).map((text) => text.split(/[\s\d]+/).map(foldWord));
      for (const [index, words] of texts.entries()) {
        // What stands beside every month, as "de" does, is no part of a name.
        const name = words.filter((word) => !texts.every((other) => other.includes(word))).join("");
        if (name !== "") months.set(name, numbers[index]);
      }
    }
  return months;
}, 1000);

const STYLES: Intl.DateTimeFormatOptions[] = [
  { dateStyle: "full", timeStyle: "medium" },
  { dateStyle: "long", timeStyle: "short" },
  { dateStyle: "medium", timeStyle: "short" },
  { era: "short", year: "numeric", month: "long", day: "numeric" },
  { hour: "numeric" },
];

/** All of a locale's words, for a locale and a calendar. */
export const learnVocabulary: (key: string) => Vocabulary = memoize((key) => {
  const [locale] = key.split(" ");
  const words = new Map<string, Meaning>([...learnMonths(key)].map(([name, month]) => [name, { month }]));
  const add = (word: string, meaning: Meaning): void => {
    words.set(foldWord(word), { ...words.get(foldWord(word)), ...meaning });
  };
  const hours = (list: number[], day = MONDAY): number[] =>
    list.map((hour) => day + ((hour + 0.5) / 24) * DAY_MS);

  const week = range(7).map((day) => MONDAY + day * DAY_MS);
  const weekdays = (["long", "short"] as const).flatMap((weekday) => write(key, { weekday }, week));
  const fillers = weekdays.map((name) => name.replace(/\d/g, ""));
  // The words that two dates share, if their months differ, only join the parts. Spanish has "a la 1" and "a las 2".
  for (const style of STYLES) {
    const times = [...hours([1, 2]), ...hours([1, 2], MONDAY + 26 * 7 * DAY_MS)];
    const texts = write(key, { ...style, hourCycle: "h23" }, times).map(
      (text): string[] => text.replace(weekdays[0], " ").match(WORD) ?? [],
    );
    fillers.push(
      ...texts.slice(0, 2).flatMap((text, index) => text.filter((word) => texts[index + 2].includes(word))),
    );
  }
  for (const unit of ["year", "hour", "minute", "second"])
    for (const unitDisplay of ["long", "short"] as const)
      fillers.push(
        ...(new Intl.NumberFormat(locale, { style: "unit", unit, unitDisplay }).format(2).match(WORD) ?? []),
      );
  for (const word of fillers) add(word, { isFiller: true });

  const clock = { hour: "numeric", minute: "numeric" } as const;
  const marks: string[] = write(key, { ...clock, hourCycle: "h23" }, [MONDAY])[0].match(WORD) ?? [];
  for (const options of [
    { ...clock, hourCycle: "h12" },
    { dayPeriod: "short" },
    { dayPeriod: "long" },
  ] as const)
    for (const [hour, text] of write(key, options, hours(range(24))).entries()) {
      const word = foldWord(
        text
          .match(WORD)
          ?.filter((part) => !marks.includes(part))
          .join("") ?? "",
      );
      add(word, { hours: [...(words.get(word)?.hours ?? []), hour] });
    }
  for (const year of locale === "ja" ? [2018, 2020] : []) {
    const [era, count] = write("ja japanese", { era: "long", year: "numeric" }, [Date.UTC(year, 0)])[0].split(
      /(\d+)/,
    );
    add(era, { yearsBefore: year - Number(count) });
  }
  words.delete("");

  const [long] = write(`${locale} gregory`, { dateStyle: "long" }, [Date.UTC(2005, 10, 23)]);
  const order =
    long
      .match(/2005|11|23/g)
      ?.map((number) => ({ 2005: "y", 11: "m" })[number] ?? "d")
      .join("") ?? "";
  const isCommon = Intl.Collator.supportedLocalesOf(locale).length > 0;
  return {
    words,
    hasDotAfterDay: long.includes("23."),
    order: order.length === 3 ? order : undefined,
    isCommon,
  };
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
