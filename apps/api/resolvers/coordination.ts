// Resolves the groups of accounts that act together.

import { readGroupsOfAccounts } from "#pipeline/coordination/groups.ts";
import type { Resolvers } from "../generated/types.ts";

export const coordinationResolvers: Resolvers = {
  NetworkNode: {
    async coordinatedGroup({ view, kind, id }) {
      const group = kind === "account" && (await view.load(readGroupsOfAccounts, id, undefined));
      return group ? view.node(group) : null;
    },
  },
  CoordinatedGroup: {
    accountCount: ({ accounts }) => accounts.size,
    isCleared: ({ clearanceId }) => clearanceId !== null,
  },
};
