// Moves messages into and out of events, merges events, and forgets those that are over. A message is movable while
// it is in the window. After that it is settled: it still counts, but the tracker no longer holds it.

import type { Membership } from "#schema/event.ts";
import { floorToSlot } from "#schema/time.ts";
import { addMember, emptyMemberSet, joinMemberSets, removeMember, settleMember } from "./members.ts";
import type { TrackedMessage } from "./message.ts";
import { enterStage, leaveStage, settleInStage } from "./stageMembers.ts";
import { findStageIndex, touchStage } from "./stages.ts";
import type { TrackedEvent, Tracker, Update } from "./state.ts";
import { adoptMerged, adoptStory, emptyEvent, ensureEvent, ensureRoot, findRoot } from "./state.ts";

/** Moves a message between events. It goes on a stage of the membership's own event, and counts for that event's successor. */
export function assignMessage(update: Update, message: TrackedMessage, membership: Membership | null): void {
  const former = message.membership;
  if (membership === former) return;
  message.membership = membership;
  update.messages.add(message);
  if (former?.eventId !== membership?.eventId) {
    if (former) leave(update, former.eventId, message);
    if (membership) enter(update, membership.eventId, message);
  }
  const changesStory = former?.substoryId !== membership?.substoryId;
  if (changesStory && former?.substoryId) leave(update, former.substoryId, message);
  if (!membership?.substoryId) return;
  const substory = ensureEvent(update, membership.substoryId);
  if (message.subgroup?.substoryId === substory.id) substory.hasGroup = true;
  // A story goes to another event with its messages.
  adoptStory(update, ensureRoot(update, membership.eventId), ensureRoot(update, substory.id));
  if (changesStory) enter(update, substory.id, message);
}

/** Lets go of a message that has left the window. */
export function settleMessage(update: Update, message: TrackedMessage): void {
  if (message.membership) settle(update, message.membership.eventId, message);
  if (message.membership?.substoryId) settle(update, message.membership.substoryId, message);
}

/** Counts a message in one event or story, whatever its membership says. */
export function enter(update: Update, id: string, message: TrackedMessage): void {
  const { detail } = update.tracker;
  if (detail === "stages")
    enterStage(touchStage(update, ensureEvent(update, id), floorToSlot(message.createdAt)), message);
  const root = ensureRoot(update, id);
  if (detail === "memberships") root.members.movable.add(message);
  else {
    addMember(root.members, message);
    update.events.add(root);
  }
}

function leave(update: Update, id: string, message: TrackedMessage): void {
  const { detail } = update.tracker;
  if (detail === "stages")
    leaveStage(touchStage(update, ensureEvent(update, id), floorToSlot(message.createdAt)), message);
  const root = ensureRoot(update, id);
  if (detail === "memberships") root.members.movable.delete(message);
  else removeMember(root.members, message);
  if (root.titleMessage === message) root.titleMessage = root.described = null;
  update.events.add(root);
  update.idle.add(root);
}

function settle(update: Update, id: string, message: TrackedMessage): void {
  const { detail } = update.tracker;
  if (detail === "stages") {
    const event = ensureEvent(update, id);
    settleInStage(event.stages[findStageIndex(event, floorToSlot(message.createdAt))], message);
  }
  const root = ensureRoot(update, id);
  if (detail === "memberships") root.members.movable.delete(message);
  else settleMember(root.members, message);
  if (root.members.movable.size === 0) update.idle.add(root);
}

/** Makes `from` a pointer to `into`, both events or both stories. Neither has merged before. The messages stay on their stages. */
export function mergeEvents(update: Update, from: TrackedEvent, into: TrackedEvent): void {
  from.mergedInto = into.id;
  joinMemberSets(into.members, from.members);
  from.members = emptyMemberSet();
  from.titleMessage = from.described = null;
  for (const dependant of [from.id, ...from.dependants].map((id) => ensureEvent(update, id))) {
    if (into.parentId === null && dependant.parentId !== null) adoptStory(update, into, dependant);
    else adoptMerged(update, into, dependant);
  }
  from.dependants.clear();
  into.marks.push(...from.marks.splice(0));
  update.events.add(from).add(into);
}

/** Forgets the events that only a correction could change again. A correction reads them back from the store. */
export function forgetIdle({ tracker, idle }: Update): void {
  const { events } = tracker;
  const roots = new Set<TrackedEvent>();
  for (const event of idle) {
    if (events.get(event.id) !== event || tracker.lingering.has(event.id)) continue;
    if (event.parentId !== null && isSettled(event) && !canGrow(tracker, event)) close(tracker, event);
    roots.add(findTop(events, event));
  }
  const isDone = (id: string): boolean =>
    isOver(events.get(id)) && !tracker.overlay.destinations.has(id) && !tracker.lingering.has(id);
  for (const root of [...roots].filter(isOver)) {
    const family = [root.id, ...root.dependants];
    if (family.every(isDone)) for (const id of family) events.delete(id);
  }
}

/** Whether the detector can change it no more. In a dense stream that is hours before it ends. */
function isSettled({ hasGroup, members, published }: TrackedEvent): boolean {
  return !hasGroup && members.movable.size === 0 && published !== null;
}

function isOver(event: TrackedEvent | undefined): boolean {
  return !event || (isSettled(event) && event.published?.status === "ended");
}

/** Whether messages can still come to a story or leave it, through a correction or a story that it is merged with. */
function canGrow(tracker: Tracker, story: TrackedEvent): boolean {
  const root = findRoot(tracker, story.id);
  return (
    story.stages.some(({ members }) => members !== null && members.movable.size > 0) ||
    tracker.overlay.pins.some(({ storyId }) => findRoot(tracker, storyId) === root)
  );
}

/**
 * Reduces a settled sub-story to its facts, which it needs to follow its parent through later merges, and to its count
 * in each slot, from which its status follows.
 */
function close({ events }: Tracker, story: TrackedEvent): void {
  const { id, mergedInto, parentId, dependants, published } = story;
  const members = { ...emptyMemberSet(), slots: story.members.slots, peak: null };
  events.set(id, { ...emptyEvent(id), isClosed: true, mergedInto, parentId, dependants, published, members });
}

function findTop(events: Tracker["events"], event: TrackedEvent): TrackedEvent {
  const aboveId = event.mergedInto ?? event.parentId;
  const above = aboveId === null ? undefined : events.get(aboveId);
  return above === undefined ? event : findTop(events, above);
}
