// Jobs that a command runs in its own process, so that it works whether or not a worker is running.

import { recordAction } from "#graph/auditLog.ts";
import type { Graph } from "#graph/connection/graph.ts";
import { readImports } from "#graph/imports/records.ts";
import { readWorkspace } from "#graph/queries/workspaces.ts";
import { ensureWorkspace } from "#graph/workspaces.ts";
import { formatReport } from "#pipeline/files/report.ts";
import { importRequest } from "#pipeline/import/requests.ts";
import { runJobHere, runQueuedJobs } from "#pipeline/jobs/foreground.ts";
import type { ImportPlan } from "#schema/import.ts";
import type { JobRequest } from "#schema/job.ts";
import { OPERATOR } from "#schema/rights.ts";
import { DEFAULT_WORKSPACE } from "#schema/workspace.ts";
import { showProgress, tell } from "./terminal.ts";

/** Runs a job in this process, shows its progress, and returns the sentence that sums it up. */
export async function runHere(graph: Graph, request: JobRequest, signal: AbortSignal): Promise<string> {
  const watching = { signal, onProgress: showProgress };
  return (await runJobHere<{ summary: string }>(graph, request, watching)).summary;
}

/** Runs an import in this process, which may read a pipe, and shows its report however it ends. */
export async function importHere(
  graph: Graph,
  workspace: string,
  plan: ImportPlan,
  signal: AbortSignal,
): Promise<void> {
  const { id } = plan;
  await announceWorkspace(graph, workspace, () => ensureWorkspace(graph, workspace));
  const action = "state" in plan ? "resumeImport" : "startImport";
  if (!plan.isSample) await recordAction(graph, OPERATOR, { action, workspace, subjectId: id });
  try {
    await runJobHere(graph, importRequest(workspace, plan), { signal, onProgress: showProgress });
  } finally {
    // If the database is what failed, that error is the one to show.
    const record = (await readImports(graph, { workspace }, [id]).catch(() => undefined))?.get(id);
    const { added = 0, duplicate = 0, deleted = 0 } = record?.report ?? {};
    if (record?.state === "finished") tell(`Import ${id}\n${formatReport(record.report)}`);
    else if (record && added + duplicate + deleted > 0) {
      tell(formatReport(record.report));
      tell(
        `The import stopped there. Go on with "groundswell imports resume ${id}", or take it back with "groundswell imports undo ${id}".`,
      );
    }
  }
}

/** Says who can read a workspace if `make` has made it, since its name may have been mistyped. */
export async function announceWorkspace<Result>(
  graph: Graph,
  name: string,
  make: () => Promise<Result>,
): Promise<Result> {
  const isNew = name !== DEFAULT_WORKSPACE && (await readWorkspace(graph, name)) === undefined;
  const result = await make();
  if (!isNew) return result;
  tell(
    (await readWorkspace(graph, name))?.isPrivate
      ? `The workspace "${name}" is new, and private like the last one of its name.`
      : `The workspace "${name}" is new, and open to everyone with a role in the installation; "groundswell rights close --workspace ${name}" makes it private.`,
  );
  return result;
}

/**
 * Runs the detection that a change to the workspace has queued, and any deletion of chatter that follows, so that all is
 * current when the command ends.
 */
export async function catchUpEvents(graph: Graph, workspace: string, signal: AbortSignal): Promise<void> {
  for (const kind of ["redetect", "detect", "erase"] as const) {
    await runQueuedJobs(graph, workspace, { kinds: [kind], signal, onProgress: showProgress });
  }
}
