// The tracker. A detector only says which messages belong together, and the tracker turns that into events with ids,
// titles and a history, in the same way for every detector.
//
// Each tick goes through these steps, which `track` calls in order:
//
// 1. Pass the time since the last tick, hour by hour, so that events fade and end when they should (below).
// 2. Admit the tick's messages to the window (message.ts).
// 3. Follow the detector's joins and placements. A new group gets an id, a join becomes a merge, and four messages
//    that leave together make a split (lineage.ts). Each message also gets a story (ml/stories), and two messages of one
//    story in one event make a sub-story (substories.ts).
// 4. Let the analysts' corrections overrule each placement (ml/corrections/overruling.ts).
// 5. Count each message in its event, and in that event's stage for the message's hour (events.ts, stages.ts).
// 6. Describe the events and stages that were touched, and record what differs from before (publishing.ts).
// 7. Let go of the messages that have left the window, and of the events that can no longer change (events.ts).
//
// Nothing is overwritten. Each record says from when it was known, in the stream's own time, which is what `asOf`
// reads.
//
// For example, a detector places 30 messages in group 7 at 09:00, and the tracker records a new event. At 10:00 the
// detector joins group 7 into group 3, whose event has 10 messages. The larger event keeps its id, whichever key the
// detector kept, and the other is recorded as merged into it:
//
//     const tracker = startTracker();
//     for (const tick of cutTicks(tracker.position, snapshot)) {
//       track(tracker, tick, await detector.advance(state, tick), changes);
//     }

import { buildOverlay } from "#ml/corrections/overlay.ts";
import { followVerdicts } from "#ml/corrections/verdicts.ts";
import type { Grouping, LinkedTopic } from "#ml/detectors/detector.ts";
import { findStories } from "#ml/stories/findStories.ts";
import { startStories } from "#ml/stories/state.ts";
import type { Tick } from "#ml/ticks.ts";
import { startOfStream } from "#ml/ticks.ts";
import type { Changes, TopicSlotChange } from "#schema/changes.ts";
import type { Membership } from "#schema/event.ts";
import type { Instant } from "#schema/message.ts";
import { SLOT_MS } from "#schema/run.ts";
import { floorToSlot } from "#schema/time.ts";
import type { TopicSlot } from "#schema/topic.ts";
import { assignMessage, forgetIdle, settleMessage } from "./events.ts";
import { followGrouping, isPlaceholder, retireGroup } from "./lineage.ts";
import { getSketch } from "./members.ts";
import type { TrackedMessage } from "./message.ts";
import { toTrackedMessage } from "./message.ts";
import { publish } from "./publishing.ts";
import type { Detail, TrackedEvent, Tracker, Update } from "./state.ts";
import { beginUpdate } from "./state.ts";
import { releaseSubgroup } from "./substories.ts";

/** `idSalt` goes into every event id, so that two runs of one workspace never give one id to different events. */
export function startTracker(idSalt: string = "", detail: Detail = "stages"): Tracker {
  return {
    detail,
    position: startOfStream(),
    knownAt: Number.NEGATIVE_INFINITY,
    slot: Number.NEGATIVE_INFINITY,
    statusSlot: Number.NEGATIVE_INFINITY,
    window: new Map(),
    windowById: new Map(),
    groups: new Map(),
    stories: startStories(),
    overlay: buildOverlay(),
    events: new Map(),
    unended: new Set(),
    lingering: new Set(),
    withdrawalUpdates: 0,
    idSalt,
    rebuiltUntil: null,
    unconfirmedGap: null,
  };
}

/** No message founds this many events between two withdrawals. */
const FOUNDINGS_PER_MESSAGE = 1000;

/** Turns one tick's grouping, from any detector, into events with a history. Appends to `changes`. */
export function track(tracker: Tracker, tick: Tick, grouping: Grouping, changes: Changes): void {
  const isNewSlot = floorToSlot(tick.clock) > tracker.slot;
  noteUnconfirmedGap(tracker, tick);
  const update = passTime(tracker, tick, changes);
  if (isNewSlot) stopLingering(update);
  admit(tracker, tick);
  followGrouping(update, {
    ...grouping,
    stories: grouping.stories ?? findStories(tracker.stories, grouping, tracker.window, tick.windowStart),
  });
  followVerdicts(update);
  publish(update);
  if (grouping.topicSlot) changes.topicSlots.push(addEventIds(update, grouping.topicSlot));
  expire(update, tick);
  retirePlaceholders(update, tick);
  forgetIdle(update);
}

/** A tick that the clock does not follow opens or lengthens a gap, and the next one that moves the clock ends it. */
function noteUnconfirmedGap(tracker: Tracker, { snapshot, firstRow, endRow, clock }: Tick): void {
  const [from = tracker.knownAt, until = 0] = tracker.unconfirmedGap ?? [];
  if (clock > from) tracker.unconfirmedGap = null;
  else if (snapshot.createdAt[firstRow] > clock)
    tracker.unconfirmedGap = [from, Math.max(until, snapshot.createdAt[endRow - 1])];
}

/** The events that were kept in memory for the rest of the last slot may now be forgotten. */
function stopLingering({ tracker: { lingering, events }, idle }: Update): void {
  for (const event of [...lingering].flatMap((id) => events.get(id) ?? [])) idle.add(event);
  lingering.clear();
}

