import type { Instant } from "./message.ts";
import type { EventType } from "./triage.ts";

export type EventStatus = "emerging" | "growing" | "steady" | "fading" | "ended";

export type Verdict = "true" | "false" | "unverified";

/** What kind of messages an event or a story is made of. Timelines fold away all but reports. */
export type Genre = "report" | "comment" | "sympathy" | "spam";

export interface LanguageShare {
  language: string;
  messageCount: number;
  firstMessageId: string;
  firstAt: Instant;
}

/** An event as it is known at one moment. Counts include the events that merged into it. */
export interface EventFacts {
  title: string;
  /** The message that supplies the title, or would but for an analyst's name. Null once it is deleted or edited. */
  titleMessageId: string | null;
  keywords: string[];
  /** A few central reports that differ from each other, earliest first. */
  summaryMessageIds: string[];
  /** Zero for an event that merged or lost all its messages; lists leave such events out. */
  messageCount: number;
  /** Messages with reposts and pasted copies folded. */
  distinctMessageCount: number;
  authorCount: number;
  /** The accounts that told it first or in their own words. */
  sourceCount: number;
  genre: Genre;
  /** What it is about, such as a flood or sport. A story's is told from its own messages. */
  type: EventType;
  /** The message that it starts with. Null if it has no messages. */
  firstReportId: string | null;
  /** Earliest first. */
  languages: LanguageShare[];
  /** The time of its earliest message that is no stray, from which its charts and stages run. */
  earliestAt: Instant;
  /** The time of its first report, which may be later. */
  startedAt: Instant;
  lastMessageAt: Instant;
  status: EventStatus;
  /** The busiest slot against the event's mean slot, taken over a day at least; 1 is flat. */
  burst: number;
  /**
   * Its messages as of `lastMessageAt`, counted with weights that fade at several speeds, from which it is forecast. It
   * is empty for a small story and in the versions of release 1, for which `readPace` estimates it.
   */
  pace: number[];
  /** The overview's order, highest first. */
  score: number;
  /** Mostly one text pasted by many accounts, which lowers its score. Reposts do not count as pasting. */
  isPasted: boolean;
  /** The event that took this one over. It may have merged in turn. */
  mergedInto: string | null;
  /** For a sub-story, the top-level event that holds it now. */
  parentId: string | null;
  /** An analyst's review. Lists leave out dismissed events. */
  review: "confirmed" | "dismissed" | null;
  /** An analyst's judgement of what it claims. The product never makes one. */
  verdict: Verdict | null;
  verdictNote: string | null;
  notes: string[];
}

/** A stage shows at most this many keywords. */
export const STAGE_KEYWORDS = 6;

/** An event during one slot, as it is known at one moment. */
export interface StageFacts {
  messageCount: number;
  authorCount: number;
  keywords: string[];
  /** The keywords that were not part of the event before this stage. */
  newKeywords: string[];
}

/** Why a message is in its event. */
export interface Reason {
  kind: "similar" | "copy" | "repost" | "reply" | "topic" | "correction";
  /** The message that it is closest to, copies, reposts or answers. */
  viaMessageId: string | null;
  /** The words, names, hashtags and links that tie it to the event, weightiest first. */
  sharedTerms: string[];
  /** From 0 to 1, where the detector has such a measure. */
  similarity: number | null;
}

/** Where a message is: its event before any merge, its sub-story, and why. */
export interface Membership {
  eventId: string;
  substoryId: string | null;
  reason: Reason;
}

/** A membership's event, and its sub-story if it has one. */
export function listEventIds(membership: Membership | null | undefined): string[] {
  return membership ? [membership.eventId, membership.substoryId ?? []].flat() : [];
}
