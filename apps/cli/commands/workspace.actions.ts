// What `redetect`, `labels`, `erase` and `retention` do.

import { pipeline } from "node:stream/promises";
import { recordAction } from "#graph/auditLog.ts";
import { readStoresOnlyEvents, writeStoresOnlyEvents } from "#graph/erasure/chatter.ts";
import { readRetentionDays } from "#graph/erasure/retention.ts";
import { ensureActiveRun } from "#graph/runs/lifecycle.ts";
import { lockWorkspace } from "#graph/workspaces.ts";
import { exportLabels } from "#pipeline/correct/exportLabels.ts";
import { changeSettings } from "#pipeline/detect/detectors.ts";
import { erasureRequest, expiryRequest, setRetention } from "#pipeline/erase/requests.ts";
import { streamLabelledLines } from "#pipeline/export/formats/jsonLines.ts";
import { runQueuedJobs } from "#pipeline/jobs/foreground.ts";
import { redetectRequest } from "#pipeline/runs/requests.ts";
import { OPERATOR } from "#schema/rights.ts";
import { catchUpEvents, runHere } from "../localJobs.ts";
import type { RunOptions, WorkspaceOptions } from "../options.ts";
import { toRunSettings } from "../options.ts";
import { withGraph } from "../store.ts";
import { showProgress, tell } from "../terminal.ts";

export async function detectAgain({ workspace, ...options }: RunOptions & WorkspaceOptions): Promise<void> {
  // Refuses wrong options before Neo4j is started. Whether --topics fits may depend on the workspace.
  toRunSettings(options.detector ? options : { ...options, topics: undefined });
  await withGraph(async (graph, signal) => {
    changeSettings((await ensureActiveRun(graph, workspace)).settings, options);
    const summary = await runHere(graph, redetectRequest(workspace, options), signal);
    await runQueuedJobs(graph, workspace, { signal, onProgress: showProgress, kinds: ["detect"] });
    tell(summary);
  });
}

export function printLabels({ workspace }: WorkspaceOptions): Promise<void> {
  return withGraph(async (graph) => {
    const labels = await exportLabels(graph, workspace);
    await recordAction(graph, OPERATOR, { action: "export", workspace, details: { file: "labels" } });
    if (labels.size === 0) tell(`No correction in "${workspace}" has labelled a message.`);
    await pipeline(streamLabelledLines(graph, workspace, labels), process.stdout, { end: false });
  });
}

export function erase(author: string, { workspace }: WorkspaceOptions): Promise<void> {
  return withGraph(async (graph, signal) => {
    const request = await erasureRequest(graph, workspace, author);
    await recordAction(graph, OPERATOR, { action: "eraseAuthor", workspace });
    const summary = await runHere(graph, request, signal);
    await catchUpEvents(graph, workspace, signal);
    tell(summary);
  });
}

export function retain(
  days: number | "off" | undefined,
  { workspace, yes = false, onlyEvents }: WorkspaceOptions & { yes?: boolean; onlyEvents?: boolean },
): Promise<void> {
  return withGraph(async (graph, signal) => {
    if (days === undefined) await lockWorkspace(graph, workspace);
    else await setRetention(graph, workspace, days === "off" ? null : days, yes, "--yes");
    if (days !== undefined)
      await recordAction(graph, OPERATOR, { action: "setRetention", workspace, details: { days } });
    if (onlyEvents !== undefined) {
      await writeStoresOnlyEvents(graph, workspace, onlyEvents);
      const details = { storesOnlyEvents: onlyEvents };
      await recordAction(graph, OPERATOR, { action: "setStoresOnlyEvents", workspace, details });
    }
    if (typeof days === "number") {
      tell(await runHere(graph, expiryRequest(workspace), signal));
      await catchUpEvents(graph, workspace, signal);
    }
    const kept = await readRetentionDays(graph, workspace);
    const which = (await readStoresOnlyEvents(graph, workspace))
      ? "only the messages of events,"
      : "messages";
    console.log(`"${workspace}" keeps ${which} ${kept === null ? "for ever" : `for ${kept} days`}.`);
  });
}
