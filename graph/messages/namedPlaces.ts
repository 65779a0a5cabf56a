// What the resolver of places reads of stored messages, and how it writes back the places that they name.
//
// A message's `namedPlaceIds` are what readers see. Its anchors are the places that it names when it is read alone,
// which an import stores in that property. Once the two differ, the anchors are in `anchorIds`.

import type { Parameters, Statements } from "#graph/connection/graph.ts";
import type { Scope } from "#graph/queries/scope.ts";
import {
  EACH_EVENT,
  MEMBERS,
  matchSuccessor,
  matchVersion,
  readById,
  visible,
} from "#graph/queries/scope.ts";
import { noteRevision } from "#graph/workspaces.ts";
import type { Instant } from "#schema/message.ts";
import type { Place, Whereabouts } from "#schema/place.ts";
import { DAY_MS } from "#schema/time.ts";
import { createPlaces } from "./places.ts";

export interface PlacedText {
  id: string;
  seq: number;
  text: string;
  language: string;
  createdAt: Instant;
  /** Its top-level event. */
  eventId: string | null;
  namedPlaceIds: string[];
  anchorIds: string[];
}

const ANCHOR_IDS = "coalesce(message.anchorIds, message.namedPlaceIds, [])";

/** The first `limit` messages that were stored after `afterSeq`, up to `throughSeq`. */
type SeqRange = Record<"afterSeq" | "throughSeq" | "limit", number>;

const IN_RANGE = `
  MATCH (message:Message) USING INDEX message:Message(workspace, seq)
  WHERE message.workspace = $workspace AND $afterSeq < message.seq <= $throughSeq
  WITH message ORDER BY message.workspace, message.seq LIMIT $limit`;

export function readTextsAfter(graph: Statements, scope: Scope, range: SeqRange): Promise<PlacedText[]> {
  return readTexts(graph, IN_RANGE, { ...scope, ...range });
}

/** Reads only each distinct text and the ids of its copies, which is many times quicker. */
export async function readDistinctTexts(
  { read }: Statements,
  workspace: string,
  range: SeqRange,
): Promise<{ copies: [text: string, ids: string[]][]; lastSeq: number | null }> {
  const [page] = await read<{ copies: [string, string[]][]; lastSeq: number | null }>(
    `${IN_RANGE} WITH message.text AS text, collect(message.id) AS ids, max(message.seq) AS seq
     RETURN collect(CASE WHEN text IS NOT NULL THEN [text, ids] END) AS copies, max(seq) AS lastSeq`,
    { workspace, ...range },
  );
  return page;
}

export function readTextsById(
  graph: Statements,
  scope: Scope,
  ids: readonly string[],
): Promise<PlacedText[]> {
  return readTexts(graph, "UNWIND $ids AS id MATCH (message:Message {key: $workspace + '/' + id})", {
    ...scope,
    ids,
  });
}

/** A message that is deleted under the statement is left out. */
async function readTexts({ read }: Statements, match: string, parameters: Parameters): Promise<PlacedText[]> {
  const rows = await read<PlacedText>(
    `${match}
     OPTIONAL MATCH (message)-[membership:PART_OF]->()-[:OF]->(event:Event)
     WHERE membership.run = $runId AND membership.substory IS NULL AND ${visible("membership")}
     WITH event, collect(message) AS messages
     OPTIONAL CALL (event) { ${matchSuccessor("event")} RETURN successor.id AS eventId LIMIT 1 }
     UNWIND messages AS message
     RETURN message.id AS id, message.seq AS seq, message.text AS text, message.language AS language, eventId,
       message.createdAt AS createdAt, coalesce(message.namedPlaceIds, []) AS namedPlaceIds,
       ${ANCHOR_IDS} AS anchorIds`,
    parameters,
  );
  return rows.filter(({ eventId, ...fields }) => Object.values(fields).every((value) => value !== null));
}

/**
 * The messages of those events that have grown or shrunk by a share since they were last noted, and the sizes to note
 * once these messages have been resolved again. From `largeSize` on, it is `largeShare`. From `settledSize` on, none is given.
 */
