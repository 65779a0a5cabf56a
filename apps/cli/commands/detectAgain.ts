import { ensureActiveRun } from "#graph/runs/ensureActiveRun.ts";
import { redetect } from "#pipeline/detect/redetect.ts";
import { type RunOptions, settingsOf } from "../runOptions.ts";
import { showProgress } from "../showProgress.ts";
import { tell } from "../tell.ts";
import { withGraph } from "../withGraph.ts";
import type { WorkspaceOptions } from "../workspaceOption.ts";

export async function detectAgain({ workspace, ...options }: RunOptions & WorkspaceOptions): Promise<void> {
  // Refuses wrong options before Neo4j is started. Whether --topics fits may depend on the workspace.
  settingsOf(options.detector ? options : { ...options, topics: undefined });
  await withGraph(async (graph) => {
    const settings = settingsOf(options, (await ensureActiveRun(graph, workspace)).settings);
    await redetect(graph, workspace, settings, showProgress);
    const { detector, granularity, seed, topics } = settings;
    const method = `${detector} detector${topics ? ` with ${topics} topics` : ""}`;
    tell(`"${workspace}" now uses the ${method}, at ${granularity} granularity, with seed ${seed}.`);
  });
}
