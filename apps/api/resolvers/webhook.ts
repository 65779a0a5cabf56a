import { readWebhooks, removeWebhook } from "#graph/watchlists/webhooks.ts";
import { setWebhook } from "#pipeline/watch/setWebhook.ts";
import type { Resolvers } from "../generated/types.ts";
import { openWorkspace } from "../view/openWorkspace.ts";

export const webhookResolvers: Resolvers = {
  Mutation: {
    async setWebhook(_root, { workspace, watchlist, url }, context) {
      await openWorkspace(context, { workspace });
      return setWebhook(context.graph, workspace, watchlist, url);
    },
    async removeWebhook(_root, { workspace, watchlist }, context) {
      await openWorkspace(context, { workspace });
      return removeWebhook(context.graph, workspace, watchlist);
    },
  },
  Watchlist: {
    webhook: async ({ view, id }) => (await view.load(readWebhooks, id, undefined)) ?? null,
  },
};
