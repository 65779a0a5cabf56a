// Takes deleted messages out of their events, and gives edited ones their new words. Most of this needs only the
// tracker's counts, and `findUnaccounted` names the few withdrawals whose events or stories have to be read back first.
// The old words are removed from the state later, by purge.ts.

import type { RecalledEvents } from "#ml/corrections/restoring.ts";
import { releaseRestored, restoreEvents, restoreMarks } from "#ml/corrections/restoring.ts";
import { assignMessage } from "#ml/tracker/events.ts";
import { countDistinct, removeSettledMember } from "#ml/tracker/members.ts";
import type { TrackedMessage } from "#ml/tracker/message.ts";
import { toTrackedMessage } from "#ml/tracker/message.ts";
import { publish } from "#ml/tracker/publishing.ts";
import { isAtAnEnd, isInSketch, listSketched } from "#ml/tracker/sketch.ts";
import { removeSettledFromStage } from "#ml/tracker/stageMembers.ts";
import { findStage, touchStage } from "#ml/tracker/stages.ts";
import type { TrackedEvent, Tracker, Update } from "#ml/tracker/state.ts";
import { beginUpdate, ensureEvent, ensureRoot, findRoot } from "#ml/tracker/state.ts";
import type { Changes } from "#schema/changes.ts";
import type { StoredMembership } from "#schema/correction.ts";
import type { Membership } from "#schema/event.ts";
import { listEventIds } from "#schema/event.ts";
import type { Snapshot } from "#schema/snapshot.ts";
import { toAccountKey } from "#schema/spelling.ts";
import { floorToSlot } from "#schema/time.ts";
import type { Withdrawal } from "#schema/withdrawal.ts";
import { titleWithoutQuote } from "#schema/withdrawal.ts";

/** A withdrawal, with the message's membership if it has left the window and has one. */
export interface TrackedWithdrawal extends Withdrawal {
  stored?: StoredMembership;
}

/** The part of a membership that names its event, or its story. */
export type Level = "eventId" | "substoryId";

export interface Withdrawals {
  list: readonly TrackedWithdrawal[];
  /** The reworded messages as they are now. */
  reworded: Snapshot;
  /** The events and stories of those that `findUnaccounted` named. */
  recalled: RecalledEvents;
}

/**
 * Follows some withdrawals at the stream's present, and appends to `changes`. The detector is not told: it may go on
 * placing a deleted message, which then counts nowhere.
 */
export function withdraw(
  tracker: Tracker,
  { list, reworded, recalled }: Withdrawals,
  changes: Changes,
): void {
  const restored = restoreEvents(tracker, recalled);
  const update = beginUpdate(tracker, tracker.knownAt, changes);
  const findHeld = (id: string): TrackedMessage | undefined =>
    tracker.windowById.get(id) ?? restored.messages.get(id);
  const memberships = new Map(list.map(({ id, stored }) => [id, stored?.membership]));
  for (const withdrawal of list) {
    if (withdrawal.kind !== "removed") continue;
    const unrestoredIds = listEventIds(withdrawal.stored?.membership).filter((id) => !recalled.facts.has(id));
    for (const eventId of unrestoredIds) removeSettled(update, withdrawal, eventId);
    remove(update, withdrawal, findHeld(withdrawal.id));
  }
  reworded.ids.forEach((id, row) => {
    const message = findHeld(id);
    reword(update, toTrackedMessage(reworded, row), memberships.get(id) ?? message?.membership, message);
  });
  restoreMarks(update, restored);
  dropQuotes(update, new Set(memberships.keys()));
  publish(update);
  releaseRestored(update, restored, { keepsLargeEvents: true });
  tracker.withdrawalUpdates++;
}

function remove(update: Update, withdrawal: TrackedWithdrawal, message: TrackedMessage | undefined): void {
  const { id, createdAt, stored } = withdrawal;
  if ((message ?? stored) === undefined) return;
  const { knownFrom, changes, tracker } = update;
  const slot = floorToSlot(createdAt);
  changes.memberships.push({
    messageId: id,
    slot,
    foldKey: "",
    membership: null,
    overruled: null,
    knownFrom,
  });
  if (message === undefined) return;
  assignMessage(update, message, null);
  Object.assign(message, {
    isRemoved: true,
    text: "",
    author: null,
    source: null,
    foldKey: "",
    words: [],
    headlines: null,
    style: null,
    toll: undefined,
  } satisfies Partial<TrackedMessage>);
  tracker.windowById.delete(id);
}

