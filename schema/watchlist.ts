// Watchlists and their alerts. A watchlist finds things in the stream, and an alert carries one finding or several.

import type { Instant } from "./message.ts";
import type { Place } from "./place.ts";
import type { TollClaim } from "./toll.ts";
import type { EventType } from "./triage.ts";
import { URGENT } from "./triage.ts";

/** What a watchlist can fire on. An alert leads with its finding of the earliest kind in this list. */
export const TRIGGERS = ["toll", "new_event", "urgent", "new_story", "surge", "forecast"] as const;
export type Trigger = (typeof TRIGGERS)[number];

/** A standing search. Every condition that is given must hold. */
export interface Watchlist {
  id: string;
  name: string;
  /**
   * Without any, it is a plain watchlist: each event that meets its keywords, place and size raises one alert, with no
   * limit on their rate. A plain one has none of the settings below `minMessages`.
   */
  triggers: Trigger[];
  /** A message holds one of these, as a search for plain words would find it. */
  keywords: string[];
  /** A message names this place, or one inside it. */
  place: Place | null;
  /** The least size of the event. */
  minMessages: number | null;
  /** In the language of the search, where commas also part alternatives. */
  query: string | null;
  byMeaning: boolean;
  /** Widens `place` to all towns within this distance of it. */
  radiusKm: number | null;
  eventTypes: EventType[];
  /** The messages to come in the next three hours from which the `forecast` trigger fires. */
  minForecast: number | null;
  /** The urgency from which the `urgent` trigger fires. */
  minUrgency: number | null;
  alertsPerHour: number | null;
}

/** The settings that a plain watchlist lacks. */
export const PLAIN: Omit<Watchlist, "id" | "name" | "keywords" | "place" | "minMessages"> = {
  triggers: [],
  query: null,
  byMeaning: false,
  radiusKm: null,
  eventTypes: [],
  minForecast: null,
  minUrgency: null,
  alertsPerHour: null,
};

/** What a watchlist with triggers has for the settings that are left out. */
export const DEFAULTS: { triggers: Trigger[] } & Record<
  "minForecast" | "minUrgency" | "alertsPerHour",
  number
> = {
  triggers: ["toll", "new_event", "new_story"],
  minForecast: 100,
  minUrgency: URGENT,
  alertsPerHour: 12,
};

/** Reads a stored watchlist. One of release 1 is plain. */
export function parseWatchlist(entry: string): Watchlist {
  return { ...PLAIN, ...JSON.parse(entry) };
}

export function isPlain({ triggers }: Pick<Watchlist, "triggers">): boolean {
  return triggers.length === 0;
}

/** One thing that a watchlist fired on. It holds ids and numbers, so no deleted text lives on in it. */
export interface Finding {
  trigger: Trigger;
  /** By the stream's clock. */
  at: Instant;
  /** The id that its event had then. It is null for an urgent message in no event. */
  eventId: string | null;
  storyId: string | null;
  /** The message that shows what was found. */
  messageId: string;
  /** The size of its story then, or else of its event. */
  messageCount: number;
  /** When that story or event began, as it was known then. A plain watchlist does not note it. */
  startedAt?: Instant;
  /** `previous` is the figure that it replaces. */
  toll?: TollClaim & { previous: number | null };
  /** The matching messages of the last ten minutes, and how many that is as a rule. */
  surge?: { count: number; usual: number };
  /** The messages that are expected in the next three hours, with an 80% interval. */
  forecast?: { low: number; median: number; high: number };
  urgency?: number;
}

/** What a watchlist sends at one time. */
export interface Alert {
  id: string;
  /** Its place in the workspace's log. Numbers rise in the order of commits, and none is used twice. */
  number: number;
  watchlist: Watchlist;
  /** By the clock on the wall. */
  raisedAt: Instant;
  /** The first release marked an alert as read for everybody. */
  isRead: boolean;
  /** The ids of the callers who have marked it as read. */
  readBy?: string[];
  /** At least one, the most important first. */
  findings: Finding[];
  /** How many slighter findings it stands for without listing them. */
  omittedCount: number;
  /** These two repeat the first finding's. */
  messageCount: number;
  messageId: string;
}

/** What a watchlist would have sent over a period. */
export interface Preview {
  /** The times of the first and the last message that it went through. */
  from: Instant | null;
  until: Instant | null;
  messageCount: number;
  /** Whether the period has earlier messages, which were too many. */
  isCut: boolean;
  alerts: PreviewedAlert[];
}

export interface PreviewedAlert extends Pick<Alert, "findings" | "omittedCount"> {
  /** When it would have been sent, by the stream's clock. */
  at: Instant;
}
