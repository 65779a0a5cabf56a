// Works out how a table writes its times. Many ids, such as a tweet's, encode the moment of posting, so comparing them
// with the written times can prove both the order of day and month and the time zone.

import { quote, Refusal } from "#ingest/errors.ts";
import type { TimeContext } from "#ingest/values/time.ts";
import { toZoneName } from "#ingest/values/time.ts";
import type { Spelling } from "#ingest/values/timeSpelling.ts";
import { parseSpelling } from "#ingest/values/timeSpelling.ts";
import type { Instant } from "#schema/message.ts";
import type { DateOrder } from "#schema/readOptions.ts";
import { DATE_ORDERS } from "#schema/readOptions.ts";
import { DAY_MS, MINUTE_MS } from "#schema/time.ts";

interface TableClock {
  /** What was inferred, for the report. */
  notes: string[];
  /** The order of day and month, where it is given or proven. */
  dateOrder?: DateOrder;
  /** Whether a date has no time of day, where most have one. */
  lacksClock(written: string): boolean;
  /** Rows must be asked for in order. */
  findContext(row: () => RowTime): TimeContext;
}

const ORDER_NAMES = { dmy: "day/month/year", mdy: "month/day/year", ymd: "year/month/day" };
const ZONE_HINT = "--time-zone, such as UTC or Europe/Paris";

/** Settles the order of day and month, and the time zone, from what the rows prove. It refuses to guess either. */
export function settleClock(
  column: string,
  sample: RowTime[],
  given: TimeContext,
  isSheet: boolean,
): TableClock {
  const rows = sample.flatMap((row) => {
    const spelling = parseSpelling(row.written);
    return spelling ? [Object.assign(spelling, row)] : [];
  });
  const local = rows.filter(({ offset, zoneName }) => offset === undefined && zoneName === undefined);
  const unordered = rows.filter(({ wallClocks }) => wallClocks.certain === undefined);
  const fitting = findDateOrders(unordered, given.now);
  const orders = given.dateOrder ? [checkOrder(given.dateOrder, fitting, unordered)] : fitting;
  const context = {
    now: given.now,
    dateOrder: orders.length === 1 ? orders[0] : undefined,
    timeZone: findZone(column) ?? given.timeZone,
  };
  const proofs = local.flatMap((row) => proveOffset(row, orders[0]) ?? []);
  const isProven = proofs.length > 0 && proofs.length >= 0.8 * local.filter(({ encoded }) => encoded).length;
  const stated = [...new Set(local.flatMap(({ zone }) => zone ?? []))];
  const isStated = stated.length > 0 && !context.timeZone && !isProven;
  const needsZone = !context.timeZone && !isProven && !isStated && local.length * 2 > rows.length;
  const open = unordered.find(({ wallClocks }) => new Set(orders.map((order) => wallClocks[order])).size > 1);
  if (open) {
    const choices = `--date-order ${orders.join(" or ")}${needsZone ? `, and, as they have no time zone, ${ZONE_HINT}` : ""}`;
    throw new Refusal(
      `has dates that do not show which number is the day (${quoteRow(open)}); give ${choices}`,
      "dateOrder",
    );
  }
  const swapped = isSheet && !given.dateOrder ? findSwappedDate(local, unordered) : undefined;
  if (swapped) {
    throw new Refusal(
      `has dates up to the 12th as dates (${quoteRow(swapped)}) and later ones as text, as when a spreadsheet has swapped day and month; use the file as it was exported or, if they are right, give --date-order ${orders[0]}`,
      "dateOrder",
    );
  }
  if (needsZone)
    throw new Refusal(`has times with no time zone (${quoteRow(local[0])}); give ${ZONE_HINT}`, "timeZone");
  const zones = [...new Set(proofs)].slice(0, 3).map(nameZone).join(" and ");
  const letters = /(?<=[\dM] )[A-Z]{1,3}T$/.exec(local[0]?.written ?? "")?.[0];
  const notes = [
    context.dateOrder &&
      !given.dateOrder &&
      `its dates were read as ${ORDER_NAMES[context.dateOrder]}, the only order that fits them`,
    rows.length > 0 &&
      rows.every(({ hasClock }) => !hasClock) &&
      "its dates have no time of day, so each message is at midnight; if a column has it, give --map time=COLUMN",
    isProven &&
      context.timeZone &&
      `its times were read in ${context.timeZone}; by the times in its ids, they are in ${zones}`,
    isProven &&
      !context.timeZone &&
      `its times have no zone, and were read as ${zones}, which the times in its ids show`,
    letters &&
      context.timeZone &&
      `its times were read in ${context.timeZone}, since ${quote(letters)} does not name one zone`,
    isStated && "its times were read in the zones that its rows name; if those are wrong, give --time-zone",
    stated.some((zone) => zone !== (context.timeZone ?? zone)) &&
      !findZone(column) &&
      `its times were read in ${context.timeZone}, though its rows name ${stated.slice(0, 3).join(" and ")}; to use those, leave out --time-zone`,
  ].filter((note) => typeof note === "string");
  const hasClocks = rows.filter(({ hasClock }) => hasClock).length * 2 >= rows.length;
  return {
    notes,
    dateOrder: context.dateOrder,
    lacksClock: (written) => hasClocks && written.length <= 10 && parseSpelling(written)?.hasClock === false,
    findContext:
      isProven && !context.timeZone
        ? followProvenOffsets(local, context)
        : (row) => (isStated ? { ...context, timeZone: row().zone } : context),
  };
}

