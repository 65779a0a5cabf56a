import { once } from "node:events";
import { createSignInLink } from "#apps/api/auth/createSignInLink.ts";
import { startApi } from "#apps/api/startApi.ts";
import type { Graph } from "#graph/connection/graph.ts";
import { ensureWorkspace } from "#graph/workspaces/ensureWorkspace.ts";
import { hasRealMessages } from "#graph/workspaces/hasRealMessages.ts";
import { detectInWorkspace } from "#pipeline/detect/detectInWorkspace.ts";
import { importFiles } from "#pipeline/import/importFiles.ts";
import { DEFAULT_WORKSPACE } from "#schema/workspace.ts";
import { ensureWebApp } from "./ensureWebApp.ts";
import { packagePath } from "./packagePath.ts";
import { publishOrigin } from "./serving.ts";
import { showProgress } from "./showProgress.ts";
import { Stopped } from "./stopSignal.ts";
import { tell } from "./tell.ts";
import { withGraph } from "./withGraph.ts";
import { withReport } from "./withReport.ts";

/** Starts everything, catches up with the files, and serves until it is told to stop. */
export async function serve(files: string[], port: number): Promise<void> {
  let isReady = false;
  try {
    await withGraph(async (graph, signal) => {
      const { origin, close } = await startApi({ graph, port, adminToken: process.env.GROUNDSWELL_TOKEN });
      signal.addEventListener("abort", close);
      await ensureWebApp(signal);
      publishOrigin(origin);
      await load(graph, files);
      await detectInWorkspace(graph, DEFAULT_WORKSPACE, showProgress);
      console.log(`Ready: ${await createSignInLink(graph, origin)}`);
      isReady = true;
      await once(signal, "abort");
    });
  } catch (error) {
    // Being stopped is how serving ends well.
    if (!(isReady && error instanceof Stopped)) throw error;
  }
}

async function load(graph: Graph, files: string[]): Promise<void> {
  if (files.length > 0) {
    await withReport((report) =>
      importFiles(graph, DEFAULT_WORKSPACE, files, { report, onProgress: showProgress }),
    );
  } else if (await hasRealMessages(graph)) {
    await ensureWorkspace(graph, DEFAULT_WORKSPACE);
  } else {
    tell("Showing a fictional sample, which your first import replaces.");
    await importFiles(graph, DEFAULT_WORKSPACE, [packagePath("sample/sample.jsonl")], { sample: true });
  }
}
