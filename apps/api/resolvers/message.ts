import { readMemberships } from "#graph/queries/readMemberships.ts";
import type { MessageResolvers } from "../generated/types.ts";

export const Message: MessageResolvers = {
  repostOf: ({ view, repostOfId }) => view.message(repostOfId),
  replyTo: ({ view, replyToId }) => view.message(replyToId),
  event: async ({ view, id }) =>
    view.event((await view.load(readMemberships, id, { substory: false }))?.eventId),
  substory: async ({ view, id }) =>
    view.event((await view.load(readMemberships, id, { substory: true }))?.eventId),
  async reason({ view, id }) {
    const membership = await view.load(readMemberships, id, { substory: false });
    return membership ? view.node(membership.reason) : null;
  },
};
