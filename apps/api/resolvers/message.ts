import { readLocations } from "#graph/queries/readLocations.ts";
import { readMemberships } from "#graph/queries/readMemberships.ts";
import type { MessageResolvers } from "../generated/types.ts";

export const Message: MessageResolvers = {
  location: async ({ view, id }) =>
    (await view.loadList(readLocations, id, undefined)).find(({ source }) => source !== "text") ?? null,
  namedPlaces: async ({ view, id }) =>
    (await view.loadList(readLocations, id, undefined)).filter(({ source }) => source === "text"),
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
