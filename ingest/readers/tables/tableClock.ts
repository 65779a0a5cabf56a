import type { DateOrder } from "#schema/readOptions.ts";
import { DAY_MS } from "#schema/time.ts";
import { Refusal } from "../refusal.ts";
import { quote } from "../rejection.ts";
import type { TimeContext } from "../values/parseTime.ts";
import { spellingOf } from "../values/spellingOf.ts";
import { dateOrdersOf } from "./dateOrdersOf.ts";
import { provenOffset, type RowTime, type SpelledTime } from "./provenOffset.ts";

export interface TableClock {
  /** What was inferred, for the report. */
  notes: string[];
  /** Whether a date has no time of day, where most have one. */
  lacksClock(written: string): boolean;
  /** Rows must be asked for in order. */
  contextOf(row: () => RowTime): TimeContext;
}

const ORDER_NAMES = { dmy: "day/month/year", mdy: "month/day/year", ymd: "year/month/day" };
const ZONE_HINT = "--time-zone, such as UTC or Europe/Paris";

/** Settles the order of day and month, and the time zone, from what the rows prove. It refuses to guess either. */
export function tableClock(
  column: string,
  sample: RowTime[],
  given: TimeContext,
  isSheet: boolean,
): TableClock {
  const rows = sample.flatMap((row) => {
    const spelling = spellingOf(row.written);
    return spelling ? [{ ...row, ...spelling }] : [];
  });
  const local = rows.filter(({ offset }) => offset === undefined);
  const unordered = rows.filter(({ wallClocks }) => wallClocks.certain === undefined);
  const fitting = dateOrdersOf(unordered, given.now);
  const orders = given.dateOrder ? [checkedOrder(given.dateOrder, fitting, unordered)] : fitting;
  const context = {
    now: given.now,
    dateOrder: orders.length === 1 ? orders[0] : undefined,
    timeZone: zoneIn(column) ?? given.timeZone,
  };
  const proofs = local.flatMap((row) => provenOffset(row, orders[0]) ?? []);
  const isProven = proofs.length > 0 && proofs.length >= 0.8 * local.filter(({ encoded }) => encoded).length;
  const needsZone = !context.timeZone && !isProven && local.length * 2 > rows.length;
  const open = unordered.find(({ wallClocks }) => new Set(orders.map((order) => wallClocks[order])).size > 1);
  if (open) {
    const choices = `--date-order ${orders.join(" or ")}${needsZone ? `, and, as they have no time zone, ${ZONE_HINT}` : ""}`;
    throw new Refusal(
      `has dates that do not show which number is the day (${example(open)}); give ${choices}`,
      "dateOrder",
    );
  }
  const swapped = isSheet && !given.dateOrder ? halfConverted(local, unordered) : undefined;
  if (swapped) {
    throw new Refusal(
      `has dates up to the 12th as dates (${example(swapped)}) and later ones as text, as when a spreadsheet has swapped day and month; use the file as it was exported or, if they are right, give --date-order ${orders[0]}`,
      "dateOrder",
    );
  }
  if (needsZone)
    throw new Refusal(`has times with no time zone (${example(local[0])}); give ${ZONE_HINT}`, "timeZone");
  const zones = [...new Set(proofs)].slice(0, 3).map(zoneName).join(" and ");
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
  ].filter((note) => typeof note === "string");
  const hasClocks = rows.filter(({ hasClock }) => hasClock).length * 2 >= rows.length;
  return {
    notes,
    lacksClock: (written) => hasClocks && written.length <= 10 && spellingOf(written)?.hasClock === false,
    contextOf: isProven && !context.timeZone ? provenContexts(local, context) : () => context,
  };
}

/** In a wrong order, the dates after the 12th would be rejected, and the others silently misread. */
function checkedOrder(given: DateOrder, fitting: DateOrder[], rows: SpelledTime[]): DateOrder {
  const misfits = rows.filter(
    ({ wallClocks }) => wallClocks[given] === undefined && wallClocks[fitting[0]] !== undefined,
  );
  if (fitting.includes(given) || misfits.length * 100 <= rows.length) return given;
  throw new Refusal(
    `has dates that are not ${ORDER_NAMES[given]} (${example(misfits[0])}); give --date-order ${fitting.join(" or ")}`,
    "dateOrder",
  );
}

/** A spreadsheet set to another country converts the dates that it can, wrongly, and leaves the rest as text. */
function halfConverted(local: SpelledTime[], unordered: SpelledTime[]): SpelledTime | undefined {
  const converted = local.filter(({ wallClocks }) => wallClocks.certain !== undefined);
  const dates = converted.map(({ wallClocks }) => new Date(wallClocks.certain ?? 0));
  const isLate = ({ wallClocks }: SpelledTime): boolean => !wallClocks.dmy || !wallClocks.mdy;
  if (unordered.length === 0 || !unordered.every(isLate) || dates.some((date) => date.getUTCDate() > 12))
    return undefined;
  return converted[dates.findIndex((date) => date.getUTCDate() !== date.getUTCMonth() + 1)];
}

/** As in "Date (UTC)" or "Time GMT+2". */
function zoneIn(column: string): string | undefined {
  const [found, offset] =
    /(?<![a-z])(?:utc|gmt)(?![a-z]) ?([+-](?:1[0-4]|0?\d)(?::?[0-5]\d)?)?/i.exec(column) ?? [];
  return found && (offset ?? "UTC");
}

/** A row with no time in its id takes the offset of the nearest day that has one, since clocks change. */
function provenContexts(sample: SpelledTime[], context: TimeContext): TableClock["contextOf"] {
  const offsetByDay = new Map<number, number>();
  const learn = (row: SpelledTime): number | undefined => {
    const day = Math.floor(
      (row.wallClocks.certain ?? row.wallClocks[context.dateOrder ?? "dmy"] ?? 0) / DAY_MS,
    );
    const own = provenOffset(row, context.dateOrder ?? "dmy");
    if (own !== undefined) offsetByDay.set(day, own);
    return (
      own ??
      [0, -1, 1, -2, 2, -3, 3].map((lag) => offsetByDay.get(day + lag)).find((near) => near !== undefined)
    );
  };
  for (const row of sample) learn(row);
  return (timeOfRow) => {
    const row = timeOfRow();
    const spelling = spellingOf(row.written);
    const offset = spelling && learn({ ...row, ...spelling });
    return offset === undefined ? context : { ...context, timeZone: zoneName(offset) };
  };
}

function zoneName(offset: number): string {
  return `UTC${offset < 0 ? "-" : "+"}${new Date(Math.abs(offset)).toJSON().slice(11, 16)}`;
}

function example({ line, written }: RowTime): string {
  return `line ${line}: ${quote(written)}`;
}
