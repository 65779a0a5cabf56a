import type { Instant, Message } from "#schema/message.ts";
import { parseRecord } from "./parseRecord.ts";
import { parseTime } from "./parseTime.ts";
import type { LabelledMessage } from "./reading.ts";
import { quote, Rejection } from "./rejection.ts";

/** Ids and authors are indexed in Neo4j, whose keys end at about 8 KB. */
const MAX_ID_LENGTH = 512;
/** What a spreadsheet or a float column leaves of a long id. */
const ROUNDED_ID = /^\d(?:[.,]\d+)?e\+\d+$|^\d\.\d+e\d+$|^\d{16,}\.0$/i;

/** Checks one line of the native format, and throws a Rejection that names the first fault. */
export function parseNativeLine(line: string, now: Instant): LabelledMessage & { warning?: string } {
  const field = parseRecord(line);
  const message: Message = {
    id: required("id", idOf("id", field("id"))),
    text: required("text", textOf("text", field("text"))),
    createdAt: parseTime(required("createdAt", trimmed("createdAt", field("createdAt"))), now),
  };
  for (const name of ["author", "repostOf", "replyTo"] as const) {
    const id = idOf(name, field(name));
    if (id !== undefined) message[name] = id;
  }
  for (const name of ["authorLocation", "lang"] as const) {
    const value = trimmed(name, field(name));
    if (value !== undefined) message[name] = value;
  }
  const label = field("label") === undefined ? undefined : (trimmed("label", field("label")) ?? null);
  const url = trimmed("url", field("url"));
  if (url === undefined) return { message, label };
  if (/^https?:\/\/\S+$/i.test(url) && URL.canParse(url)) return { message: { ...message, url }, label };
  return { message, label, warning: `"url" was left out, since ${quote(url)} is not an http(s) address` };
}

function required(name: string, value: string | undefined): string {
  if (value === undefined) throw new Rejection(`"${name}" is missing`);
  return value;
}

function idOf(name: string, value: unknown): string | undefined {
  const id = trimmed(name, value);
  if (id === undefined) return undefined;
  if (id.length > MAX_ID_LENGTH) throw new Rejection(`"${name}" is longer than ${MAX_ID_LENGTH} characters`);
  if (ROUNDED_ID.test(id)) {
    throw new Rejection(
      `"${name}" is ${quote(id)}, a rounded number that has lost digits; export ids as text`,
    );
  }
  // A column of numbers with gaps is often written as floats.
  return id.replace(/(?<=^\d+)\.0$/, "");
}

function trimmed(name: string, value: unknown): string | undefined {
  return textOf(name, value)?.trim() || undefined;
}

function textOf(name: string, value: unknown): string | undefined {
  if (value === undefined || value === null) return undefined;
  if (typeof value !== "string") throw new Rejection(`"${name}" must be text, not ${kindOf(value)}`);
  // Half an emoji, left by a cut, cannot be stored as UTF-8.
  return value.replace(/\p{Cs}/gu, "\ufffd");
}

function kindOf(value: unknown): string {
  if (typeof value === "boolean") return String(value);
  return Array.isArray(value) ? "a list" : "an object";
}
