import { setImmediate } from "node:timers/promises";
import { type Changes, noChanges } from "#schema/changes.ts";
import type { Snapshot } from "#schema/snapshot.ts";
import { type Revision, revise } from "./corrections/revise.ts";
import type { Detector } from "./detectors/detector.ts";
import { cutTicks, type Offer } from "./ticks.ts";
import type { Tracker } from "./tracker/state.ts";
import { startTracker, track } from "./tracker/tracker.ts";

/** All that a run needs to go on. It is plain data, which structured cloning keeps. */
export interface RunState {
  detector: unknown;
  tracker: Tracker;
}

/**
 * Takes a run through new corrections and then a Snapshot. A null state starts a run, and any other is
 * updated in place. Corrections from earlier steps stay in force.
 */
export async function step(
  detector: Detector,
  earlier: RunState | null,
  snapshot: Snapshot,
  corrections: readonly Revision[] = [],
): Promise<{ state: RunState; changes: Changes }> {
  const state = earlier ?? { detector: detector.initialState(), tracker: startTracker() };
  const changes = noChanges();
  for (const revision of corrections) revise(state.tracker, revision, changes);
  const pause = createPause();
  const select = (offer: Offer): number[] | null => detector.select?.(state.detector, offer) ?? null;
  const explains = state.tracker.detail === "stages";
  for (const tick of cutTicks(state.tracker.position, snapshot, detector.tickMs, select)) {
    track(state.tracker, tick, await detector.advance(state.detector, tick, explains), changes);
    await pause();
  }
  return { state, changes };
}

const MS_BETWEEN_PAUSES = 10;

/**
 * Gives a function to await after each tick. Now and then it lets timers and signals through, since a lease has to be
 * renewed during a long step.
 */
export function createPause(): () => Promise<void> {
  let dueAt = 0;
  return async () => {
    if (performance.now() < dueAt) return;
    await setImmediate();
    dueAt = performance.now() + MS_BETWEEN_PAUSES;
  };
}
