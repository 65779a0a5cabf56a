import type { Graph } from "#graph/connection/graph.ts";
import { writeActiveRun } from "#pipeline/detect/writer.ts";
import { followLog, readPending } from "./followLog.ts";

/** Resolves once the active run shows every correction and undo in the log. It needs no detector. */
export function enforceLog(graph: Graph, workspace: string): Promise<void> {
  return writeActiveRun(graph, workspace, {
    isDone: async (run) => (await readPending(graph, run)).length === 0,
    work: followLog,
  });
}
