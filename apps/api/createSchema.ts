import { makeExecutableSchema } from "@graphql-tools/schema";
import type { GraphQLSchema } from "graphql";
import { guardFields } from "./auth/guardFields.ts";
import { enumValues } from "./enumValues.ts";
import { readTypeDefs } from "./readTypeDefs.ts";
import { changeResolvers } from "./resolvers/change.ts";
import { erasureResolvers } from "./resolvers/erasure.ts";
import { importResolvers } from "./resolvers/import.ts";
import { jobResolvers } from "./resolvers/job.ts";
import { modelResolvers } from "./resolvers/model.ts";
import { networkResolvers } from "./resolvers/network.ts";
import { resolvers } from "./resolvers/resolvers.ts";
import { runResolvers } from "./resolvers/run.ts";
import { sourceResolvers } from "./resolvers/source.ts";
import { subscriptionResolvers } from "./resolvers/subscription.ts";
import { tokenResolvers } from "./resolvers/token.ts";
import { uploadResolvers } from "./resolvers/upload.ts";
import { watchlistResolvers } from "./resolvers/watchlist.ts";
import { webhookResolvers } from "./resolvers/webhook.ts";
import { workspacesResolvers } from "./resolvers/workspaces.ts";

export function createSchema(): GraphQLSchema {
  const typeDefs = readTypeDefs();
  return guardFields(
    makeExecutableSchema({
      typeDefs,
      resolvers: [
        resolvers,
        changeResolvers,
        erasureResolvers,
        importResolvers,
        jobResolvers,
        modelResolvers,
        networkResolvers,
        runResolvers,
        sourceResolvers,
        subscriptionResolvers,
        tokenResolvers,
        uploadResolvers,
        watchlistResolvers,
        webhookResolvers,
        workspacesResolvers,
        enumValues(typeDefs),
      ],
    }),
  );
}
