import { listMessages } from "#graph/queries/listMessages.ts";
import type { Instant } from "#schema/message.ts";
import type { WorkspaceResolvers } from "../generated/types.ts";
import type { View } from "../view/View.ts";

export const Workspace: WorkspaceResolvers = {
  firstMessageAt: ({ view }) => timeOfFirst(view, false),
  lastMessageAt: ({ view }) => timeOfFirst(view, true),
};

async function timeOfFirst({ graph, scope }: View, descending: boolean): Promise<Instant | null> {
  const [first] = await listMessages(graph, scope, {}).page({ limit: 1, after: null, descending });
  return first?.row.createdAt ?? null;
}