function admit(tracker: Tracker, { snapshot, firstRow, endRow, firstArrival }: Tick): void {
  const { window, windowById, withdrawalUpdates } = tracker;
  for (let row = firstRow; row < endRow; row++) {
    const message = toTrackedMessage(snapshot, row);
    // A message that was withdrawn may arrive again, and must not name a second event as it did its first.
    message.foundings = withdrawalUpdates * FOUNDINGS_PER_MESSAGE;
    const originalId = snapshot.repostOf[row];
    // A repost's own text is often cut short.
    if (originalId !== null) message.foldKey = windowById.get(originalId)?.foldKey ?? message.foldKey;
    window.set(firstArrival + row - firstRow, message);
    windowById.set(message.id, message);
  }
}

/** Adds to each of a topic model's topics the id of its event. */
function addEventIds({ tracker, knownFrom }: Update, slot: TopicSlot<LinkedTopic>): TopicSlotChange {
  const topics = slot.topics.map(({ group, ...topic }) => ({
    ...topic,
    eventId: tracker.groups.get(group)?.eventId ?? null,
  }));
  return { ...slot, topics, knownFrom };
}

/** Lets go of the messages that have left the window. They go on counting in their events, but never move again. */
function expire(update: Update, { windowStart }: Tick): void {
  const { window, windowById, position } = update.tracker;
  for (let arrival = position.arrivals - window.size; arrival < windowStart; arrival++) {
    const message = window.get(arrival);
    if (message === undefined) continue;
    window.delete(arrival);
    if (!message.isRemoved) windowById.delete(message.id);
    settleMessage(update, message);
    releaseSubgroup(update, message);
    message.group = null;
  }
}

/** Once the window has moved past a rebuild, the events that the detector never took up can get no more messages. */
function retirePlaceholders(update: Update, { windowStart }: Tick): void {
  const { tracker } = update;
  if (tracker.rebuiltUntil === null || windowStart < tracker.rebuiltUntil) return;
  for (const key of tracker.groups.keys()) if (isPlaceholder(key)) retireGroup(update, key);
  tracker.rebuiltUntil = null;
}

/** The stretch from one tick's clock to the next one's. */
interface Gap {
  tracker: Tracker;
  changes: Changes;
  /** The messages that are out of their events until their own time comes, earliest first. */
  waiting: { message: TrackedMessage; membership: Membership }[];
  /** The events that may be forgotten once those are back. */
  idle: Set<TrackedEvent>;
}

/**
 * Records what time alone changes up to a tick, and begins the tick's update. Events fade and end at their own
 * time, however long the silence before the next message.
 */
function passTime(tracker: Tracker, { clock, firstArrival }: Tick, changes: Changes): Update {
  const slot = floorToSlot(clock);
  const slotBefore = tracker.slot;
  // After a false start the clock goes back, and so does the history if it is still empty.
  const isBlank = tracker.events.size === 0 && tracker.window.size === firstArrival;
  if (slot < slotBefore && isBlank) tracker.knownAt = Number.NEGATIVE_INFINITY;

  const gap: Gap = { tracker, changes, waiting: [], idle: new Set() };
  if (clock - tracker.knownAt > SLOT_MS) withholdEarlyMessages(gap);
  passIdleSlots(gap, slot);
  tracker.slot = slot;
  const update = beginUpdate(tracker, clock, changes);
  update.idle = gap.idle;
  for (const { message, membership } of gap.waiting) assignMessage(update, message, membership);
  if (slot > slotBefore && tracker.detail !== "memberships") touchReachedEvents(update, slotBefore);
  return update;
}

/**
 * The first few messages after a real gap were taken for strays, and so became known when the gap began. They
 * leave their events for as long as it lasts, so that no moment in it shows a message of its future.
 */
function withholdEarlyMessages(gap: Gap): void {
  const { tracker, changes, waiting } = gap;
  for (const message of tracker.window.values()) {
    if (message.membership && floorToSlot(message.createdAt) > tracker.slot)
      waiting.push({ message, membership: message.membership });
  }
  if (waiting.length === 0) return;
  waiting.sort((a, b) => a.message.createdAt - b.message.createdAt);
  const update = beginUpdate(tracker, tracker.knownAt, changes);
  for (const { message } of waiting) assignMessage(update, message, null);
  finishUpdate(gap, update);
}

/** Publishes an update for each slot before `endSlot` in which a status may change or a withheld message is due. */
function passIdleSlots(gap: Gap, endSlot: Instant): void {
  const { tracker, changes, waiting } = gap;
  for (;;) {
    const dueSlot = waiting.length > 0 ? floorToSlot(waiting[0].message.createdAt) : endSlot;
    const slot = tracker.unended.size > 0 ? tracker.slot + SLOT_MS : dueSlot;
    if (slot >= endSlot) return;
    tracker.slot = slot;
    const due = waiting.splice(
      0,
      waiting.findLastIndex(({ message }) => floorToSlot(message.createdAt) <= slot) + 1,
    );
    const update = beginUpdate(tracker, due.at(-1)?.message.createdAt ?? slot + SLOT_MS - 1, changes);
    for (const { message, membership } of due) assignMessage(update, message, membership);
    finishUpdate(gap, update);
  }
}

function finishUpdate({ idle }: Gap, update: Update): void {
  publish(update);
  for (const event of update.idle) idle.add(event);
}

/** A message that was ahead of the clock is a stray no more when the clock comes to it. */
function touchReachedEvents({ tracker, events }: Update, slotBefore: Instant): void {
  for (const event of tracker.events.values()) {
    const last = getSketch(event.members).latest.at(-1);
    if (last && floorToSlot(last.createdAt) > slotBefore) events.add(event);
  }
}
