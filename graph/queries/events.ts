// Events as users see them: by id, as a filtered list, and by how they relate to each other.

import type { Graph, Parameters, Statements } from "#graph/connection/graph.ts";
import type { StoredLanguages } from "#graph/runs/packedVersions.ts";
import { unpackLanguages } from "#graph/runs/packedVersions.ts";
import type { EventFacts, EventStatus } from "#schema/event.ts";
import type { Instant } from "#schema/message.ts";
import type { EventType } from "#schema/triage.ts";
import type { HeldMessageFilter } from "./messages.ts";
import { passesFilter } from "./messages.ts";
import type { Listing } from "./paging.ts";
import { listRows } from "./paging.ts";
import type { Scope } from "./scope.ts";
import {
  EACH_EVENT,
  IS_UNDISMISSED,
  LATEST,
  MEMBERS,
  matchSuccessor,
  matchVersion,
  readById,
  visible,
} from "./scope.ts";

export interface EventRow extends EventFacts {
  id: string;
}

/** The facts that the versions of release 1 lack. */
type LaterFacts = "sourceCount" | "genre" | "type" | "firstReportId" | "earliestAt" | "isPasted";

/** An EventVersion's properties. Neo4j stores no null and no list of maps. */
interface StoredEvent
  extends Omit<
      EventFacts,
      | "languages"
      | "pace"
      | "titleMessageId"
      | "mergedInto"
      | "parentId"
      | "review"
      | "verdict"
      | "verdictNote"
      | LaterFacts
    >,
    Partial<Pick<EventFacts, LaterFacts>>,
    StoredLanguages {
  eventId: string;
  pace?: string | null;
  titleMessageId?: string;
  mergedInto?: string;
  parentId?: string;
  review?: EventFacts["review"];
  verdict?: EventFacts["verdict"];
  verdictNote?: string;
}

/** Projects `version` to a StoredEvent, without the earlier versions that share its node. */
const STORED_EVENT = "version {.*, past: null, pastUntil: null}";

/**
 * The events with exactly these ids, merged or not. One that the first messages after a gap founded is stored as empty
 * from the start of the gap. It is left out until its own time, since its title would tell of the future.
 */
export async function readEvents(
  graph: Statements,
  scope: Scope,
  ids: readonly string[],
): Promise<Map<string, EventRow>> {
  const rows = await graph.read<{ stored: StoredEvent }>(
    `${EACH_EVENT} ${matchVersion("event")} RETURN ${STORED_EVENT} AS stored`,
    { ...scope, ids },
  );
  const known = rows
    .map(({ stored }) => toEventRow(stored))
    .filter(({ messageCount, earliestAt }) => messageCount > 0 || earliestAt <= scope.asOf);
  return new Map(known.map((event) => [event.id, event]));
}

/** What was known of each event at a moment of its own, in the order given. It is undefined where nothing was. */
export async function readEventsAt(
  graph: Statements,
  { runId }: Scope,
  moments: readonly { id: string; at: Instant }[],
): Promise<(EventRow | undefined)[]> {
  const rows = await graph.read<{ place: number; stored: StoredEvent }>(
    `UNWIND $moments AS moment MATCH (event:Event {key: $runId + '/' + moment.id})
     WITH event, moment.place AS place, moment.at AS at ${matchVersion("event", { at: "at" })}
     RETURN place, ${STORED_EVENT} AS stored`,
    { runId, moments: moments.map((moment, place) => ({ ...moment, place })) },
  );
  const found = new Map(rows.map(({ place, stored }) => [place, toEventRow(stored)]));
  return moments.map((_, place) => found.get(place));
}

/** The id that each event goes by after all its merges. */
export function readSuccessorIds(
  graph: Statements,
  scope: Scope,
  ids: readonly string[],
): Promise<Map<string, string>> {
  return readById(graph, `${EACH_EVENT} ${matchSuccessor("event")} RETURN id, successor.id AS value`, {
    ...scope,
    ids,
  });
}

const LARGE_EVENT = 30;
export const LARGE_STORY = 10;

/** The condition that the story `version` is a sub-story of the event whose version is `whole`. */
export const IS_SUBSTORY: string = `(whole.messageCount >= ${LARGE_EVENT}
  AND ${LARGE_STORY} <= version.messageCount <= whole.messageCount - ${LARGE_STORY} AND ${IS_UNDISMISSED})`;

