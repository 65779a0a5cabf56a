// Reads a stretch of a run's history as the watchlists go through it: when each message came and joined an event or a
// story, and what was known of those at each moment. The live watch and the preview both read it here.

import { group, sort } from "d3-array";
import type { Statements } from "#graph/connection/graph.ts";
import type { Row } from "#graph/connection/rows.ts";
import { Columns } from "#graph/connection/rows.ts";
import type { EventRow } from "#graph/queries/events.ts";
import { toEventRow } from "#graph/queries/events.ts";
import type { Scope } from "#graph/queries/scope.ts";
import { OPEN } from "#graph/queries/scope.ts";
import type { Pack } from "#graph/runs/packedVersions.ts";
import { RUNNING_EVENT_FACTS, unpackVersions } from "#graph/runs/packedVersions.ts";
import type { Instant } from "#schema/message.ts";
import { MINUTE_MS } from "#schema/time.ts";
import type { Stretch } from "./backlog.ts";

/** What conditions and triggers read of a message. */
export interface WatchedMessage {
  id: string;
  text: string;
  searchText: string;
  createdAt: Instant;
  /** The time of its last edit, or else its own. */
  writtenAt: Instant;
  author: string | null;
  language: string;
  hashtagKeys: string[];
  namedPlaceIds: string[];
  /** The town in which its own coordinates lie. */
  sentFromId: string | null;
  urgency: number | null;
  copyKey: string;
  /** Whether it reposts a message that the workspace has. */
  isEcho: boolean;
  isReply: boolean;
  isImported: boolean;
}

/** That a message joined an event or a story, or came and joined none. */
export interface Sighting {
  at: Instant;
  message: WatchedMessage;
  /** The event or the story, before any merge. */
  subjectId: string | null;
  isStory: boolean;
  /** It was there already, and only its places have changed. */
  isPlacedAnew: boolean;
}

type Membership = [subjectId: string, isStory: boolean, knownFrom: Instant, knownUntil: Instant];

const EACH_ID = "UNWIND $ids AS id MATCH (message:Message {key: $workspace + '/' + id})";

const WATCHED_FACTS: Record<keyof WatchedMessage, string> = {
  id: "message.id",
  text: "message.text",
  searchText: "message.searchText",
  createdAt: "message.createdAt",
  writtenAt: "coalesce(message.editedAt, message.createdAt)",
  author: "message.author",
  language: "message.language",
  hashtagKeys: "coalesce(message.hashtagKeys, [])",
  namedPlaceIds: "coalesce(message.namedPlaceIds, [])",
  sentFromId: "CASE message.placeSource WHEN 'coordinates' THEN message.placeId END",
  urgency: "message.urgency",
  copyKey: "message.copyKey",
  isEcho: "message.repostOf IS NOT NULL AND EXISTS { (message)-[:REPOST_OF]->(:Message) }",
  isReply: "message.replyTo IS NOT NULL",
  isImported: "message.origin STARTS WITH 'import/'",
};
const WATCHED_ROW = `[${Object.values(WATCHED_FACTS).join(", ")}]`;
const WATCHED = new Columns<WatchedMessage>(Object.keys(WATCHED_FACTS));

/** Gives a stretch's sightings, earliest first. */
export async function readSightings(
  { read }: Statements,
  scope: Scope,
  stretch: Stretch,
): Promise<Sighting[]> {
  const { from, until } = stretch;
  const [arrived, placed] = [new Set(stretch.arrivedIds), new Set(stretch.placedIds)];
  const rows = await read<{ row: Row; memberships: Membership[] }>(
    `${EACH_ID} RETURN ${WATCHED_ROW} AS row, [
       (message)-[edge:PART_OF WHERE edge.run = $runId]->(stage) |
       [stage.eventId, edge.substory IS NOT NULL, edge.knownFrom, edge.knownUntil]
     ] AS memberships`,
    { ...scope, ids: [...new Set([...arrived, ...stretch.movedIds, ...placed])] },
  );
  const sightings = rows.flatMap(({ row, memberships }): Sighting[] => {
    const message = WATCHED.fromRow(row);
    if (!isWhole(message)) return [];
    const isNew = arrived.has(message.id);
    const isWanted = isNew || placed.has(message.id);
    // Its earlier words are not kept, so an edited message is seen only from its edit on.
    const start = Math.max(
      from,
      message.writtenAt > message.createdAt ? Math.min(message.writtenAt, until) : from,
    );
    const joinings = joinRuns(memberships)
      .filter(([, , begins, ends]) => begins <= until && (begins > start || (isWanted && ends > start)))
      .map(([subjectId, isStory, begins]) => {
        const isPlacedAnew = !isNew && begins <= start;
        return { at: Math.max(begins, start), message, subjectId, isStory, isPlacedAnew };
      });
    const at = Math.max(start, Math.min(message.createdAt, Date.now()));
    // A tick takes up to a minute's messages, and places them all at its end.
    const isAlone = isWanted && !joinings.some((joining) => joining.at <= at + MINUTE_MS);
    return isAlone
      ? [{ at, message, subjectId: null, isStory: false, isPlacedAnew: !isNew }, ...joinings]
      : joinings;
  });
  return sort(
    sightings,
    ({ at }) => at,
    ({ message }) => message.createdAt,
    ({ message }) => message.id,
  );
}

