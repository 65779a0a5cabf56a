// The messages that a search finds: by time or closest first, and with their copies folded or not.

import type { Graph } from "#graph/connection/graph.ts";
import { listForms } from "#graph/messages/features.ts";
import { readUntilWhole } from "#graph/messages/reads.ts";
import type { Instant } from "#schema/message.ts";
import type { Query } from "#schema/query.ts";
import { join } from "#schema/query.ts";
import { DAY_MS } from "#schema/time.ts";
import type { MessageFilter, MessageRow } from "./messages.ts";
import { listMessages, passesFilter, readMessages } from "./messages.ts";
import type { Listing, PageRequest, Position, Positioned } from "./paging.ts";
import { countRows, pageClauses } from "./paging.ts";
import type { Fragment, Narrowing } from "./queryConditions.ts";
import { matchHits } from "./queryConditions.ts";
import type { Scope } from "./scope.ts";
import { visible } from "./scope.ts";

export interface MessageSearch {
  graph: Graph;
  scope: Scope;
  query: Query;
  filter: MessageFilter;
  /** Keeps only the messages that are in no event. */
  unassigned?: boolean;
  /** Keeps only one of each set of reposts and pasted copies. */
  foldCopies?: boolean;
}

export interface Ranking {
  /** Distinct texts, closest to a query first. No two are equally close. */
  ranked: { copyKey: string; closeness: number }[];
  /** Whether those are all the texts that were found. */
  isWhole: boolean;
}

interface Hit {
  id: string;
  copyKey: string;
  position: Position;
  foldedCount: number;
}

/** Lists the hits by time. With `rank`, the texts that it ranks come first, and then the others, latest first. */
export function searchMessages(search: MessageSearch, rank?: () => Promise<Ranking>): Listing<MessageRow> {
  async function readPage(request: PageRequest): Promise<Partial<Positioned<MessageRow>>[]> {
    const hits = await (rank ? readClosest(search, await rank(), request) : readByTime(search, request, []));
    const rows = await readMessages(
      search.graph,
      search.scope,
      hits.map(({ id }) => id),
    );
    return hits.map(({ id, position, foldedCount }) => {
      const row = rows.get(id);
      return { row: row && { ...row, foldedCount }, position };
    });
  }
  return {
    count(enough: number = Number.MAX_SAFE_INTEGER): Promise<number> {
      const { cypher, parameters } = matchFound(search);
      const counted = search.foldCopies ? "DISTINCT message.copyKey AS copyKey" : "message";
      return countRows(search.graph, `${cypher} WITH ${counted} LIMIT $enough`, { ...parameters, enough });
    },
    // A message can be deleted between the two reads.
    page: async (request) =>
      (await readUntilWhole(
        () => readPage(request),
        (page) => page.every(({ row }) => row),
      )) as Positioned<MessageRow>[],
  };
}

const IN_NO_EVENT: string = `
  NOT EXISTS { (message)-[membership:PART_OF WHERE membership.run = $runId AND ${visible("membership")}]->() }`;
const MOST_INDEXED_LANGUAGES = 20;

/** Binds each `message` that is found. The index is told of the filter's period and languages, to spare reading others. */
function matchFound({ scope, query, filter, unassigned }: MessageSearch, narrowing?: Narrowing): Fragment {
  const languages = (filter.languages ?? []).map((key): Query => ({ kind: "language", key }));
  const isIndexed = languages.length > 0 && languages.length <= MOST_INDEXED_LANGUAGES;
  const asked = isIndexed ? join("and", [query, join("or", languages)]) : query;
  const { cypher, parameters } = matchHits(scope, asked, { period: toPeriod(filter), ...narrowing });
  return {
    cypher: `${cypher} AND ${passesFilter(filter)} ${unassigned ? `AND ${IN_NO_EVENT}` : ""}`,
    parameters: { ...parameters, filter },
  };
}

const YEARS: [Instant, Instant] = [Date.UTC(-1, 0), Date.UTC(10_000, 0)];

/** A filter's period for the index, if it has one. */
export function toPeriod({ from, until }: MessageFilter): [Instant, Instant] | undefined {
  const clamp = (time: Instant): Instant => Math.min(Math.max(time, YEARS[0]), YEARS[1]);
  return (from ?? until) == null ? undefined : [clamp(from ?? YEARS[0]), clamp(until ?? YEARS[1])];
}

/** Keeps the earliest or the latest of each set of copies. */
function foldCopies(pick: "min" | "max"): string {
  return `
    WITH message.copyKey AS copyKey, count(*) - 1 AS foldedCount, ${pick}([message.createdAt, message.id, message]) AS kept
    WITH kept[2] AS message, foldedCount`;
}

const UNFOLDED = "WITH message, 0 AS foldedCount";
const RETURN_HIT = "RETURN message.id AS id, message.copyKey AS copyKey, position, foldedCount";
/** Takes a time below any closeness, so that one cursor serves both parts of a list. */
const UNRANKED: number = -(2 ** 50);

