// An event's pace: its messages, counted several times over with fading weights. In each count a message weighs 1 when
// it is posted, and half as much after each half-life. The short half-lives tell a burst that is under way from one that
// has just ended, and the long ones tell what is usual for the event.
//
// The pace is recorded as of the event's last message. From that it follows exactly for any later moment, so an event
// that falls silent needs no new record. For example, ten messages at noon count 10 then, and with a half-life of an
// hour they count 2.5 at 14:00.

import type { EventFacts } from "#schema/event.ts";
import type { Instant } from "#schema/message.ts";
import { SLOT_MS } from "#schema/run.ts";
import { floorToMinute, floorToSlot, MINUTE_MS } from "#schema/time.ts";

/** Stored events fix these and their order. */
export const HALF_LIVES_MS: number[] = [4, 15, 60, 240, 960].map((minutes) => minutes * MINUTE_MS);

/** An event's messages in each slot, and in each minute of at least its last few hours. */
export interface Timing {
  slots: ReadonlyMap<Instant, number>;
  /** By `toMinuteNumber`. */
  minutes: ReadonlyMap<number, number>;
}

/** Counts the minutes since 1970. Unlike a time, that is a small integer, which a `Map` finds without allocating. */
export function toMinuteNumber(time: Instant): number {
  return Math.floor(time / MINUTE_MS);
}

/** The latest slots are read minute by minute. In earlier ones, each message counts as posted at half past. */
export const FINE_SLOTS = 3;
/** A message of a week ago weighs less than a thousandth, even at the longest half-life. */
const COUNTED_SLOTS = 168;

/** Gives the fading counts at an event's last message, to three digits. It depends on no order of arrival. */
export function measurePace(
  { slots, minutes }: Timing,
  earliestAt: Instant,
  lastMessageAt: Instant,
): number[] {
  const pace = HALF_LIVES_MS.map(() => 0);
  const now = floorToMinute(lastMessageAt);
  const add = (time: Instant, messages: number): void => {
    const weights = getWeights(now - time);
    for (let index = 0; index < pace.length; index++) pace[index] += messages * weights[index];
  };
  for (let age = 0, slot = floorToSlot(now); age < COUNTED_SLOTS && slot + SLOT_MS > earliestAt; age++) {
    let left = slots.get(slot) ?? 0;
    const end = Math.min(slot + SLOT_MS - MINUTE_MS, now);
    for (let minute = end; age < FINE_SLOTS && left > 0 && minute >= slot; minute -= MINUTE_MS) {
      const messages = minutes.get(toMinuteNumber(minute)) ?? 0;
      if (messages > 0) add(minute, messages);
      left -= messages;
    }
    if (left > 0) add((slot + end) / 2, left);
    slot -= SLOT_MS;
  }
  return pace.map((count) => Number(count.toPrecision(3)));
}

/** Ages come in half minutes, and reach a week at most. */
const weightsByAge: number[][] = new Array((2 * COUNTED_SLOTS * SLOT_MS) / MINUTE_MS);

/** What a message of this age weighs in each count. */
function getWeights(ageMs: number): number[] {
  const halfMinutes = (2 * ageMs) / MINUTE_MS;
  weightsByAge[halfMinutes] ??= HALF_LIVES_MS.map((halfLife) => 2 ** (-ageMs / halfLife));
  return weightsByAge[halfMinutes];
}

/**
 * Gives an event's pace at `at`. None is recorded for a small story or by the first release, and then its messages are
 * taken to have come at an even rate.
 */
export function readPace(
  { pace, messageCount, earliestAt, lastMessageAt }: EventFacts,
  at: Instant,
): number[] {
  const lifeMs = Math.max(MINUTE_MS, lastMessageAt - earliestAt);
  const last =
    pace.length > 0
      ? pace
      : HALF_LIVES_MS.map((halfLife) => (messageCount / lifeMs) * sumWeights(halfLife, lifeMs));
  const silenceMs = Math.max(0, at - lastMessageAt);
  return last.map((count, index) => count * 2 ** (-silenceMs / HALF_LIVES_MS[index]));
}

/** What one message in each millisecond of an event's life would add up to in a fading count. */
export function sumWeights(halfLife: number, lifeMs: number): number {
  return (halfLife / Math.LN2) * (1 - 2 ** (-lifeMs / halfLife));
}
