// Resolves who may use a workspace, and the log of who did what.

import { listAuditEntries, readActors } from "#graph/auditLog.ts";
import { readFormerCallers } from "#graph/credentials.ts";
import type { BatchQuery } from "#graph/queries/scope.ts";
import { readCallers, setPrivacy } from "#graph/rights.ts";
import { changeRight, listMembers } from "#pipeline/members.ts";
import { findRole } from "#schema/rights.ts";
import type { Role } from "#schema/workspace.ts";
import type { Resolvers } from "../generated/types.ts";
import { connect, connectionFields, LOG_ORDER } from "../paging.ts";
import { openInstallation } from "../view.ts";

export const rightResolvers: Resolvers = {
  Query: {
    async auditLog(_root, { workspace: name, actor: actorId, actions, ...page }, context) {
      const workspace = name == null ? undefined : await context.access.open(name);
      const entries = listAuditEntries(context.graph, { workspace, actorId, actions });
      return connect(openInstallation(context), entries, LOG_ORDER, page);
    },
  },
  Mutation: {
    grantRight: (_root, { workspace, caller, role }, { graph }) =>
      changeRight(graph, workspace, caller, role),
    revokeRight: (_root, { workspace, caller }, { graph }) => changeRight(graph, workspace, caller, null),
    async setPrivacy(_root, { workspace, isPrivate }, { graph }) {
      await setPrivacy(graph, workspace, isPrivate);
      return isPrivate;
    },
  },
  Workspace: {
    role: (workspace, _args, { caller }) => findRole(caller, workspace) as Role,
    members: async (workspace, { withOutsiders }, { graph }) =>
      (await listMembers(graph, workspace)).filter(({ role }) => withOutsiders || role !== null),
  },
  Import: {
    startedBy: async ({ view, id }) => (await view.load(readActors, id, "startImport")) ?? null,
    undoneBy: async ({ view, id }) => (await view.load(readActors, id, "undoImport")) ?? null,
  },
  AuditEntry: {
    subjectName: async ({ view, subjectId }) =>
      (subjectId && (await view.load(readCallerNames, subjectId, undefined))) ?? null,
    details: ({ details }) =>
      Object.entries(details).map(([name, value]) => ({ name, value: String(value) })),
  },
  AuditEntryConnection: connectionFields(),
};

const readCallerNames: BatchQuery<string> = async (graph) =>
  new Map(
    [...(await readCallers(graph)), ...(await readFormerCallers(graph))].map(({ id, name }) => [id, name]),
  );
