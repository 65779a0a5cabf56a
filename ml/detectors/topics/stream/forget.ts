import type { Arrival } from "#ml/stream/tick.ts";
import type { TopicState } from "./topicState.ts";

/** Keeps the open slot's entries, and the latest earlier ones up to `leastDocuments`, within the window. */
export function forget({ entries, slot }: TopicState, windowStart: Arrival, leastDocuments: number): void {
  const firstKept = entries.findIndex(
    ({ arrival }, index) =>
      arrival >= windowStart && (arrival >= slot.firstArrival || entries.length - index <= leastDocuments),
  );
  entries.splice(0, firstKept === -1 ? entries.length : firstKept);
}