/** A large event's large stories, largest first, but for any that is dismissed or is nearly all of the event. */
export function readSubstoryIds(
  graph: Graph,
  scope: Scope,
  ids: readonly string[],
): Promise<Map<string, string[]>> {
  return readById(
    graph,
    `${EACH_EVENT} ${matchVersion("event", { as: "whole", only: ["messageCount"] })}
     WITH * WHERE whole.messageCount >= ${LARGE_EVENT}
     MATCH (event)<-[edge:SUBSTORY_OF WHERE ${visible("edge")}]-(story:Event)
     ${matchVersion("story", { only: ["eventId", "messageCount", "review"] })}
     WITH * WHERE ${IS_SUBSTORY}
     WITH id, version ORDER BY version.messageCount DESC, version.eventId
     RETURN id, collect(version.eventId) AS value`,
    { ...scope, ids },
  );
}

export function toEventRow({ eventId, languages, languageCounts, pace, ...facts }: StoredEvent): EventRow {
  const shares = unpackLanguages({ languages, languageCounts });
  return {
    genre: "report",
    type: "other",
    isPasted: false,
    earliestAt: facts.startedAt,
    firstReportId: shares[0]?.firstMessageId ?? null,
    titleMessageId: null,
    mergedInto: null,
    parentId: null,
    review: null,
    verdict: null,
    verdictNote: null,
    ...facts,
    // Wound back to an earlier version, a node that lacks it gives null.
    sourceCount:
      facts.sourceCount ?? Math.min(facts.distinctMessageCount, facts.authorCount || facts.messageCount),
    id: eventId,
    languages: shares,
    pace: JSON.parse(pace ?? "[]"),
  };
}

export interface EventFilter extends HeldMessageFilter {
  from?: Instant | null;
  until?: Instant | null;
  languages?: string[] | null;
  statuses?: EventStatus[] | null;
  eventTypes?: EventType[] | null;
  dismissed?: boolean | null;
}

export type EventSortField = "score" | "startedAt" | "lastMessageAt" | "messageCount" | "authorCount";

/** Binds the `version` of each top-level event that holds messages and passes `$filter`. */
export function listedEvents({ asOf }: Scope, filter: EventFilter): string {
  return `${asOf === LATEST && !filter.dismissed ? LISTED_NOW : LISTED_THEN} AND ${passesEventFilter(filter)}`;
}

/** The condition that `version` passes `$filter`, whether or not it is dismissed. */
export function passesEventFilter(filter: EventFilter): string {
  const names = Object.keys(EVENT_CONDITIONS) as (keyof typeof EVENT_CONDITIONS)[];
  const byOwnFacts = names.flatMap((name) => (filter[name] == null ? [] : EVENT_CONDITIONS[name]));
  return [...byOwnFacts, holdsPassingMessage(filter)].join(" AND ");
}

/** The condition that the event or story of `version` holds a message that passes this part of `$filter`. */
export function holdsPassingMessage(filter: HeldMessageFilter): string {
  const { place, platforms, importIds, sourceIds, kinds, minUrgency, eyewitness, coordinated } = filter;
  const passes = passesFilter({
    place,
    platforms,
    importIds,
    sourceIds,
    kinds,
    minUrgency,
    eyewitness,
    coordinated,
  });
  if (passes === "true") return passes;
  return `EXISTS {
    MATCH (holder:Event {key: $runId + '/' + version.eventId}) WITH holder AS event
    CALL (event) {
      ${MEMBERS} WHERE ${passes} RETURN message LIMIT 1
    }
    RETURN message
  }`;
}

/**
 * The test of `score` is there for the index of `run` and `score`, which serves only a statement that asks about both.
 */
const LISTED_NOW = "MATCH (version:Listed {run: $runId}) WHERE version.score IS NOT NULL";

const LISTED_THEN: string = `
  MATCH (event:Event {run: $runId}) WHERE event.topLevelFrom <= $asOf
  ${matchVersion("event")}
  WITH version WHERE version.messageCount > 0
    AND (coalesce(version.review, '') = 'dismissed') = coalesce($filter.dismissed, false)`;

const EVENT_CONDITIONS: Record<"from" | "until" | "statuses" | "eventTypes" | "languages", string> = {
  from: "version.lastMessageAt >= $filter.from",
  until: "version.startedAt < $filter.until",
  statuses: "version.status IN $filter.statuses",
  eventTypes: "coalesce(version.type, 'other') IN $filter.eventTypes",
  languages: "any(code IN version.languageCodes WHERE code IN $filter.languages)",
};

export function listEvents(
  graph: Graph,
  scope: Scope,
  filter: EventFilter,
  sortBy: EventSortField,
): Listing<EventRow> {
  const rank = `version.${sortBy}`;
  const match = `${listedEvents(scope, filter)} AND ${rank} IS NOT NULL`;
  return listRankedEvents(graph, match, { ...scope, filter }, rank, "version.run");
}

