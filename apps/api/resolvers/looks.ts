// Resolves how far the caller has followed an event.

import { noteLook, readLooks } from "#graph/looks.ts";
import { unknownId } from "#schema/userError.ts";
import type { Resolvers } from "../generated/types.ts";
import { openWorkspace } from "../view.ts";

export const lookResolvers: Resolvers = {
  Mutation: {
    async noteLook(_root, { workspace, id, at, replaces }, context) {
      const event = await (await openWorkspace(context, { workspace })).view.followEvent(id);
      if (!event) throw unknownId("event", id);
      return noteLook(context.graph, {
        workspace,
        readerId: context.caller.id,
        eventId: event.id,
        at,
        replaces,
      });
    },
  },
  Event: {
    lastLookAt: async ({ view, id }, _args, { caller }) =>
      (await view.load(readLooks, id, caller.id)) ?? null,
  },
};
