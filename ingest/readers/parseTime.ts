import type { Instant } from "#schema/message.ts";
import { quote, Rejection } from "./rejection.ts";

const DAY_MS = 86_400_000;
const EXAMPLE = "2024-03-01T14:30:00Z";
const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

const CLOCK = String.raw`(?<hour>\d\d?):?(?<minute>\d\d)(?::?(?<second>\d\d)(?:[.,](?<fraction>\d+))?)?`;
const ZONE = String.raw`(?<zone>Z|(?:UTC|GMT)?[+-](?:[01]\d|2[0-3])(?::?[0-5]\d)?|UTC|GMT)`;
const MONTH_NAME = String.raw`(?<month>${MONTHS.join("|")})[a-z]*\.?`;
/** ISO 8601 and its looser spellings, then the times of e-mail and feeds, then Twitter's. */
const LAYOUTS = [
  String.raw`(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)(?:[T ]${CLOCK} ?${ZONE}?)?`,
  String.raw`(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)T${CLOCK}${ZONE}?`,
  String.raw`(?:[a-z]+, )?(?<day>\d\d?) ${MONTH_NAME} (?<year>\d{4})(?: ${CLOCK} ?${ZONE}?)?`,
  String.raw`[a-z]{3} ${MONTH_NAME} (?<day>\d\d?) ${CLOCK} ${ZONE} (?<year>\d{4})`,
].map((layout) => new RegExp(`^${layout}$`, "i"));

/** Reads a time that can mean only one instant. Any other is rejected, never guessed. */
export function parseTime(text: string, now: Instant): Instant {
  const time = usualTime(text) ?? unixTime(text) ?? calendarTime(text);
  if (time <= 0) throw rejection(text, "is not after 1970");
  // Detection follows the latest time that it has seen, so one such message would end every event.
  if (time > now + DAY_MS) throw rejection(text, "is more than a day in the future");
  return time;
}

/** Nearly every time is written this way, and is spared the general path. */
function usualTime(text: string): Instant | undefined {
  if (!/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d{3})?Z$/.test(text)) return undefined;
  const date = new Date(text);
  return date.getUTCDate() === Number(text.slice(8, 10)) ? date.getTime() : undefined;
}

/** Since 2001, seconds have ten digits and milliseconds thirteen. */
function unixTime(text: string): Instant | undefined {
  if (/^\d{10}(?:\.\d+)?$/.test(text)) return Math.round(Number(text) * 1000);
  return /^\d{13}$/.test(text) ? Number(text) : undefined;
}

function calendarTime(text: string): Instant {
  const parts = LAYOUTS.find((layout) => layout.test(text))?.exec(text)?.groups;
  if (parts === undefined) {
    const cause = /^\d\d?[-/.]\d\d?[-/.]/.test(text)
      ? "may have its day or its month first"
      : "is not ISO 8601";
    throw rejection(text, `${cause}; write it like ${EXAMPLE}`);
  }
  const { year, month, day, hour, minute, second = "00", fraction = "", zone } = parts;
  if (hour === undefined) throw rejection(text, `has no time of day or zone; write it like ${EXAMPLE}`);
  if (zone === undefined)
    throw rejection(text, "has no time zone; add Z for UTC, or an offset such as +01:00");
  const monthNumber = MONTHS.indexOf(month.toLowerCase()) + 1 || month;
  const wallClock = `${year}-${twoDigits(monthNumber)}-${twoDigits(day)}T${twoDigits(hour)}:${minute}:${second}`;
  const time = Date.parse(`${wallClock}Z`);
  // Date turns 30 February into a day of March.
  if (new Date(time).toJSON()?.startsWith(wallClock) !== true) throw rejection(text, "does not exist");
  return time + Number(fraction.padEnd(3, "0").slice(0, 3)) - offsetOf(zone);
}

function offsetOf(zone: string): number {
  const [, sign, hours = 0, minutes = 0] = /([+-])(\d\d):?(\d\d)?/.exec(zone) ?? [];
  return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * 60_000;
}

function twoDigits(value: string | number): string {
  return String(value).padStart(2, "0");
}

function rejection(text: string, cause: string): Rejection {
  return new Rejection(`"createdAt" is ${quote(text)}, which ${cause}`);
}
