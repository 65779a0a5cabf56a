import { idOf, required, trimmed } from "./fieldValues.ts";
import { parseRecord } from "./parseRecord.ts";
import { Rejection } from "./rejection.ts";

export interface Assignment {
  id: string;
  event: string | null;
}

/** One line of what `groundswell detect` writes. */
export function parseAssignment(line: string): Assignment {
  const record = parseRecord(line, ["id", "event"]);
  if (record.event === undefined) throw new Rejection('"event" is missing');
  return { id: required("id", idOf("id", record.id)), event: trimmed("event", record.event) ?? null };
}
