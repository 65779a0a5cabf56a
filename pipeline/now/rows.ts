// Reads the rows of the Now view: the candidates that ml/now.ts ranks, and the newest stories of each.

import type { Graph } from "#graph/connection/graph.ts";
import type { EventFilter, EventRow } from "#graph/queries/events.ts";
import { listEvents } from "#graph/queries/events.ts";
import { countUrgentMessages, readUrgencies } from "#graph/queries/now.ts";
import type { Scope } from "#graph/queries/scope.ts";
import { listStories } from "#graph/queries/stories.ts";
import type { Ranked } from "#ml/now.ts";
import {
  ACTIVE_MS,
  chooseDevelopments,
  isWorthListing,
  listLeadingReports,
  RECENT_MS,
  rankNow,
} from "#ml/now.ts";
import { readSourceCounts, withGroupsAsSources } from "#pipeline/coordination/sources.ts";
import type { Instant } from "#schema/message.ts";

export type NowRow = Ranked<EventRow>;

/** The events with the latest messages are the candidates. One that is rising gets messages often, and is among them. */
export const MOST_CANDIDATES = 500;

export async function readNowRows(
  graph: Graph,
  scope: Scope,
  at: Instant,
  filter: EventFilter,
): Promise<NowRow[]> {
  const active = listEvents(graph, scope, { ...filter, from: at - ACTIVE_MS }, "lastMessageAt");
  const [page, urgentCounts] = await Promise.all([
    active.page({ limit: MOST_CANDIDATES, after: null, descending: true }),
    countUrgentMessages(graph, scope, { from: at - RECENT_MS, until: at }),
  ]);
  const events = page.map(({ row }) => row).filter((event) => isWorthListing(event, at));
  const [urgencies, corrected] = await Promise.all([
    readUrgencies(graph, scope, events.flatMap(listLeadingReports)),
    withGroupsAsSources(graph, scope, events),
  ]);
  return rankNow(
    events.map((event, index) => ({
      event,
      sourceCount: corrected[index].sourceCount,
      urgencies: listLeadingReports(event).flatMap((id) => urgencies.get(id) ?? []),
      urgentCount: urgentCounts.get(event.id) ?? 0,
    })),
    at,
  );
}

/** A smaller event is told by its title. */
const FEWEST_FOR_STORIES = 50;
const SMALLEST_STORY = 3;

/** Gives a large event's latest developments. They are among its key developments of the last hours, so none repeats. */
export async function readDevelopments(
  graph: Graph,
  scope: Scope,
  event: EventRow,
  { at, count }: { at: Instant; count: number },
): Promise<EventRow[]> {
  if (event.messageCount < FEWEST_FOR_STORIES || count === 0) return [];
  const from = Math.max(at - ACTIVE_MS, event.startedAt);
  const stories = listStories(graph, scope, event.id, {
    from,
    keyOnly: true,
    minMessages: SMALLEST_STORY,
    recount: readSourceCounts,
  });
  const page = await stories.page({ limit: 100, after: null, descending: true });
  const rows = page.map(({ row }) => row);
  const chosen = chooseDevelopments(event, await withGroupsAsSources(graph, scope, rows), count);
  // Forecasts go by the stored counts.
  return chosen.flatMap(({ id }) => rows.filter((row) => row.id === id));
}
