// Removes the words of deleted and edited messages from a run's state, so that the next saved state holds none of
// them.

import type { Word } from "#ml/describe/profile.ts";
import type { Detector, Withdrawn } from "#ml/detectors/detector.ts";
import type { RunState } from "#ml/step.ts";
import { forgetMessage } from "#ml/stories/coverage.ts";
import type { Arrival } from "#ml/ticks.ts";
import type { TrackedMessage } from "#ml/tracker/message.ts";
import { listSketched } from "#ml/tracker/sketch.ts";
import type { Stage, TrackedEvent, Tracker } from "#ml/tracker/state.ts";
import { STAGE_KEYWORDS } from "#schema/event.ts";
import { dropKeywords, keepTermsIn } from "#schema/withdrawal.ts";

/** What has to go from a run's state, once its events have followed some deletions and edits. */
export interface Purge extends Omit<Withdrawn, "arrivals" | "reworded"> {
  /** By event, the keywords in lower case that go from it although a message elsewhere holds them. */
  lostKeywords: ReadonlyMap<string, ReadonlySet<string>>;
}

/**
 * Takes the old words of withdrawn messages out of both states. It records no change: the store's history is rewritten
 * by the same rules, so that what the tracker believes to be published stays what is published.
 */
export function purgeState(detector: Detector, state: RunState, purge: Purge): void {
  const { messageIds, isGone, lostKeywords } = purge;
  const { window, events } = state.tracker;
  const [arrivals, reworded] = [new Set<Arrival>(), new Set<Arrival>()];
  for (const [arrival, message] of window) {
    if (!messageIds.has(message.id)) continue;
    if (message.isRemoved || message.isReworded) arrivals.add(arrival);
    if (!message.isRemoved && message.isReworded) reworded.add(arrival);
    purgeReasons(message);
  }
  for (const arrival of arrivals) forgetMessage(state.tracker.stories, arrival, "left");
  detector.forget(state.detector, { arrivals, reworded, messageIds, isGone });
  for (const event of events.values()) {
    const lost = lostKeywords.get(event.id);
    purgeEvent(event, messageIds, (word) => !isGone(word) && !lost?.has(word.toLowerCase()));
  }
}

/** The hashes of the stems and the spellings that the window's messages hold, none of which is therefore gone. */
export function listWindowWords({ windowById }: Tracker): { keys: Set<number>; forms: Set<string> } {
  const words = new Set<Word>();
  for (const message of windowById.values()) for (const word of message.words) words.add(word);
  return {
    keys: new Set(Array.from(words, ({ key }) => key)),
    forms: new Set(Array.from(words, ({ form }) => form)),
  };
}

function purgeEvent(
  event: TrackedEvent,
  messageIds: ReadonlySet<string>,
  isKept: (word: string) => boolean,
): void {
  const { members, published, described, stages } = event;
  if (members.size === 0) event.titleMessage = event.described = null;
  else if (described && !described.description.keywords.every(isKept)) event.described = null;
  const sampled = stages.flatMap((stage) => stage.members?.settled ?? []);
  for (const message of sampled.concat(members.settled ? listSketched(members.settled) : []))
    if (messageIds.has(message.id)) purgeReasons(message);
  if (published) event.published = { ...published, ...dropKeywords(published, isKept) };
  for (const stage of stages) purgeStage(stage, isKept);
}

function purgeStage(stage: Stage, isKept: (word: string) => boolean): void {
  const { sealed, content, published } = stage;
  if (content?.words.some(({ form }) => !isKept(form))) stage.content = null;
  // The words that were not shown go too, or one that the store never held could take a place that has come free.
  if (sealed?.words.some(({ form }) => !isKept(form))) {
    stage.sealed = {
      ...sealed,
      words: sealed.words.slice(0, STAGE_KEYWORDS).filter(({ form }) => isKept(form)),
    };
  }
  if (published?.keywords.every(isKept) === false) {
    const [keywords, newKeywords] = [published.keywords, published.newKeywords].map((words) =>
      words.filter(isKept),
    );
    stage.published = { ...published, keywords, newKeywords };
  }
}

function purgeReasons({ text, membership, detected }: TrackedMessage): void {
  for (const { reason } of [membership ?? [], detected ?? []].flat()) {
    reason.sharedTerms = keepTermsIn(text, reason.sharedTerms);
  }
}
