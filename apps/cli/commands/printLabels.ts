import { pipeline } from "node:stream/promises";
import { exportLabels } from "#pipeline/correct/exportLabels.ts";
import { labelledLines } from "#pipeline/export/labelledLines.ts";
import { tell } from "../tell.ts";
import { withGraph } from "../withGraph.ts";
import type { WorkspaceOptions } from "../workspaceOption.ts";

export function printLabels({ workspace }: WorkspaceOptions): Promise<void> {
  return withGraph(async (graph) => {
    const labels = await exportLabels(graph, workspace);
    if (labels.size === 0) tell(`No correction in "${workspace}" has labelled a message.`);
    await pipeline(labelledLines(graph, workspace, labels), process.stdout, { end: false });
  });
}
