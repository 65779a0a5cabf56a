import type { Instant } from "#schema/message.ts";
import { DATE_ORDERS, type DateOrder } from "#schema/readOptions.ts";
import { DAY_MS } from "#schema/time.ts";
import { provenOffset, type SpelledTime } from "./provenOffset.ts";

const SLACK_MS: number = 2 * DAY_MS;

/** The orders in which the most dates exist, are past, and agree with their ids. */
export function dateOrdersOf(rows: SpelledTime[], now: Instant): DateOrder[] {
  const scoreOf = (row: SpelledTime, order: DateOrder): number =>
    Number((row.wallClocks[order] ?? Infinity) < now + SLACK_MS) +
    Number(provenOffset(row, order) !== undefined);
  const counts = DATE_ORDERS.map((order) => rows.reduce((sum, row) => sum + scoreOf(row, order), 0));
  return DATE_ORDERS.filter((_, index) => counts[index] === Math.max(...counts));
}
