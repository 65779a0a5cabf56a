// Joins the GraphQL type definitions to their resolvers, and makes each field check its caller's role.

import { makeExecutableSchema } from "@graphql-tools/schema";
import type { GraphQLField, GraphQLFieldResolver, GraphQLSchema } from "graphql";
import { defaultFieldResolver, GraphQLError, GraphQLScalarType, getDirectiveValues } from "graphql";
import { z } from "zod";
import type { Instant } from "#schema/message.ts";
import type { Role } from "#schema/workspace.ts";
import { checkRole } from "./access.ts";
import { accountNetworkResolvers } from "./resolvers/accountNetwork.ts";
import { activityResolvers } from "./resolvers/activity.ts";
import { briefResolvers } from "./resolvers/briefs.ts";
import { coordinationResolvers } from "./resolvers/coordination.ts";
import { correctionResolvers } from "./resolvers/corrections.ts";
import { destinationResolvers } from "./resolvers/destinations.ts";
import { doubtResolvers } from "./resolvers/doubts.ts";
import { eventResolvers } from "./resolvers/events.ts";
import { forecastResolvers } from "./resolvers/forecasts.ts";
import { importResolvers } from "./resolvers/imports.ts";
import { jobResolvers } from "./resolvers/jobs.ts";
import { messageResolvers } from "./resolvers/messages.ts";
import { modelResolvers } from "./resolvers/models.ts";
import { networkResolvers } from "./resolvers/network.ts";
import { nowResolvers } from "./resolvers/now.ts";
import { peopleResolvers } from "./resolvers/people.ts";
import { placeResolvers } from "./resolvers/places.ts";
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
import type { Context } from "./view.ts";

export function createSchema(): GraphQLSchema {
  const typeDefs = readTypeDefs();
  return guardFields(
    makeExecutableSchema({
      typeDefs,
      resolvers: [
        briefResolvers,
        activityResolvers,
        coordinationResolvers,
        correctionResolvers,
        destinationResolvers,
        doubtResolvers,
        eventResolvers,
        forecastResolvers,
        importResolvers,
        jobResolvers,
        messageResolvers,
        modelResolvers,
        networkResolvers,
        nowResolvers,
        peopleResolvers,
        placeResolvers,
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

type Resolver = GraphQLFieldResolver<unknown, Context>;

/**
 * A mutation needs an analyst, and any other field a viewer, unless its `@requires` directive names another role.
 * The role is also added to the field's description.
 */
function guardFields(schema: GraphQLSchema): GraphQLSchema {
  for (const type of Object.values(schema.getTypeMap())) {
    if (!("getInterfaces" in type)) continue;
    for (const field of Object.values(type.getFields())) {
      const role =
        readRequiredRole(schema, field) ?? (type === schema.getMutationType() ? "analyst" : undefined);
      if (role === undefined) continue;
      field.description += `\n\nNeeds the ${role} role.`;
      field.resolve = guardResolver(field.resolve ?? defaultFieldResolver, role);
      field.subscribe &&= guardResolver(field.subscribe, role);
    }
  }
  return schema;
}

function readRequiredRole(
  schema: GraphQLSchema,
  { astNode }: GraphQLField<unknown, Context>,
): Role | undefined {
  const directive = schema.getDirective("requires");
  return (directive && astNode && getDirectiveValues(directive, astNode)?.role) as Role | undefined;
}

function guardResolver(resolve: Resolver, role: Role): Resolver {
  return (source, args, context, info) => {
    checkRole(context.caller, role);
    return resolve(source, args, context, info);
  };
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
