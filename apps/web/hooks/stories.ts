// Reads an event's stories for its timeline, with the filters and the order that the address gives.

import type { Novelty, StoryCountsQuery, StoryFilter, StoryFragment } from "../generated/operations.ts";
import { StoriesDocument, StoryCountsDocument } from "../generated/operations.ts";
import { request } from "../lib/request.ts";
import { useParameters, useScope } from "./address.ts";
import { useFilters } from "./filters.ts";
import type { LastLook } from "./lastLook.ts";
import type { SteadyPages } from "./paging.ts";
import { useSteadyPages } from "./paging.ts";
import type { Query } from "./queries.ts";
import { useQuery } from "./queries.ts";

export type Story = StoryFragment & { novelty?: Novelty | null };

/** One page holds all key developments, unless very many stories have verdicts. */
const [KEY_PAGE, PAGE] = [100, 40];

/** With a null filter it reads nothing. Each story's novelty is told against `lastLook`, if that is given. */
export function useStories(
  eventId: string,
  filter: StoryFilter | null,
  lastLook?: LastLook,
): SteadyPages<Story> {
  const [parameters] = useParameters();
  const variables = {
    ...useScope(),
    id: eventId,
    filter: { ...filter, ...useStoryFilter() },
    orderBy: parameters.get("timeline") === "newest" ? "NEWEST" : "OLDEST",
    first: filter?.keyOnly ? KEY_PAGE : PAGE,
  } as const;
  const since = lastLook?.since;
  // A first visit is noted just after its stories are read, and none is new then, so they are not read twice.
  const key = ["stories", variables, lastLook?.isFirstVisit ? undefined : since];
  return useSteadyPages(filter && lastLook?.isKnown !== false ? key : null, async (after) => {
    const { event } = await request(StoriesDocument, { ...variables, since, after });
    if (!event) throw new Error("This event is gone.");
    return event.stories;
  });
}

export function useStoryCounts(eventId: string): Query<StoryCountsQuery> {
  const variables = { ...useScope(), id: eventId, ...useStoryFilter() };
  return useQuery(StoryCountsDocument, variables, { keepPreviousData: true });
}

/** Those of the address's filters that apply to stories. */
function useStoryFilter(): StoryFilter {
  const { from, until, languages, kinds, minUrgency, eyewitness, coordinated } = useFilters().messages;
  return { from, until, languages, kinds, minUrgency, eyewitness, coordinated };
}

/** An event with fewer reports than this is not told by its timeline. */
export const FEWEST_REPORTS = 3;
