import { erasureRequest } from "#pipeline/erase/erasureRequest.ts";
import { runJobHere } from "#pipeline/jobs/runJobHere.ts";
import { followWithEvents } from "../followWithEvents.ts";
import { showProgress } from "../showProgress.ts";
import { tell } from "../tell.ts";
import { withGraph } from "../withGraph.ts";
import type { WorkspaceOptions } from "../workspaceOption.ts";

type Result = { summary: string };

export function erase(author: string, { workspace }: WorkspaceOptions): Promise<void> {
  return withGraph(async (graph, signal) => {
    const request = await erasureRequest(graph, workspace, author);
    const { summary } = await runJobHere<Result>(graph, request, { signal, onProgress: showProgress });
    await followWithEvents(graph, workspace, signal);
    tell(summary);
  });
}
