import { UserError } from "#schema/userError.ts";

const MINUTE_MS = 60_000;
const DAY = 1440;
const ROUND_MINUTES: number[] = [1, 2, 5, 10, 15, 30, 60, 120, 180, 360, 720, DAY, 2 * DAY, 7 * DAY];
const MAX_BUCKETS = 60;

/** The bucket width in minutes: the one asked for, or the narrowest round one that suits the span. */
export function volumeInterval(spanMs: number, requested?: number | null): number {
  if (requested != null && requested < 1) throw new UserError('"intervalMinutes" must be at least 1.');
  // The first bucket begins before the event does, which can cost one more.
  const narrowest = spanMs / MINUTE_MS / (MAX_BUCKETS - 1);
  return (
    requested ??
    ROUND_MINUTES.find((minutes) => minutes >= narrowest) ??
    Math.ceil(narrowest / (7 * DAY)) * 7 * DAY
  );
}