export function readChangedEvents(
  { read }: Statements,
  scope: Scope,
  ids: readonly string[],
  change: { share: number; largeShare: number; largeSize: number; settledSize: number },
): Promise<{ id: string; size: number; messageIds: string[] }[]> {
  return read(
    `${EACH_EVENT} WHERE event.topLevelFrom IS NOT NULL
     ${matchVersion("event", { only: ["messageCount"] })}
     WITH id, event, version.messageCount AS size, coalesce(event.placedSize, 0) AS placedSize
     WHERE placedSize < $settledSize
       AND abs(size - placedSize) >= size * CASE WHEN placedSize < $largeSize THEN $share ELSE $largeShare END
     ${MEMBERS}
     RETURN id, size, collect(message.id) AS messageIds`,
    { ...scope, ids, ...change },
  );
}

export async function noteEventSizes(
  { write }: Statements,
  scope: Scope,
  events: readonly { id: string; size: number }[],
): Promise<void> {
  if (events.length === 0) return;
  await write(
    "UNWIND $rows AS row MATCH (event:Event {key: $runId + '/' + row.id}) SET event.placedSize = row.size",
    {
      ...scope,
      rows: events.map(({ id, size }) => ({ id, size })),
    },
  );
}

type AnchorCounts = [id: string, count: number][];

/** Ends a subquery that binds each `message`. Copies of one text count once. */
const COUNT_ANCHORS = `
  LIMIT $limit UNWIND ${ANCHOR_IDS} AS placeId
  WITH placeId, count(DISTINCT message.copyKey) AS texts RETURN collect([placeId, texts]) AS value`;

/** How many texts of each event name each place when read alone, from at most `limit` of its messages. */
export function countEventAnchors(
  graph: Statements,
  scope: Scope,
  ids: readonly string[],
  limit: number,
): Promise<Map<string, AnchorCounts>> {
  return readById(
    graph,
    `${EACH_EVENT} CALL (event) { ${MEMBERS} WITH message ${COUNT_ANCHORS} } RETURN id, value`,
    {
      ...scope,
      ids,
      limit,
    },
  );
}

/** The same for the days that start at the given times, from the latest `limit` messages of each. */
export function countDayAnchors(
  { read }: Statements,
  scope: Scope,
  days: readonly Instant[],
  limit: number,
): Promise<{ day: Instant; value: AnchorCounts }[]> {
  return read(
    `UNWIND $days AS day
     CALL (day) {
       MATCH (message:Message) USING INDEX message:Message(workspace, createdAt)
       WHERE message.workspace = $workspace AND day <= message.createdAt < day + ${DAY_MS}
       WITH message ORDER BY message.workspace DESC, message.createdAt DESC ${COUNT_ANCHORS}
     }
     RETURN day, value`,
    { ...scope, days, limit },
  );
}

export interface Replacement extends Pick<PlacedText, "id" | "text"> {
  named: Place[];
  anchors: Required<Pick<Whereabouts, "named" | "anchorIds">>;
}

/** Gives messages other places, unless they have been edited or deleted meanwhile. The workspace must be locked. */
export async function replaceNamedPlaces(
  transaction: Statements,
  workspace: string,
  replacements: readonly Replacement[],
): Promise<void> {
  await createPlaces(transaction, workspace, [
    ...new Set(replacements.flatMap(({ named, anchors }) => [...named, ...anchors.named])),
  ]);
  const rows = replacements.map(({ id, text, named, anchors }) => ({
    id,
    text,
    named: named.map((place) => place.id),
    anchors: anchors.anchorIds,
  }));
  await transaction.write(
    `UNWIND $rows AS row
     MATCH (message:Message {key: $workspace + '/' + row.id}) WHERE message.text = row.text
     SET message.namedPlaceIds = CASE WHEN row.named <> [] THEN row.named END,
       message.anchorIds = CASE WHEN row.anchors <> row.named THEN row.anchors END
     WITH message, row
     CALL (message) { MATCH (message)-[former:NAMES_PLACE]->() DELETE former }
     UNWIND row.named AS placeId
     MATCH (place:Place {key: $workspace + '/' + placeId})
     CREATE (message)-[:NAMES_PLACE]->(place)`,
    { workspace, rows },
  );
  await noteRevision(transaction, workspace);
}
