// Resolves the people whom an admin invites, changes and removes.

import { findPersonBehind } from "#graph/credentials.ts";
import type { Invitation } from "#graph/people.ts";
import {
  invitePerson,
  readPeople,
  readPerson,
  removePerson,
  resetPerson,
  updatePerson,
} from "#graph/people.ts";
import type { WorkspaceRow } from "#graph/queries/workspaces.ts";
import type { Person } from "#schema/person.ts";
import { OWNER_ID } from "#schema/person.ts";
import { UserError } from "#schema/userError.ts";
import type { Role } from "#schema/workspace.ts";
import type { Resolvers } from "../generated/types.ts";
import { connect, connectionFields, logListing } from "../paging.ts";
import { formatInvitationLink } from "../routes/signIn.ts";
import type { Context } from "../view.ts";
import { openInstallation } from "../view.ts";

export const peopleResolvers: Resolvers = {
  Query: {
    async people(_root, args, context) {
      const view = openInstallation(context);
      return connect(
        view,
        logListing(await readPeople(view.graph)),
        { name: "people", descending: true },
        args,
      );
    },
  },
  Mutation: {
    invitePerson: (_root, { name, email = null, role = null }, context) =>
      invite(context, (makerId) => invitePerson(context.graph, { name, email, role }, makerId)),
    updatePerson(_root, { id, name, ...changes }, context) {
      protectOwner(context, id);
      return updatePerson(context.graph, id, { ...changes, ...(name != null && { name }) });
    },
    resetPerson(_root, { id }, context) {
      protectOwner(context, id);
      return invite(context, (makerId) => resetPerson(context.graph, id, makerId));
    },
    removePerson: async (_root, { id }, { graph }) => (await removePerson(graph, id)).id,
  },
  Caller: {
    person: async (_caller, _args, { graph, caller }) => (await readPerson(graph, caller.id)) ?? null,
  },
  Person: { isOwner: ({ id }) => id === OWNER_ID, memberships: listMemberships },
  Token: { memberships: listMemberships },
  PersonConnection: connectionFields(),
};

/** By a reset or a new address, another admin could sign in as the one person who cannot be removed. */
function protectOwner({ caller }: Context, id: string): void {
  if (id === OWNER_ID && caller.id !== OWNER_ID)
    throw new UserError("Only the owner can change the owner; `groundswell link` signs them in.");
}

/** The `id` tells the audit log whom the invitation is for. */
async function invite(
  { graph, caller, origin }: Context,
  issue: (makerId: string | undefined) => Promise<Invitation>,
): Promise<{ id: string; person: Person; link: string }> {
  const { person, code } = await issue(await findPersonBehind(graph, caller.id));
  return { id: person.id, person, link: formatInvitationLink(origin, code) };
}

/** A request reads the workspaces once, however many people it lists. */
const listed: WeakMap<Context["access"], Promise<WorkspaceRow[]>> = new WeakMap();

async function listMemberships(
  { id }: { id: string },
  _args: unknown,
  { access }: Context,
): Promise<{ workspace: string; role: Role }[]> {
  const workspaces = listed.get(access) ?? access.list();
  listed.set(access, workspaces);
  return (await workspaces).flatMap(({ name, members }) =>
    members[id] ? { workspace: name, role: members[id] } : [],
  );
}
