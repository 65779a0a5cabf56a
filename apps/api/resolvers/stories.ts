// Resolves an event's timeline: its stories, and what is new among them.

import {
  countStories,
  listStories,
  readDetectionTimes,
  readKnownAt,
  readNovelties,
} from "#graph/queries/stories.ts";
import { readSourceCounts } from "#pipeline/coordination/sources.ts";
import type { Resolvers } from "../generated/types.ts";
import { connect, EVENT_ORDERS } from "../paging.ts";

/** What reading through an event's stories counts for, against a request's limit of records. */
export const READING_COST = 100;

export const storyResolvers: Resolvers = {
  Event: {
    stories({ view, id }, { filter, orderBy, ...page }) {
      view.charge(READING_COST);
      const order = EVENT_ORDERS[orderBy];
      const listing = listStories(view.graph, view.scope, id, {
        ...filter,
        sortBy: order.field,
        recount: readSourceCounts,
      });
      return connect(view, listing, order, page);
    },
    storyCounts({ view, id }, filter) {
      view.charge(READING_COST);
      return countStories(view.graph, view.scope, id, filter);
    },
    detectedAt: async ({ view, id, startedAt }) =>
      (await view.load(readDetectionTimes, id, undefined)) ?? startedAt,
    knownAt: async ({ view, lastMessageAt }) => (await readKnownAt(view.graph, view.scope)) ?? lastMessageAt,
    novelty: async ({ view, id }, { since }) =>
      since == null ? null : ((await view.load(readNovelties, id, { since })) ?? null),
  },
};
