// Takes apart a time as any country or program writes it, and leaves open whatever the writing does not say.

import { IANAZone } from "luxon";
import type { DateOrder } from "#schema/readOptions.ts";
import { DAY_MS } from "#schema/time.ts";
import { toFullYear, toMidnight } from "./calendars.ts";
import { learnMonths, toLatinDigits } from "./dateWords.ts";
import { rewriteLocalDate } from "./localDate.ts";

/** A written time, before its open questions are settled. */
export interface Spelling {
  /** What the clock showed, as if in UTC, for each order of day and month in which the date exists. */
  wallClocks: Partial<Record<DateOrder | "certain", number>>;
  /** Milliseconds ahead of UTC. */
  offset?: number;
  /** A zone such as Europe/Paris, where it names one in place of an offset. */
  zoneName?: string;
  hasClock: boolean;
}

const HALF_HOUR_MS = 1_800_000;
const EXCEL_DAYS_BEFORE_1970 = 25_569;
/** The zones of RFC 822, and others whose letters have one meaning. */
// biome-ignore format: a table
const ZONE_HOURS: Record<string, number> = {
  z: 0, ut: 0, utc: 0, gmt: 0, est: -5, edt: -4, cst: -6, cdt: -5, mst: -7, mdt: -6, pst: -8, pdt: -7,
  cet: 1, cest: 2, eet: 2, eest: 3, msk: 3, jst: 9, kst: 9, aest: 10, aedt: 11, wet: 0, west: 1, mez: 1, mesz: 2,
  wat: 1, cat: 2, sast: 2, eat: 3, pkt: 5, wib: 7, hkt: 8, sgt: 8, awst: 8, acst: 9.5, acdt: 10.5, nzst: 12, nzdt: 13,
  brt: -3, akst: -9, akdt: -8, hst: -10,
};

const HALF = String.raw`(?<half>[ap])\.? ?m\.?`;
const CLOCK = String.raw`(?<hour>\d\d?)[:.h]?(?<minute>\d\d)(?:[:.]?(?<second>\d\d)(?:[.,](?<fraction>\d+))?)?(?: ?${HALF})?`;
const ZONE = String.raw`(?<zone>(?:UTC|GMT)? ?[+-](?:[01]?\d|2[0-3])(?::?[0-5]\d)?|[a-z]{1,4})(?: UTC| ?[([].*[)\]])?`;
const TIME = `(?:(?:T|,? )${CLOCK}(?: ?${ZONE})?)?`;
const WEEKDAY = "(?:[a-z]{3},? )?";
const MONTH = "(?<monthName>[a-z]{3})";
/** What programs write. Any other date is first rewritten in one of these. */
const LAYOUTS = [
  String.raw`(?<year>\d{4}|1[0-2]\d(?=/))[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)${TIME}`,
  String.raw`(?<year>(?:19|20)\d\d)(?<month>\d\d)(?<day>\d\d)(?:[T ]?${CLOCK}(?:${ZONE})?)?`,
  String.raw`(?<first>\d\d?)[-/.](?<middle>\d\d?)[-/.](?<last>\d{4}|\d\d)${TIME}`,
  String.raw`${WEEKDAY}(?<day>\d\d?)[- /]${MONTH}[- /](?<year>\d{4}|\d\d)${TIME}`,
  String.raw`${WEEKDAY}${MONTH} (?<day>\d\d?),? (?<year>\d{4})${TIME}`,
  String.raw`[a-z]{3} ${MONTH} (?<day>\d\d?) ${CLOCK}(?: ${ZONE})? (?<year>\d{4})`,
].map((layout) => new RegExp(`^${layout}$`, "i"));

/** Takes a time apart, and guesses nothing. It is undefined for a text that is no time. */
export function parseSpelling(written: string): Spelling | undefined {
  if (written.length > 100) return undefined;
  const spelling = parseNumberSpelling(written) ?? parseCalendarSpelling(written);
  if (spelling === undefined) return /\p{Nd}/u.test(written) ? parseZonedSpelling(written) : undefined;
  // Letters that are no zone may be the half of the day, as in the Vietnamese "3:30 CH".
  const mayBeHalf =
    spelling.offset === undefined && /[ T,](?:0?\d|1[0-2])[:.]\d\d[\d:.]* ?(?![ap]m)[a-z]+$/i.test(written);
  return (mayBeHalf && parseLocalSpelling(written)) || spelling;
}

function parseZonedSpelling(written: string): Spelling | undefined {
  const [, time, zoneName] = /^(.*\d.*?) ?[([]?\b([A-Z][a-z]+\/[A-Z][A-Za-z_/-]+)[)\]]?$/.exec(written) ?? [];
  const spelling = zoneName && IANAZone.create(zoneName).isValid ? parseSpelling(time) : undefined;
  return spelling ? { ...spelling, zoneName } : parseLocalSpelling(written);
}

const LAST_ZONE = new RegExp(
  String.raw` ?\(?((?:(?:UTC|GMT) ?[+-]|\+|(?<=(?::\d\d|m) ?)-)(?:[01]?\d|2[0-3])(?::?[0-5]\d)?|(?<!\p{L})(?:${Object.keys(ZONE_HOURS).join("|")}))\)?(?: UTC| ?[\(\[].*[\)\]])?$`,
  "iu",
);

