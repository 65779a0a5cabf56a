// Resolves the people whom an admin invites, changes and removes.

import type { Invitation } from "#graph/people.ts";
import {
  invitePerson,
  readPeople,
  readPerson,
  removePerson,
  resetPerson,
  updatePerson,
} from "#graph/people.ts";
import type { Person } from "#schema/person.ts";
import { OWNER_ID } from "#schema/person.ts";
import { DEFAULT_WORKSPACE } from "#schema/workspace.ts";
import type { Resolvers } from "../generated/types.ts";
import { connect, connectionFields, logListing } from "../paging.ts";
import { formatInvitationLink } from "../routes/signIn.ts";
import type { Context } from "../view.ts";
import { openWorkspace } from "../view.ts";

export const peopleResolvers: Resolvers = {
  Query: {
    async people(_root, args, context) {
      const { view } = await openWorkspace(context, { workspace: DEFAULT_WORKSPACE });
      return connect(
        view,
        logListing(await readPeople(view.graph)),
        { name: "people", descending: true },
        args,
      );
    },
  },
  Mutation: {
    invitePerson: async (_root, { name, email = null, role = null }, context) =>
      withLink(context, await invitePerson(context.graph, { name, email, role })),
    updatePerson: (_root, { id, name, ...changes }, { graph }) =>
      updatePerson(graph, id, { ...changes, ...(name != null && { name }) }),
    resetPerson: async (_root, { id }, context) => withLink(context, await resetPerson(context.graph, id)),
    removePerson: async (_root, { id }, { graph }) => (await removePerson(graph, id)).id,
  },
  Caller: {
    person: async (_caller, _args, { graph, caller }) => (await readPerson(graph, caller.id)) ?? null,
  },
  Person: { isOwner: ({ id }) => id === OWNER_ID },
  PersonConnection: connectionFields(),
};

function withLink({ origin }: Context, { person, code }: Invitation): { person: Person; link: string } {
  return { person, link: formatInvitationLink(origin, code) };
}
