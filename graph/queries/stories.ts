// The stories of one event, as its timeline and its brief list them: all of them, or only the key developments, in
// any period, and what is new among them since a given moment.

import type { Graph } from "#graph/connection/graph.ts";
import { lastChange, RUNNING_EVENT_FACTS, rewind } from "#graph/runs/packedVersions.ts";
import type { Genre } from "#schema/event.ts";
import { once } from "#schema/helpers.ts";
import type { Instant } from "#schema/message.ts";
import type { EventRow, EventSortField } from "./events.ts";
import { holdsPassingMessage, readEvents } from "./events.ts";
import type { Candidate } from "./keyDevelopments.ts";
import { chooseKeyDevelopments } from "./keyDevelopments.ts";
import type { TriageFilter } from "./messages.ts";
import type { Listing, Position } from "./paging.ts";
import { countRows, pageClauses } from "./paging.ts";
import type { Scope } from "./scope.ts";
import { EACH_EVENT, IS_UNDISMISSED, LATEST, matchVersion, readById, visible } from "./scope.ts";

export interface StoryFilter extends TriageFilter {
  coordinated?: boolean | null;
  /** The period in which a story's first report lies. */
  from?: Instant | null;
  until?: Instant | null;
  /** Keeps the stories that are new since this moment, or have grown much. */
  since?: Instant | null;
  genres?: Genre[] | null;
  languages?: string[] | null;
  minMessages?: number | null;
  /** Keeps the key developments among the stories that pass the other conditions, `since` apart. */
  keyOnly?: boolean | null;
}

export interface StorySelection extends StoryFilter {
  /** The time of the first report, unless another is given. */
  sortBy?: EventSortField;
  /** Corrects the stored counts of sources, by which key developments are chosen. It may only lower them. */
  recount?(graph: Graph, scope: Scope, ids: readonly string[]): Promise<Map<string, number>>;
}

/**
 * Lists an event's stories, but for those that are dismissed. It goes through them all, reading only the few facts that
 * choose and order them, and then reads the whole of those on the page.
 */
export function listStories(
  graph: Graph,
  scope: Scope,
  eventId: string,
  { sortBy = "startedAt", recount, ...filter }: StorySelection,
): Listing<EventRow> {
  const only = [...new Set([...SCANNED_FACTS, sortBy])];
  const stories = filter.keyOnly
    ? `${EACH_EVENT} ${matchVersion("event", { only })}`
    : matchStories(scope, filter, only);
  const match = filter.since == null ? stories : `${stories} ${KEEP_NOVEL}`;
  const readParameters = once(async () => ({
    ...scope,
    eventId,
    filter,
    since: Math.min(filter.since ?? LATEST, scope.asOf),
    ids: filter.keyOnly ? await readKeyIds(graph, scope, eventId, filter, recount) : null,
  }));
  return {
    async count(enough) {
      const limit = enough === undefined ? "" : "WITH version LIMIT $enough";
      return countRows(graph, `${match} ${limit}`, { ...(await readParameters()), enough: enough ?? null });
    },
    async page(request) {
      const listed = await graph.read<{ position: Position }>(
        `${match} ${pageClauses(request, `version.${sortBy}`, "version.eventId")} RETURN position`,
        { ...(await readParameters()), ...request },
      );
      const ids = listed.map(({ position: [, id] }) => id);
      const rows = await readEvents(graph, scope, ids);
      return listed.flatMap(({ position }) => {
        const row = rows.get(position[1]);
        return row ? { row, position } : [];
      });
    },
  };
}

/** What the conditions, the key developments and the novelty of a story go by. */
const SCANNED_FACTS: string[] = [
  ...["eventId", "startedAt", "messageCount", "sourceCount", "genre", "verdict", "review", "languageCodes"],
  ...["knownFrom", "pastUntil"],
];

/**
 * Binds the `version` of each story of `$eventId` that holds messages and passes `$filter`. The index gives the nodes
 * of the present directly. For a past moment, it passes over the event's later ones without reading them.
 */
function matchStories({ asOf }: Scope, filter: StoryFilter, only: string[] = SCANNED_FACTS): string {
  const names = Object.keys(CONDITIONS) as (keyof typeof CONDITIONS)[];
  return [
    `MATCH (pack:EventVersion {run: $runId, parentId: $eventId})
     USING INDEX pack:EventVersion(run, parentId, knownUntil, knownFrom) WHERE ${visible("pack")}
     WITH ${asOf === LATEST ? "pack" : rewind("pack", "$asOf", RUNNING_EVENT_FACTS, only)} AS version
     WHERE version.messageCount > 0 AND ${IS_UNDISMISSED}`,
    ...names.flatMap((name) => (filter[name] == null ? [] : CONDITIONS[name])),
    holdsPassingMessage(filter),
  ].join(" AND ");
}

/** Versions of the first release have no genre. */
const GENRE = "coalesce(version.genre, 'report')";

const CONDITIONS: Record<"from" | "until" | "genres" | "languages" | "minMessages", string> = {
  from: "version.startedAt >= $filter.from",
  until: "version.startedAt < $filter.until",
  genres: `${GENRE} IN $filter.genres`,
  languages: "any(code IN version.languageCodes WHERE code IN $filter.languages)",
  minMessages: "version.messageCount >= $filter.minMessages",
};

/** Key developments are chosen among this many of the largest stories. Any smaller one would be too slight. */
const MOST_CANDIDATES = 600;

