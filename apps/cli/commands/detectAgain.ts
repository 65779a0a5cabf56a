import { ensureActiveRun } from "#graph/runs/ensureActiveRun.ts";
import { redetect } from "#pipeline/detect/redetect.ts";
import { type RunOptions, settingsOf } from "../runOptions.ts";
import { showProgress } from "../showProgress.ts";
import { tell } from "../tell.ts";
import { withGraph } from "../withGraph.ts";
import type { WorkspaceOptions } from "../workspaceOption.ts";

export async function detectAgain({ workspace, ...options }: RunOptions & WorkspaceOptions): Promise<void> {
  // Refuses wrong options before Neo4j is started.
  settingsOf(options);
  await withGraph(async (graph) => {
    const settings = settingsOf(options, (await ensureActiveRun(graph, workspace)).settings);
    await redetect(graph, workspace, settings, showProgress);
    const { detector, granularity, seed } = settings;
    tell(
      `"${workspace}" now uses the ${detector} detector, at ${granularity} granularity, with seed ${seed}.`,
    );
  });
}
