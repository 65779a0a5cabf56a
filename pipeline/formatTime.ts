import type { Instant } from "#schema/message.ts";

/** For a terminal: in UTC, to the second. */
export function formatTime(instant: Instant): string {
  return new Date(instant).toISOString().replace(/\.\d+/, "");
}
