// Coordination: the ties between accounts that post the same things together, and the groups that those ties make.

import type { Instant } from "./message.ts";

/** What two accounts both posted: one text, a text in other words, a link, a repost, or a run of hashtags. */
export type SharingKind = "text" | "rewording" | "link" | "repost" | "hashtags";

/** One thing that two accounts both posted, close in time. */
export interface Sharing {
  kind: SharingKind;
  /** A hash of the thing, which is the same for all who posted it. */
  subject: string;
  /** A message of each account. */
  messageIds: [string, string];
}

/** Two accounts that have shared more than chance explains. */
export interface Tie {
  id: string;
  /** As `toAccountKey` spells them. */
  accounts: [string, string];
  /** The time of the message that completed the evidence. */
  at: Instant;
}

export interface FoundTie extends Tie {
  sharings: Sharing[];
  /** The latest edit of any of those messages as they were read, or 0. */
  editedAt: Instant;
}

/** An analyst's decision that the accounts of a group belong together for a harmless reason. */
export interface Clearance {
  /** The id of its correction. */
  id: string;
  accounts: string[];
  /** The stream's time when it was made. */
  at: Instant;
}

export interface CoordinatedGroup {
  id: string;
  /** The ids of the groups that have merged into it. */
  formerIds: string[];
  accounts: Set<string>;
  tieIds: string[];
  /** The times of its first tie and of its latest. */
  formedAt: Instant;
  lastSeenAt: Instant;
  clearanceId: string | null;
}

/** Since when an account has been in a group, and since when in a cleared one. Neither is ever taken back by time alone. */
export interface Standing {
  coordinatedFrom: Instant;
  clearedFrom: Instant | null;
}

/** What the search for coordination reads of a message. The lists hold the keys of its features. */
export interface Post {
  id: string;
  author: string;
  text: string;
  createdAt: Instant;
  editedAt: Instant | null;
  repostOf: string | null;
  copyKey: string;
  words: string[];
  links: string[];
  hashtags: string[];
}
