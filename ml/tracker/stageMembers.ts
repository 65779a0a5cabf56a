// The messages of one stage. A stage shows only its counts and its leading words, so it keeps far less than an event's
// `MemberSet`, and once its messages have all left the window it is sealed: reduced to what it shows.

import type { Keyword } from "#ml/describe/profile.ts";
import { buildProfile, pickKeywords } from "#ml/describe/profile.ts";
import type { Counted, DistinctCounter } from "./members.ts";
import { addToCounter, countDistinct, emptyCounter } from "./members.ts";
import type { TrackedMessage } from "./message.ts";
import { addToSample } from "./sketch.ts";
import type { Stage, StageContent } from "./state.ts";

export interface StageMembers {
  size: number;
  authors: DistinctCounter;
  movable: Set<TrackedMessage>;
  /** The sample of the messages that have left the window. */
  settled: TrackedMessage[];
  /** The sample of all messages, or null when it has to be worked out again. */
  sample: TrackedMessage[] | null;
}

export function enterStage(stage: Stage, message: TrackedMessage): void {
  stage.members ??= { size: 0, authors: emptyCounter(), movable: new Set(), settled: [], sample: [] };
  const { members } = stage;
  count(members, message, 1);
  members.movable.add(message);
  if (members.sample !== null) addToSample(members.sample, message);
}

export function leaveStage(stage: Stage, message: TrackedMessage): void {
  const { members } = stage;
  if (members === null) return;
  count(members, message, -1);
  members.movable.delete(message);
  if (members.sample?.includes(message)) members.sample = null;
  if (members.movable.size === 0) seal(stage);
}

/** Lets go of a message, which goes on counting. */
export function settleInStage(stage: Stage, message: TrackedMessage): void {
  const { members } = stage;
  if (members === null) return;
  members.movable.delete(message);
  addToSample(members.settled, message);
  if (members.movable.size === 0) seal(stage);
}

/**
 * Removes a message that has left the window. A sealed stage has forgotten its authors, so it loses one only when the
 * whole event does. One that got late messages after it was sealed tells the two kinds apart by their authors.
 */
export function removeSettledFromStage(stage: Stage, message: Counted, hasAuthorLeft: boolean): void {
  const { members, sealed } = stage;
  if (members !== null) {
    const isCounted = sealed === null || mayHaveSettledIn(members, message);
    members.settled = members.settled.filter(({ id }) => id !== message.id);
    members.sample = null;
    if (isCounted) return void count(members, message, -1);
  }
  if (sealed === null) return;
  const messageCount = sealed.messageCount - 1;
  const authorCount = Math.min(sealed.authorCount - Number(hasAuthorLeft), messageCount);
  stage.sealed = messageCount > 0 ? { ...sealed, messageCount, authorCount } : null;
}

export function getStageContent(stage: Stage): StageContent {
  const { members, sealed } = stage;
  stage.content ??= {
    messageCount: (sealed?.messageCount ?? 0) + (members?.size ?? 0),
    authorCount: (sealed?.authorCount ?? 0) + (members ? countDistinct(members.authors) : 0),
    words: joinWords(sealed?.words ?? [], members ? findLeadingWords(members) : []),
  };
  return stage.content;
}

function count(members: StageMembers, { author }: Counted, change: 1 | -1): void {
  members.size += change;
  if (author !== null) addToCounter(members.authors, author, change);
}

/** Whether the members count the author for a message that has left the window, and so have a use of the name to lose. */
function mayHaveSettledIn({ authors, movable, settled }: StageMembers, { id, author }: Counted): boolean {
  if (author === null) return settled.some((message) => message.id === id);
  return (authors.uses.get(author) ?? 0) > [...movable].filter((message) => message.author === author).length;
}

function seal(stage: Stage): void {
  const content = getStageContent(stage);
  stage.sealed = content.messageCount > 0 ? content : null;
  stage.members = null;
}

/**
 * A stage remembers more words than it shows, so that one which was merely less prominent does not pass for new
 * later.
 */
const LEADING_WORDS = 16;

function findLeadingWords(members: StageMembers): Keyword[] {
  if (members.sample === null) {
    members.sample = [...members.settled];
    for (const message of members.movable) addToSample(members.sample, message);
  }
  return pickKeywords(buildProfile(members.sample), LEADING_WORDS, members.size);
}

function joinWords(earlier: Keyword[], later: Keyword[]): Keyword[] {
  if (earlier.length === 0) return later;
  const byKey = new Map(earlier.map((word) => [word.key, word]));
  for (const word of later)
    byKey.set(word.key, { ...word, weight: word.weight + (byKey.get(word.key)?.weight ?? 0) });
  return [...byKey.values()].sort((a, b) => b.weight - a.weight).slice(0, LEADING_WORDS);
}
