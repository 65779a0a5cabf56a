// What an alert says, for the page and for every channel. It is read at the time of use, so it follows merges and
// re-detections, and holds nothing that has been deleted since. All of it is plain text, which a channel must escape.

import type { Graph } from "#graph/connection/graph.ts";
import { followEventIds } from "#graph/links/followIds.ts";
import { readMemberships } from "#graph/queries/eventMessages.ts";
import type { EventRow } from "#graph/queries/events.ts";
import { readEvents } from "#graph/queries/events.ts";
import type { MessageRow } from "#graph/queries/messages.ts";
import { readMessages } from "#graph/queries/messages.ts";
import { readLocations, readMainPlaces } from "#graph/queries/places.ts";
import type { Scope } from "#graph/queries/scope.ts";
import { withGroupsAsSources } from "#pipeline/coordination/sources.ts";
import { toLine } from "#pipeline/export/brief/quotations.ts";
import { formatCount } from "#pipeline/export/text.ts";
import type { Instant } from "#schema/message.ts";
import type { Place } from "#schema/place.ts";
import { SLOT_MS } from "#schema/run.ts";
import type { TollQualifier } from "#schema/toll.ts";
import { URGENCY_LEVELS } from "#schema/triage.ts";
import type { Alert, Finding } from "#schema/watchlist.ts";

/** An alert in words. Its own fields are those of its most important finding. */
export interface AlertText extends FindingText {
  alert: Alert;
  /** The next findings, the more important first. */
  others: FindingText[];
  /** How many more there are than `others` lists. */
  moreCount: number;
}

export interface FindingText extends FindingWords {
  /** The main places, at most three. */
  where: Place[];
}

export interface FindingWords {
  finding: Finding;
  /** Why it fired, such as "Toll: at least 3 dead, up from 2". It holds no user's words. */
  headline: string;
  /** One line: the urgent message, or else the title of the story or the event, with any analyst's verdict. */
  what: string;
  /** The event's title, where `what` tells of a story or a message in it. */
  partOf: string | null;
  /** When the story or the event began, or else when the message was posted. */
  since: Instant | null;
  /** The first report of the story or the event. It can be the same as `message`. */
  firstReport: MessageRow | null;
  /** The message that set it off. */
  message: MessageRow | null;
  event: EventRow | null;
  story: EventRow | null;
  /** Whether nothing is left of what was found. */
  isGone: boolean;
  /** The page to open, to be put after the app's origin. */
  path: string;
}

/** Puts alerts into words, each with up to `mostOthers` of its further findings. */
export async function describeAlerts(
  graph: Graph,
  scope: Scope,
  alerts: readonly Alert[],
  mostOthers: number = 10,
): Promise<AlertText[]> {
  const lists = alerts.map(({ findings }) => findings.slice(0, 1 + mostOthers));
  const worded = await describeFindings(graph, scope, lists.flat());
  const subjects = new Set(worded.flatMap(({ event, story }) => [event ?? [], story ?? []].flat()));
  const [places, recounted] = await Promise.all([
    locateFindings(
      graph,
      scope,
      worded.map(({ finding, event }) => ({ ...finding, eventId: event?.id ?? null })),
    ),
    withGroupsAsSources(graph, scope, [...subjects]),
  ]);
  const rows = new Map(recounted.map((row) => [row.id, row]));
  const recount = (row: EventRow | null): EventRow | null => row && (rows.get(row.id) ?? row);
  const texts = worded.map(
    (words, index): FindingText => ({
      ...words,
      where: places[index],
      event: recount(words.event),
      story: recount(words.story),
    }),
  );
  return alerts.map((alert, index) => {
    const own = texts.splice(0, lists[index].length);
    const left = own.filter(({ isGone }) => !isGone);
    const [first = own[0], ...others] = left;
    return { ...first, alert, others, moreCount: alert.findings.length - own.length + alert.omittedCount };
  });
}

const GONE = "What this was about has been deleted";

/** Its events and stories have the counts of sources that are stored, in which a coordinated group is many. */
export async function describeFindings(
  graph: Graph,
  scope: Scope,
  findings: readonly Finding[],
): Promise<FindingWords[]> {
  const [events, stories] = await Promise.all([
    findSubjects(graph, scope, findings, "eventId"),
    findSubjects(graph, scope, findings, "storyId"),
  ]);
  const subjects = [...new Set([...events.values(), ...stories.values()])];
  const messageIds = findings.map(({ messageId }) => messageId);
  const leadIds = subjects.flatMap(({ firstReportId, titleMessageId }) => [firstReportId, titleMessageId]);
  const messages = await readMessages(graph, scope, [
    ...new Set([...messageIds, ...leadIds.flatMap((id) => id ?? [])]),
  ]);
  return findings.map((finding) => {
    const [event = null, story = null] = [events.get(finding), stories.get(finding)];
    const subject = story ?? event;
    const message = messages.get(finding.messageId) ?? null;
    const isUrgent = finding.trigger === "urgent";
    const title = subject && !isUrgent && writeTitle(subject, messages);
    return {
      finding,
      headline: writeHeadline(finding),
      what: title || (message ? toLine(message.text) : GONE),
      partOf: event && (story || isUrgent) ? writeTitle(event, messages) : null,
      since: (isUrgent ? undefined : subject?.startedAt) ?? message?.createdAt ?? null,
      firstReport: messages.get(subject?.firstReportId ?? "") ?? null,
      message,
      event,
      story,
      isGone: !title && !message,
      path: toPath(scope, isUrgent ? null : subject, message),
    };
  });
}

