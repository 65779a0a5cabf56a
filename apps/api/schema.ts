// Joins the GraphQL type definitions to their resolvers, and makes each field check its caller's rights.

import { makeExecutableSchema } from "@graphql-tools/schema";
import type { GraphQLSchema } from "graphql";
import { GraphQLError, GraphQLScalarType } from "graphql";
import { z } from "zod";
import type { Instant } from "#schema/message.ts";
import { guardFields } from "./access.ts";
import { accountNetworkResolvers } from "./resolvers/accountNetwork.ts";
import { accountResolvers } from "./resolvers/accounts.ts";
import { activityResolvers } from "./resolvers/activity.ts";
import { backupResolvers } from "./resolvers/backups.ts";
import { briefResolvers } from "./resolvers/briefs.ts";
import { coordinationResolvers } from "./resolvers/coordination.ts";
import { correctionResolvers } from "./resolvers/corrections.ts";
import { destinationResolvers } from "./resolvers/destinations.ts";
import { doubtResolvers } from "./resolvers/doubts.ts";
import { eventResolvers } from "./resolvers/events.ts";
import { forecastResolvers } from "./resolvers/forecasts.ts";
import { importResolvers } from "./resolvers/imports.ts";
import { jobResolvers } from "./resolvers/jobs.ts";
import { lookResolvers } from "./resolvers/looks.ts";
import { messageResolvers } from "./resolvers/messages.ts";
import { modelResolvers } from "./resolvers/models.ts";
import { networkResolvers } from "./resolvers/network.ts";
import { nowResolvers } from "./resolvers/now.ts";
import { peopleResolvers } from "./resolvers/people.ts";
import { placeResolvers } from "./resolvers/places.ts";
import { rightResolvers } from "./resolvers/rights.ts";
import { runResolvers } from "./resolvers/runs.ts";
import { sourceResolvers } from "./resolvers/sources.ts";
import { storyResolvers } from "./resolvers/stories.ts";
import { subscriptionResolvers } from "./resolvers/subscriptions.ts";
import { tokenResolvers } from "./resolvers/tokens.ts";
import { translationResolvers } from "./resolvers/translations.ts";
import { triageResolvers } from "./resolvers/triage.ts";
import { watchlistResolvers } from "./resolvers/watchlists.ts";
import { workspaceResolvers } from "./resolvers/workspaces.ts";
import { mapEnumValues, readTypeDefs } from "./typeDefs.ts";

export function createSchema(): GraphQLSchema {
  const typeDefs = readTypeDefs();
  return guardFields(
    makeExecutableSchema({
      typeDefs,
      resolvers: [
        briefResolvers,
        accountResolvers,
        activityResolvers,
        coordinationResolvers,
        backupResolvers,
        correctionResolvers,
        destinationResolvers,
        doubtResolvers,
        eventResolvers,
        forecastResolvers,
        importResolvers,
        jobResolvers,
        lookResolvers,
        messageResolvers,
        modelResolvers,
        networkResolvers,
        nowResolvers,
        peopleResolvers,
        placeResolvers,
        rightResolvers,
        runResolvers,
        sourceResolvers,
        storyResolvers,
        subscriptionResolvers,
        accountNetworkResolvers,
        tokenResolvers,
        translationResolvers,
        triageResolvers,
        watchlistResolvers,
        workspaceResolvers,
        { DateTime },
        mapEnumValues(typeDefs),
      ],
    }),
  );
}

/** A time with no zone would mean different moments on different machines. */
const ZONED_TIME = z.union([
  z.iso.datetime({ offset: true }),
  z.iso.datetime({ offset: true, precision: -1 }),
]);

export const DateTime: GraphQLScalarType<Instant, string> = new GraphQLScalarType({
  name: "DateTime",
  description:
    "A moment in ISO 8601, such as `2024-03-01T09:30:00Z`. Input needs a zone or offset; output is in UTC.",
  serialize: (instant: unknown): string => new Date(instant as Instant).toISOString(),
  parseValue(value: unknown): Instant {
    const { success, data } = ZONED_TIME.safeParse(value);
    if (success) return Date.parse(data);
    throw new GraphQLError("A DateTime is ISO 8601 with a zone, such as 2024-03-01T09:30:00Z.");
  },
});
