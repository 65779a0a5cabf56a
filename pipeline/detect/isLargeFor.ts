import type { Tracker } from "#ml/tracker/tracker.ts";

/** Whether this many messages are a backlog or an import, rather than a stream's next few. */
export function isLargeFor({ window }: Tracker, messageCount: number): boolean {
  return messageCount > window.size / 10;
}
