// Resolves where watchlists' alerts go: the channels, the destinations, and each watchlist's main webhook.

import {
  countWaitingAlerts,
  deleteDestination,
  readDestinationsByWatchlist,
} from "#graph/watchlists/destinations.ts";
import { CHANNELS, findChannel } from "#pipeline/deliver/channels/registry.ts";
import {
  addDestination,
  findDestination,
  removeWebhook,
  resumeDestination,
  setWebhook,
  showSettings,
  testDestination,
  updateDestination,
} from "#pipeline/deliver/destinations.ts";
import { findOwner } from "#pipeline/deliver/owners.ts";
import type { Channel, Resolvers } from "../generated/types.ts";
import type { DestinationNode } from "../nodes.ts";
import type { Context } from "../view.ts";
import { openWorkspace } from "../view.ts";
import { describeOption } from "./sources.ts";

export const destinationResolvers: Resolvers = {
  Query: {
    channels: () =>
      CHANNELS.map(({ name, label, summary, send, options }) => ({
        channel: name as Channel,
        label,
        summary,
        isFeed: send === undefined,
        options: options.map(describeOption),
      })),
    publicOrigin: (_root, _args, { origin }) => origin,
  },
  Mutation: {
    async addDestination(_root, { workspace, ...request }, context) {
      await openWorkspace(context, { workspace });
      const { id, secret, key } = await addDestination(context.graph, workspace, request, context.caller);
      return {
        destination: await openDestination(context, workspace, id),
        signingSecret: secret,
        feedUrl: key && `${context.origin}/feeds/${key}.atom`,
      };
    },
    async updateDestination(_root, { workspace, id, ...change }, context) {
      await updateDestination(context.graph, workspace, id, change, context.caller);
      return openDestination(context, workspace, id);
    },
    async testDestination(_root, { workspace, id }, context) {
      await testDestination(context.graph, workspace, id, context.origin);
      return openDestination(context, workspace, id);
    },
    async resumeDestination(_root, { workspace, id, skipWaiting }, context) {
      await resumeDestination(context.graph, workspace, id, { skipsWaiting: skipWaiting }, context.caller);
      return openDestination(context, workspace, id);
    },
    async removeDestination(_root, { workspace, id }, context) {
      await openDestination(context, workspace, id);
      await deleteDestination(context.graph, id);
      return id;
    },
    async setWebhook(_root, { workspace, watchlist, url }, context) {
      await openWorkspace(context, { workspace });
      return setWebhook(context.graph, workspace, watchlist, url, context.caller);
    },
    async removeWebhook(_root, { workspace, watchlist }, context) {
      await openWorkspace(context, { workspace });
      return removeWebhook(context.graph, workspace, watchlist);
    },
  },
  Watchlist: {
    destinations: async ({ view, id }) =>
      (await view.loadList(readDestinationsByWatchlist, id, undefined)).map((each) => view.node(each)),
    async webhook({ view, id }) {
      const main = (await view.loadList(readDestinationsByWatchlist, id, undefined)).find(
        ({ isMain }) => isMain,
      );
      if (main === undefined) return null;
      const { channel, settings, deliveredThrough, failures, problem, isStopped, dueAt } = main;
      const retryAt = failures > 0 && !isStopped ? dueAt : null;
      return { url: findChannel(channel).describe(settings), deliveredThrough, failures, problem, retryAt };
    },
  },
  Destination: {
    channelLabel: ({ channel }) => findChannel(channel).label,
    address: ({ channel, settings }) => findChannel(channel).describe(settings),
    settings: showSettings,
    problem: async (destination) =>
      (await isOrphanedFeed(destination)) ? ORPHANED_FEED : destination.problem,
    status: async ({ isStopped, failures, ...rest }) =>
      isStopped || (await isOrphanedFeed(rest)) ? "stopped" : failures > 0 ? "retrying" : "working",
    dueAt: ({ isStopped, failures, pace, dueAt }) =>
      !isStopped && (failures > 0 || pace !== "instant") ? Math.max(dueAt, Date.now()) : null,
    waitingCount: async ({ view, id, channel }) =>
      findChannel(channel).send ? ((await view.load(countWaitingAlerts, id, undefined)) ?? 0) : 0,
  },
};

const ORPHANED_FEED =
  "Whoever made this feed may no longer read this workspace. Remove it, and add a new one.";

/** No sender attends to a feed, so none has recorded that it stopped. */
async function isOrphanedFeed({
  view,
  ...feed
}: Pick<DestinationNode, "view" | "channel" | "ownerId" | "workspace">): Promise<boolean> {
  return !findChannel(feed.channel).send && !(await findOwner(view.graph, feed));
}

async function openDestination(context: Context, workspace: string, id: string): Promise<DestinationNode> {
  const { view } = await openWorkspace(context, { workspace });
  return view.node(await findDestination(view.graph, workspace, id));
}
