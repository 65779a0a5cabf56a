import { type EventListingFragment, EventsDocument, SearchEventsDocument } from "../generated/operations.ts";
import { request } from "../lib/request.ts";
import { useFilters } from "./useFilters.ts";
import { useOrder } from "./useOrder.ts";
import type { Page } from "./usePages.ts";
import { useScope } from "./useScope.ts";
import { type SteadyPages, useSteadyPages } from "./useSteadyPages.ts";

/** Counting all that a common word finds takes a second among a million messages. */
const MOST_COUNTED = 50;

interface EventList {
  pages: SteadyPages<EventListingFragment>;
  /** How the search by meaning stands, while the list is that of the words alone. */
  meaning?: "pending" | Error;
}

/** The events that pass the filters. A search shows what its words find at once, since the model may take seconds to load. */
export function useEventList(): EventList {
  const [orderBy] = useOrder();
  const { query, events: filter } = useFilters();
  const variables = { ...useScope(), filter };
  const search = async (byMeaning: boolean, after: string | null): Promise<Page<EventListingFragment>> => {
    const asked = { ...variables, query, byMeaning, upTo: MOST_COUNTED, after };
    const { events } = (await request(SearchEventsDocument, asked)).search;
    return { ...events, isCountCut: events.totalCount === MOST_COUNTED };
  };
  const plain = useSteadyPages(["events", variables, query || { orderBy }], async (after) =>
    query ? search(false, after) : (await request(EventsDocument, { ...variables, orderBy, after })).events,
  );
  const meant = useSteadyPages(query ? ["events by meaning", variables, query] : null, (after) =>
    search(true, after),
  );
  if (!query || plain.error) return { pages: plain };
  if (meant.error) return { pages: plain, meaning: meant.error };
  return meant.isLoading ? { pages: plain, meaning: "pending" } : { pages: meant };
}
