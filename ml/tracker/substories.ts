// Gives lasting ids to stories. The story finder (ml/stories) only says which messages tell the same story, and two
// or more of them in one event make a sub-story, which is what users see. A sub-story keeps its id when all its messages
// go to another event, and merges into another when they all go to that one.

import { greatest } from "d3-array";
import { applyOverlay } from "#ml/corrections/overruling.ts";
import { mergeDetectedStories } from "#ml/corrections/stories.ts";
import type { StoryKey, StoryPlacement } from "#ml/detectors/detector.ts";
import { addCount } from "#schema/helpers.ts";
import { assignMessage } from "./events.ts";
import { followJoins, type Group, type Subgroup, type TrackedMessage } from "./message.ts";
import { detachFromGroup, getPlacedMessage, mintEventId, type Tracker, type Update } from "./state.ts";

const SMALLEST_SUBSTORY = 2;

/** How many messages have left each subgroup, by the subgroup that they went to, if any. */
type Departures = Map<Subgroup, Map<Subgroup | null, number>>;

/** Gives a membership to each message whose story is named in `stories`, and to those that were `placed` in a group. */
export function followStories(update: Update, stories: StoryPlacement[], placed: TrackedMessage[]): void {
  const messages = new Set(placed);
  for (const { arrival, story } of stories) {
    const message = getPlacedMessage(update.tracker, arrival);
    message.storyKey = story;
    if (message.group !== null) messages.add(message);
  }
  regroup(update, messages);
}

/** Gives an absorbed group's stories to the survivor. A story that was in both becomes one. */
export function handOverStories(update: Update, absorbed: Group, survivor: Group): void {
  const displaced = new Set<TrackedMessage>();
  for (const [key, subgroup] of absorbed.subgroups) {
    const twin = survivor.subgroups.get(key);
    const [smaller, larger] = twin && twin.size >= subgroup.size ? [subgroup, twin] : [twin, subgroup];
    subgroup.group = survivor;
    survivor.subgroups.set(key, larger);
    for (const message of smaller?.inWindow ?? []) displaced.add(message);
  }
  absorbed.subgroups.clear();
  regroup(update, displaced);
}

/** Puts each message in the subgroup of its group and story, and then in the sub-story that goes with it. */
function regroup(update: Update, messages: Set<TrackedMessage>): void {
  const departures: Departures = new Map();
  for (const message of messages) moveToSubgroup(message, departures);
  const emptied = [...departures].flatMap(([source, destinations]) =>
    source.inWindow.size === 0 ? { source, heir: findHeir(source, destinations) } : [],
  );
  for (const { source, heir } of emptied.toSorted((a, b) => (b.heir?.size ?? 0) - (a.heir?.size ?? 0))) {
    if (heir === null || heir.substoryId !== null) continue;
    [heir.substoryId, source.substoryId] = [source.substoryId, null];
    for (const message of heir.inWindow) messages.add(message);
  }
  for (const message of messages) {
    const { subgroup } = message;
    if (subgroup?.substoryId === null && subgroup.size >= SMALLEST_SUBSTORY) {
      const [founder] = subgroup.inWindow;
      subgroup.substoryId = mintEventId(update.tracker, founder);
      for (const member of subgroup.inWindow) messages.add(member);
    }
  }
  for (const message of messages) assignToSubstory(update, message);
  for (const { source, heir } of emptied) {
    if (source.substoryId !== null && heir?.substoryId) {
      mergeDetectedStories(
        update,
        [source.substoryId, source.group.eventId],
        [heir.substoryId, heir.group.eventId],
      );
      keepOpen(update.tracker, heir);
    }
    // Its messages that have left the window now count in the heir, and keep that from going to another event.
    if (heir !== null) heir.size += source.size;
    dropSubgroup(update, source);
  }
}

function moveToSubgroup(message: TrackedMessage, departures: Departures): void {
  const { subgroup: source, storyKey } = message;
  const group = message.group && followJoins(message.group);
  const destination = group === null || storyKey === null ? null : ensureSubgroup(group, storyKey);
  if (destination === source) return;
  message.subgroup = destination;
  if (destination !== null) {
    destination.size++;
    destination.inWindow.add(message);
  }
  if (source === null) return;
  source.size--;
  source.inWindow.delete(message);
  const destinations = departures.get(source) ?? new Map<Subgroup | null, number>();
  addCount(destinations, destination, 1);
  departures.set(source, destinations);
}

function ensureSubgroup(group: Group, key: StoryKey): Subgroup {
  const subgroup = group.subgroups.get(key) ?? { key, group, size: 0, inWindow: new Set(), substoryId: null };
  group.subgroups.set(key, subgroup);
  return subgroup;
}

/** The subgroup that took most of an emptied one. Messages that have left the window cannot follow to another event. */
function findHeir(source: Subgroup, destinations: Map<Subgroup | null, number>): Subgroup | null {
  const [heir = null] = greatest(destinations, ([, count]) => count) ?? [];
  return heir?.inWindow.size && (source.size === 0 || heir.group === source.group) ? heir : null;
}

function assignToSubstory(update: Update, message: TrackedMessage): void {
  const substoryId = message.subgroup?.substoryId ?? null;
  if (message.detected !== null && message.detected.substoryId !== substoryId) {
    message.detected = { ...message.detected, substoryId };
    update.messages.add(message);
  }
  assignMessage(update, message, applyOverlay(update.tracker, message));
}

/**
 * Notes that a subgroup can still add to its story, which must therefore not be closed. A story learns that from its
 * messages in the window, unless they are all deleted or overruled.
 */
export function keepOpen({ events }: Tracker, subgroup: Subgroup | null): void {
  const story = events.get(subgroup?.substoryId ?? "");
  if (story) story.hasGroup = true;
}

/** Lets go of a message that has left the window. It goes on counting in its subgroup. */
export function releaseSubgroup(update: Update, message: TrackedMessage): void {
  const { subgroup } = message;
  message.subgroup = null;
  subgroup?.inWindow.delete(message);
  if (subgroup?.inWindow.size === 0) dropSubgroup(update, subgroup);
}

function dropSubgroup(update: Update, subgroup: Subgroup): void {
  const { subgroups } = subgroup.group;
  if (subgroups.get(subgroup.key) === subgroup) subgroups.delete(subgroup.key);
  if (subgroup.substoryId !== null) detachFromGroup(update, subgroup.substoryId);
}
