// What the story finder remembers between ticks. It covers the window's messages that are in events, and holds hashes
// of their words but no text. Links from a term to its stories are keys and not references, since saving follows
// references recursively.

import type { GroupKey, StoryKey } from "#ml/detectors/detector.ts";
import type { Tally } from "#ml/tally.ts";
import type { Arrival } from "#ml/ticks.ts";
import type { Instant } from "#schema/message.ts";

export interface StoryState {
  coverages: Map<GroupKey, Coverage>;
  /** Where each message is. */
  tellings: Map<Arrival, Telling>;
  /** The messages before this one have left the window. */
  windowStart: Arrival;
  nextKey: StoryKey;
}

/** All that is said about one event. */
export interface Coverage {
  stories: Map<StoryKey, Story>;
  /** The stories of several posts that grew last, latest first. A post in another language is compared with these. */
  running: StoryKey[];
  terms: Map<number, Term>;
  /** By the id of each message, by the key that copies share, and by "@" and an author's key for their last message. */
  postByAlias: Map<string, Post>;
  /** How many posts it has ever had. */
  seen: number;
  /** The mean meaning of its recent posts, which tells none of its stories from another. */
  commonMeaning: Float32Array;
}

/** A word, a number or a score. */
export interface Term {
  /** The posts that hold it, and the stories. */
  postCount: number;
  storyCount: number;
  /** The last few stories that used it. */
  latest: StoryKey[];
}

/** The sums over some posts, from which the mean likeness of two sets follows. */
export interface Profile {
  size: number;
  /** By the hash of a term. */
  wording: Tally;
  meaning: Float32Array;
  /** The posts in each language, by the hash of its code. */
  languages: Tally;
  /** The posts that give each score, such as 2-1, and each count, by its hash. */
  scores: Tally;
  counts: Tally;
  /** The posts that hold a negation. */
  negated: number;
}

/** A distinct text. Its reposts, copies and replies go wherever it goes. */
export interface Post {
  profile: Profile;
  createdAt: Instant;
  /** How many posts its event had seen before it. */
  place: number;
  foldKey: string;
  /** Its own message is among the copies. */
  copies: Set<Arrival>;
  replies: Set<Arrival>;
  storyKey: StoryKey;
}

/** One message, with the names by which it can be answered. */
export interface Telling {
  coverage: Coverage;
  post: Post;
  aliases: string[];
}

export interface Story {
  key: StoryKey;
  /** In order of time. */
  posts: Post[];
  /** A story of one post shares that post's. */
  profile: Profile;
  /** Its size when it last looked for a story to merge with. */
  sizeWhenCompared: number;
}

export function startStories(): StoryState {
  return { coverages: new Map(), tellings: new Map(), windowStart: 0, nextKey: 0 };
}