/** The ids of the listed events of some size that had a message most lately. */
export async function readLatestEventIds(
  graph: Statements,
  scope: Scope,
  selection: { fewestMessages: number; limit: number },
): Promise<string[]> {
  const rows = await graph.read<{ id: string }>(
    `${listedEvents(scope, {})} AND version.messageCount >= $fewestMessages
     RETURN version.eventId AS id ORDER BY version.lastMessageAt DESC, id LIMIT $limit`,
    { ...scope, ...selection, filter: {} },
  );
  return rows.map(({ id }) => id);
}

/** Counts and pages the rows of `match`, which binds `version` and what `rank` needs. */
export function listRankedEvents(
  graph: Graph,
  match: string,
  parameters: Parameters,
  rank: string,
  indexPrefix?: string,
): Listing<EventRow> {
  return listRows(graph, {
    match,
    parameters,
    order: [rank, "version.eventId", indexPrefix],
    select: STORED_EVENT,
    parse: toEventRow,
  });
}

export interface RunFigures {
  eventCount: number;
  messagesInEvents: number;
  largestEvent: number;
  medianEvent: number;
}

/** Counts, for each of the runs with these ids, the events that it lists and their messages. */
export function readRunFigures(
  graph: Graph,
  scope: Scope,
  ids: readonly string[],
): Promise<Map<string, RunFigures>> {
  return readById(
    graph,
    `UNWIND $ids AS id
     OPTIONAL CALL (id) {
       MATCH (event:Event {run: id}) WHERE event.topLevelFrom <= $asOf
       ${matchVersion("event", { only: ["messageCount", "review"] })}
       WITH version WHERE version.messageCount > 0 AND ${IS_UNDISMISSED}
       RETURN version.messageCount AS size
     }
     RETURN id, {
       eventCount: count(size), messagesInEvents: sum(size), largestEvent: coalesce(max(size), 0),
       medianEvent: coalesce(percentileDisc(size, 0.5), 0)
     } AS value`,
    { ...scope, ids },
  );
}

interface RelatedEvent {
  eventId: string;
  sharedKeywords: string[];
}

interface Described {
  id: string;
  keywords: string[];
  startedAt: Instant;
  lastMessageAt: Instant;
}

const WEEK_MS = 7 * 86_400_000;
const NAME = /^\p{Lu}/u;

/** The listed events that share keywords with each, closest first. */
export async function readRelatedEvents(
  graph: Graph,
  scope: Scope,
  ids: readonly string[],
): Promise<Map<string, RelatedEvent[]>> {
  const events = [...(await readEvents(graph, scope, ids)).values()];
  const others = await graph.read<Described>(
    `${listedEvents(scope, {})} AND any(keyword IN version.keywords WHERE toLower(keyword) IN $keywords)
     RETURN version.eventId AS id, version.keywords AS keywords,
       version.startedAt AS startedAt, version.lastMessageAt AS lastMessageAt`,
    { ...scope, filter: {}, keywords: events.flatMap(({ keywords }) => keywords.map(toLowerCase)) },
  );
  return new Map(
    events.map((event) => [
      event.id,
      rankRelated(
        event,
        others.filter(({ id }) => id !== event.id && id !== event.parentId),
      ),
    ]),
  );
}

/** A keyword counts for less the more events have it, and an event for less the further off it is in time. */
function rankRelated(event: Described, others: Described[]): RelatedEvent[] {
  const lists = others.map(({ keywords }) => new Set(keywords.map(toLowerCase)));
  const holders = new Map(
    event.keywords.map((word) => [word, lists.filter((list) => list.has(toLowerCase(word))).length]),
  );
  return others
    .map((other, index) => {
      const shared = event.keywords.filter((word) => lists[index].has(toLowerCase(word)));
      const gap = Math.max(0, other.startedAt - event.lastMessageAt, event.startedAt - other.lastMessageAt);
      const weight = shared.reduce((sum, word) => sum + 1 / Math.sqrt(holders.get(word) ?? 1), 0);
      // A name says as much as two common words, and events of different weeks need more to be more than chance.
      const isRelated =
        shared.length + shared.filter((word) => NAME.test(word)).length >= (gap < WEEK_MS ? 2 : 3);
      return {
        eventId: other.id,
        sharedKeywords: shared,
        closeness: isRelated ? weight / Math.sqrt(1 + gap / WEEK_MS) : 0,
      };
    })
    .filter(({ closeness }) => closeness > 0)
    .sort((a, b) => b.closeness - a.closeness || a.eventId.localeCompare(b.eventId));
}

function toLowerCase(word: string): string {
  return word.toLowerCase();
}
