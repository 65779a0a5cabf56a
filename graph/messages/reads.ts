// Reads messages back with their analysis, for the pipeline. What users see of messages is read in queries/.

import { floorTime } from "#graph/connection/cypher.ts";
import type { Parameters, Statements } from "#graph/connection/graph.ts";
import type { Row } from "#graph/connection/rows.ts";
import { Columns } from "#graph/connection/rows.ts";
import type { AnalysedMessage } from "#schema/analysis.ts";
import type { Instant } from "#schema/message.ts";
import type { PlacedMessage } from "#schema/place.ts";
import { readPlacesById } from "./places.ts";
import type { StoredMessage } from "./storedMessage.ts";
import {
  ANALYSED_PROPERTIES,
  fromStoredMessage,
  isWhole,
  sortableId,
  toSortableId,
} from "./storedMessage.ts";

/** A stretch of a workspace's messages, by the `seq` that each got when it was stored. */
export interface SeqRange {
  afterSeq: number;
  throughSeq: number;
  /** Resumes after this message, in the order of time and then id. */
  after?: { createdAt: Instant; id: string };
}

const SORTED_BATCHES = 4;
const ANALYSED = new Columns<StoredMessage>(ANALYSED_PROPERTIES);
export const IN_RANGE = "m.workspace = $workspace AND $afterSeq < m.seq <= $throughSeq";

/** Streams the range by time and then id, `batchSize` messages at a time. */
export async function* readInTimeOrder(
  graph: Statements,
  workspace: string,
  range: SeqRange,
  batchSize: number,
): AsyncGenerator<AnalysedMessage> {
  const batches = walkInTimeOrder(graph, workspace, range, batchSize, (match, parameters) =>
    readStoredMessages(graph, `${match} RETURN ${ANALYSED.rowOf("m")} AS row`, parameters),
  );
  for await (const messages of batches) yield* await withWhereabouts(graph, workspace, messages);
}

/** Goes through the range by time and then id. `readBatch` reads what it needs of each `m` that `match` binds. */
export async function* walkInTimeOrder<Item extends { createdAt: Instant; id: string }>(
  graph: Statements,
  workspace: string,
  { afterSeq, throughSeq, after }: SeqRange,
  batchSize: number,
  readBatch: (match: string, parameters: Parameters) => Promise<Item[]>,
): AsyncGenerator<Item[]> {
  const range = { workspace, afterSeq, throughSeq };
  const [{ earliest, latest }] = await graph.read<{ earliest: Instant | null; latest: Instant }>(
    `MATCH (m:Message) USING INDEX m:Message(workspace, seq) WHERE ${IN_RANGE}
     RETURN min(m.createdAt) AS earliest, max(m.createdAt) AS latest`,
    range,
  );
  if (earliest === null) return;
  let { createdAt, id } = after ?? { createdAt: earliest, id: "" };
  // Walking the time index costs a batch every message between its dates, which one backdated post can make the
  // whole workspace. Sorting the range costs each batch the whole range, and so suits a short one.
  const index = throughSeq - afterSeq <= SORTED_BATCHES * batchSize ? "seq" : "createdAt";
  for (;;) {
    const messages = await readBatch(
      `MATCH (m:Message) USING INDEX m:Message(workspace, ${index})
       WHERE ${IN_RANGE} AND $createdAt <= m.createdAt <= $latest AND (m.createdAt > $createdAt OR ${sortableId("m")} > $id)
       WITH m ORDER BY m.workspace, m.createdAt, ${sortableId("m")} LIMIT $batchSize`,
      { ...range, createdAt, id: toSortableId(id), latest, batchSize },
    );
    yield messages;
    if (messages.length < batchSize) return;
    ({ createdAt, id } = messages[messages.length - 1]);
  }
}

/**
 * Where messages are being stored in order of time, gives the `seq` up to which all their ticks of `tickMs` are
 * whole. That is the last before the latest message's tick, or else `afterSeq`.
 */
export async function readSettledSeq(
  { read }: Statements,
  workspace: string,
  { afterSeq, throughSeq }: SeqRange,
  tickMs: number,
): Promise<number> {
  const latest = (condition: string): string =>
    `MATCH (m:Message) USING INDEX m:Message(workspace, seq) WHERE ${IN_RANGE} ${condition}
     WITH m ORDER BY m.workspace DESC, m.seq DESC LIMIT 1`;
  const [settled] = await read<{ seq: number }>(
    `${latest("")} WITH ${floorTime("m.createdAt", "$tickMs")} AS start
     CALL (start) { ${latest("AND m.createdAt < start")} RETURN m.seq AS seq } RETURN seq`,
    { workspace, afterSeq, throughSeq, tickMs },
  );
  return settled?.seq ?? afterSeq;
}

