// Slots of time, how a time is written, and the rules for stray times.
//
// Real data has a few wrong times: a missing date that became 1970, a wrong year, a clock in another zone. Such a
// stray is a time that lies far from the others, with at most five messages to show for it. The message keeps its
// time, and the stream's clock and all spans pass over it. See docs/reference/events.md.

import type { Instant } from "./message.ts";
import { SLOT_MS } from "./run.ts";

export const MINUTE_MS = 60_000;
/** All time zones differ by multiples of this, so a date with no time of day is one. */
export const ZONE_STEP_MS: number = 15 * MINUTE_MS;
export const DAY_MS = 86_400_000;

/** The start of the slot that holds a moment. */
export function floorToSlot(moment: Instant): Instant {
  return Math.floor(moment / SLOT_MS) * SLOT_MS;
}

export function floorToMinute(moment: Instant): Instant {
  return Math.floor(moment / MINUTE_MS) * MINUTE_MS;
}

/** ISO 8601 in UTC, with milliseconds only if there are any. */
export function toIsoTime(time: Instant): string {
  return new Date(time).toISOString().replace(".000Z", "Z");
}

/** For a terminal: in UTC, to the second. */
export function formatTime(time: Instant): string {
  return new Date(time).toISOString().replace(/\.\d+/, "");
}

/** This many messages can be strays together. One more makes it a real gap. */
export const MOST_STRAYS = 5;
/** The clock depends on this many of the latest times, and on no others. */
export const CLOCK_TIMES = 64;

/** A silence is believed if it is this short, or at most this many times the stream's own long silences. */
const SHORT_SILENCE_MS: number = SLOT_MS;
const SILENCE_FACTOR = 4;
/** A stream that has just paused may do so again for twice as long, up to this. It is too short to end a busy event. */
const LONGEST_PAUSE_MS: number = 6 * SLOT_MS;
/** How far another machine's clock may run ahead of ours. */
const SKEW_MS = 300_000;

/**
 * The stream's clock, given its latest message times in ascending order and the time on the wall. It is the latest
 * time that is not a stray, and is never in the future. With no times it is minus infinity.
 */
export function findClock(times: readonly Instant[], now: Instant): Instant {
  const end = findEnd(times, now);
  return end > now + SKEW_MS ? now : end;
}

/** The latest time that is not a stray. It is in the future only if most are, as in a file read in the wrong zone. */
function findEnd(times: readonly Instant[], now: Instant): Instant {
  const latest = times.slice(-CLOCK_TIMES);
  const past = latest.filter((time) => time <= now + SKEW_MS);
  const credible = 2 * past.length >= latest.length ? past : latest;
  // The first few are believed too, since nothing yet tells the pace of the stream.
  let end = Math.min(credible.length - 1, Math.max(MOST_STRAYS, credible.length - 1 - MOST_STRAYS));
  const believed = end;
  const isBelieved = (silence: number): boolean =>
    silence <= SHORT_SILENCE_MS || silence <= findLongestSilence(credible, believed);
  while (end + 1 < credible.length && isBelieved(credible[end + 1] - credible[end])) end++;
  return credible[end] ?? Number.NEGATIVE_INFINITY;
}

/**
 * The earliest time that is not a stray, among `count` messages up to `end`. `times` holds at least their first
 * six, in ascending order. Strays are no more than the rest, and come earlier by more than the rest's whole span and
 * by more than a month, which is as long as a quiet event can revive. Beside twenty times as many, a week is enough.
 */
export function findStart(times: readonly Instant[], end: Instant, count: number): Instant {
  for (let strays = Math.min(MOST_STRAYS, times.length - 1, count >> 1); strays > 0; strays--) {
    const leastGap = (count - strays >= 20 * strays ? 7 : 30) * DAY_MS;
    if (times[strays] - times[strays - 1] > Math.max(leastGap, end - times[strays])) return times[strays];
  }
  return times[0];
}

/** The first and the last of some ascending times, but for the strays at either end. */
export function findSpan(times: readonly Instant[], now: Instant): { start: Instant; end: Instant } {
  const end = findEnd(times, now);
  return { start: findStart(times, end, times.findLastIndex((time) => time <= end) + 1), end };
}

/** The longest silence, beyond a short one, that is believed after `times[believed]`. */
function findLongestSilence(times: readonly Instant[], believed: number): number {
  const silences = times.slice(1).map((time, index) => time - times[index]);
  // Each stray makes one long silence, so the stream's own are measured by the sixth longest.
  const usual = silences.toSorted((a, b) => b - a)[Math.min(MOST_STRAYS, silences.length >> 1)] ?? 0;
  const pause = Math.min(2 * Math.max(0, ...silences.slice(0, believed)), LONGEST_PAUSE_MS);
  // Six messages after a gap show that it was real, and then no shorter one between them is in doubt.
  const gap = silences[believed - 1] ?? 0;
  return Math.max(SILENCE_FACTOR * usual, pause, gap);
}
