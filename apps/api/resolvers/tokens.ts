// Resolves the caller, and the API tokens that an admin manages.

import { createToken, findPersonBehind, readGrants, revokeGrant } from "#graph/credentials.ts";
import type { Resolvers } from "../generated/types.ts";
import { connect, connectionFields, logListing } from "../paging.ts";
import { openInstallation } from "../view.ts";

export const tokenResolvers: Resolvers = {
  Query: {
    me: (_root, _args, { caller }) => caller,
    async tokens(_root, args, context) {
      const view = openInstallation(context);
      return connect(
        view,
        logListing(await readGrants(view.graph)),
        { name: "tokens", descending: true },
        args,
      );
    },
  },
  Mutation: {
    createToken: async (_root, { name, role }, { graph, caller }) =>
      createToken(graph, name, role ?? null, await findPersonBehind(graph, caller.id)),
    async revokeToken(_root, { id }, { graph }) {
      await revokeGrant(graph, id);
      return id;
    },
  },
  TokenConnection: connectionFields(),
};
