// What `import` and `imports` do.

import { recordAction } from "#graph/auditLog.ts";
import type { Graph } from "#graph/connection/graph.ts";
import { listImports, requireImport } from "#graph/imports/records.ts";
import { cancelJob } from "#graph/jobs/queue.ts";
import { lockWorkspace } from "#graph/workspaces.ts";
import { checkFiles, checkReadOptions } from "#pipeline/files/checks.ts";
import { formatReport } from "#pipeline/files/report.ts";
import { settleEarlierImports } from "#pipeline/import/earlierImports.ts";
import type { ImportResult } from "#pipeline/import/importJob.ts";
import { describeImport, planImport, resumeRequest, submitUndo } from "#pipeline/import/requests.ts";
import type { ImportWithStatus } from "#pipeline/import/status.ts";
import { withStatus } from "#pipeline/import/status.ts";
import { awaitJob, runQueuedJobs } from "#pipeline/jobs/foreground.ts";
import type { ImportRecord } from "#schema/import.ts";
import { OPERATOR } from "#schema/rights.ts";
import { formatTime } from "#schema/time.ts";
import { DEFAULT_WORKSPACE } from "#schema/workspace.ts";
import { catchUpEvents, importHere } from "../localJobs.ts";
import type { ReadFlags, WorkspaceOptions } from "../options.ts";
import { toReadOptions } from "../options.ts";
import { withGraph } from "../store.ts";
import { printable, showProgress, tell } from "../terminal.ts";

export async function importAndDetect(
  files: string[],
  {
    workspace,
    replace,
    keepEarlier,
    ...flags
  }: WorkspaceOptions & ReadFlags & { replace?: boolean; keepEarlier?: boolean },
): Promise<void> {
  const options = toReadOptions(flags);
  checkReadOptions(options);
  await checkFiles(files);
  await withGraph(async (graph, signal) => {
    const choice = replace ? "replace" : keepEarlier ? "keep" : "refuse";
    const plan = await settleEarlierImports(graph, workspace, planImport(files, options), choice);
    if (replace) {
      const ids = plan.replaces?.join(" and ");
      tell(
        ids ? `Replacing the import ${ids}.` : "No earlier import has just these files, so none is replaced.",
      );
    }
    await importHere(graph, workspace, plan, signal);
    await catchUpEvents(graph, workspace, signal);
  });
}

type ImportSummary = Pick<ImportWithStatus, "id" | "status" | "failure" | "report"> & {
  startedAt: string;
  name: string;
};

export function printImports({ workspace, json }: WorkspaceOptions & { json?: boolean }): Promise<void> {
  return withGraph(async (graph) => {
    // Refuses a name that was mistyped.
    if (workspace !== DEFAULT_WORKSPACE) await lockWorkspace(graph, workspace);
    const listing = listImports(graph, workspace);
    const rows = await listing.page({ limit: await listing.count(), after: null, descending: true });
    if (rows.length === 0) tell(`Nothing has been imported into "${workspace}".`);
    for (const shown of await summariseImports(
      graph,
      rows.map(({ row }) => row),
    ))
      console.log(json ? JSON.stringify(shown) : formatImportLine(shown));
  });
}

export function printReport(id: string, { json }: { json?: boolean }): Promise<void> {
  return withGraph(async (graph) => {
    const [shown] = await summariseImports(graph, [await requireImport(graph, id)]);
    const lines = [formatImportLine(shown), formatReport(shown.report), shown.failure ?? []].flat();
    console.log(json ? JSON.stringify(shown) : printable(lines.join("\n")));
  });
}

export function resumeImport(id: string): Promise<void> {
  return withGraph(async (graph, signal) => {
    const record = await requireImport(graph, id);
    resumeRequest(record);
    // A command that was killed has left its job open.
    if (record.jobId) await cancelJob(graph, record.jobId);
    await importHere(graph, record.workspace, record, signal);
    await catchUpEvents(graph, record.workspace, signal);
  });
}

export function takeBackImport(id: string): Promise<void> {
  return withGraph(async (graph, signal) => {
    const { workspace } = await requireImport(graph, id);
    const { jobId } = await submitUndo(graph, workspace, id);
    await recordAction(graph, OPERATOR, { action: "undoImport", workspace, subjectId: id });
    const watching = { signal, onProgress: showProgress };
    // A failure is on its own job's record.
    await runQueuedJobs(graph, workspace, { ...watching, kinds: ["import"], onFailure: () => {} });
    const { summary } = await awaitJob<ImportResult>(graph, jobId as string, watching);
    await catchUpEvents(graph, workspace, signal);
    tell(summary);
  });
}

async function summariseImports(graph: Graph, records: ImportRecord[]): Promise<ImportSummary[]> {
  return (await withStatus(graph, records)).map(({ id, status, startedAt, inputs, failure, report }) => {
    const started = formatTime(startedAt);
    return { id, status, startedAt: started, name: describeImport({ inputs }), failure, report };
  });
}

function formatImportLine({ id, startedAt, status, report, name }: ImportSummary): string {
  const columns = [
    id,
    startedAt,
    status.padEnd(11),
    `${report.added} added`.padStart(14),
    name.replaceAll("\n", " "),
  ];
  return printable(columns.join("  "));
}