/** Neo4j isolates no read from a commit, so a message that is deleted meanwhile comes without its properties. */
function isWhole({ text, searchText, copyKey }: WatchedMessage): boolean {
  return [text, searchText, copyKey].every((value) => value !== null);
}

/** A message that goes to another story gets a new edge to its event too. This joins such edges into one. */
function joinRuns(memberships: Membership[]): Membership[] {
  const runs: Membership[] = [];
  for (const membership of sort(memberships, ([, , begins]) => begins)) {
    const [subjectId, , begins, ends] = membership;
    const earlier = runs.find((run) => run[0] === subjectId && run[3] === begins);
    if (earlier) earlier[3] = ends;
    else runs.push(membership);
  }
  return runs;
}

/** Reads messages by their ids, in that order. Those that have been deleted are left out. */
export async function readWatchedMessages(
  { read }: Statements,
  { workspace }: Scope,
  ids: readonly string[],
): Promise<WatchedMessage[]> {
  if (ids.length === 0) return [];
  const rows = await read<{ row: Row }>(`${EACH_ID} RETURN ${WATCHED_ROW} AS row`, {
    workspace,
    ids,
  });
  return rows.map(({ row }) => WATCHED.fromRow(row)).filter(isWhole);
}

/** An event or a story as it was known from one moment on. */
export type Version = EventRow & { knownFrom: Instant };

/**
 * Gives the versions that held at some time in a stretch, earliest first. It reads those of the given events and
 * stories, of any that changed in the stretch, and of all that these merged into or are part of.
 */
export async function readVersions(
  { read }: Statements,
  { runId }: Scope,
  { from, until }: Pick<Stretch, "from" | "until">,
  subjectIds: readonly string[],
): Promise<Map<string, Version[]>> {
  const changed = await read<{ id: string }>(
    `MATCH (pack:EventVersion) USING INDEX pack:EventVersion(run, knownUntil)
     WHERE pack.run = $runId AND $from < pack.knownUntil <= $until RETURN DISTINCT pack.eventId AS id`,
    { runId, from, until },
  );
  const histories = new Map<string, Version[]>();
  const asked = new Set<string>();
  for (let wanted = [...subjectIds, ...changed.map(({ id }) => id)]; ; ) {
    const ids = [...new Set(wanted)].filter((id) => !asked.has(id));
    if (ids.length === 0) return histories;
    for (const id of ids) asked.add(id);
    const rows = await read<{ pack: Pack }>(
      `UNWIND $ids AS id
       CALL (id) { ${matchPacks("$from < pack.knownUntil <= $until")} RETURN pack
         UNION ALL
         ${matchPacks(`$until < pack.knownUntil <= ${OPEN}`)}
         RETURN pack ORDER BY pack.run, pack.eventId, pack.knownUntil LIMIT 1
       }
       RETURN properties(pack) AS pack`,
      { runId, ids, from, until },
    );
    const versions = rows
      .flatMap(({ pack }) => unpackVersions(pack, RUNNING_EVENT_FACTS))
      .filter(({ knownFrom, knownUntil }) => knownFrom <= until && from < knownUntil)
      .sort((a, b) => a.knownFrom - b.knownFrom)
      .map((version) => toEventRow(version as never) as Version);
    for (const [id, history] of group(versions, ({ id }) => id)) histories.set(id, history);
    wanted = versions.flatMap(({ mergedInto, parentId }) => [mergedInto ?? [], parentId ?? []].flat());
  }
}

function matchPacks(condition: string): string {
  return `MATCH (pack:EventVersion) USING INDEX SEEK pack:EventVersion(run, eventId, knownUntil)
    WHERE pack.run = $runId AND pack.eventId = id AND ${condition}`;
}

/** Gives the ids and times of a period's latest messages, earliest first. */
export async function listLatestMessages(
  { read }: Statements,
  { workspace }: Scope,
  { from, until }: Pick<Stretch, "from" | "until">,
  limit: number,
): Promise<{ id: string; createdAt: Instant }[]> {
  const rows = await read<{ id: string; createdAt: Instant }>(
    `MATCH (message:Message) USING INDEX message:Message(workspace, createdAt)
     WHERE message.workspace = $workspace AND $from <= message.createdAt <= $until
     WITH message ORDER BY message.workspace DESC, message.createdAt DESC LIMIT $limit
     RETURN message.id AS id, message.createdAt AS createdAt`,
    { workspace, from, until, limit },
  );
  return rows.reverse();
}
