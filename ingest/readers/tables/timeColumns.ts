// Chooses which of a table's times is that of posting, and finds the columns that hold the rest of it: its year and
// month, its hour and minute, its half of the day and its zone.

import { quote } from "#ingest/errors.ts";
import type { Cell } from "#ingest/formats/format.ts";
import { looseName } from "#ingest/values/fields.ts";
import { toZoneName } from "#ingest/values/time.ts";
import { parseSpelling } from "#ingest/values/timeSpelling.ts";
import { SLOT_MS } from "#schema/run.ts";
import { DAY_MS, MINUTE_MS } from "#schema/time.ts";
import { isTime } from "./cells.ts";
import type { Choice, Sources } from "./choice.ts";
import { readRole } from "./choice.ts";
import { findZone } from "./clock.ts";
import { rankHeading, toFormula } from "./headings.ts";
import { hasClock, MIDNIGHT } from "./values.ts";

/** The first with a time of day, unless that tells when the posts were collected, or another gives it with its zone. */
export function findPostingTime(choice: Choice, columns: string[]): string | undefined {
  const timed = columns.filter((column) => hasClock(choice.read(column)));
  const [first, ...others] = timed;
  if (first === undefined) return undefined;
  const posted = others.find((column) => isOfPosting(choice, column, first)) ?? first;
  const hasZone = (column: string): boolean =>
    findZone(column) !== undefined ||
    choice.read(column).every((value) => parseSpelling(value)?.offset !== undefined);
  if (hasZone(posted)) return posted;
  const isTwin = (column: string): boolean =>
    measureLeads(choice, column, posted).every(
      (lead) => lead % (15 * MINUTE_MS) === 0 && Math.abs(lead) <= 840 * MINUTE_MS,
    );
  return (
    timed.find(
      (column) =>
        hasZone(column) && choice.read(column).length === choice.read(posted).length && isTwin(column),
    ) ?? posted
  );
}

/** A heading may say so. Otherwise collecting comes after posting, and takes far less time. A comment's row may also have the time of its post. */
function isOfPosting(choice: Choice, column: string, first: string): boolean {
  const ofText = toFormula(choice.sources.text?.[0] ?? "")?.[0];
  const ofMessage = /^M/.test(toFormula(column) ?? "");
  if (choice.repeats(column) || POSTING.test(first) || (ofText === "C" && ofMessage)) return false;
  if (POSTING.test(column) && !ofMessage && !column.includes(".")) return true;
  if (measureLeads(choice, column, first).some((lead) => lead < 0)) return false;
  const span = (each: string): number => {
    const times = choice.read(each).map(toRoughTime);
    return Math.max(...times) - Math.min(...times);
  };
  if (ofMessage && first !== "timestamp" && ofText !== "M" && span(first) > QUICK_MS) return false;
  return span(column) > 10 * span(first);
}

const POSTING = /posted|publi|gesendet|(?<![a-z])sent(?!i)/i;
const QUICK_MS = 10 * MINUTE_MS;

/** For each row that has both, how long before the other's time that of a column is. */
function measureLeads({ rows }: Choice, column: string, other: string): number[] {
  return rows.flatMap((cell) => {
    const [own, others] = [cell(column), cell(other)];
    return own && others ? toRoughTime(others) - toRoughTime(own) : [];
  });
}

/** A time with no zone is taken as UTC, and one whose order of day and month is open is NaN. */
function toRoughTime(value: string): number {
  const { wallClocks = {}, offset = 0 } = parseSpelling(value) ?? {};
  const readings = new Set(Object.values(wallClocks));
  return readings.size === 1 ? [...readings][0] - offset : Number.NaN;
}

/** Each part's headings, and its values. */
const PARTS = {
  year: [/^(?:year|yyyy|annee|jahr|ano|anno|год|年)$/, /^(?:19|20)\d\d$/],
  month: [/^(?:month|mois|monat|mes|mese|месяц|月)$/, /^(?:0?[1-9]|1[0-2])$/],
  day: [/^(?:day|jour|tag|dia|giorno|день|日)$/, /^[0-3]?\d$/],
  hour: [/^(?:hour|heure|stunde|hora|ora|час|時|时)$/, /^[0-2]?\d$/],
  minute: [/^(?:minute|min|minuto|минута|分)$/, /^[0-5]?\d$/],
  second: [/^(?:second|sec|seconde|sekunde|segundo|секунда|秒)$/, /^[0-5]?\d$/],
  half: [/./, /^[ap]\.?m\.?$/i],
  // As logs of radio and of emergency rooms write it.
  digits: [/^(?:time|hrs|heure|uhrzeit|hora)$/, /^(?:[01]?\d|2[0-3])[0-5]\d$/],
};

