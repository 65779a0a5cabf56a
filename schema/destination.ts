// Where a watchlist's alerts go. A channel is a way to reach people, such as Slack or email, and a destination is one
// address on it.

import type { Instant } from "./message.ts";
import type { SourceOption } from "./source.ts";

/** An option of a channel. The field of the API's input and the field of the page's form are both made from this. */
export type ChannelOption = Omit<SourceOption, "flag" | "noun">;

/** A destination's value for each option of its channel. They may be secret, so only `showSettings` passes them on. */
export type DestinationSettings = Record<string, string | string[] | number | boolean | null | undefined>;

/** When a destination is sent its alerts: each at once, or together in a digest. */
export interface Schedule {
  pace: "instant" | "hourly" | "daily";
  /** When a digest goes, as "08:30". An hourly one takes only the minutes. */
  digestTime: string;
  /** The zone of that time, and of all the times that a message gives. */
  timeZone: string;
  /** Whether a digest names accounts by pseudonyms. That takes a pass over the workspace, which no single alert can wait for. */
  isPseudonymous: boolean;
}

export const DEFAULT_SCHEDULE: Schedule = {
  pace: "instant",
  digestTime: "08:00",
  timeZone: "UTC",
  isPseudonymous: false,
};

/** How far the sending has come. */
export interface DeliveryProgress {
  /** The number of the last alert that it has taken, or that was passed over. */
  deliveredThrough: number;
  /** Nothing is sent before this. It is the time of the next try, or of the next digest. */
  dueAt: Instant;
  /** How many tries in a row have failed, and how many of those were refused. */
  failures: number;
  refusals: number;
  problem: string | null;
  /** Whether it refused in a way that only a person can put right. Its alerts wait until it is resumed. */
  isStopped: boolean;
  /** How many messages it has refused for what they said, and so never got. */
  refusedCount: number;
  lastRefusal: string | null;
  lastSentAt: Instant | null;
}

export interface Destination extends Schedule, DeliveryProgress {
  id: string;
  workspace: string;
  watchlistId: string;
  channel: string;
  settings: DestinationSettings;
  /** The key with which a webhook's bodies are signed. */
  secret: string | null;
  /** Whether it is the watchlist's `webhook`, which `setWebhook` replaces. */
  isMain: boolean;
  /** It works only while this caller may read the workspace. Null if it belongs to the installation. */
  ownerId: string | null;
}