async function readKeyIds(
  graph: Graph,
  scope: Scope,
  eventId: string,
  filter: StoryFilter,
  recount: StorySelection["recount"],
): Promise<string[]> {
  const reading = graph.read<Candidate>(
    `${matchStories(scope, filter, [...SCANNED_FACTS, "title", "lastMessageAt"])}
     WITH version, version.verdict IS NOT NULL AS hasVerdict WHERE hasVerdict OR ${GENRE} = 'report'
     WITH * ORDER BY hasVerdict DESC, version.messageCount DESC, version.eventId LIMIT ${MOST_CANDIDATES}
     RETURN version.eventId AS id, version.title AS title, version.startedAt AS startedAt,
       version.lastMessageAt AS lastMessageAt, version.messageCount AS messageCount,
       coalesce(version.sourceCount, 1) AS sourceCount, hasVerdict`,
    { ...scope, eventId, filter },
  );
  const [candidates, events] = await Promise.all([reading, readEvents(graph, scope, [eventId])]);
  // A lower count could not get a story chosen, so only those that are chosen need to be counted again.
  for (const counted = new Set<string>(); ; ) {
    const ids = chooseKeyDevelopments(candidates, events.get(eventId)?.startedAt);
    const fresh = ids.filter((id) => !counted.has(id));
    const counts = fresh.length > 0 ? await recount?.(graph, scope, fresh) : undefined;
    const lowered = candidates.filter(
      ({ id, sourceCount }) => (counts?.get(id) ?? sourceCount) < sourceCount,
    );
    if (lowered.length === 0) return ids;
    for (const story of lowered) story.sourceCount = counts?.get(story.id) ?? story.sourceCount;
    for (const id of fresh) counted.add(id);
  }
}

/** How a story differs from what was known at an earlier moment. */
export type Novelty = "new" | "grown";

/** A story has grown much when it has doubled, and gained at least this many messages. */
const SMALLEST_GROWTH = 10;

/** From `event` to each `part`: itself, and all that have merged into it. */
const PARTS: string = `MATCH (event)<-[merge:MERGED_INTO WHERE ${visible("merge")}]-*(part:Event)`;

/** Binds `novelty` for `event` and its `version`, against `$since`. That must not be after `$asOf`. */
const NOVELTY: string = `
  CALL (event) { ${PARTS}
    ${matchVersion("part", { as: "earlier", at: "$since", only: ["messageCount"] })}
    RETURN sum(earlier.messageCount) AS before
  }
  WITH *, CASE
    WHEN before = 0 THEN 'new'
    WHEN version.messageCount >= 2 * before AND version.messageCount >= before + ${SMALLEST_GROWTH} THEN 'grown'
  END AS novelty`;

const KEEP_NOVEL: string = `
  WITH version WHERE ${lastChange("version")} > $since
  MATCH (event:Event {key: $runId + '/' + version.eventId}) ${NOVELTY}
  WITH version WHERE novelty IS NOT NULL`;

/** Tells which of these stories, or events, are new since a moment or have grown much. */
export function readNovelties(
  graph: Graph,
  scope: Scope,
  ids: readonly string[],
  { since }: { since: Instant },
): Promise<Map<string, Novelty | null>> {
  return readById(
    graph,
    `${EACH_EVENT} ${matchVersion("event")}
     WITH * WHERE ${lastChange("version")} > $since ${NOVELTY}
     RETURN id, novelty AS value`,
    { ...scope, ids, since: Math.min(since, scope.asOf) },
  );
}

/**
 * Gives the stream's time when each story or event, or one that has merged into it, first showed. The first messages
 * after a long silence are taken in before the clock follows them, and what they found is dated by the earliest.
 */
export function readDetectionTimes(
  graph: Graph,
  scope: Scope,
  ids: readonly string[],
): Promise<Map<string, Instant>> {
  return readById(
    graph,
    `${EACH_EVENT} ${PARTS}
     CALL (part) { MATCH (part)-[edge:SUBSTORY_OF]->() RETURN min(edge.knownFrom) AS asStory }
     WITH id, event, min(coalesce(asStory, part.topLevelFrom)) AS known
     ${matchVersion("event", { only: ["earliestAt"] })}
     RETURN id, CASE WHEN known < version.earliestAt THEN version.earliestAt ELSE known END AS value`,
    { ...scope, ids },
  );
}

/**
 * Gives the stream's time of the run's latest change, or `asOf` if that is earlier. Every later change is known at a
 * later time, even one that late messages make. It is null for a run that only the first release has written.
 */
export async function readKnownAt(graph: Graph, { runId, asOf }: Scope): Promise<Instant | null> {
  const [run] = await graph.read<{ knownAt: Instant }>(
    "MATCH (run:Run {id: $runId}) WHERE run.knownAt IS NOT NULL RETURN run.knownAt AS knownAt",
    { runId },
  );
  return run ? Math.min(run.knownAt, asOf) : null;
}

export interface GenreCount {
  genre: Genre;
  storyCount: number;
  messageCount: number;
}

/** Counts an event's stories and their messages by genre, the genre with the most messages first. */
export function countStories(
  graph: Graph,
  scope: Scope,
  eventId: string,
  filter: Pick<StoryFilter, "from" | "until" | "languages" | keyof TriageFilter>,
): Promise<GenreCount[]> {
  return graph.read(
    `${matchStories(scope, filter)}
     RETURN ${GENRE} AS genre, count(*) AS storyCount, sum(version.messageCount) AS messageCount
     ORDER BY messageCount DESC, genre`,
    { ...scope, eventId, filter },
  );
}