function parseLocalSpelling(written: string): Spelling | undefined {
  const text = toLatinDigits(written.normalize("NFKC"))
    .replace(/\p{Cf}/gu, "")
    .replace(/\s+/g, " ")
    .trim()
    // A Unix time with thousands separators.
    .replace(/^(1)[,. ](\d{3})[,. ](\d{3})[,. ](\d{3})(?:[,. ](\d{3}))?$/, "$1$2$3$4$5")
    // As web servers log it.
    .replace(/(?<=\/\d{4}):/, " ");
  const plain = parseNumberSpelling(text) ?? parseCalendarSpelling(text);
  if (plain && (plain.offset !== undefined || !/[a-z]$/i.test(text))) return plain;
  const [end = "", zone = ""] = LAST_ZONE.exec(text) ?? [];
  const local = text.slice(0, text.length - end.length);
  // Letters such as IST name several zones, and so say nothing.
  const date =
    rewriteLocalDate(local) ?? rewriteLocalDate(local.replace(/(?<=\d[:.]\d\d.*) \(?[A-Z]{3,4}\)?$/, ""));
  return (date && parseCalendarSpelling(`${date} ${zone}`.trim())) || plain;
}

function parseNumberSpelling(written: string): Spelling | undefined {
  // .NET's JSON has Unix milliseconds, whatever zone follows them.
  const text = written.replace(/^\/Date\((\d{13})(?:[+-]\d{4})?\)\/$/, "$1");
  const digits = /^(\d+)(?:[.,]\d+)?$/.exec(text)?.[1].length;
  if (digits === undefined) return undefined;
  const number = Number(text.replace(",", "."));
  // A spreadsheet's count of days, from 1982 to 2064. It shows whole seconds.
  if (number > 30_000 && number < 60_000) {
    const certain = Math.round(((number - EXCEL_DAYS_BEFORE_1970) * DAY_MS) / 1000) * 1000;
    return { wallClocks: { certain }, hasClock: !Number.isInteger(number) };
  }
  // Since 2001, Unix seconds have 10 digits, milliseconds 13, microseconds 16 and nanoseconds 19.
  if (digits < 10 || digits > 19 || digits % 3 !== 1) return undefined;
  const certain = digits === 10 ? Math.round(number * 1000) : Number(text.slice(0, 13));
  return { wallClocks: { certain }, offset: 0, hasClock: true };
}

function parseCalendarSpelling(text: string): Spelling | undefined {
  const parts = LAYOUTS.find((layout) => layout.test(text))?.exec(text)?.groups;
  if (parts === undefined) return undefined;
  const { year, month, monthName, day, first, middle, last, zone, hour } = parts;
  const wallClocks: Spelling["wallClocks"] = {};
  const clock = parseClock(parts);
  if (first === undefined) {
    const monthNumber = month ?? learnMonths("en gregory").get(monthName.toLowerCase());
    if (monthNumber === undefined) return undefined;
    addDate(wallClocks, "certain", [year, monthNumber, day], clock);
  } else {
    addDate(wallClocks, "dmy", [last, middle, first], clock);
    addDate(wallClocks, "mdy", [last, first, middle], clock);
    if (first.length === 2 && last.length === 2) addDate(wallClocks, "ymd", [first, middle, last], clock);
  }
  return {
    wallClocks,
    offset: zone === undefined || isChinaOrChicago(zone, text) ? undefined : parseOffset(zone),
    hasClock: hour !== undefined,
  };
}

function addDate(
  wallClocks: Spelling["wallClocks"],
  order: DateOrder | "certain",
  [year, month, day]: [string, string | number, string],
  clock: number,
): void {
  const toTime = (fullYear: number): number => toMidnight(fullYear, Number(month), Number(day)) + clock;
  // A missing Unix time shows as 1/1/70 or 12/31/69, on some zone's hour or half hour, and is no Buddhist date.
  const isEpoch =
    /^(?:69|70)$/.test(year) && clock % HALF_HOUR_MS === 0 && Math.abs(toTime(1900 + Number(year))) <= DAY_MS;
  const time = isEpoch ? Number.NaN : toTime(year.length > 2 ? Number(year) : toFullYear(Number(year)));
  if (!Number.isNaN(time)) wallClocks[order] = time;
}

function parseClock({
  hour = "0",
  minute = "0",
  second = "0",
  fraction = "",
  half,
}: Record<string, string>): number {
  const [shown, minutes, seconds] = [hour, minute, second].map(Number);
  if (shown > 23 || minutes > 59 || seconds > 59) return Number.NaN;
  const hours = half && shown <= 12 ? (shown % 12) + (half.toLowerCase() === "p" ? 12 : 0) : shown;
  return ((hours * 60 + minutes) * 60 + seconds) * 1000 + Number(fraction.padEnd(3, "0").slice(0, 3));
}

/** Only in the layout of RFC 822, as in feeds, is CST known to be America's. */
function isChinaOrChicago(zone: string, text: string): boolean {
  return /^cst$/i.test(zone) && !/^\w{3}, \d/.test(text);
}

export function parseOffset(zone: string): number | undefined {
  const [, sign, hours, minutes = 0] = /([+-])(\d\d?)(?::?(\d\d))?$/.exec(zone) ?? [];
  if (sign) return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * 60_000;
  const named = ZONE_HOURS[zone.toLowerCase()];
  return named === undefined ? undefined : named * 3_600_000;
}
