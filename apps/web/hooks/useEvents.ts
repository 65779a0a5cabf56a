import {
  type EventListingFragment,
  type EventOrder,
  EventsDocument,
  SearchEventsDocument,
} from "../generated/operations.ts";
import { request } from "../lib/request.ts";
import { type Pages, usePages } from "./usePages.ts";
import { useWorkspaceName } from "./useWorkspaceName.ts";

/** The events that match `query` by relevance, or with no query all of them in the given order. */
export function useEvents(query: string, orderBy: EventOrder): Pages<EventListingFragment> {
  const workspace = useWorkspaceName();
  return usePages(["events", workspace, query, orderBy], async (after) =>
    query
      ? (await request(SearchEventsDocument, { workspace, query, after })).search.events
      : (await request(EventsDocument, { workspace, orderBy, after })).events,
  );
}
