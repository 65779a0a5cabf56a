// Turns a written time into an instant, with the date order and the time zone that the user or the file has settled.

import { LRUCache } from "lru-cache";
import type { Zone } from "luxon";
import { DateTime, FixedOffsetZone, Info } from "luxon";
import { quote, Rejection } from "#ingest/errors.ts";
import type { Instant } from "#schema/message.ts";
import type { ReadOptions } from "#schema/readOptions.ts";
import { DAY_MS, MINUTE_MS, ZONE_STEP_MS } from "#schema/time.ts";
import { parseOffset, parseSpelling } from "./timeSpelling.ts";

export interface TimeContext extends Pick<ReadOptions, "dateOrder" | "timeZone"> {
  now: Instant;
}

/** A spreadsheet saves CSV as it shows it: a Unix time rounded, or only the minutes and seconds. */
const SPOILT = /^(?:\d[.,]\d+E\+\d\d|\d\d:\d\d[.,]\d|#{3,})$/;
const offsets = new LRUCache<string, number>({ max: 100_000 });

/** Reads a time that can mean only one instant. Any other is rejected, never guessed. */
export function parseTime(text: string, context: TimeContext, name = "createdAt"): Instant {
  if (SPOILT.test(text))
    reject(name, text, "is all that a spreadsheet kept of a time; use the file as it was exported");
  const time = parseIsoTime(text) ?? settleSpelling(text, context, name);
  if (time <= 0) reject(name, text, "is not after 1970");
  // Detection follows the latest time that it has seen, so one such message would end every event.
  if (time > context.now + DAY_MS) reject(name, text, "is more than a day in the future");
  return time;
}

/** Nearly every time is written this way, and is spared the general path. */
function parseIsoTime(text: string): Instant | undefined {
  if (!/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d{3})?Z$/.test(text)) return undefined;
  const date = new Date(text);
  return date.getUTCDate() === Number(text.slice(8, 10)) ? date.getTime() : undefined;
}

function reject(name: string, text: string, cause: string, settledBy?: keyof ReadOptions): never {
  throw new Rejection(`${quote(name)} is ${quote(text)}, which ${cause}`, settledBy);
}

function settleSpelling(text: string, { dateOrder, timeZone }: TimeContext, name: string): Instant {
  const spelling = parseSpelling(text);
  if (spelling === undefined) return reject(name, text, "is not a time; write it like 2024-03-01T14:30:00Z");
  const { wallClocks, offset, zoneName = timeZone } = spelling;
  const isOrdered = dateOrder !== undefined && wallClocks.certain === undefined;
  const [wallClock, other] = isOrdered ? [wallClocks[dateOrder]] : new Set(Object.values(wallClocks));
  if (wallClock === undefined)
    return reject(name, text, `does not exist${isOrdered ? ` in the order ${dateOrder}` : ""}`);
  if (other !== undefined) {
    const orders = Object.keys(wallClocks).join(" or ");
    reject(name, text, `does not show which number is the day; give --date-order ${orders}`, "dateOrder");
  }
  if (offset !== undefined) return wallClock - offset;
  if (zoneName !== undefined) return wallClock - findOffset(wallClock, zoneName);
  return reject(name, text, "has no time zone; give --time-zone, such as UTC or Europe/Paris", "timeZone");
}

/** Asking a zone is slow, and clocks change only on the quarter hour. An hour that comes twice is the first. */
function findOffset(wallClock: number, timeZone: string): number {
  const start = wallClock - (wallClock % ZONE_STEP_MS);
  const key = `${timeZone} ${start}`;
  let offset = offsets.get(key);
  if (offset === undefined) {
    const local = DateTime.fromMillis(start, { zone: "utc" }).setZone(parseZone(timeZone), {
      keepLocalTime: true,
    });
    offset = start - Math.min(...local.getPossibleOffsets().map((possible) => possible.toMillis()));
    offsets.set(key, offset);
  }
  return offset;
}

/** "Europe/Paris", "UTC", "UTC+2" or "+02:00". The machine's own zone is no answer: a worker may have another. */
export function parseZone(name: string): Zone | undefined {
  if (/^(?:local|system|default)$/i.test(name)) return undefined;
  const offset = /^(?:UTC|GMT)?([+-](?:0?\d|1[0-4]))(?::?([0-5]\d))?$/i.exec(name);
  const zone = Info.normalizeZone(offset ? `UTC${offset[1]}:${offset[2] ?? "00"}` : name);
  return zone.isValid && (offset || !/[+-]\d+$/.test(name) || name.includes("/")) ? zone : undefined;
}

/** The name that `parseZone` takes for a zone as a file writes it, such as "Asia/Tokyo", "+0100" or "CEST". */
export function toZoneName(written: string): string | undefined {
  if (written.includes("/")) return parseZone(written) && written;
  const offset = /^(?:(?:UTC|GMT)?[+-][01]?\d(?::?[0-5]\d)?|(?!cst)[a-z]+)$/i.test(written)
    ? parseOffset(written)
    : undefined;
  return offset === undefined ? undefined : FixedOffsetZone.instance(offset / MINUTE_MS).name;
}
