// What a detector has to do. To add one, implement `Detector` in a module beside this one, and give it an entry in
// pipeline/detect/detectors.ts. The laws in pipeline/detect/detectors.test.ts then run over it.

import type { Arrival, Offer, Tick } from "#ml/ticks.ts";
import type { Device } from "#schema/backend.ts";
import type { Reason } from "#schema/event.ts";
import type { Snapshot } from "#schema/snapshot.ts";
import type { TopicFacts, TopicSlot } from "#schema/topic.ts";

/**
 * A detector only groups messages. Ids, history, titles and corrections are the tracker's job.
 * `State` is plain data that structured cloning keeps, since it is saved between steps.
 */
export interface Detector<State = unknown> {
  /** How much of the stream's clock a tick covers, if not a minute. An hour must be a whole number of ticks. */
  tickMs?: number;
  /** Whether it reads places, which a Snapshot of files has only on request. */
  usesPlaces?: boolean;
  /** Whether it decides the same on any machine. Its steps can then be repeated, so its state need not be saved at each. */
  isRepeatable?: boolean;
  /** Where its heavy work has really run so far. Without it, on the processor. */
  device?: Device;
  /** The texts that it will have the multilingual model read, if it knows. Several workers can then share them. */
  textsToEncode?(snapshot: Snapshot): string[];
  initialState(): State;
  /**
   * Picks the rows that are worth a place in the window, or gives null for all. The rest reach neither `advance` nor the
   * tracker, and are in no event.
   */
  select?(state: State, offer: Offer): number[] | null;
  /** Takes in one tick, updating `state` in place. If `explains` is false, nobody reads its reasons, which may be blank. */
  advance(state: State, tick: Tick, explains?: boolean): Grouping | Promise<Grouping>;
  /**
   * Takes the texts of deleted and edited messages out of `state`, with the words that only they held. It need not
   * place those messages again: an edited one stays in its event.
   */
  forget(state: State, withdrawn: Withdrawn): void;
}

/** Messages that were deleted or edited, as a detector is told of them. */
export interface Withdrawn {
  /** Those that are in the window. An id that has come back since, as a new message, has another arrival. */
  arrivals: ReadonlySet<Arrival>;
  /** Of those, the ones that were edited and still say much the same. */
  reworded: ReadonlySet<Arrival>;
  /** All of them, also those that have left the window. */
  messageIds: ReadonlySet<string>;
  /** Whether no message is left that holds this word, stem, name, hashtag, account or link. */
  isGone(term: string): boolean;
}

/** A detector's own lasting name for a group. It is never used again after a join or after retiring. */
export type GroupKey = number;

/** What changed in one tick, in the order in which it applies. */
export interface Grouping {
  /** Groups that became one. Their messages need no new placements. */
  joins: { from: GroupKey; into: GroupKey }[];
  /** Messages in the window whose group changed. One that never had a placement has no group. */
  placements: Placement[];
  /** Groups that the detector has forgotten, and so can no longer revive. */
  retired: GroupKey[];
  /** Given only by a detector that finds stories itself. For any other, ml/stories finds them. */
  stories?: StoryPlacement[];
  /** A topic model's account of the tick's slot. */
  topicSlot?: TopicSlot<LinkedTopic>;
}

export interface LinkedTopic extends TopicFacts {
  /** Several topics may be in one group. */
  group: GroupKey;
}

export interface Placement {
  arrival: Arrival;
  /** Null for chatter. */
  group: GroupKey | null;
  /** It never belonged in the group that it leaves, so its going is no split. */
  wasMisfiled?: boolean;
  /** Null only with a null group. */
  reason: Reason | null;
}

/** A story finder's own name for a story. It is never used for another. */
export type StoryKey = number;

/** A message in the window that is new, or that has moved to another story. */
export interface StoryPlacement {
  arrival: Arrival;
  story: StoryKey | null;
}
