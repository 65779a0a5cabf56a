// What the tracker remembers (`Tracker`, with a `TrackedEvent` for each event and a `Stage` for each of its hours),
// and what it notes while it makes one change (`Update`).

import { hash } from "node:crypto";
import type { Mark, Overlay } from "#ml/corrections/overlay.ts";
import type { Description } from "#ml/describe/describe.ts";
import type { Keyword, Wording } from "#ml/describe/profile.ts";
import type { GroupKey } from "#ml/detectors/detector.ts";
import type { StoryState } from "#ml/stories/state.ts";
import type { Arrival, StreamPosition } from "#ml/ticks.ts";
import type { Changes } from "#schema/changes.ts";
import type { EventFacts, StageFacts } from "#schema/event.ts";
import type { Instant } from "#schema/message.ts";
import type { UnconfirmedGap } from "#schema/run.ts";
import type { MemberSet } from "./members.ts";
import { emptyMemberSet } from "./members.ts";
import type { Group, TrackedMessage } from "./message.ts";
import type { Sketch } from "./sketch.ts";
import type { StageMembers } from "./stageMembers.ts";

/**
 * The tracker's state, in three layers. `groups` follows the detector and knows nothing of corrections. `overlay`
 * holds the corrections, which overrule it. `events` counts and describes the result.
 */
export interface Tracker {
  detail: Detail;
  position: StreamPosition;
  /** The `knownFrom` of the latest changes. */
  knownAt: Instant;
  /** The slot that the clock is in, and the one for which all statuses were last worked out. */
  slot: Instant;
  statusSlot: Instant;
  window: Map<Arrival, TrackedMessage>;
  windowById: Map<string, TrackedMessage>;
  groups: Map<GroupKey, Group>;
  stories: StoryState;
  overlay: Overlay;
  events: Map<string, TrackedEvent>;
  /** The ids of the events whose status can change with time alone. */
  unended: Set<string>;
  /**
   * The ids of large events that were read back from the store. They stay until the slot ends, in case they are
   * needed again.
   */
  lingering: Set<string>;
  withdrawalUpdates: number;
  /** Goes into every id that it mints. It is empty in a workspace's first run, and without a workspace. */
  idSalt: string;
  /** The end of the window that it was rebuilt from, until the window has moved past that. */
  rebuiltUntil: Arrival | null;
  unconfirmedGap: UnconfirmedGap;
}

/**
 * How much a tracker works out. A workspace needs all of it, and detection in memory saves what its caller does not
 * read. Every message gets the same event and story at each level.
 *
 * - "memberships": no message is counted, so an event's facts tell only what it merged into.
 * - "events": also the facts of events and stories, but for their summaries.
 * - "stages": also their summaries, their stages and the edges between those, and why each message is in its event.
 *   Corrections and withdrawals need this level.
 */
export type Detail = "memberships" | "events" | "stages";

/** One moment of change, and what it has touched so far. Only that is described again. */
export interface Update {
  tracker: Tracker;
  changes: Changes;
  knownFrom: Instant;
  messages: Set<TrackedMessage>;
  events: Set<TrackedEvent>;
  /** The earliest touched slot among each event's stages. */
  stagesFrom: Map<TrackedEvent, Instant>;
  /** Events that may no longer be needed. */
  idle: Set<TrackedEvent>;
}

/**
 * A late message or a correction does not move the stream's clock. It becomes known a millisecond after
 * the update before, so that what was known at any earlier moment stays as it was.
 */
export function beginUpdate(tracker: Tracker, clock: Instant, changes: Changes): Update {
  tracker.knownAt = Math.max(clock, tracker.knownAt + 1);
  const knownFrom = tracker.knownAt;
  return {
    tracker,
    changes,
    knownFrom,
    messages: new Set(),
    events: new Set(),
    stagesFrom: new Map(),
    idle: new Set(),
  };
}