/** Takes a message that has left the window out of the counts of an event or a story that was not read back. */
function removeSettled(update: Update, withdrawal: TrackedWithdrawal, eventId: string): void {
  const { author, stored } = withdrawal;
  const message = { ...withdrawal, foldKey: stored?.foldKey ?? "", author: author && toAccountKey(author) };
  const root = ensureRoot(update, eventId);
  const authorsBefore = countDistinct(root.members.authors);
  removeSettledMember(root.members, message);
  update.events.add(root);
  const stage = touchStage(update, ensureEvent(update, eventId), floorToSlot(message.createdAt));
  removeSettledFromStage(stage, message, countDistinct(root.members.authors) < authorsBefore);
}

/** Gives a message its new words wherever the tracker holds it. It keeps its membership, and the copies folded with it. */
function reword(
  update: Update,
  edited: TrackedMessage,
  membership: Membership | null | undefined,
  held: TrackedMessage | undefined,
): void {
  const wording: Partial<TrackedMessage> = {
    text: edited.text,
    words: edited.words,
    headlines: null,
    style: null,
    toll: undefined,
  };
  if (held) Object.assign(held, wording, { isReworded: true });
  for (const eventId of listEventIds(membership)) {
    const root = ensureRoot(update, eventId);
    const stage = touchStage(update, ensureEvent(update, eventId), floorToSlot(edited.createdAt));
    const { members } = root;
    const samples = [members.settled ? listSketched(members.settled) : [], stage.members?.settled ?? []];
    for (const message of samples.flat()) if (message.id === edited.id) Object.assign(message, wording);
    // With other words it may leave the sketch, and would then stay in this one after it had been deleted.
    if (held && members.sketch && isInSketch(members.sketch, held)) members.sketch = null;
    root.described = null;
    update.events.add(root);
  }
}

/** Lets go of the titles that quote these messages, as the store does. Events with messages then choose anew. */
function dropQuotes(update: Update, ids: ReadonlySet<string>): void {
  for (const event of update.tracker.events.values()) {
    const { published, members, mergedInto, isClosed } = event;
    if (!published?.titleMessageId || !ids.has(published.titleMessageId)) continue;
    const isEmptied = members.size === 0 && mergedInto === null && !isClosed;
    const keywords = isEmptied ? [] : published.keywords;
    event.published = { ...published, keywords, title: titleWithoutQuote(keywords), titleMessageId: null };
    event.titleMessage = event.described = null;
    if (members.size > 0) update.events.add(event);
  }
}

/** A stage or a sample of fewer messages is described anew, since one message shows in its keywords. */
const FEW = 32;

/**
 * The withdrawals that the tracker cannot follow from what it holds, so that their events have to be read back, or with
 * "substoryId" their stories. The larger an event, the rarer that is, so the cost of a withdrawal does not grow with it.
 */
export function findUnaccounted(
  tracker: Tracker,
  list: readonly TrackedWithdrawal[],
  level: Level = "eventId",
): TrackedWithdrawal[] {
  const removed = new Set(list.flatMap(({ kind, id }) => (kind === "removed" ? id : [])));
  return list.filter((withdrawal) => {
    const eventId = withdrawal.stored?.membership?.[level];
    if (!eventId) return false;
    const event = tracker.events.get(eventId);
    const root = findRoot(tracker, eventId);
    const stage = event && findStage(event, withdrawal.createdAt);
    if (!root || !stage) return true;
    // Most of a story's stages are small.
    if (root.parentId === null && stage.sealed && stage.sealed.messageCount <= FEW) return true;
    return withdrawal.kind === "removed" && !isWholeStory(root) && !canSpare(root, withdrawal, removed);
  });
}

/** Whether a story is so small that its sample holds every message of it that has left the window. */
function isWholeStory({ parentId, members: { settled, size, movable } }: TrackedEvent): boolean {
  return parentId !== null && settled?.sample.length === size - movable.size;
}

/** Whether an event can lose a settled message without being read back: its span and first reports stay, and enough of its sample. */
function canSpare(
  { members: { settled }, published }: TrackedEvent,
  { id, language }: TrackedWithdrawal,
  removed: Set<string>,
): boolean {
  if (settled === null || isAtAnEnd(settled, { id, language })) return false;
  if (published?.languages.some(({ firstMessageId }) => firstMessageId === id)) return false;
  return settled.sample.filter((message) => !removed.has(message.id)).length > FEW;
}
