// Lists the events or the stories that hold a search's hits. The index does not know a message's event, and to look
// that up costs ten times as much as to find the message. So a list is read in layers, and only as far as a page or a
// count needs:
//
// 1. Those that are found by their own words, for which no hit is read.
// 2. Those that hold one of a sample of the hits. The sample also ranks them.
// 3. The rest. In an order of time, the sample shows how far a page can reach, and only that period's hits are read.

import type { Graph } from "#graph/connection/graph.ts";
import { once } from "#schema/helpers.ts";
import type { Instant } from "#schema/message.ts";
import type { Readings } from "#schema/query.ts";
import { toLoosest } from "#schema/query.ts";
import type { EventFilter, EventRow, EventSortField } from "./events.ts";
import { listedEvents, readEvents } from "./events.ts";
import { toPeriod } from "./messageSearch.ts";
import type { Listing, PageRequest, Position } from "./paging.ts";
import { cutPage, listPositions } from "./paging.ts";
import { COLLECT_HITS, gradeTitles, IS_SAMPLED, matchLikelyHits } from "./queryConditions.ts";
import type { Scope } from "./scope.ts";
import { matchSuccessor, visible } from "./scope.ts";

export interface EventSearch {
  graph: Graph;
  scope: Scope;
  readings: Readings;
  filter: EventFilter;
  /** Without it, the best match comes first. */
  sortBy?: EventSortField;
}

/** An event or a story. */
export interface Holder {
  id: string;
  /** How many of the readings its title and keywords match. */
  grade: number;
  messageCount: number;
  /** The fact that `sortBy` names. */
  sortValue: number;
}

/** What differs between a search of events and one of stories. Both functions give only what passes the filter. */
export interface Level {
  name: "event" | "story";
  /** No earlier hit need be read. */
  from?: Instant | null;
  /** Those that are found whatever their messages say. */
  readNamed(): Promise<Holder[]>;
  readHolders(ids: string[]): Promise<Holder[]>;
}

/** A sample has at most about this many hits. */
export const SAMPLE_SIZE = 2000;

export function listHolders(search: EventSearch, level: Level, sampleSize: number): Listing<EventRow> {
  const { graph, scope, filter, sortBy } = search;
  const place = (holder: Holder, hits: number = 0): Position => [
    sortBy ? holder.sortValue : rank(holder, hits),
    holder.id,
  ];
  /** Adds to a list those holders of hits that it lacks. */
  async function extend(known: Position[], ids: string[], toPosition: typeof place): Promise<Position[]> {
    const knownIds = new Set(known.map(([, id]) => id));
    const added = await level.readHolders(ids.filter((id) => !knownIds.has(id)));
    return known.concat(added.map((holder) => toPosition(holder)));
  }
  // Even a story whose title matches comes last if the sample missed it, since earlier pages did not know of it.
  const placeLast = (holder: Holder): Position => place({ ...holder, grade: 0 });

  const named = once(async () => (await level.readNamed()).map((holder) => place(holder)));
  const sample = once(() => readSample(search, level, sampleSize));
  const sampled = once(async () => {
    const [known, { hits }] = await Promise.all([named(), sample()]);
    return extend(known, [...hits.keys()], (holder) => place(holder, hits.get(holder.id)));
  });
  const holderIds = once(() => readHolderIds(search, level, toPeriod({ from: level.from })));
  const whole = once(async () =>
    (await sample()).isWhole ? sampled() : extend(await sampled(), await holderIds(), placeLast),
  );

  async function readEnough(request: PageRequest): Promise<Position[]> {
    const findLast = (positions: Position[]): Position | undefined =>
      cutPage(positions, request)[request.limit - 1];
    // All events whose titles match are among the named, so no other can come before one of those.
    if (!sortBy && level.name === "event" && findLast(await named())) return named();
    const last = findLast(await sampled());
    if (!last || (await sample()).isWhole) return whole();
    if (!sortBy) return sampled();
    if (filter.dismissed || (sortBy !== "startedAt" && sortBy !== "lastMessageAt")) return whole();
    const period = await readReach(search, request, last);
    return extend(await sampled(), await readHolderIds(search, level, period), placeLast);
  }

  return {
    async count(enough?: number): Promise<number> {
      if (enough === undefined) {
        const [known, ids] = await Promise.all([named(), holderIds()]);
        return (await extend(known, ids, placeLast)).length;
      }
      for (const layer of [named, sampled]) {
        const { length } = await layer();
        if (length >= enough) return length;
      }
      return (await whole()).length;
    },
    page: (request) =>
      listPositions(
        () => readEnough(request),
        (ids) => readEvents(graph, scope, ids),
      ).page(request),
  };
}

