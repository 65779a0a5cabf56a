// The rules by which a watchlist fires on an event or a story. Each looks at one moment, and notes what it has told.
// docs/guides/watchlists.md gives them in words.

import { sum } from "d3-array";
import { weighSize } from "#graph/queries/keyDevelopments.ts";
import type { Version, WatchedMessage } from "#graph/watchlists/sightings.ts";
import { forecastEvent } from "#ml/forecast/forecast.ts";
import type { Instant } from "#schema/message.ts";
import { SLOT_MS as HOUR_MS } from "#schema/run.ts";
import { MINUTE_MS } from "#schema/time.ts";
import type { Finding, Trigger, Watchlist } from "#schema/watchlist.ts";
import type { Figure, Note, Watch } from "./notes.ts";

/** An event or a story that has changed, as one watchlist sees it. */
export interface Occasion {
  at: Instant;
  watch: Watch;
  subject: Version;
  /** The subject itself, or the event of which it is a story. */
  event: Version;
  note: Note;
  eventNote: Note | undefined;
  figures: Figure[];
  /** The matching messages that have just joined it. */
  newMatches: WatchedMessage[];
  /** Whether one of them reports a toll. */
  reportsToll: boolean;
}

type Detail = Pick<Finding, "messageId" | "toll" | "surge" | "forecast">;

const RULES: Record<"event" | "story", Partial<Record<Trigger, (occasion: Occasion) => Detail[]>>> = {
  event: { new_event: findNewEvent, surge: findSurge, forecast: findForecast, toll: findTolls },
  story: { new_story: findNewStory },
};

export function fireTriggers(occasion: Occasion): Finding[] {
  const { at, watch, subject, event } = occasion;
  const { triggers } = watch.watchlist;
  if (subject === event && triggers.includes("surge")) countMinutes(occasion);
  if (!admitsEvent(watch.watchlist, event)) return [];
  const { messageCount, startedAt } = subject;
  const about = {
    at,
    eventId: event.id,
    storyId: subject === event ? null : subject.id,
    messageCount,
    startedAt,
  };
  const rules = RULES[subject === event ? "event" : "story"];
  return triggers.flatMap(
    (trigger) => rules[trigger]?.(occasion).map((detail) => ({ trigger, ...about, ...detail })) ?? [],
  );
}

/** Whether an event has the size and the type that a watchlist asks for. A message in no event has neither. */
export function admitsEvent({ minMessages, eventTypes }: Watchlist, event: Version | undefined): boolean {
  const hasType = eventTypes.length === 0 || (event !== undefined && eventTypes.includes(event.type));
  return hasType && (event?.messageCount ?? 0) >= (minMessages ?? 0);
}

/** An event is about a watchlist's subject, and does not just mention it, from this share of matching messages. */
const ABOUT_SHARE = 0.05;

function tellOnce({ told }: Note, trigger: Trigger): boolean {
  if (told.includes(trigger)) return false;
  told.push(trigger);
  return true;
}

function findNewEvent({ note }: Occasion): Detail[] {
  return tellOnce(note, "new_event") ? [{ messageId: note.firstId }] : [];
}

/** Three sources weigh this much, and so do two with seven messages, or one with thirteen. */
const LEAST_STORY_WEIGHT = 4.5;
const STORY_SHARE = 1 / 3;
/** A story that takes longer than this to gain its weight is no longer new. */
const LONGEST_RIPENING_MS: number = 6 * HOUR_MS;
/** A story that began with its event, and has this much of its messages, says no more than the event. */
const WHOLE = { share: 0.6, withinMs: 15 * MINUTE_MS };

/** Whether a story has the weight of news only because it has several sources. */
export function restsOnSources(story: Version): boolean {
  return (
    weighSize(story) >= LEAST_STORY_WEIGHT && weighSize({ ...story, sourceCount: 1 }) < LEAST_STORY_WEIGHT
  );
}

