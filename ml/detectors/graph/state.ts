// What the default detector remembers between ticks (`GraphState`), and what it notes during one (`TickWork`).
//
// Links that run sideways, to a neighbour or from a term to a group, are numbers and not references. Saving follows
// references recursively, and would overflow the stack on long chains of them.

import type { Reading } from "#ml/chatter/classify.ts";
import type { Grouping, GroupKey } from "#ml/detectors/detector.ts";
import type { Ranking } from "#ml/ranking.ts";
import type { Arrival } from "#ml/ticks.ts";
import type { Reason } from "#schema/event.ts";
import { type Sieve, startSieve } from "./sieve.ts";
import type { PostSums } from "./sums.ts";
import type { Timeline } from "./timeline.ts";
import { emptyVocabulary, type Vocabulary } from "./vocabulary.ts";

/** A distinct text, with the reposts, copies and replies that were folded into it. */
export interface Post {
  arrival: Arrival;
  messageId: string;
  author: string | null;
  isReply: boolean;
  /** Its own message has been deleted, so it stands only for its copies. */
  isDeleted: boolean;
  /** It has been set aside as spam. Its sums are then empty, so it joins nothing and nothing joins it. */
  isSpam: boolean;
  /** How much it reads like news, and like each kind of chatter. */
  reading: Reading;
  /** How it spells each term in `sums`, in the same order. It is empty once its message is edited or deleted. */
  spellings: string[];
  language: string;
  slot: number;
  /** The sums over this one post, which never change. */
  sums: PostSums;
  folded: Folded[];
  /** Its keys in `postById` and `postByCopyKey`. */
  ids: string[];
  copyKey: string;
  /** The most alike posts, earlier or later, and how alike each is. */
  neighbours: Ranking<Arrival>;
  cluster: MicroCluster;
  /** The event that the tracker was last told of, and how many of its folded messages it was told of. */
  reportedEvent: GroupKey | null;
  reportedFolded: number;
  /** The event of its micro-cluster at that time. It is another if the refiner has overruled it. */
  home: GroupKey | null;
}

/** A repost, a copy or a reply, which goes wherever its post goes. */
export interface Folded {
  arrival: Arrival;
  author: string | null;
  kind: Extract<Reason["kind"], "copy" | "repost" | "reply">;
  viaMessageId: string;
}

/** Posts that say nearly the same thing. They move between groups together. */
export interface MicroCluster {
  /** The arrival of its first post. */
  key: Arrival;
  /** Those in the window, oldest first. */
  posts: Post[];
  sums: PostSums;
  /** Null for a lone post that fits nowhere. */
  group: Group | null;
  sizeWhenPlaced: number;
  /** By how much its affinity with its group was the highest, and above zero, when it was last placed. */
  margin: number;
}

/** Micro-clusters about one thing, which is an event once the evidence is enough. */
export interface Group {
  key: GroupKey;
  /** Counts the micro-clusters that left the window too. */
  sums: PostSums;
  /** Those with posts in the window. */
  clusters: Set<MicroCluster>;
  isEvent: boolean;
  /** The log odds that its posts are about one thing, as of the last time that it was judged. */
  evidence: number;
  /** What its content and its timing add to that, at the same time (newsworthiness.ts). */
  newsworthiness: number;
  /** The most that its messages have bunched in time, since it had enough of them to tell. */
  peakBunching: number;
  /** How many posts have come or gone since each of these checks was last made. */
  changesSince: { merging: number; splitting: number; judging: number };
  /** The slot, and the number of posts in the stream, when it last grew. */
  grewAt: { slot: number; posts: number };
  /** The group that it split from, and the stream's age then. */
  splitFrom: { key: GroupKey; age: number } | null;
}

export interface GraphState {
  vocabulary: Vocabulary;
  /** The window, oldest first. */
  posts: Map<Arrival, Post>;
  /** By the ids of the messages that a post stands for. */
  postById: Map<string, Post>;
  postByCopyKey: Map<string, Post>;
  /** The posts that the refiner has put in another event than their micro-cluster's. */
  overruled: Set<Arrival>;
  /** The post of each message that an account has in the window, other than its reposts, oldest first. */
  postsByAuthor: Map<string, Post[]>;
  groups: Map<GroupKey, Group>;
  nextGroupKey: GroupKey;
  /** The largest of the recent groups, first to last. */
  prominent: Group[];
  /** The posts to look at again, by the age at which they are due. */
  revisits: Map<number, Arrival[]>;
  /** The events that only just have the affinity to merge, with the age at which that was found. */
  undecided: Map<GroupKey, number>;
  /** These two count all posts in the window. */
  timeline: Timeline;
  languages: Map<string, number>;
  /** The share of recent posts that are in nothing like an event, and the same over a longer time. */
  chatterShare: number;
  usualChatterShare: number;
  /** The posts before this arrival have been forgotten. */
  windowStart: Arrival;
  sweptAt: { slot: number; posts: number };
  sieve: Sieve;
}

export function initialState(): GraphState {
  return {
    vocabulary: emptyVocabulary(),
    posts: new Map(),
    postById: new Map(),
    postByCopyKey: new Map(),
    overruled: new Set(),
    postsByAuthor: new Map(),
    groups: new Map(),
    nextGroupKey: 0,
    prominent: [],
    revisits: new Map(),
    undecided: new Map(),
    timeline: [],
    languages: new Map(),
    chatterShare: 0.3,
    usualChatterShare: 0.3,
    windowStart: 0,
    sweptAt: { slot: Number.NEGATIVE_INFINITY, posts: 0 },
    sieve: startSieve(),
  };
}

/** What the detector can go by. A benchmark leaves out one at a time, to show what each contributes. */
export const SIGNALS = [
  "hashtags",
  "entities",
  "mentions",
  "links",
  "replies",
  "neighbours",
  "time",
  "meaning",
  "content",
] as const;
export type Signal = (typeof SIGNALS)[number];

export interface GraphOptions {
  /** Taken off the affinity between large sets of posts: above zero, events come out finer. */
  strictness: number;
  signals: ReadonlySet<Signal>;
}

/** One tick's work in progress. Nothing here outlives the tick. */
export interface TickWork extends GraphOptions {
  state: GraphState;
  slot: number;
  /** The stream's age, from `measureAge`. */
  age: number;
  windowStart: Arrival;
  /** The arrival after the tick's last. */
  windowEnd: Arrival;
  /** The accounts that have posted in this tick. */
  authors: Set<string>;
  /** Micro-clusters whose group may no longer be the best for them. */
  toPlace: Set<MicroCluster>;
  /** Micro-clusters whose posts were repeated. */
  repeated: Set<MicroCluster>;
  changedGroups: Set<Group>;
  /** Posts whose place the tracker may have to be told. */
  changedPosts: Set<Post>;
  /** Posts that are new, or due another look, for the refiner. */
  toRefine: Set<Post>;
  /** The groups that have split off from one that they had something to do with. */
  offshoots: Set<Group>;
  joins: Grouping["joins"];
  retired: Grouping["retired"];
}
