// A message as the tracker holds it, with the group and the story in which it has been put.

import type { Word } from "#ml/describe/profile.ts";
import { toWord } from "#ml/describe/profile.ts";
import type { GroupKey, StoryKey } from "#ml/detectors/detector.ts";
import { hashText } from "#ml/random.ts";
import type { Told } from "#ml/stories/findStories.ts";
import { clearTally, emptyTally, ensurePlace, type Tally } from "#ml/tally.ts";
import { findSource } from "#schema/credits.ts";
import type { Membership } from "#schema/event.ts";
import { memoize } from "#schema/helpers.ts";
import type { Instant } from "#schema/message.ts";
import type { Adjacency, Snapshot } from "#schema/snapshot.ts";
import { toAccountKey } from "#schema/spelling.ts";

export interface TrackedMessage extends Told {
  /** A hash of its id. Samples take the lowest ranks, so they do not depend on the order of arrival. */
  rank: number;
  /** As of its last placement: the group may have joined another since. */
  group: Group | null;
  storyKey: StoryKey | null;
  subgroup: Subgroup | null;
  /** Rises with each event whose id is made from this message, so that no two get the same. */
  foundings: number;
  /** Where the detector has it. */
  detected: Membership | null;
  /** Where it is after corrections. This is the very object in `detected` unless one overrules it. */
  membership: Membership | null;
  /** Deleted while in the window, where the detector can still name it. It never has a membership. */
  isRemoved?: true;
  /** Edited since the detector read it. */
  isReworded?: true;
}

/** One of the detector's groups, as the detector has it: before any correction. */
export interface Group {
  /** One key, unless a rebuilt detector sees several groups in this event. */
  keys: Set<GroupKey>;
  eventId: string;
  foundedAt: Instant;
  /** With the messages that have left the window. */
  size: number;
  subgroups: Map<StoryKey, Subgroup>;
  /** The group that it joined. */
  successor: Group | null;
}

/** The messages of one story within one group. It lasts while it has a message in the window. */
export interface Subgroup {
  key: StoryKey;
  group: Group;
  size: number;
  inWindow: Set<TrackedMessage>;
  substoryId: string | null;
}

const MANUAL_REPOST = /(?:^|\s)(?:RT|MT):? ?@\w/;

/** Messages share one object for each word, even across the small pages of a stream, which keeps a state small. */
const vocabularies = new WeakMap<Adjacency, Word[]>();
const findWord: (keyAndForm: string) => Word = memoize((keyAndForm) => {
  const [key, form] = keyAndForm.split("\n");
  return toWord(key, form);
}, 100_000);

export function toTrackedMessage(snapshot: Snapshot, row: number): TrackedMessage {
  const author = snapshot.authors[row];
  return {
    id: snapshot.ids[row],
    createdAt: snapshot.createdAt[row],
    text: snapshot.texts[row],
    language: snapshot.languages[row],
    author: author === null ? null : toAccountKey(author),
    foldKey: snapshot.copyKeys[row],
    isRepost: snapshot.repostOf[row] !== null || MANUAL_REPOST.test(snapshot.texts[row]),
    source: findSource({
      text: snapshot.texts[row],
      author,
      repostOf: snapshot.repostOf[row],
      replyTo: snapshot.replyTo[row],
    }),
    replyTo: snapshot.replyTo[row],
    words: listDistinctWords(snapshot.words, row),
    headlines: null,
    style: null,
    toll: undefined,
    rank: hashText(snapshot.ids[row]),
    group: null,
    storyKey: null,
    subgroup: null,
    foundings: 0,
    detected: null,
    membership: null,
  };
}

const listed: Tally = emptyTally();

function listDistinctWords(adjacency: Adjacency, row: number): Word[] {
  const { keys, forms, offsets, targets } = adjacency;
  let vocabulary = vocabularies.get(adjacency);
  if (vocabulary === undefined) {
    vocabulary = keys.map((key, index) => findWord(`${key}\n${forms[index]}`));
    vocabularies.set(adjacency, vocabulary);
  }
  const words: Word[] = [];
  clearTally(listed);
  for (let edge = offsets[row]; edge < offsets[row + 1]; edge++) {
    const word = vocabulary[targets[edge]];
    if (ensurePlace(listed, word.key) === words.length) words.push(word);
  }
  // The copy has no room to spare, and is kept for as long as the window.
  return words.slice();
}

/** The group that one has become through its joins. */
export function followJoins(group: Group): Group {
  let current = group;
  while (current.successor !== null) current = current.successor;
  return current;
}
