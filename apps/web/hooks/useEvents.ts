import {
  type EventListingFragment,
  type EventOrder,
  EventsDocument,
  SearchEventsDocument,
} from "../generated/operations.ts";
import { request } from "../lib/request.ts";
import { type Pages, usePages } from "./usePages.ts";

/** The events that match `query` by relevance, or with no query all of them in the given order. */
export function useEvents(query: string, orderBy: EventOrder): Pages<EventListingFragment> {
  return usePages(["events", query, orderBy], async (after) =>
    query
      ? (await request(SearchEventsDocument, { query, after })).search.events
      : (await request(EventsDocument, { orderBy, after })).events,
  );
}