/** In a wrong order, the dates after the 12th would be rejected, and the others silently misread. */
function checkOrder(given: DateOrder, fitting: DateOrder[], rows: SpelledTime[]): DateOrder {
  const misfits = rows.filter(
    ({ wallClocks }) => wallClocks[given] === undefined && wallClocks[fitting[0]] !== undefined,
  );
  if (fitting.includes(given) || misfits.length * 100 <= rows.length) return given;
  throw new Refusal(
    `has dates that are not ${ORDER_NAMES[given]} (${quoteRow(misfits[0])}); give --date-order ${fitting.join(" or ")}`,
    "dateOrder",
  );
}

/** A spreadsheet set to another country converts the dates that it can, wrongly, and leaves the rest as text. */
function findSwappedDate(local: SpelledTime[], unordered: SpelledTime[]): SpelledTime | undefined {
  const converted = local.filter(({ wallClocks }) => wallClocks.certain !== undefined);
  const dates = converted.map(({ wallClocks }) => new Date(wallClocks.certain ?? 0));
  const isLate = ({ wallClocks }: SpelledTime): boolean => !wallClocks.dmy || !wallClocks.mdy;
  if (unordered.length === 0 || !unordered.every(isLate) || dates.some((date) => date.getUTCDate() > 12))
    return undefined;
  return converted[dates.findIndex((date) => date.getUTCDate() !== date.getUTCMonth() + 1)];
}

/** As in "Date (UTC)", "Time GMT+2" or "Time (Asia/Tokyo)". "EST" and "CET" are often written in summer too, so they say nothing. */
export function findZone(column: string): string | undefined {
  const [named] =
    /[A-Z][a-z]+\/[A-Z][\w/]+|(?<![a-z])(?:jst|kst|msk|JST|KST|MSK)(?![a-z])/.exec(column) ?? [];
  if (named && toZoneName(named)) return toZoneName(named);
  const [found, offset] =
    /(?<![a-z])(?:utc|gmt)(?![a-z]) ?([+-](?:1[0-4]|0?\d)(?::?[0-5]\d)?)?/i.exec(column) ?? [];
  return found && (offset ?? "UTC");
}

/** A row with no time in its id takes the offset of the nearest day that has one, since clocks change. */
function followProvenOffsets(sample: SpelledTime[], context: TimeContext): TableClock["findContext"] {
  const offsetByDay = new Map<number, number>();
  const learn = (row: SpelledTime): number | undefined => {
    const day = Math.floor(
      (row.wallClocks.certain ?? row.wallClocks[context.dateOrder ?? "dmy"] ?? 0) / DAY_MS,
    );
    const own = proveOffset(row, context.dateOrder ?? "dmy");
    if (own !== undefined) offsetByDay.set(day, own);
    return (
      own ??
      [0, -1, 1, -2, 2, -3, 3].map((lag) => offsetByDay.get(day + lag)).find((near) => near !== undefined)
    );
  };
  for (const row of sample) learn(row);
  return (readTime) => {
    const row = readTime();
    const spelling = parseSpelling(row.written);
    const offset = spelling && learn(Object.assign(spelling, row));
    return offset === undefined ? context : { ...context, timeZone: nameZone(offset) };
  };
}

function nameZone(offset: number): string {
  return `UTC${offset < 0 ? "-" : "+"}${new Date(Math.abs(offset)).toJSON().slice(11, 16)}`;
}

function quoteRow({ line, written }: RowTime): string {
  return `line ${line}: ${quote(written)}`;
}

const SLACK_MS: number = 2 * DAY_MS;

/** The orders in which the most dates exist, are past, and agree with their ids. */
function findDateOrders(rows: SpelledTime[], now: Instant): DateOrder[] {
  const scoreRow = (row: SpelledTime, order: DateOrder): number =>
    Number((row.wallClocks[order] ?? Infinity) < now + SLACK_MS) +
    Number(proveOffset(row, order) !== undefined);
  const counts = DATE_ORDERS.map((order) => rows.reduce((sum, row) => sum + scoreRow(row, order), 0));
  return DATE_ORDERS.filter((_, index) => counts[index] === Math.max(...counts));
}

/** A row's time as it is written, and as its id encodes it, if it does. */
export interface RowTime {
  line: number;
  written: string;
  encoded?: Instant;
  /** The zone that another of its cells names. */
  zone?: string;
}

type SpelledTime = RowTime & Spelling;

const STEP_MS = 15 * MINUTE_MS;

/** How far the row's clock is ahead of its id, if that is within two minutes of some zone's offset. */
function proveOffset(
  { wallClocks, encoded, hasClock }: SpelledTime,
  order: DateOrder | undefined,
): number | undefined {
  const lead = (wallClocks.certain ?? (order && wallClocks[order]) ?? Number.NaN) - (encoded ?? Number.NaN);
  const offset = Math.round(lead / STEP_MS) * STEP_MS || 0;
  return hasClock && Math.abs(lead - offset) < 2 * MINUTE_MS && Math.abs(offset) <= 14 * 60 * MINUTE_MS
    ? offset
    : undefined;
}
