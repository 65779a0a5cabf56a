import type { Graph } from "#graph/connection/graph.ts";
import { DEFAULT_RUN_SETTINGS } from "#schema/run.ts";
import { activateRun } from "./activateRun.ts";
import { createRun } from "./createRun.ts";
import { lockWorkspace } from "./lockWorkspace.ts";
import { type Run, readActiveRun } from "./run.ts";

/** The workspace's active run. Its first one gets the default settings at the workspace's granularity. */
export async function ensureActiveRun(graph: Graph, workspace: string): Promise<Run> {
  return (
    (await readActiveRun(graph, workspace)) ??
    graph.transaction(async (transaction) => {
      const granularity = await lockWorkspace(transaction, workspace);
      const rival = await readActiveRun(transaction, workspace);
      if (rival !== undefined) return rival;
      const run = await createRun(transaction, workspace, { ...DEFAULT_RUN_SETTINGS, granularity });
      await activateRun(transaction, run);
      return { ...run, isActive: true };
    })
  );
}
