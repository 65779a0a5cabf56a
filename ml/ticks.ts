// Cuts a stream into ticks, and keeps its clock and its window. A tick holds the messages of one minute, at most 500,
// or of one hour for a detector that asks for that. The window holds the ticks of the last 72 hours, at most 50,000
// messages, and only those can still move. A detector may pass over some of a tick's rows, which then never arrive.
//
// Pieces that end where a tick does are cut into the same ticks as a whole file. A live batch that ends inside a minute
// is a tick at once, and the rest of that minute makes another.

import type { Instant } from "#schema/message.ts";
import { SLOT_MS } from "#schema/run.ts";
import { type Snapshot, selectRows } from "#schema/snapshot.ts";
import { CLOCK_TIMES, findClock, MINUTE_MS, MOST_STRAYS } from "#schema/time.ts";

/** A message's number in the order in which a run met it, from 0. */
export type Arrival = number;

/** The unit of detection: the rows of a Snapshot that arrive within one minute of the stream's clock. */
export interface Tick {
  snapshot: Snapshot;
  /** Rows `firstRow` up to `endRow`. Reading past `endRow` would be looking ahead. */
  firstRow: number;
  endRow: number;
  firstArrival: Arrival;
  /** The latest message time so far, but for strays. A row may be earlier or later. */
  clock: Instant;
  /** Earlier arrivals have left the window: they never move again, and may be forgotten. */
  windowStart: Arrival;
}

/** The rows that would make a tick, before any are passed over. */
export type Offer = Pick<Tick, "snapshot" | "firstRow" | "endRow">;

export const WINDOW_MS: number = 72 * SLOT_MS;
/** Keeps memory bounded however dense the stream is. */
export const WINDOW_MESSAGES = 50_000;
const TICK_MESSAGES = 500;

/** How far a run has come. */
export interface StreamPosition {
  clock: Instant;
  /** The latest message times in ascending order, from which the clock is found. */
  times: Instant[];
  arrivals: number;
  /** How many messages the detector has passed over. They are not among the arrivals. */
  passedOver: number;
  /** The ticks still in the window, oldest first. `latest` is the time of a tick's last message. */
  window: { clock: Instant; latest: Instant; firstArrival: Arrival }[];
}

export function startOfStream(): StreamPosition {
  return { clock: Number.NEGATIVE_INFINITY, times: [], arrivals: 0, passedOver: 0, window: [] };
}

export function countSeen({ arrivals, passedOver }: StreamPosition): number {
  return arrivals + passedOver;
}

/**
 * Cuts a Snapshot into ticks, moving `position` along. A message stays in the window for a fixed time
 * from its arrival, not from its own date, so that a late one has as long as any other to find its event.
 * `select` gives the rows that are to arrive, or null for all. It is asked only once the tick before has been taken.
 */
export function* cutTicks(
  position: StreamPosition,
  snapshot: Snapshot,
  tickMs: number = MINUTE_MS,
  select?: (offer: Offer) => number[] | null,
): Generator<Tick> {
  const { createdAt, readAt = Date.now() } = snapshot;
  undoFalseStart(position, createdAt);
  for (let firstRow = 0, endRow = 0; firstRow < createdAt.length; firstRow = endRow) {
    const tickEnd = (Math.floor(Math.max(position.clock, createdAt[firstRow]) / tickMs) + 1) * tickMs;
    const lastAllowed = Math.min(createdAt.length, firstRow + TICK_MESSAGES);
    while (endRow < lastAllowed && createdAt[endRow] < tickEnd) endRow++;
    moveClock(position, createdAt.subarray(firstRow, endRow), readAt);

    const { clock, arrivals: firstArrival, window } = position;
    const offer = { snapshot, firstRow, endRow };
    const rows = select?.(offer);
    const count = rows?.length ?? endRow - firstRow;
    position.arrivals += count;
    position.passedOver += endRow - firstRow - count;
    if (count === 0) continue;
    window.push({ clock, latest: createdAt[endRow - 1], firstArrival });
    while (
      window[0].clock < clock - WINDOW_MS ||
      position.arrivals - window[0].firstArrival > WINDOW_MESSAGES
    ) {
      window.shift();
    }
    const selected = rows && { snapshot: selectRows(snapshot, rows), firstRow: 0, endRow: count };
    yield { ...offer, ...selected, firstArrival, clock, windowStart: window[0].firstArrival };
  }
}

function moveClock(position: StreamPosition, arrived: Float64Array, now: Instant): void {
  const { clock: before, times, window } = position;
  position.times = [...times, ...arrived.slice(-CLOCK_TIMES)].sort((a, b) => a - b).slice(-CLOCK_TIMES);
  position.clock = Math.max(before, findClock(position.times, now));
  if (position.clock === before) return;
  // The first messages after a real gap were taken for strays. Their stay in the window begins only now.
  for (let index = window.length - 1; window[index]?.clock === before; index--) {
    window[index].clock = Math.max(before, Math.min(window[index].latest, position.clock));
  }
}

/**
 * A run's first few messages set the clock with nothing to be checked against. If the stream then turns out to
 * be earlier, they were strays, and the clock starts again. At no other time does it go back.
 */
function undoFalseStart(position: StreamPosition, createdAt: Float64Array): void {
  if (position.arrivals > MOST_STRAYS) return;
  const witness = createdAt.at(position.arrivals === 1 ? 0 : MOST_STRAYS);
  if (witness === undefined || witness >= position.clock - SLOT_MS) return;
  position.clock = createdAt[0];
  position.times = position.times.filter((time) => time <= witness);
  for (const tick of position.window) tick.clock = position.clock;
}
