// Applies a correction to a run, or undoes one. The events that it concerns are read back from the store
// (restoring.ts), the overlay of corrections is rebuilt (overlay.ts), their messages are assigned again under it
// (overruling.ts), and the tracker publishes what has changed.

import { assignMessage } from "#ml/tracker/events.ts";
import type { TrackedMessage } from "#ml/tracker/message.ts";
import { publish } from "#ml/tracker/publishing.ts";
import { linkSplit, recordEdge } from "#ml/tracker/stages.ts";
import type { TrackedEvent, Tracker, Update } from "#ml/tracker/state.ts";
import { beginUpdate, findRoot } from "#ml/tracker/state.ts";
import { keepOpen } from "#ml/tracker/substories.ts";
import type { Changes } from "#schema/changes.ts";
import type { Applied, Binding, Correction } from "#schema/correction.ts";
import { isMark, listMovedIds } from "#schema/correction.ts";
import { mergeByHand, unmerge } from "./merging.ts";
import type { InForce } from "./overlay.ts";
import { buildOverlay } from "./overlay.ts";
import { applyOverlay, isAmong } from "./overruling.ts";
import type { RecalledEvents, RestoredEvents } from "./restoring.ts";
import { refreshMarks, releaseRestored, restoreEvents, restoreMarks } from "./restoring.ts";
import { keepHome, pruneOffshoots, resumeStoryMerges } from "./stories.ts";

/** A correction coming into force or going out of it. A mute may come in several, each with some of its events. */
export interface Revision {
  correctionId: string;
  binding: Binding & Pick<Correction, "request" | "rule">;
  isUndo: boolean;
  /** The events that it concerns, read back from the store. Empty where `needsRecall` says no. */
  recalled: RecalledEvents;
}

/**
 * Applies or undoes one correction, at the stream's present. An event's facts depend only on its messages,
 * its marks and the title that it had, so an undo is exact. Appends to `changes`.
 */
export function revise(
  tracker: Tracker,
  { correctionId, binding, isUndo, recalled }: Revision,
  changes: Changes,
): void {
  const restored = restoreEvents(tracker, recalled);
  const update = beginUpdate(tracker, tracker.knownAt, changes);
  const { applied } = tracker.overlay;
  const correction: InForce = { splitEdge: null, formerTitleMessageIds: {}, ...binding };
  const [done, undone] = isUndo ? [null, correction] : [correction, null];
  if (done === null) applied.delete(correctionId);
  else applied.set(correctionId, done);
  tracker.overlay = buildOverlay(tracker.overlay);
  if (correction.skipped) return;

  const concerned = listConcerned(tracker, correction, restored, isUndo);
  if (undone?.request.kind === "merge") unmerge(update, restored);
  if (undone?.splitEdge) recordEdge(update, undone.splitEdge, false);
  reassignMessages(update, concerned, restored);
  if (done !== null) reshape(update, done, restored);
  else {
    resumeStoryMerges(update, restored.events);
    pruneOffshoots(tracker);
  }
  if (restored.messages.size > 0)
    for (const { subgroup } of tracker.window.values()) keepOpen(tracker, subgroup);
  const { subjectId, judgedMessageId } = binding;
  const judgedTitle = subjectId !== null && judgedMessageId ? { [subjectId]: judgedMessageId } : {};
  const titles = undone?.formerTitleMessageIds ?? judgedTitle;
  // What has gained or lost a message is described anyway. Most of a large event's stories have not.
  restoreMarks(update, restored, titles, ({ id }) => id in titles);
  if (isMark(correction.request) && subjectId !== null) refreshMarks(update, subjectId);
  publish(update);
  if (done !== null) noteFormerTitles(done, restored.events, recalled);
  releaseRestored(update, restored);
}

/** A mark moves no message, so an event that the tracker holds need not be read back for it. */
export function needsRecall(tracker: Tracker, binding: Revision["binding"]): boolean {
  const { request, subjectId, skipped, judgedMessageId } = binding;
  if (skipped) return false;
  const root = isMark(request) && subjectId !== null ? findRoot(tracker, subjectId) : undefined;
  if (root === undefined || root.isClosed) return true;
  // The tracker may no longer hold the message whose wording was judged.
  return Boolean(judgedMessageId) && judgedMessageId !== root.published?.titleMessageId;
}

/** The messages that a correction may move. The others were recalled only to describe their events. */
function listConcerned(
  tracker: Tracker,
  { request, subjectId, targetId, sourceIds, homeId }: InForce,
  { messages }: RestoredEvents,
  isUndo: boolean,
): Set<TrackedMessage> {
  const named = new Set(listMovedIds(request));
  const storyIds = [subjectId, targetId, ...sourceIds].filter((id) => id !== null);
  const isInReach = ({ membership, detected }: TrackedMessage): boolean =>
    homeId === undefined ||
    [membership, detected].some((held) => held?.substoryId && isAmong(tracker, held.substoryId, storyIds));
  const isConcerned = (message: TrackedMessage): boolean => {
    if (named.has(message.id)) return true;
    switch (request.kind) {
      case "mute":
        return message.author === request.author;
      // A story that is no longer pinned lets go of the messages that it kept from another event.
      case "move":
        if (message.foldKey === request.copies?.foldKey) return true;
        return isUndo && homeId !== undefined && isOverruled(message) && isInReach(message);
      case "split":
        return (!isUndo || isOverruled(message)) && isInReach(message);
      // A split may have sorted the messages of an event that was merged into its own.
      case "merge":
        return isUndo && isOverruled(message) && isInReach(message);
      default:
        return false;
    }
  };
  return new Set([...messages.values()].filter(isConcerned));
}

/** After an undo the other messages may have to move too, if their story is pinned to an event that they have left. */
function reassignMessages(
  update: Update,
  concerned: Set<TrackedMessage>,
  { messages }: RestoredEvents,
): void {
  const { tracker } = update;
  for (const message of messages.values()) {
    const membership = concerned.has(message)
      ? applyOverlay(tracker, message)
      : keepHome(tracker, message.membership);
    assignMessage(update, message, membership);
  }
}

function isOverruled({ membership }: TrackedMessage): boolean {
  return membership?.reason.kind === "correction";
}

/** Makes the merge that a correction asks for, or draws the edge of its split. */
function reshape(update: Update, applied: InForce, { messages }: RestoredEvents): void {
  const { request, subjectId, targetId } = applied;
  if (subjectId === null || targetId === null) return;
  if (request.kind === "merge") mergeByHand(update, subjectId, targetId);
  const moved = listMovedIds(request).flatMap(
    (id): TrackedMessage | TrackedMessage[] => messages.get(id) ?? [],
  );
  if (request.kind === "split" && moved.length > 0)
    applied.splitEdge = linkSplit(update, subjectId, targetId, moved);
}

/** Notes the title messages that a correction has displaced, so that an undo can bring them back. */
function noteFormerTitles(
  { formerTitleMessageIds }: Applied,
  events: TrackedEvent[],
  { facts }: RecalledEvents,
): void {
  for (const { id, published } of events) {
    const former = facts.get(id)?.titleMessageId;
    if (former && former !== published?.titleMessageId) formerTitleMessageIds[id] = former;
  }
}