/** What the tracker keeps about an event or a sub-story. */
export interface TrackedEvent {
  id: string;
  /** Whether the detector can still add to it. */
  hasGroup: boolean;
  /** A sub-story that can get no more messages, of which only the published facts and the count in each slot are kept. */
  isClosed: boolean;
  mergedInto: string | null;
  parentId: string | null;
  /** The ids of its sub-stories, and of all that merged into it. Empty once it has merged itself. */
  dependants: Set<string>;
  /** With the messages of all that merged into it. Empty once it has merged itself. */
  members: MemberSet;
  /** Its own stages, in order of time. Those of an event that merged into it stay with that event. */
  stages: Stage[];
  /** How many of its first stages lie before its start, and so hold only strays. */
  strayStages: number;
  /** The keys of its stages' leading words. */
  vocabulary: Set<number>;
  marks: Mark[];
  /** The message that supplies its title. */
  titleMessage: Wording | null;
  /** Its description, with the sketch and the start of the span from which that was made. */
  described: { sketch: Sketch; revision: number; from: Instant; description: Description } | null;
  published: EventFacts | null;
}

/** An event's own messages in one slot. */
export interface Stage {
  slot: Instant;
  /** Null once its messages have all left the window, until a late one comes. */
  members: StageMembers | null;
  /** The counts and words of the messages that have left the window, which is all that remains of them. */
  sealed: StageContent | null;
  /** The cached result of `getStageContent`, or null after a change. */
  content: StageContent | null;
  /** The words that it added to its event's vocabulary. */
  introduced: number[];
  /** The slot that its CONTINUES edge comes from. */
  continues: Instant | null;
  published: StageFacts | null;
}

export interface StageContent {
  messageCount: number;
  authorCount: number;
  words: Keyword[];
}

export function emptyEvent(id: string): TrackedEvent {
  return {
    id,
    hasGroup: false,
    isClosed: false,
    mergedInto: null,
    parentId: null,
    dependants: new Set(),
    members: emptyMemberSet(),
    stages: [],
    strayStages: 0,
    vocabulary: new Set(),
    marks: [],
    titleMessage: null,
    described: null,
    published: null,
  };
}

/** Gives the event with this id, and creates it if the tracker has none. */
export function ensureEvent(update: Update, id: string): TrackedEvent {
  let event = update.tracker.events.get(id);
  if (event === undefined) {
    event = emptyEvent(id);
    update.tracker.events.set(id, event);
    update.events.add(event);
  }
  return event;
}

/** Follows an event's merges to its root, which is the event that holds its messages now. */
export function ensureRoot(update: Update, id: string): TrackedEvent {
  const event = ensureEvent(update, id);
  return event.mergedInto === null ? event : ensureRoot(update, event.mergedInto);
}

/** Gives the root of an event, or undefined if the tracker has forgotten it. */
export function findRoot(tracker: Tracker, id: string): TrackedEvent | undefined {
  const event = tracker.events.get(id);
  return event?.mergedInto ? findRoot(tracker, event.mergedInto) : event;
}

/** Notes that the detector will add no more to an event. */
export function detachFromGroup(update: Update, id: string): void {
  const event = update.tracker.events.get(id);
  if (event === undefined) return;
  event.hasGroup = false;
  update.idle.add(event);
}

/** Makes a merged event or story a dependant of the one that holds its messages now. */
export function adoptMerged(update: Update, successor: TrackedEvent, merged: TrackedEvent): void {
  successor.dependants.add(merged.id);
  if (successor.parentId !== null) adoptStory(update, ensureRoot(update, successor.parentId), merged);
}

/** Makes a story, with any that merged into it, a sub-story of the top-level event `parent`. */
export function adoptStory(update: Update, parent: TrackedEvent, story: TrackedEvent): void {
  parent.dependants.add(story.id);
  if (story.parentId === parent.id) return;
  if (story.parentId !== null) update.tracker.events.get(story.parentId)?.dependants.delete(story.id);
  story.parentId = parent.id;
  update.events.add(story);
  for (const id of story.dependants) adoptStory(update, parent, ensureEvent(update, id));
}

/**
 * Names an event or a story after its founding message, so that the same stream always gives the same ids. The salt keeps a
 * later run of the workspace from giving that id to another story.
 */
export function mintEventId({ idSalt }: Tracker, founder: TrackedMessage): string {
  return hash("sha1", `${idSalt}/${founder.foundings++}/${founder.createdAt}/${founder.id}`).slice(0, 16);
}

export function getPlacedMessage({ window }: Tracker, arrival: Arrival): TrackedMessage {
  const message = window.get(arrival);
  if (message === undefined)
    throw new Error(`The detector placed arrival ${arrival}, which is not in the window.`);
  return message;
}