/** Projects `version` to what `toHolders` takes. Thousands are read at once, and lists travel faster than maps. */
export const HOLDER_FACTS = "[version.eventId, version.searchText, version.messageCount, version[$sortBy]]";
export type HolderFacts = [id: string, searchText: string | null, messageCount: number, sortValue: number];

export function toHolders(rows: HolderFacts[], readings: Readings): Holder[] {
  const grade = gradeTitles(readings);
  return rows.map(([id, searchText, messageCount, sortValue]) => ({
    id,
    grade: grade(searchText ?? ""),
    messageCount,
    sortValue,
  }));
}

/** Each reading that matches a title is worth this much, which outweighs all else. */
const TITLE_RANK = 1000;

/** One whose title matches is ranked by its size, so that its matching messages need not be read. */
function rank({ grade, messageCount }: Holder, hits: number): number {
  return grade > 0 ? TITLE_RANK * grade + Math.log(messageCount) : Math.log(1 + hits);
}

interface Sample {
  /** For each holder's id, an estimate of its hits. */
  hits: Map<string, number>;
  /** Whether it took every hit. */
  isWhole: boolean;
}

async function readSample(
  { graph, scope, readings }: EventSearch,
  level: Level,
  sampleSize: number,
): Promise<Sample> {
  const { cypher, check, parameters } = matchLikelyHits(scope, toLoosest(readings), {
    period: toPeriod({ from: level.from }),
  });
  const [{ every, holders }] = await graph.read<{ every: number; holders: [id: string, hits: number][] }>(
    `${cypher} ${COLLECT_HITS}
     CALL (messages, every) {
       UNWIND messages AS message WITH message WHERE ${IS_SAMPLED} AND ${check}
       MATCH (message)-[membership:PART_OF WHERE ${isOfLevel("membership", level)} AND ${visible("membership")}]->(stage)
       WITH stage, count(*) AS hits
       MATCH (stage)-[:OF]->(event) WHERE event.run = $runId
       WITH event, sum(hits) AS hits
       ${matchSuccessor("event")}
       WITH successor, sum(hits) AS hits
       RETURN collect([successor.id, hits * every]) AS holders
     }
     RETURN every, holders`,
    { ...parameters, sampleSize },
  );
  return { hits: new Map(holders), isWhole: every === 1 };
}

/** The holders of all hits of a period. An edge's properties are slow to read, and one visible edge proves a stage. */
async function readHolderIds(
  { graph, scope, readings }: EventSearch,
  level: Level,
  period: [Instant, Instant] | undefined,
): Promise<string[]> {
  const { cypher, check, parameters } = matchLikelyHits(scope, toLoosest(readings), { period });
  const [{ ids }] = await graph.read<{ ids: string[] }>(
    `${cypher} MATCH (message)-[membership:PART_OF]->(stage)
     WITH stage, collect(membership) AS memberships
     WHERE ${isOfLevel("memberships[0]", level)}
       AND any(each IN memberships WHERE ${visible("each")} AND all(message IN [startNode(each)] WHERE ${check}))
     MATCH (stage)-[:OF]->(event) WITH DISTINCT event WHERE event.run = $runId
     ${matchSuccessor("event")}
     RETURN collect(DISTINCT successor.id) AS ids`,
    parameters,
  );
  return ids;
}

function isOfLevel(membership: string, { name }: Level): string {
  return `${membership}.substory IS ${name === "event" ? "NULL" : "NOT NULL"}`;
}

/**
 * The period of the hits that can put something on a page that ends by `last`: the page's own times, and those of the
 * events that were going on then. Only a message whose time is a stray can lie outside its event's.
 */
async function readReach(
  { graph, scope }: EventSearch,
  { after, descending }: PageRequest,
  [last]: Position,
): Promise<[Instant, Instant] | undefined> {
  const [from, until] = descending ? [last, after?.[0]] : [after?.[0], last];
  const [{ start, end }] = await graph.read<Record<"start" | "end", Instant | null>>(
    `${listedEvents(scope, {})}
     WITH coalesce(version.earliestAt, version.startedAt) AS start, version.lastMessageAt AS end
     WHERE start <= coalesce($until, start) AND end >= coalesce($from, end)
     RETURN min(start) AS start, max(end) AS end`,
    { ...scope, filter: {}, from: from ?? null, until: until ?? null },
  );
  return toPeriod({
    from: from === undefined ? null : Math.min(from, start ?? from),
    until: until === undefined ? null : Math.max(until, end ?? until),
  });
}
