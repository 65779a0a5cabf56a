// What a column's values show about the role that it can have.

import { parseSpelling } from "#ingest/values/timeSpelling.ts";
import type { ColumnRole } from "#schema/readOptions.ts";
import { isTime, toBareId } from "./cells.ts";
import { toFormula } from "./headings.ts";

const TRUTH = /^(?:true|false|wahr|falsch|vrai|faux|verdadero|verdadeiro|falso|истина|ложь)$/i;
const MEDIA_FILE = /\.(?:jpe?g|png|webp|gif|mp4)(?:\?|$)/i;
const NOT_AN_ACCOUNT =
  /^(?:\d{1,3}|twitter|x|facebook|instagram|youtube|tiktok|telegram|whatsapp|web|news|e-?mail|sms|phone)$/i;

/** Whether values can have a role. They are held to more where `heading` is given, which only hints at the role. */
export function fits(role: ColumnRole, values: string[], heading?: string): boolean {
  if (role === "createdAt") return mostly(values, (value) => isTime(value, true));
  if (role === "time") return mostly(values, isClock);
  if (values.length === 0) return true;
  if (role !== "label" && values.every((value) => TRUTH.test(value))) return false;
  if (role === "url")
    return mostly(
      values,
      (value) => /^http/i.test(value) && !(heading !== undefined && MEDIA_FILE.test(value)),
    );
  if (heading !== undefined && mostly(values, (value) => /^(?:\[["'{\]]|\{|https?:\S+$)/.test(value)))
    return false;
  if (role === "author") {
    // Visitors with no account are often all number 0.
    if (values.includes("0") || (toFormula(heading ?? "")?.includes("W") && fits("createdAt", values)))
      return false;
    const isOutlet = heading !== undefined && !/[PHK]/.test(toFormula(heading) ?? "P");
    return !mostly(
      values,
      (value) => /^\{["']/.test(value) || isTime(value) || (isOutlet && NOT_AN_ACCOUNT.test(value)),
    );
  }
  if (role === "repostOf" || role === "replyTo" || role === "quoteOf")
    return values.some((value) => /^[^[{@\s]\S*$/.test(toBareId(value) ?? ""));
  return (role !== "text" && role !== "title") || !values.every((value) => /^[\d.]+$/.test(value));
}

/** As "14:30", "오후 2:30", or a spreadsheet's share of a day. */
function isClock(value: string): boolean {
  return (
    /^(?:\d\d?[:h]\d\d|0[.,]\d)/.test(value) ||
    (/\D\p{Nd}\p{Nd}/u.test(value) && hasClock([`2000-01-01 ${value}`]))
  );
}

export const MIDNIGHT: RegExp = /(?:[T ]0?0:00(?::00(?:\.0+)?)?Z?| 12:00(?::00)? ?AM)$/i;

export function hasClock(values: string[]): boolean {
  return mostly(values, (value) => parseSpelling(value)?.hasClock === true && !MIDNIGHT.test(value));
}

export function isProse(value: string): boolean {
  return (
    /\p{L}\S* +\S*\p{L}|[\u0e00-\u0eff\u3040-\u9fff]{4}/u.test(value.slice(0, 300)) &&
    !/^(?:\[["'{]|\{)/.test(value) &&
    !isTime(value)
  );
}

export function mostly(values: string[], test: (value: string) => boolean): boolean {
  return values.length > 0 && values.filter(test).length * 2 >= values.length;
}