/** The messages as they were imported, with their analysis, in the order of `ids`. Unknown ids are left out. */
export async function readAnalysedByIds(
  graph: Statements,
  workspace: string,
  ids: readonly string[],
): Promise<AnalysedMessage[]> {
  return (await readByIds(graph, workspace, ids)).map(fromStoredMessage);
}

/** Does what `readAnalysedByIds` does, and adds the messages' places. */
export async function readPlacedByIds(
  graph: Statements,
  workspace: string,
  ids: readonly string[],
): Promise<AnalysedMessage[]> {
  return withWhereabouts(graph, workspace, await readByIds(graph, workspace, ids));
}

function readByIds(graph: Statements, workspace: string, ids: readonly string[]): Promise<StoredMessage[]> {
  return readStoredMessages(
    graph,
    `UNWIND range(0, size($ids) - 1) AS index
     MATCH (m:Message {key: $workspace + '/' + $ids[index]})
     RETURN ${ANALYSED.rowOf("m")} AS row ORDER BY index`,
    { workspace, ids },
  );
}

/** Those of the ids that are messages of the workspace. */
export async function readStoredIds(
  { read }: Statements,
  workspace: string,
  ids: string[],
): Promise<Set<string>> {
  if (ids.length === 0) return new Set();
  const rows = await read<{ id: string }>(
    "UNWIND $ids AS id MATCH (:Message {key: $workspace + '/' + id}) RETURN id",
    { workspace, ids },
  );
  return new Set(rows.map(({ id }) => id));
}

/**
 * Gives the originals and reposts of a page's messages that have a place, and that the run met before this page. They
 * are from an earlier range, or from earlier in this one. `page` is sorted by time and then id.
 */
export async function readEarlierPartners(
  graph: Statements,
  workspace: string,
  { afterSeq, throughSeq }: SeqRange,
  page: readonly AnalysedMessage[],
): Promise<PlacedMessage[]> {
  const ids = page.flatMap(({ message, whereabouts }) => (whereabouts?.location ? [message.id] : []));
  if (ids.length === 0) return [];
  const { createdAt, id } = page[0].message;
  return graph.read<PlacedMessage>(
    `UNWIND $ids AS id
     MATCH (m:Message {key: $workspace + '/' + id})-[:REPOST_OF]-(other:Message) USING INDEX m:Message(key)
     WITH DISTINCT other
     WHERE other.placeId IS NOT NULL AND other.seq <= $throughSeq AND (other.seq <= $afterSeq
       OR other.createdAt < $createdAt OR (other.createdAt = $createdAt AND ${sortableId("other")} < $firstId))
     RETURN other.id AS id, other.repostOf AS repostOf, other.placeId AS placeId`,
    { workspace, ids, afterSeq, throughSeq, createdAt, firstId: toSortableId(id) },
  );
}

/** The messages that `cypher` returns, each as a `row`. */
function readStoredMessages(
  { read }: Statements,
  cypher: string,
  parameters: Parameters,
): Promise<StoredMessage[]> {
  return readUntilWhole(
    async () => (await read<{ row: Row }>(cypher, parameters)).map(({ row }) => ANALYSED.fromRow(row)),
    (messages) => messages.every(isWhole),
  );
}

/** Stored messages as they were imported, with their places read once for all of them. */
async function withWhereabouts(
  graph: Statements,
  workspace: string,
  messages: readonly StoredMessage[],
): Promise<AnalysedMessage[]> {
  // A detector must not read places that earlier events have shaped.
  const listNamed = ({ anchorIds, namedPlaceIds }: StoredMessage): string[] =>
    anchorIds ?? namedPlaceIds ?? [];
  const ids = new Set(messages.flatMap((stored) => listNamed(stored).concat(stored.placeId ?? [])));
  const places = await readPlacesById(graph, { workspace }, [...ids]);
  return messages.map((stored) => {
    const { placeId, placeSource: source } = stored;
    const place = placeId && places.get(placeId);
    const location = place && source ? { place, source } : null;
    const named = listNamed(stored).flatMap((id) => places.get(id) ?? []);
    return { ...fromStoredMessage(stored), whereabouts: { location, named } };
  });
}

const ATTEMPTS = 20;

/**
 * Neo4j isolates no read from a commit, so a message that matched can be deleted before its properties are read.
 * Asked again, the statement no longer finds it.
 */
export async function readUntilWhole<Answer>(
  read: () => Promise<Answer>,
  isWhole: (answer: Answer) => boolean,
): Promise<Answer> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const answer = await read();
    if (isWhole(answer)) return answer;
  }
  throw new Error("The messages changed each time that they were read.");
}
