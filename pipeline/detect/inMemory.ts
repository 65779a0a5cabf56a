// Detection with no database, as `groundswell detect` and the scoring of a detector do it.

import type { ClkdModel } from "#ml/detectors/clkd/model.ts";
import { findShownAt, listHourlyForecasts } from "#ml/forecast/hourly.ts";
import { step } from "#ml/step.ts";
import type { Detail } from "#ml/tracker/state.ts";
import { startTracker } from "#ml/tracker/tracker.ts";
import { buildSnapshot } from "#pipeline/snapshot/build.ts";
import type { AnalysedMessage } from "#schema/analysis.ts";
import { describeDevice } from "#schema/backend.ts";
import type { Changes, EventChange } from "#schema/changes.ts";
import type { EventFacts } from "#schema/event.ts";
import type { Forecast } from "#schema/forecast.ts";
import type { Instant } from "#schema/message.ts";
import type { ProgressListener } from "#schema/progress.ts";
import type { RunSettings } from "#schema/run.ts";
import { toIsoTime } from "#schema/time.ts";
import { createDetector } from "./createDetector.ts";

/** The detection that a workspace would get, with no database. Its events have no summaries. */
export function detectInMemory(...task: Task): Promise<Detection> {
  return detect("events", ...task);
}

/** Each message's event and story, as `detectInMemory` gives them. Nothing is described, which halves the time. */
export function groupInMemory(...task: Task): Promise<Assignment> {
  return detect("memberships", ...task);
}

type Task = [
  messages: readonly AnalysedMessage[],
  settings: RunSettings,
  onProgress?: ProgressListener,
  model?: ClkdModel,
];

async function detect(detail: Detail, ...[messages, settings, onProgress, model]: Task): Promise<Detection> {
  const detector = await createDetector(settings, onProgress, model);
  onProgress?.({ activity: `Detecting events in ${messages.length.toLocaleString("en")} messages` });
  const snapshot = buildSnapshot(
    detector.usesPlaces ? (await import("#pipeline/places.ts")).locateAll(messages) : messages,
  );
  const state = { detector: detector.initialState(), tracker: startTracker("", detail) };
  const { changes } = await step(detector, state, snapshot);
  if (detector.device) onProgress?.({ activity: `Ran on ${describeDevice(detector.device)}` });
  return summariseDetection(
    messages.map(({ message }) => message.id),
    changes,
  );
}

/** Each message's final top-level event and its story, in the order given. */
export interface Assignment {
  eventOf: Map<string, string | null>;
  storyOf: Map<string, string | null>;
}

export interface Detection extends Assignment {
  /** With stories, and with the events that merged or emptied. */
  events: Map<string, EventFacts>;
  /** The stream's time when each event that has not merged, or one that merged into it, first showed. */
  detectedAt: Map<string, Instant>;
  foldKeyOf: Map<string, string>;
  /** All that was ever known of the events and stories, in order. */
  history: EventChange[];
}

/** Where a run's whole history leaves the messages and the events. */
export function summariseDetection(
  messageIds: readonly string[],
  changes: Pick<Changes, "events" | "memberships">,
): Detection {
  const events = new Map(changes.events.map(({ eventId, facts }) => [eventId, facts]));
  const follow = (id: string): string => {
    const next = events.get(id)?.mergedInto;
    return next ? follow(next) : id;
  };
  const eventOf = new Map<string, string | null>(messageIds.map((id) => [id, null]));
  const storyOf = new Map(eventOf);
  const foldKeyOf = new Map<string, string>();
  for (const { messageId, membership, foldKey } of changes.memberships) {
    foldKeyOf.set(messageId, foldKey);
    eventOf.set(messageId, membership && follow(membership.eventId));
    storyOf.set(messageId, membership?.substoryId ? follow(membership.substoryId) : null);
  }
  const detectedAt = new Map<string, Instant>();
  for (const change of changes.events) {
    if (!detectedAt.has(follow(change.eventId))) detectedAt.set(follow(change.eventId), findShownAt(change));
  }
  return { eventOf, storyOf, foldKeyOf, events, detectedAt, history: changes.events };
}

/** An event or a story, as `detect --events` writes it. */
export interface EventLine
  extends Pick<
    EventFacts,
    "parentId" | "title" | "keywords" | "genre" | "type" | "messageCount" | "authorCount" | "sourceCount"
  > {
  id: string;
  startedAt: string;
  detectedAt: string;
  lastMessageAt: string;
  forecasts: (Omit<Forecast, "at"> & { at: string })[];
}

/** The events and stories that hold messages, in the order of their first reports. */
export function listEventLines({ events, detectedAt, history }: Detection): EventLine[] {
  const forecasts = listHourlyForecasts(history);
  return [...events]
    .filter(([, { messageCount }]) => messageCount > 0)
    .sort(([, a], [, b]) => a.startedAt - b.startedAt)
    .map(([id, facts]) => {
      const { parentId, title, keywords, genre, type, messageCount, authorCount, sourceCount } = facts;
      return {
        id,
        parentId,
        title,
        keywords,
        genre,
        type,
        messageCount,
        authorCount,
        sourceCount,
        startedAt: toIsoTime(facts.startedAt),
        detectedAt: toIsoTime(detectedAt.get(id) ?? facts.startedAt),
        lastMessageAt: toIsoTime(facts.lastMessageAt),
        forecasts: (forecasts.get(id) ?? []).map((forecast) => ({ ...forecast, at: toIsoTime(forecast.at) })),
      };
    });
}
