import { detectInWorkspace } from "#pipeline/detect/detectInWorkspace.ts";
import { checkFiles } from "#pipeline/files/checkFiles.ts";
import { importFiles } from "#pipeline/import/importFiles.ts";
import { showProgress } from "../showProgress.ts";
import { withGraph } from "../withGraph.ts";
import { withReport } from "../withReport.ts";
import type { WorkspaceOptions } from "../workspaceOption.ts";

export async function importAndDetect(files: string[], { workspace }: WorkspaceOptions): Promise<void> {
  await checkFiles(files);
  await withGraph(async (graph) => {
    await withReport((report) => importFiles(graph, workspace, files, { report, onProgress: showProgress }));
    await detectInWorkspace(graph, workspace, showProgress);
  });
}
