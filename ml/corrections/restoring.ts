// The tracker forgets old messages and ended events, but a correction or a deletion may concern any. These functions
// put such events back into its state from what the store holds, and let go of them afterwards.

import { byTime } from "#ml/describe/profile.ts";
import { assignMessage, enter, forgetIdle, settleMessage } from "#ml/tracker/events.ts";
import type { TrackedMessage } from "#ml/tracker/message.ts";
import { toTrackedMessage } from "#ml/tracker/message.ts";
import { publishStages } from "#ml/tracker/stages.ts";
import type { TrackedEvent, Tracker, Update } from "#ml/tracker/state.ts";
import { adoptMerged, adoptStory, beginUpdate, emptyEvent, ensureRoot, findRoot } from "#ml/tracker/state.ts";
import { noChanges } from "#schema/changes.ts";
import type { Applied, StoredEvents, StoredMembership } from "#schema/correction.ts";
import type { Snapshot } from "#schema/snapshot.ts";
import { listMarks } from "./overlay.ts";

/** All that a correction can touch, read back from the store. */
export interface RecalledEvents extends StoredEvents {
  /** The events' messages, and those that the correction names. */
  messages: Snapshot;
  /** More of their messages, which are in the window and so were not read. */
  heldIds?: string[];
}

export interface RestoredEvents {
  events: TrackedEvent[];
  messages: Map<string, TrackedMessage>;
}

/** Rebuilds events with every message free to move, as if none had left the window. It records no change. */
export function restoreEvents(
  tracker: Tracker,
  { facts, memberships, messages: snapshot, heldIds = [] }: RecalledEvents,
): RestoredEvents {
  // The update is begun on a copy, so that the tracker's own time stands still.
  const update = beginUpdate({ ...tracker }, tracker.knownAt, noChanges());
  const events = [...facts].map(([id, published]) => {
    const hasGroup = tracker.events.get(id)?.hasGroup ?? false;
    const event = { ...emptyEvent(id), hasGroup, published, mergedInto: published.mergedInto };
    tracker.events.set(id, event);
    return event;
  });
  findRoots(update, events);
  const read = snapshot.ids.map(
    (id, row) =>
      tracker.windowById.get(id) ?? restoreMembership(toTrackedMessage(snapshot, row), memberships.get(id)),
  );
  const held = heldIds.flatMap((id) => tracker.windowById.get(id) ?? []);
  const messages = new Map<string, TrackedMessage>();
  for (const message of read.concat(held).sort(byTime)) {
    const { membership } = message;
    if (membership?.substoryId && !facts.has(membership.eventId))
      enterStoryAlone(update, message, membership.substoryId);
    else {
      message.membership = null;
      assignMessage(update, message, membership);
    }
    messages.set(message.id, message);
  }
  // The stages note what the store already holds, and the changes that this gives are thrown away.
  for (const [event, fromSlot] of update.stagesFrom) publishStages(update, event, fromSlot);
  return { events, messages };
}

/**
 * Counts a message in a story that was read back without its event. The event still counts it, so a message that has
 * left the window stands here as a member of the story alone, and letting go of it will not touch the event.
 */
function enterStoryAlone(update: Update, message: TrackedMessage, storyId: string): void {
  enter(update, storyId, message);
  if (message.membership && !update.tracker.windowById.has(message.id))
    message.membership = { ...message.membership, eventId: storyId, substoryId: null };
}

/** Makes each merged event and sub-story a dependant of its top-level event. */
export function findRoots(update: Update, events: TrackedEvent[]): void {
  for (const event of events) event.dependants.clear();
  for (const event of events) {
    const parentId = event.published?.parentId;
    if (parentId) adoptStory(update, ensureRoot(update, parentId), event);
  }
  for (const event of events) {
    if (event.mergedInto !== null) adoptMerged(update, ensureRoot(update, event.mergedInto), event);
  }
}

/** Gives a message the memberships that the store has for it. */
export function restoreMembership(
  message: TrackedMessage,
  stored: StoredMembership | undefined,
): TrackedMessage {
  if (stored === undefined) return message;
  const { foldKey, membership, overruled } = stored;
  return {
    ...message,
    foldKey,
    membership,
    detected: membership === null || membership.reason.kind === "correction" ? overruled : membership,
  };
}

/** Gives restored events their marks and their title messages, and has those described again that `mayDiffer`. */
export function restoreMarks(
  update: Update,
  { events, messages }: RestoredEvents,
  formerTitleMessageIds: Applied["formerTitleMessageIds"] = {},
  mayDiffer: (event: TrackedEvent) => boolean = () => true,
): void {
  for (const event of events) {
    const message = messages.get(formerTitleMessageIds[event.id] ?? event.published?.titleMessageId ?? "");
    event.titleMessage = message && event.members.movable.has(message) ? message : null;
    event.marks = [];
    if (mayDiffer(event)) update.events.add(event);
    update.idle.add(event);
  }
  const ids = new Set(events.map(({ id }) => id));
  for (const mark of listMarks(update.tracker.overlay)) {
    if (ids.has(mark.eventId)) ensureRoot(update, mark.eventId).marks.push(mark);
  }
}

/** Gives an event the marks that are now in force on it, and on all that merged into it. */
export function refreshMarks(update: Update, eventId: string): void {
  const root = findRoot(update.tracker, eventId);
  if (root === undefined) return;
  root.marks = listMarks(update.tracker.overlay).filter(
    (mark) => findRoot(update.tracker, mark.eventId) === root,
  );
  update.events.add(root);
}

const LARGE_EVENT = 500;

/**
 * Lets go of restored messages, and of the events that are over. With `keepsLargeEvents`, those that are costly to read
 * back stay until the slot ends.
 */
export function releaseRestored(
  update: Update,
  { events, messages }: RestoredEvents,
  { keepsLargeEvents = false } = {},
): void {
  const { windowById, lingering } = update.tracker;
  for (const message of messages.values()) if (!windowById.has(message.id)) settleMessage(update, message);
  for (const { id } of keepsLargeEvents ? events : []) {
    if (ensureRoot(update, id).members.size >= LARGE_EVENT) lingering.add(id);
  }
  forgetIdle(update);
}
