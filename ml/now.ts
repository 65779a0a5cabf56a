// Ranks events for the Now view: what is new and what is rising at one moment. An event's score is a product:
//
//     reach      1 + the messages that the forecast expects in the next three hours
//     freshness  its messages of the last minutes, as a share of those of the last day
//     sources    its independent sources, so that one much-reposted text does not lead
//     urgency    how urgent its leading reports are, and how many urgent messages the last hour brought
//     genre      less for comment and sympathy than for reports
//
// Reach alone would keep yesterday's large story above a bomb that a dozen people have just reported. Freshness turns
// that round, and lets an old story come back when something happens in it. The powers and weights are the same for every
// stream, and bench/now.ts scores them.

import { ascending, mean, sort } from "d3-array";
import type { EventFacts, Genre } from "#schema/event.ts";
import type { Forecast } from "#schema/forecast.ts";
import type { Instant } from "#schema/message.ts";
import { SLOT_MS } from "#schema/run.ts";
import { MINUTE_MS } from "#schema/time.ts";
import { forecastEvent } from "./forecast/forecast.ts";
import { HALF_LIVES_MS, readPace, sumWeights } from "./forecast/pace.ts";

/** An event is a candidate while its last message is at most this old. */
export const ACTIVE_MS: number = 3 * SLOT_MS;
/** An event is new for this long after its first report, and its urgent messages count for as long. */
export const RECENT_MS: number = SLOT_MS;

export interface Candidate<Event extends EventFacts = EventFacts> {
  event: Event;
  /** Its sources, if coordinated groups make them fewer than the run has counted. */
  sourceCount?: number;
  /** The urgency of each message of `listLeadingReports`. */
  urgencies: number[];
  /** Its urgent messages of the last `RECENT_MS`. */
  urgentCount: number;
}

export type Momentum = "new" | "rising" | "steady" | "slowing";

export interface Ranked<Event extends EventFacts = EventFacts> {
  event: Event;
  score: number;
  forecast: Forecast;
  momentum: Momentum;
  /** Its rate in the last quarter of an hour or so, over that in the last few hours. */
  acceleration: number;
  urgency: number;
  urgentCount: number;
}

/** Gives the candidates that are worth a row at the moment `at`, best first. */
export function rankNow<Event extends EventFacts>(
  candidates: readonly Candidate<Event>[],
  at: Instant,
): Ranked<Event>[] {
  return candidates
    .flatMap((candidate) => (isWorthListing(candidate.event, at) && assess(candidate, at)) || [])
    .sort((a, b) => b.score - a.score || ascending(a.event.title, b.event.title));
}

/** The places in a pace of its half-lives of 15 minutes, an hour, four hours and sixteen. */
const [QUARTER, HOUR, HOURS, DAY] = [1, 2, 3, 4];

/** How many messages of the last hour or so an event needs. Most small talk that passes for an event is a trickle. */
const LEAST_PACE: Record<Genre, number> = { report: 0.5, comment: 2, sympathy: 2, spam: Infinity };

/** It needs only the event's own facts, so callers can ask before they read the rest of a candidate. */
export function isWorthListing(event: EventFacts, at: Instant): boolean {
  const { messageCount, review, genre, lastMessageAt } = event;
  if (messageCount === 0 || review === "dismissed" || lastMessageAt < at - ACTIVE_MS) return false;
  return readPace(event, at)[HOUR] >= LEAST_PACE[review === "confirmed" ? "report" : genre];
}

/** The few messages by which an event's urgency is judged. They are known without reading its members. */
export function listLeadingReports({
  firstReportId,
  titleMessageId,
  summaryMessageIds,
}: EventFacts): string[] {
  return [...new Set([firstReportId, titleMessageId, ...summaryMessageIds])].filter((id) => id !== null);
}

const POWERS = { freshness: 0.8, sources: 0.25 };
const URGENCY_WEIGHTS = { reports: 2, doubling: 0.25 };
const NO_REPORT_WEIGHT = 0.5;

function assess<Event extends EventFacts>(
  { event, sourceCount = event.sourceCount, urgencies, urgentCount }: Candidate<Event>,
  at: Instant,
): Ranked<Event> | null {
  const forecast = forecastEvent(event, at);
  if (forecast === null) return null;
  const pace = readPace(event, at);
  const urgency = mean(urgencies) ?? 0;
  const score =
    (1 + forecast.median) *
    (pace[QUARTER] / (1 + pace[DAY])) ** POWERS.freshness *
    (1 + sourceCount) ** POWERS.sources *
    (1 + URGENCY_WEIGHTS.reports * urgency + URGENCY_WEIGHTS.doubling * Math.log2(1 + urgentCount)) *
    (event.genre === "report" || event.review === "confirmed" ? 1 : NO_REPORT_WEIGHT);
  const ageMs = Math.max(MINUTE_MS, at - event.earliestAt);
  const rates = pace.map((count, place) => count / sumWeights(HALF_LIVES_MS[place], ageMs));
  const acceleration = rates[QUARTER] / rates[HOURS];
  const momentum = at - event.startedAt < RECENT_MS ? "new" : judgeMomentum(pace, acceleration);
  return { event, score, forecast, momentum, acceleration, urgency, urgentCount };
}

const CLEAR_FACTOR = 1.5;
/** One or two messages after a silence are no rise. */
const FEWEST_RISING = 3;

function judgeMomentum(pace: number[], acceleration: number): Momentum {
  if (acceleration >= CLEAR_FACTOR && pace[QUARTER] >= FEWEST_RISING) return "rising";
  return acceleration <= 1 / CLEAR_FACTOR ? "slowing" : "steady";
}

/** A story's claim to a line halves in this time. */
const STORY_HALF_LIFE_MS = 20 * MINUTE_MS;
/** A story with more of its event than this is the event itself, and no development in it. */
const MOST_SHARE = 0.6;

/** Chooses the developments to show under an event: those with the most sources for their age, newest first. */
export function chooseDevelopments<Story extends EventFacts>(
  event: EventFacts,
  stories: readonly Story[],
  count: number,
): Story[] {
  const developments = stories.filter(
    ({ title, messageCount }) => title !== event.title && messageCount <= MOST_SHARE * event.messageCount,
  );
  const best = sort(
    developments,
    ({ sourceCount, messageCount, startedAt }) =>
      -Math.log2(sourceCount + Math.sqrt(messageCount)) - startedAt / STORY_HALF_LIFE_MS,
  );
  return sort(best.slice(0, count), ({ startedAt }) => -startedAt);
}
