// Resolves workspaces, with the erasure of accounts and the retention of messages.

import { deleteWorkspace, resetWorkspace } from "#graph/emptying.ts";
import { readStoresOnlyEvents, writeStoresOnlyEvents } from "#graph/erasure/chatter.ts";
import { readRetentionDays } from "#graph/erasure/retention.ts";
import { submitJob } from "#graph/jobs/queue.ts";
import type { Position } from "#graph/queries/paging.ts";
import { listPositions } from "#graph/queries/paging.ts";
import { readContentRevision } from "#graph/queries/revisions.ts";
import { readLanguages, readOrigins, readWorkspace, readWorkspaceSpan } from "#graph/queries/workspaces.ts";
import { readActiveRun } from "#graph/runs/run.ts";
import { ensureWorkspace } from "#graph/workspaces.ts";
import { erasureRequest, setRetention } from "#pipeline/erase/requests.ts";
import { EXPORTS } from "#pipeline/export/exports.ts";
import type { RunSettings } from "#schema/run.ts";
import { DEFAULT_RUN_SETTINGS } from "#schema/run.ts";
import { UserError } from "#schema/userError.ts";
import { DEFAULT_WORKSPACE } from "#schema/workspace.ts";
import type { Resolvers } from "../generated/types.ts";
import { connect, connectionFields } from "../paging.ts";
import type { View } from "../view.ts";
import { openInstallation, openWorkspace, toWorkspaceNode } from "../view.ts";

export const workspaceResolvers: Resolvers = {
  Query: {
    exports: () => [...EXPORTS],
    workspace: (_root, { name, asOf }, context) => openWorkspace(context, { workspace: name, asOf }),
    async workspaces(_root, args, context) {
      const rows = new Map((await context.access.list()).map((row) => [row.name, row]));
      // A position needs a number too, so all have the same rank.
      const listing = listPositions(
        async () => Array.from(rows.keys(), (name): Position => [0, name]),
        async () => rows,
      );
      const { count, page } = connect(
        openInstallation(context),
        listing,
        { name: "names", descending: false },
        args,
      );
      return {
        count,
        async page() {
          const { nodes, pageInfo } = await page();
          return { nodes: nodes.map((row) => toWorkspaceNode(context, row)), pageInfo };
        },
      };
    },
  },
  Mutation: {
    async createWorkspace(_root, { name }, context) {
      await context.access.check(null, "analyst");
      await context.access.checkOrCreate(name, "viewer");
      if (await readWorkspace(context.graph, name))
        throw new UserError(`There is a workspace named ${JSON.stringify(name)} already.`);
      await ensureWorkspace(context.graph, name, context.caller);
      return openWorkspace(context, { workspace: name });
    },
    async emptyWorkspace(_root, { name }, context) {
      await resetWorkspace(context.graph, name);
      return openWorkspace(context, { workspace: name });
    },
    async deleteWorkspace(_root, { name }, { graph }) {
      await deleteWorkspace(graph, name);
      // The default one is emptied, since every command and query may take it for granted.
      if (name === DEFAULT_WORKSPACE) await ensureWorkspace(graph, name);
      return name;
    },
    eraseAuthor: async (_root, { workspace, author }, { graph }) =>
      submitJob(graph, await erasureRequest(graph, workspace, author)),
    async setRetention(_root, { workspace, days, deletesExisting }, context) {
      await setRetention(context.graph, workspace, days ?? null, deletesExisting, '"deletesExisting: true"');
      return openWorkspace(context, { workspace });
    },
    async setStoresOnlyEvents(_root, { workspace, storesOnlyEvents }, context) {
      await writeStoresOnlyEvents(context.graph, workspace, storesOnlyEvents);
      return openWorkspace(context, { workspace });
    },
  },
  Workspace: {
    firstMessageAt: async ({ view }) => (await readWorkspaceSpan(view.graph, view.scope))?.start ?? null,
    lastMessageAt: async ({ view }) => (await readWorkspaceSpan(view.graph, view.scope))?.end ?? null,
    detector: async ({ view }) => (await readSettings(view)).detector,
    topics: async ({ view }) => (await readSettings(view)).topics ?? null,
    seed: async ({ view }) => (await readSettings(view)).seed,
    revision: ({ view, name }) => readContentRevision(view.graph, name),
    languages: ({ view }) => readLanguages(view.graph, view.scope),
    origins: ({ view }) => readOrigins(view.graph, view.scope),
    retentionDays: ({ view, name }) => readRetentionDays(view.graph, name),
    storesOnlyEvents: ({ view, name }) => readStoresOnlyEvents(view.graph, name),
  },
  WorkspaceConnection: connectionFields(),
};

async function readSettings({ graph, scope }: View): Promise<RunSettings> {
  return (await readActiveRun(graph, scope.workspace))?.settings ?? DEFAULT_RUN_SETTINGS;
}
