import type { Grouping } from "#ml/detectors/detector.ts";
import type { Arrival } from "#ml/stream/tick.ts";
import type { TextEncoder } from "#ml/vectors/loadTextEncoder.ts";
import type { GraphState, Group, Post, Story } from "./state.ts";
import type { Timeline } from "./timeline.ts";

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
] as const;
export type Signal = (typeof SIGNALS)[number];

export interface GraphOptions {
  encoder: TextEncoder;
  /** Taken off the affinity between large sets of posts: above zero, events come out finer. */
  strictness: number;
  signals: ReadonlySet<Signal>;
}

/** One tick's work in progress. Nothing here outlives the tick. */
export interface Round extends GraphOptions {
  state: GraphState;
  slot: number;
  /** From `ageOf`. */
  age: number;
  windowStart: Arrival;
  /** Stories whose group may no longer be the best for them. */
  doubtful: Set<Story>;
  /** Stories whose posts were repeated. */
  echoed: Set<Story>;
  changedGroups: Set<Group>;
  /** `postsAround` for long timelines, which change little while stories are being placed. */
  rates: Map<Timeline, Map<number, number>>;
  /** Posts whose place the tracker may have to be told. */
  changedPosts: Set<Post>;
  /** Stories that left a group which they never had anything to do with. */
  misfiled: Set<Story>;
  joins: Grouping["joins"];
  retired: Grouping["retired"];
}
