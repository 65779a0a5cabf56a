// Tells whether an import's messages can be detected while they are still being stored. Detection goes by time, so that
// gives the same events only if nothing in the rest of the input is earlier than what has been stored, or changes it.

import type { Reading } from "#schema/reading.ts";
import { MINUTE_MS } from "#schema/time.ts";

/** Reads only as far as the first record that is out of order. The order within a minute does not matter. */
export async function isInTimeOrder(source: AsyncIterable<Reading[]>): Promise<boolean> {
  let latest = Number.NEGATIVE_INFINITY;
  /** For each original, the minute of its first repost. */
  const firstReposts = new Map<string, number>();
  for await (const readings of source) {
    for (const reading of readings) {
      if (reading.outcome === "deletion" || reading.outcome === "referenced") return false;
      if (reading.outcome !== "message") continue;
      const { id, createdAt, editedAt, repostOf, alias } = reading.message;
      const minute = Math.floor(createdAt / MINUTE_MS);
      // An original lends its text to the reposts before it, and an alias gives earlier replies their parent.
      const changesEarlier =
        editedAt !== undefined ||
        alias !== undefined ||
        reading.replaces?.length ||
        (firstReposts.get(id) ?? minute) < minute;
      if (minute < latest || changesEarlier) return false;
      latest = minute;
      if (repostOf !== undefined && !firstReposts.has(repostOf)) firstReposts.set(repostOf, minute);
    }
  }
  return true;
}
