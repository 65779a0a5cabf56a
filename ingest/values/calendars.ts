// Turns a date of any calendar into a day of the Gregorian one. All that is known of calendars comes from Intl.

import { memoize } from "#schema/helpers.ts";
import { DAY_MS } from "#schema/time.ts";

/** Those whose years cannot be taken for Gregorian ones, nor for each other's, between `FIRST_DAY` and `LAST_DAY`. */
const CALENDARS = ["buddhist", "persian", "islamic-umalqura", "roc"];
const [FIRST_DAY, LAST_DAY] = [Date.UTC(1995, 6), Date.UTC(2036, 0)];

/** The calendar in which a year is a recent one: "buddhist" for 2567, "persian" for 1403, and else "gregory". */
export function findCalendar(year: number): string {
  return year < 100 || (year >= 1900 && year < 2200) ? "gregory" : findOtherCalendar(String(year));
}

const findOtherCalendar: (year: string) => string = memoize(
  (year) =>
    CALENDARS.find(
      (calendar) =>
        readDate(calendar, FIRST_DAY)[0] <= Number(year) && Number(year) <= readDate(calendar, LAST_DAY)[0],
    ) ?? "gregory",
  1000,
);

/** Of a year's last two digits, 52 to 79 are Buddhist, for 2009 to 2036. As Gregorian years they would have no posts. */
export function toFullYear(short: number): number {
  return short + (short < 52 ? 2000 : short < 80 ? 2500 : 1900);
}

/** The start of a day, as if in UTC. It is NaN for one that does not exist, such as 30 February. */
export function toMidnight(year: number, month: number, day: number): number {
  if (findCalendar(year) !== "gregory") return searchDay(`${year} ${month} ${day}`);
  const date = new Date(0);
  date.setUTCFullYear(year, month - 1, day);
  return date.getUTCMonth() === month - 1 ? date.getTime() : Number.NaN;
}

/** Intl converts only from an instant to a date, so the day is found by bisection. */
const searchDay: (date: string) => number = memoize((date) => {
  const wanted = date.split(" ").map(Number);
  const calendar = findCalendar(wanted[0]);
  let [low, high] = [FIRST_DAY / DAY_MS - 366, LAST_DAY / DAY_MS + 366];
  while (low <= high) {
    const middle = (low + high) >> 1;
    const lead = readDate(calendar, middle * DAY_MS)
      .map((part, index) => part - wanted[index])
      .find(Boolean);
    if (lead === undefined) return middle * DAY_MS;
    if (lead > 0) high = middle - 1;
    else low = middle + 1;
  }
  return Number.NaN;
}, 10_000);

const makeFormat: (calendar: string) => Intl.DateTimeFormat = memoize(
  (calendar) => new Intl.DateTimeFormat("en", { calendar, timeZone: "UTC" }),
  10,
);

/** The year, month and day of an instant in a calendar. */
export function readDate(calendar: string, time: number): number[] {
  const parts = makeFormat(calendar).formatToParts(time);
  return ["year", "month", "day"].map((type) => Number(parts.find((part) => part.type === type)?.value));
}