/** Gives each finding's main places. Its `eventId` must be that of its event as it is now. */
export async function locateFindings(
  graph: Graph,
  scope: Scope,
  findings: readonly Pick<Finding, "trigger" | "messageId" | "eventId">[],
): Promise<Place[][]> {
  const [locations, mainPlaces] = await Promise.all([
    readLocations(graph, scope, [...new Set(findings.map(({ messageId }) => messageId))]),
    readMainPlaces(graph, scope, [...new Set(findings.flatMap(({ eventId }) => eventId ?? []))]),
  ]);
  return findings.map(({ trigger, messageId, eventId }) => {
    const named = (locations.get(messageId) ?? []).filter(({ source }) => source === "text");
    const [own, main] = [named.map(({ place }) => place), mainPlaces.get(eventId ?? "") ?? []];
    // "Canada" in an urgent message says less than its event's "Ottawa".
    const isOwnBetter =
      (trigger === "urgent" || main.length === 0) && own.some(({ id }) => !isCountryOf(main, id));
    return keepFinest(isOwnBetter ? own : main);
  });
}

/** The event or the story of each finding as it is now. Where its id leads nowhere, it is the one that holds the message. */
async function findSubjects(
  graph: Graph,
  scope: Scope,
  findings: readonly Finding[],
  field: "eventId" | "storyId",
): Promise<Map<Finding, EventRow>> {
  const wanted = findings.filter((finding) => field === "eventId" || finding.storyId !== null);
  if (wanted.length === 0) return new Map();
  const messageIds = [...new Set(wanted.map(({ messageId }) => messageId))];
  const [followed, holders] = await Promise.all([
    followEventIds(graph, scope, [...new Set(wanted.flatMap((finding) => finding[field] ?? []))]),
    readMemberships(graph, scope, messageIds, { substory: field === "storyId" }),
  ]);
  const listIds = (finding: Finding): string[] =>
    [followed.get(finding[field] ?? ""), holders.get(finding.messageId)?.eventId].flatMap((id) => id ?? []);
  const rows = await readEvents(graph, scope, [...new Set(wanted.flatMap(listIds))]);
  return new Map(
    wanted.flatMap((finding) => {
      const row = listIds(finding)
        .map((id) => rows.get(id))
        .find((each) => each?.messageCount);
      return row ? [[finding, row] as const] : [];
    }),
  );
}

const QUALIFIERS: Record<TollQualifier, string> = {
  exactly: "",
  at_least: "at least ",
  more_than: "more than ",
  about: "about ",
};

/** An event that comes to match later than this after it began is not called new. */
const NEW_MS = 3 * SLOT_MS;

export function writeHeadline({
  trigger,
  at,
  startedAt,
  toll,
  surge,
  forecast,
  urgency = 0,
}: Finding): string {
  if (toll) {
    const { kind, count, qualifier, previous } = toll;
    const change =
      previous === null ? "" : `, ${count > previous ? "up" : "down"} from ${formatCount(previous)}`;
    return `Reported toll: ${QUALIFIERS[qualifier]}${formatCount(count)} ${kind}${change}`;
  }
  if (surge) {
    const usual = surge.usual < 1 ? "almost none" : formatCount(Math.round(surge.usual));
    return `Surge: ${formatCount(surge.count, "message")} in ten minutes, up from ${usual}`;
  }
  if (forecast) {
    const [low, median, high] = [forecast.low, forecast.median, forecast.high].map((n) =>
      formatCount(Math.round(n)),
    );
    return `Forecast: ${median} more messages in three hours (${low} to ${high})`;
  }
  if (trigger === "urgent") return urgency >= URGENCY_LEVELS.critical ? "Critical message" : "Urgent message";
  if (trigger === "new_story") return "New story";
  return startedAt !== undefined && at - startedAt <= NEW_MS ? "New event" : "Matching event";
}

/** A title outlives its deleted message until the run has caught up, and is not shown meanwhile. */
function writeTitle({ title, titleMessageId, verdict }: EventRow, messages: Map<string, MessageRow>): string {
  const isShown = title !== "" && (titleMessageId === null || messages.has(titleMessageId));
  return (verdict ? `[Analyst: ${verdict}] ` : "") + (isShown ? toLine(title) : "Untitled event");
}

function isCountryOf(places: Place[], id: string): boolean {
  return places.some(({ countryCode }) => countryCode === id);
}

const MOST_PLACES = 3;

/** "Ottawa, Ontario, Canada" makes "Canada" needless. */
function keepFinest(places: Place[]): Place[] {
  return places
    .filter((place) => !places.some(({ fullName }) => fullName.endsWith(`, ${place.fullName}`)))
    .slice(0, MOST_PLACES);
}

function toPath({ workspace }: Scope, subject: EventRow | null, message: MessageRow | null): string {
  const id = (subject ?? message)?.id;
  const page = subject ? "event" : message ? "message" : "watchlists";
  return `/${page}/?${new URLSearchParams(id === undefined ? { workspace } : { workspace, id })}`;
}
