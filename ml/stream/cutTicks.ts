import type { Instant } from "#schema/message.ts";
import { SLOT_MS } from "#schema/run.ts";
import type { Snapshot } from "#schema/snapshot.ts";
import type { Arrival, Tick } from "./tick.ts";

export const WINDOW_MS: number = 72 * SLOT_MS;
/** Keeps memory bounded however dense the stream is. */
export const WINDOW_MESSAGES = 50_000;
const TICK_MESSAGES = 500;

/** How far a run has come. */
export interface StreamPosition {
  clock: Instant;
  arrivals: number;
  /** The ticks still in the window, oldest first. */
  window: { clock: Instant; firstArrival: Arrival }[];
}

export function startOfStream(): StreamPosition {
  return { clock: Number.NEGATIVE_INFINITY, arrivals: 0, window: [] };
}

/**
 * Cuts a Snapshot into ticks, moving `position` along. A message stays in the window for a fixed time
 * from its arrival, not from its own date, so that a late one has as long as any other to find its event.
 */
export function* cutTicks(position: StreamPosition, snapshot: Snapshot): Generator<Tick> {
  const { createdAt } = snapshot;
  for (let firstRow = 0, endRow = 0; firstRow < createdAt.length; firstRow = endRow) {
    const slotEnd = (Math.floor(Math.max(position.clock, createdAt[firstRow]) / SLOT_MS) + 1) * SLOT_MS;
    const lastAllowed = Math.min(createdAt.length, firstRow + TICK_MESSAGES);
    for (; endRow < lastAllowed && createdAt[endRow] < slotEnd; endRow++) {
      position.clock = Math.max(position.clock, createdAt[endRow]);
    }
    const { clock, arrivals: firstArrival, window } = position;
    position.arrivals += endRow - firstRow;
    window.push({ clock, firstArrival });
    while (
      window[0].clock < clock - WINDOW_MS ||
      position.arrivals - window[0].firstArrival > WINDOW_MESSAGES
    ) {
      window.shift();
    }
    yield { snapshot, firstRow, endRow, firstArrival, clock, windowStart: window[0].firstArrival };
  }
}
