import { listMessages } from "#graph/queries/listMessages.ts";
import { readActiveRun } from "#graph/runs/run.ts";
import type { Instant } from "#schema/message.ts";
import { DEFAULT_RUN_SETTINGS, type RunSettings } from "#schema/run.ts";
import type { WorkspaceResolvers } from "../generated/types.ts";
import type { View } from "../view/View.ts";

export const Workspace: WorkspaceResolvers = {
  firstMessageAt: ({ view }) => timeOfFirst(view, false),
  lastMessageAt: ({ view }) => timeOfFirst(view, true),
  detector: async ({ view }) => (await settingsOf(view)).detector,
  topics: async ({ view }) => (await settingsOf(view)).topics ?? null,
  seed: async ({ view }) => (await settingsOf(view)).seed,
};

async function settingsOf({ graph, scope }: View): Promise<RunSettings> {
  return (await readActiveRun(graph, scope.workspace))?.settings ?? DEFAULT_RUN_SETTINGS;
}

async function timeOfFirst({ graph, scope }: View, descending: boolean): Promise<Instant | null> {
  const [first] = await listMessages(graph, scope, {}).page({ limit: 1, after: null, descending });
  return first?.row.createdAt ?? null;
}