async function readClosest(
  search: MessageSearch,
  { ranked, isWhole }: Ranking,
  request: PageRequest,
): Promise<Hit[]> {
  const { after, limit } = request;
  const next = ranked.filter(({ closeness }) => !after || closeness <= after[0]).slice(0, limit + 1);
  const closeness = Object.fromEntries(next.map((text) => [text.copyKey, text.closeness]));
  const { cypher, parameters } = matchFound(search, { copyKeys: Object.keys(closeness) });
  const statement = `${cypher} ${search.foldCopies ? foldCopies("min") : UNFOLDED}
    ${pageClauses(request, "$closeness[message.copyKey]", "message.id")} ${RETURN_HIT}`;
  const page =
    next.length > 0 ? await search.graph.read<Hit>(statement, { ...parameters, ...request, closeness }) : [];
  if (page.length === limit || isWhole) return page;
  const onward: Position | null = after && after[0] < UNRANKED / 2 ? [after[0] - UNRANKED, after[1]] : null;
  const skipped = ranked.map(({ copyKey }) => copyKey);
  const rest = await readByTime(search, { ...request, limit: limit - page.length, after: onward }, skipped);
  return page.concat(rest.map((hit) => ({ ...hit, position: [hit.position[0] + UNRANKED, hit.id] })));
}

/**
 * Reads a page by time, without the texts in `skipped`. A set of copies stands where the list first meets it, since
 * that can be told without reading all hits.
 */
async function readByTime(search: MessageSearch, request: PageRequest, skipped: string[]): Promise<Hit[]> {
  const hits = await readStretch(search, request, skipped);
  if (!search.foldCopies || hits.length === 0) return hits;
  const copyKeys = hits.map(({ copyKey }) => copyKey);
  const { cypher, parameters } = matchFound(search, { copyKeys });
  const firsts = await search.graph.read<Pick<Hit, "id" | "foldedCount">>(
    `${cypher} ${foldCopies(request.descending ? "max" : "min")} RETURN message.id AS id, foldedCount`,
    parameters,
  );
  const page = hits.flatMap((hit) =>
    firsts.flatMap((first) => (first.id === hit.id ? { ...hit, ...first } : [])),
  );
  if (page.length === request.limit || hits.length < request.limit) return page;
  // The other texts were on earlier pages.
  const more = await readByTime(search, request, [...skipped, ...copyKeys]);
  return [...page, ...more].slice(0, request.limit);
}

const STRETCHES_MS: number[] = [2, 30].map((days) => days * DAY_MS);
const SAMPLE_PAGES = 25;

/**
 * The index cannot sort by time, so a page is first looked for in the nearest days. Failing that, a page of a sample of
 * the hits shows how far the real one can reach, and only the hits up to there are sorted.
 */
async function readStretch(search: MessageSearch, request: PageRequest, skipped: string[]): Promise<Hit[]> {
  const { graph, scope, filter } = search;
  const { after, descending, limit } = request;
  const [first] = await listMessages(graph, scope, { from: filter.from, until: filter.until }).page({
    ...request,
    limit: 1,
  });
  if (first === undefined) return [];
  const start = first.row.createdAt;
  const reachTo = (end: Instant | null | undefined): Narrowing => ({
    period: toPeriod(descending ? { from: end, until: start } : { from: start, until: end }),
  });
  function read(narrowing: Narrowing): Promise<Hit[]> {
    const { cypher, parameters } = matchFound(search, narrowing);
    return graph.read<Hit>(
      `${cypher} AND NOT message.copyKey IN $skipped
       ${after ? `AND [message.createdAt, message.id] ${descending ? "<" : ">"} $after` : ""}
       ${search.foldCopies ? foldCopies(descending ? "max" : "min") : UNFOLDED}
       ${pageClauses(request, "message.createdAt", "message.id")} ${RETURN_HIT}`,
      { ...parameters, ...request, skipped },
    );
  }
  for (const ms of STRETCHES_MS) {
    const nearest = await read(reachTo(descending ? start - ms : start + ms));
    if (nearest.length === limit) return nearest;
  }
  // To ask for a long period costs the index more than to ask for none.
  const rest = after ? reachTo(descending ? filter.from : filter.until) : {};
  const sampled = await read({ ...rest, sampleSize: SAMPLE_PAGES * limit });
  const hits = await read(sampled.length === limit ? reachTo(sampled[limit - 1].position[0]) : rest);
  // One of the sample may have been deleted meanwhile, and a short page would end the list.
  return sampled.length === limit && hits.length < limit ? read(rest) : hits;
}

/** A distinct text among the hits, with its content words. */
export interface Candidate {
  copyKey: string;
  /** How many of its copies were read. */
  hits: number;
  searchText: string;
  wordForms: string[];
}

export interface Draw {
  candidates: Candidate[];
  /** Whether the search finds no other text. */
  isWhole: boolean;
}

/** A text with thousands of copies must not make this read them all. */
const HITS_PER_CANDIDATE = 10;

/** Up to `limit` of the texts that a search finds. */
export async function readCandidates(search: MessageSearch, limit: number): Promise<Draw> {
  const { cypher, parameters } = matchFound(search, { isBestFirst: true });
  const mostHits = limit * HITS_PER_CANDIDATE;
  const rows = await search.graph.read<Candidate>(
    `${cypher} WITH message LIMIT $mostHits
     WITH message.copyKey AS copyKey, count(*) AS hits, head(collect(message)) AS message LIMIT $limit
     RETURN copyKey, hits, message.searchText AS searchText, ${listForms("message", "words")} AS wordForms`,
    { ...parameters, mostHits, limit },
  );
  return {
    candidates: rows.filter(
      ({ copyKey, searchText, wordForms }) => copyKey && wordForms && searchText != null,
    ),
    isWhole: rows.length < limit && rows.reduce((sum, { hits }) => sum + hits, 0) < mostHits,
  };
}
