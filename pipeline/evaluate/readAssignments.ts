import { createReadStream } from "node:fs";
import { parseAssignment } from "#ingest/readers/parseAssignment.ts";
import { readLines } from "#ingest/readers/readLines.ts";
import { quote } from "#ingest/readers/rejection.ts";
import { UserError } from "#schema/userError.ts";

/** Each message's event. Any bad line is an error, since passing over it would change the scores. */
export async function readAssignments(path: string): Promise<Map<string, string | null>> {
  const eventOf = new Map<string, string | null>();
  for await (const reading of readLines(createReadStream(path), parseAssignment)) {
    if (reading.outcome === "skipped") continue;
    if (reading.outcome === "rejected") throw fault(path, reading.line, reading.reason);
    const { id, event } = reading.value;
    if (eventOf.has(id) && eventOf.get(id) !== event) {
      throw fault(path, reading.line, `${quote(id)} is already in another event`);
    }
    eventOf.set(id, event);
  }
  return eventOf;
}

function fault(path: string, line: number, reason: string): UserError {
  return new UserError(`The file ${path} is not a list of {"id", "event"} lines (line ${line}: ${reason}).`);
}
