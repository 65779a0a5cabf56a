import type { Instant, Message } from "#schema/message.ts";
import { idOf, required, textOf, trimmed } from "./fieldValues.ts";
import { parseCoordinates } from "./parseCoordinates.ts";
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
  "coordinates",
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
  const warnings: string[] = [];
  const url = trimmed("url", record.url);
  if (url !== undefined) {
    if (/^https?:\/\/\S+$/i.test(url) && URL.canParse(url)) message.url = url;
    else warnings.push(`"url" was left out, since ${quote(url)} is not an http(s) address`);
  }
  if (record.coordinates != null && record.coordinates !== "") {
    const coordinates = parseCoordinates(record.coordinates);
    if (coordinates !== undefined) message.coordinates = coordinates;
    else
      warnings.push(
        `"coordinates" was left out, since it is not {"latitude": -90 to 90, "longitude": -180 to 180} or a GeoJSON point`,
      );
  }
  return warnings.length === 0 ? { message, label } : { message, label, warning: warnings.join("; ") };
}
