import type { Instant, Message } from "#schema/message.ts";
import { idOf, required, textOf, trimmed } from "./fieldValues.ts";
import { parseRecord } from "./parseRecord.ts";
import { parseTime } from "./parseTime.ts";
import type { LabelledMessage } from "./reading.ts";
import { quote } from "./rejection.ts";

const FIELDS = [
  "id",
  "text",
  "createdAt",
  "author",
  "authorLocation",
  "lang",
  "url",
  "repostOf",
  "replyTo",
  "label",
] as const;

/** Checks one line of the native format, and throws a Rejection that names the first fault. */
export function parseNativeLine(line: string, now: Instant): LabelledMessage & { warning?: string } {
  const record = parseRecord(line, FIELDS);
  const message: Message = {
    id: required("id", idOf("id", record.id)),
    text: required("text", textOf("text", record.text)),
    createdAt: parseTime(required("createdAt", trimmed("createdAt", record.createdAt)), now),
  };
  for (const name of ["author", "repostOf", "replyTo"] as const) {
    const id = idOf(name, record[name]);
    if (id !== undefined) message[name] = id;
  }
  for (const name of ["authorLocation", "lang"] as const) {
    const value = trimmed(name, record[name]);
    if (value !== undefined) message[name] = value;
  }
  const label =
    record.label === undefined ? undefined : (trimmed("label", record.label)?.normalize() ?? null);
  const url = trimmed("url", record.url);
  if (url === undefined) return { message, label };
  if (/^https?:\/\/\S+$/i.test(url) && URL.canParse(url)) return { message: { ...message, url }, label };
  return { message, label, warning: `"url" was left out, since ${quote(url)} is not an http(s) address` };
}
