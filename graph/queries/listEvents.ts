import type { Graph, Parameters } from "#graph/connection/graph.ts";
import type { EventStatus } from "#schema/event.ts";
import type { Instant } from "#schema/message.ts";
import { countRows } from "./countRows.ts";
import { type EventRow, type StoredEvent, toEventRow } from "./eventRow.ts";
import { type Listing, type PageRequest, type Position, type Positioned, pageClauses } from "./keyset.ts";
import { type ProvenanceFilter, passesFilter } from "./messageFilter.ts";
import { MEMBERS, visible } from "./patterns.ts";
import type { EVENT_SORT_FIELDS } from "./schema.ts";
import { LATEST, type Scope } from "./scope.ts";

export interface EventFilter extends ProvenanceFilter {
  from?: Instant | null;
  until?: Instant | null;
  languages?: string[] | null;
  statuses?: EventStatus[] | null;
  dismissed?: boolean | null;
}

export type EventSortField = (typeof EVENT_SORT_FIELDS)[number];

/** Binds the `version` of each top-level event that holds messages and passes `$filter`. */
export function listedEvents({ asOf }: Scope, filter: EventFilter): string {
  const { place, platforms, importIds, sourceIds, dismissed } = filter;
  const names = Object.keys(CONDITIONS) as (keyof typeof CONDITIONS)[];
  const byOwnFacts = [
    asOf === LATEST && !dismissed ? LISTED_NOW : LISTED_THEN,
    ...names.flatMap((name) => (filter[name] == null ? [] : CONDITIONS[name])),
  ].join(" AND ");
  if ((place ?? platforms ?? importIds ?? sourceIds) == null) return byOwnFacts;
  return `${byOwnFacts} AND EXISTS {
    MATCH (version)<-[:DESCRIBED_BY]-(event:Event)
    CALL (event) {
      ${MEMBERS} WHERE ${passesFilter({ place, platforms, importIds, sourceIds })} RETURN message LIMIT 1
    }
    RETURN message
  }`;
}

/** An index of two properties serves only a statement that asks about both. */
const LISTED_NOW = "MATCH (version:Listed {run: $runId}) WHERE version.score IS NOT NULL";

const LISTED_THEN: string = `
  MATCH (version:EventVersion {run: $runId})
  WHERE ${visible("version")} AND version.parentId IS NULL AND version.messageCount > 0
    AND (coalesce(version.review, '') = 'dismissed') = coalesce($filter.dismissed, false)`;

const CONDITIONS: Record<"from" | "until" | "statuses" | "languages", string> = {
  from: "version.lastMessageAt >= $filter.from",
  until: "version.startedAt < $filter.until",
  statuses: "version.status IN $filter.statuses",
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
  return eventListing(graph, match, { ...scope, filter }, rank, "version.run");
}

/** Counts and pages the rows of `match`, which binds `version` and what `rank` needs. */
export function eventListing(
  graph: Graph,
  match: string,
  parameters: Parameters,
  rank: string,
  indexPrefix?: string,
): Listing<EventRow> {
  return {
    count: (): Promise<number> => countRows(graph, match, parameters),
    async page(request: PageRequest): Promise<Positioned<EventRow>[]> {
      const rows = await graph.read<{ stored: StoredEvent; position: Position }>(
        `${match} ${pageClauses(request, rank, "version.eventId", indexPrefix)}
         RETURN properties(version) AS stored, position`,
        { ...parameters, ...request },
      );
      return rows.map(({ stored, position }) => ({ row: toEventRow(stored), position }));
    },
  };
}
