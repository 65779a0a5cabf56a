// Keeps each story within one event, whatever corrections and the detector do to it. Two rules see to that.
//
// 1. A message that a correction takes to another event cannot keep its story, which stays behind. It goes to an
//    offshoot: the story, in its new event, of all the messages that came there from that one.
// 2. A story that an analyst has put messages into is pinned to its event. The detector may take all its own messages
//    elsewhere, but those of the analyst could not follow once they have left the window, so they all stay.

import { hash } from "node:crypto";
import type { TrackedEvent, Tracker, Update } from "#ml/tracker/state.ts";
import { adoptStory, ensureEvent, ensureRoot, findRoot } from "#ml/tracker/state.ts";
import type { Membership } from "#schema/event.ts";
import { followDetectedMerges, mergeDetected } from "./merging.ts";
import { BY_HAND } from "./overlay.ts";

/** The id of the offshoot that a detected story has in an event. */
export function ensureOffshootId(tracker: Tracker, storyId: string, eventId: string): string {
  const { offshoots } = tracker.overlay;
  const byEvent = offshoots.get(storyId) ?? {};
  offshoots.set(storyId, byEvent);
  const mint = (seed: string): string => hash("sha1", `${tracker.idSalt}/${seed}/${eventId}`).slice(0, 16);
  byEvent[eventId] ??= mint(storyId);
  // One that is closed has let go of its messages, so a new one begins, as it does for any story after a long silence.
  while (isClosed(tracker, byEvent[eventId])) byEvent[eventId] = mint(byEvent[eventId]);
  return byEvent[eventId];
}

function isClosed(tracker: Tracker, id: string): boolean {
  return Boolean(tracker.events.get(id)?.isClosed || findRoot(tracker, id)?.isClosed);
}

/** Forgets the offshoots in the events to which no correction sends messages any more. */
export function pruneOffshoots({ overlay }: Tracker): void {
  const targetIds = new Set(Array.from(overlay.applied.values(), ({ targetId }) => targetId));
  for (const [storyId, byEvent] of overlay.offshoots) {
    const kept = Object.entries(byEvent).filter(([eventId]) => targetIds.has(eventId));
    if (kept.length > 0) overlay.offshoots.set(storyId, Object.fromEntries(kept));
    else overlay.offshoots.delete(storyId);
  }
}

/** The event that a story is pinned to, if it is. A story that takes in a pinned one is pinned too. */
export function findHomeId(tracker: Tracker, storyId: string): string | undefined {
  const { pins } = tracker.overlay;
  if (pins.length === 0) return undefined;
  const root = findRoot(tracker, storyId);
  const pin = root && pins.find((each) => findRoot(tracker, each.storyId) === root);
  return pin && followDetectedMerges(tracker, pin.homeId);
}

/** Gives the same membership, unless its story is pinned to another event. */
export function keepHome(tracker: Tracker, membership: Membership | null): Membership | null {
  const homeId = membership?.substoryId ? findHomeId(tracker, membership.substoryId) : undefined;
  if (membership === null || homeId === undefined || isOneEvent(tracker, homeId, membership.eventId))
    return membership;
  return { eventId: homeId, substoryId: membership.substoryId, reason: BY_HAND };
}

export function isOneEvent(tracker: Tracker, id: string, otherId: string): boolean {
  return (findRoot(tracker, id) ?? id) === (findRoot(tracker, otherId) ?? otherId);
}

/** A story, and the event in which the detector has it. */
type DetectedStory = [storyId: string, eventId: string];

/** Follows the detector's merge of two stories, once their messages have moved. Their offshoots merge likewise. */
export function mergeDetectedStories(update: Update, from: DetectedStory, into: DetectedStory): void {
  const { tracker } = update;
  mergeWithinEvent(update, ensureStory(update, from), ensureStory(update, into));
  for (const [eventId, offshootId] of Object.entries(tracker.overlay.offshoots.get(from[0]) ?? {})) {
    const offshoot = tracker.events.get(offshootId);
    if (offshoot === undefined || isClosed(tracker, offshootId)) continue;
    const heirId = ensureOffshootId(tracker, into[0], eventId);
    mergeWithinEvent(update, offshoot, ensureStory(update, [heirId, eventId]));
  }
}

/** A story whose messages corrections have all taken away was never recorded, or was last seen in another event. */
function ensureStory(update: Update, [storyId, eventId]: DetectedStory): TrackedEvent {
  const story = ensureEvent(update, storyId);
  const isAdrift = story.mergedInto === null && story.members.size === 0;
  if (isAdrift && findHomeId(update.tracker, storyId) === undefined)
    adoptStory(update, ensureRoot(update, eventId), story);
  update.idle.add(story);
  return story;
}

/** A merge that would give a story messages of two events is only noted, so that an undo can still make it. */
function mergeWithinEvent(update: Update, from: TrackedEvent, into: TrackedEvent): void {
  const { tracker } = update;
  const { diverted } = tracker.overlay;
  const [source, heir] = [ensureRoot(update, from.id), ensureRoot(update, into.id)];
  const [sourceHomeId, heirHomeId] = [findHomeId(tracker, source.id), findHomeId(tracker, heir.id)];
  const isFree = source.members.size === 0 && sourceHomeId === undefined;
  if (isFree || isOneEvent(tracker, sourceHomeId ?? source.parentId ?? "", heirHomeId ?? heir.parentId ?? ""))
    mergeDetected(update, from.id, into.id);
  else diverted.set(from.id, { detectedInto: into.id, edge: diverted.get(from.id)?.edge ?? null });
}

/** After an undo, makes the detector's merges among some stories that corrections had stood in the way of. */
export function resumeStoryMerges(update: Update, events: TrackedEvent[]): void {
  const { tracker } = update;
  const stories = new Map(events.flatMap((event) => (event.parentId === null ? [] : [[event.id, event]])));
  for (const [id, { detectedInto }] of [...tracker.overlay.diverted]) {
    const [from, into] = [stories.get(id), stories.get(detectedInto ?? "")];
    if (from === undefined || into === undefined || isOneEvent(tracker, from.id, into.id)) continue;
    if (from.mergedInto === null) tracker.overlay.diverted.delete(id);
    mergeWithinEvent(update, from, into);
  }
}