function findNewStory({ at, subject, event, note, eventNote }: Occasion): Detail[] {
  const isNews =
    subject.genre === "report" &&
    weighSize(subject) >= LEAST_STORY_WEIGHT &&
    note.share >= STORY_SHARE &&
    at - subject.startedAt <= LONGEST_RIPENING_MS;
  if (!isNews || !tellOnce(note, "new_story")) return [];
  const isWhole =
    eventNote?.told.includes("new_event") &&
    subject.messageCount >= WHOLE.share * event.messageCount &&
    subject.startedAt - event.startedAt <= WHOLE.withinMs;
  return isWhole ? [] : [{ messageId: note.firstId }];
}

/** A surge is measured over the first number of minutes, against the second number before them. */
const [SURGE_MINUTES, USUAL_MINUTES] = [10, 60];
const FEWEST_SURGING = 20;
const SURGE_FACTOR = 3;

function countMinutes({ at, note, newMatches }: Occasion): void {
  const minutes = note.minutes ?? {};
  for (const { createdAt } of newMatches) {
    const minute = toMinute(Math.min(createdAt, at));
    minutes[minute] = (minutes[minute] ?? 0) + 1;
  }
  const first = toMinute(at) - SURGE_MINUTES - USUAL_MINUTES;
  note.minutes = Object.fromEntries(Object.entries(minutes).filter(([minute]) => Number(minute) > first));
}

function toMinute(time: Instant): number {
  return Math.floor(time / MINUTE_MS);
}

function findSurge({ at, watch, event, note, newMatches }: Occasion): Detail[] {
  if (newMatches.length === 0) return [];
  const start = toMinute(at) - SURGE_MINUTES;
  // What is usual for an event that is older than the watch is known only for as long as it has been watched.
  const { since } = watch.memory;
  const known = event.startedAt >= since ? USUAL_MINUTES : Math.min(USUAL_MINUTES, start - toMinute(since));
  if (known < SURGE_MINUTES) return [];
  const minutes = Object.entries(note.minutes ?? {});
  const count = sum(minutes, ([minute, messages]) => (Number(minute) > start ? messages : 0));
  const usual = ((sum(minutes, ([, messages]) => messages) - count) * SURGE_MINUTES) / known;
  const told = note.surge && at - note.surge.at < HOUR_MS ? note.surge.count : 0;
  if (count < Math.max(FEWEST_SURGING, SURGE_FACTOR * usual, SURGE_FACTOR * told)) return [];
  note.surge = { at, count };
  return [{ messageId: note.latestId, surge: { count, usual: Math.round(usual) } }];
}

function findForecast({ at, watch, event, note }: Occasion): Detail[] {
  if (note.share < ABOUT_SHARE || note.told.includes("forecast")) return [];
  const { low = 0, median = 0, high = 0 } = forecastEvent(event, at) ?? {};
  const passes = median >= (watch.watchlist.minForecast ?? Infinity);
  return passes && tellOnce(note, "forecast")
    ? [{ messageId: note.latestId, forecast: { low, median, high } }]
    : [];
}

/** A figure must differ by this share from the last one told. Counts of the living are revised all the time. */
const LEAST_CHANGE = { dead: 0.1, other: 0.25 };
const REMEMBERED_FIGURES = 8;

function findTolls({ at, watch, note, figures, reportsToll }: Occasion): Detail[] {
  if (note.share < ABOUT_SHARE && !reportsToll) return [];
  return figures.flatMap(({ kind, count, qualifier, messageId, changedAt, initial }) => {
    const told = note.tolls?.[kind] ?? (initial === undefined ? [] : [initial]);
    const previous = told.at(-1) ?? null;
    if (
      previous !== null &&
      Math.abs(count - previous) < LEAST_CHANGE[kind === "dead" ? kind : "other"] * previous
    )
      return [];
    // Reports can swing between two figures for hours, and each swing is told only once.
    if (told.some((figure, index) => figure === previous && told[index + 1] === count)) return [];
    note.tolls = { ...note.tolls, [kind]: [...told, count].slice(-REMEMBERED_FIGURES) };
    const isNews = changedAt !== null && changedAt >= watch.memory.since && at - changedAt <= HOUR_MS;
    return isNews ? { messageId, toll: { kind, count, qualifier, previous } } : [];
  });
}