/** Adds the columns that complete the time. One that the user has named is completed too, but never replaced. */
export function findTimeParts(choice: Choice): void {
  const { sources, columns, read, given } = choice;
  const find = (...parts: (keyof typeof PARTS)[]): string[] => {
    const found = parts.map((part) =>
      columns.find((column) => {
        const [heading, value] = PARTS[part];
        return (
          heading.test(looseName(column).normalize()) &&
          choice.isFilled(column) &&
          read(column).every((each) => value.test(each))
        );
      }),
    );
    return found.every((column) => column !== undefined) ? found : [];
  };
  const date = find("year", "month", "day");
  if (date.length > 0 && (sources.createdAt?.[0] ?? date[2]) === date[2])
    [sources.createdAt, sources.dateParts] = [[date[2]], date];
  const [createdAt] = sources.createdAt ?? [];
  if (createdAt === undefined) return;
  if (!("createdAt" in given) && !sources.time?.length) weighOtherTimes(choice, createdAt);
  if (!sources.time?.length && !("time" in given) && !hasClock(read(sources.createdAt?.[0] ?? ""))) {
    const clock = find("hour", "minute");
    if (clock.length > 0) sources.clockParts = [...clock, ...find("second")];
    else sources.time = find("digits").filter((column) => column !== createdAt);
  }
  sources.half = find("half");
  // Beside a count of followers, it is the zone that the author's profile names.
  if (columns.some((column) => /followers/i.test(column))) return;
  const path = createdAt.replace(/[^.]*$/, "");
  sources.zone = columns.filter(
    (column) =>
      ZONE.test(looseName(column.startsWith(path) ? column.slice(path.length) : column)) &&
      choice.isFilled(column) &&
      read(column).every(toZoneName),
  );
}

const ZONE = /^(?:timezone|tz|zone|utcoffset|fuseauhoraire|zeitzone|zonahoraria)$/;

/** Takes a time of which the chosen one is only the day or the hour, and tells of one that might as well be the posts'. */
function weighOtherTimes(choice: Choice, chosen: string): void {
  const { sources, read } = choice;
  const times = read(chosen).map((value) => Object.values(parseSpelling(value)?.wallClocks ?? {})[0]);
  const unit = [DAY_MS, SLOT_MS].find((each) => times.every((time) => time % each === 0)) ?? 0;
  const others = [
    ...(sources.createdAt?.slice(1) ?? []),
    ...choice.listUnused().filter((column) => isTime(read(column)[0])),
  ].filter((column) => hasClock(read(column)) && read(column).length === times.length);
  const finer = others.find((column) => {
    const leads = measureLeads(choice, chosen, column);
    return leads.every((lead) => lead >= 0 && lead < unit) && leads.some((lead) => lead > 0);
  });
  const rival = others.find(
    (column) =>
      !choice.repeats(column) &&
      measureLeads(choice, chosen, column).every((lead) => Math.abs(lead) > DAY_MS),
  );
  if (finer) sources.createdAt = [...new Set([finer, ...(sources.createdAt ?? [])])];
  else if (rival)
    choice.doubt("createdAt", `its column ${quote(rival)} has other times than ${quote(chosen)}`);
  else if (
    unit < DAY_MS &&
    times.length > 2 &&
    new Set(read(chosen)).size === 1 &&
    choice.listUnused().some((column) => rankHeading(column, "createdAt") >= 0)
  )
    choice.doubt(
      "createdAt",
      `its first rows all have one time in ${quote(chosen)}, as if that were when they were collected`,
    );
}

/** A row's date, joined to its time of day if that has columns of its own. */
export function readWrittenTime(cell: Cell, sources: Sources): string | undefined {
  const join = (columns: string[] | undefined, separator: string): string | undefined =>
    columns?.flatMap((column) => cell(column)?.padStart(2, "0") ?? []).join(separator);
  const written = joinClock(
    join(sources.dateParts, "-") ?? readRole(cell, sources.createdAt),
    join(sources.clockParts, ":") ?? readRole(cell, sources.time),
  );
  const half = readRole(cell, sources.half);
  return half && /:\d\d$/.test(written ?? "") ? `${written} ${half}` : written;
}

function joinClock(date: string | undefined, clock: string | undefined): string | undefined {
  if (!date || !clock) return date;
  // A spreadsheet writes a date alone with midnight after it, or as a count of days.
  const day = date.replace(MIDNIGHT, "");
  const spelling = parseSpelling(day);
  if (spelling === undefined || spelling.hasClock) return date;
  const plainDay = /^\d+$/.test(day)
    ? (new Date(spelling.wallClocks.certain ?? Number.NaN).toJSON()?.slice(0, 10) ?? day)
    : day;
  const fraction = /^0(?:[.,]\d+)?$/.test(clock) ? Number(clock.replace(",", ".")) : undefined;
  return `${plainDay} ${fraction === undefined ? clock : new Date(Math.round(fraction * 86_400) * 1000).toJSON().slice(11, 19)}`;
}
