// Merges of events, or of stories, by the detector and by analysts. An analyst's merge diverts an event from where the
// detector would have led it, and the overlay notes that place, so that an undo can go back to it.

import { assignMessage, mergeEvents } from "#ml/tracker/events.ts";
import type { TrackedMessage } from "#ml/tracker/message.ts";
import { linkMerge, recordEdge } from "#ml/tracker/stages.ts";
import type { TrackedEvent, Tracker, Update } from "#ml/tracker/state.ts";
import { ensureEvent, ensureRoot } from "#ml/tracker/state.ts";
import { listEventIds } from "#schema/event.ts";
import type { RestoredEvents } from "./restoring.ts";
import { findRoots } from "./restoring.ts";

/** Follows a join by the detector. Where an analyst's merge came first, it notes what an undo has to restore. */
export function mergeDetected(update: Update, fromId: string, intoId: string): void {
  const from = ensureRoot(update, fromId);
  const into = ensureRoot(update, intoId);
  if (from.id === fromId && into.id === intoId) {
    mergeEvents(update, from, into);
    linkMerge(update, from, into);
    return;
  }
  mergeByHand(update, fromId, intoId);
  const { diverted } = update.tracker.overlay;
  diverted.set(fromId, { detectedInto: intoId, edge: diverted.get(fromId)?.edge ?? null });
}

/** Makes one event of two, whatever each has merged into since. */
export function mergeByHand(update: Update, fromId: string, intoId: string): void {
  const from = ensureRoot(update, fromId);
  const into = ensureRoot(update, intoId);
  if (from === into) return;
  mergeEvents(update, from, into);
  const { diverted } = update.tracker.overlay;
  const detectedInto = diverted.get(from.id)?.detectedInto ?? null;
  diverted.set(from.id, { detectedInto, edge: linkMerge(update, from, into) });
}

/** The event that one would go by if no analyst had merged any. */
export function followDetectedMerges(tracker: Tracker, eventId: string): string {
  const diverted = tracker.overlay.diverted.get(eventId);
  const next = diverted ? diverted.detectedInto : tracker.events.get(eventId)?.mergedInto;
  return next ? followDetectedMerges(tracker, next) : eventId;
}

/**
 * Goes back to the detector's merges among restored events, and repeats the analysts' that are still in force. The
 * detector's merges of stories are left to `resumeStoryMerges`, since they depend on the events that those end up in.
 */
export function unmerge(update: Update, { events, messages }: RestoredEvents): void {
  const { overlay } = update.tracker;
  const lifted = listDivertedMessages(update, [...messages.values()]);
  const memberships = new Map(lifted.map((message) => [message, message.membership]));
  for (const message of lifted) assignMessage(update, message, null);
  const diverted = events.filter(({ id }) => overlay.diverted.has(id));
  // Even an event without messages takes its marks along.
  const touchDiverted = (): void => {
    for (const event of diverted) update.events.add(event).add(ensureRoot(update, event.id));
  };
  touchDiverted();
  for (const event of diverted) {
    const { detectedInto = null, edge } = overlay.diverted.get(event.id) ?? {};
    const isDeferred = event.parentId !== null && detectedInto !== null;
    if (isDeferred) overlay.diverted.set(event.id, { detectedInto, edge: null });
    else overlay.diverted.delete(event.id);
    event.mergedInto = isDeferred ? null : detectedInto;
    if (edge) recordEdge(update, edge, false);
  }
  findRoots(update, events);
  touchDiverted();
  for (const [message, membership] of memberships) assignMessage(update, message, membership);
  // Every message is back on the stage where it was.
  update.messages.clear();
  for (const event of diverted)
    if (event.mergedInto !== null) linkMerge(update, event, ensureEvent(update, event.mergedInto));
  const restoredIds = new Set(events.map(({ id }) => id));
  for (const { request, subjectId, targetId, skipped } of overlay.applied.values()) {
    if (request.kind === "merge" && !skipped && subjectId && targetId && restoredIds.has(subjectId)) {
      mergeByHand(update, subjectId, targetId);
    }
  }
}

/** The messages that a diverted merge has led to their event or story, and all others in their stories. */
function listDivertedMessages(update: Update, messages: TrackedMessage[]): TrackedMessage[] {
  const { events, overlay } = update.tracker;
  const isDiverted = (id: string | null | undefined): boolean =>
    id != null && (overlay.diverted.has(id) || isDiverted(events.get(id)?.mergedInto));
  const isLed = ({ membership }: TrackedMessage): boolean => listEventIds(membership).some(isDiverted);
  const findStory = ({ membership }: TrackedMessage): TrackedEvent | undefined =>
    membership?.substoryId ? ensureRoot(update, membership.substoryId) : undefined;
  const stories = new Set<unknown>(messages.filter(isLed).flatMap((message) => findStory(message) ?? []));
  return messages.filter((message) => isLed(message) || stories.has(findStory(message)));
}
