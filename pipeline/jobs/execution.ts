// One attempt at a job that has been claimed. `attendJob` keeps the claim alive, and `executeJob` runs the handler and
// records how it ended. A worker calls them in two processes, so that a busy handler cannot lose its claim.

import { mkdir, mkdtemp, readdir, rm } from "node:fs/promises";
import { hostname } from "node:os";
import { join } from "node:path";
import { isPassingFault } from "#graph/connection/faults.ts";
import type { Graph, Statements } from "#graph/connection/graph.ts";
import type { Claim, Ending } from "#graph/jobs/claims.ts";
import {
  endJob,
  readCheckpoint,
  releaseClaim,
  renewClaim,
  writeCheckpoint,
  writeProgress,
} from "#graph/jobs/claims.ts";
import { readJobs } from "#graph/jobs/queue.ts";
import { isLeaseLoss, keepAlive } from "#graph/leases.ts";
import { processStartTime } from "#graph/server/claims.ts";
import { cacheDirectory } from "#pipeline/cacheDirectory.ts";
import type { JobProgress } from "#schema/job.ts";
import type { Progress, ProgressListener } from "#schema/progress.ts";
import { describeSystemFault } from "#schema/systemFault.ts";
import { UserError } from "#schema/userError.ts";
import { JOBS } from "./kinds.ts";
import type { JobHandler } from "./runningJob.ts";
import { createReporter } from "./runningJob.ts";

/** Keeps a claim alive while `execute` runs, aborts it if the job is cancelled or lost, and lets go afterwards. */
export async function attendJob(
  graph: Graph,
  claim: Claim,
  execute: (attempt: Attempt) => Promise<void>,
): Promise<void> {
  let hasCrashed = true;
  try {
    await keepAlive(
      () => renewClaim(graph, claim),
      (signal) => withScratchDirectory((scratchDirectory) => execute({ claim, signal, scratchDirectory })),
    );
    hasCrashed = false;
  } finally {
    await releaseClaim(graph, claim, { hasCrashed });
  }
}

interface Attempt {
  claim: Claim;
  signal: AbortSignal;
  scratchDirectory: string;
}

export interface ExecuteOptions {
  onProgress?: ProgressListener;
  /** This runs in place of the handler that the job's kind has. */
  handler?: JobHandler;
}

const SAVE_MS = 500;

/** Runs a claimed job's handler in this process, and records its success or failure. A failure is also thrown. */
export async function executeJob(
  graph: Graph,
  { claim, signal, scratchDirectory }: Attempt,
  { onProgress, handler }: ExecuteOptions = {},
): Promise<void> {
  const { id, kind, workspace, input } = claim;
  const earlier = claim.attempt > 1 ? (await readJobs(graph, [id])).get(id) : undefined;
  const progress: JobProgress = {
    progress: null,
    activity: null,
    fraction: null,
    device: "CPU",
    curves: earlier?.curves ?? [],
  };
  let saving: NodeJS.Timeout | undefined;
  const reporter = createReporter(progress, signal, () => {
    saving ??= setTimeout(async () => {
      // A save that fails is made up for by the next.
      await writeProgress(graph, claim, progress).catch(() => {});
      saving = undefined;
    }, SAVE_MS);
  });
  const end = async (transaction: Statements, ending: Ending): Promise<void> => {
    const done = ending.status === "succeeded" && { progress: null, activity: null, fraction: 1 };
    await writeProgress(transaction, claim, { ...progress, ...done });
    await endJob(transaction, claim, ending);
  };
  let isFinished = false;
  const finish = async <Result>(publish: (transaction: Statements) => Promise<Result>): Promise<Result> => {
    const result = await graph.transaction(async (transaction) => {
      const result = await publish(transaction);
      await end(transaction, { status: "succeeded", result });
      return result;
    });
    isFinished = true;
    return result;
  };
  try {
    const handle: JobHandler = handler ?? (await JOBS[kind].loadHandler());
    const result = await handle({
      ...{ id, workspace, input: input as never, graph, signal, scratchDirectory, finish, ...reporter },
      report(step: Progress): void {
        reporter.report(step);
        onProgress?.(step);
      },
      saveCheckpoint: (state) => writeCheckpoint(graph, claim, state, progress),
      readCheckpoint: () => readCheckpoint(graph, id),
    });
    if (!isFinished) await finish(async () => result);
  } catch (error) {
    if (signal.aborted || isLeaseLoss(claim.lease, error)) return;
    // If the database is what failed, the job stays open and is tried again.
    if (isPassingFault(error)) throw error;
    const failure = describeFailure(error);
    await graph.transaction((transaction) => end(transaction, { status: "failed", failure })).catch(() => {});
    throw error;
  } finally {
    clearTimeout(saving);
  }
}

/** A sentence for whoever watches the job. As in the API, a fault of our own keeps its details for the log. */
export function describeFailure(error: unknown): string {
  if (error instanceof UserError) return error.message;
  const systemFault = describeSystemFault(error);
  if (systemFault) return `The worker could not go on: ${systemFault}.`;
  return "The worker met an internal error; its log has the details.";
}

/**
 * Lends an empty folder, and removes those that killed processes left. It is not in the system's temporary
 * folder, which is often held in memory, since a job may put gigabytes there.
 */
export async function withScratchDirectory(work: (directory: string) => Promise<void>): Promise<void> {
  const root = join(cacheDirectory(), "scratch", hostname());
  const remove = (path: string): Promise<void> => rm(path, { recursive: true, force: true, maxRetries: 3 });
  await mkdir(root, { recursive: true });
  for (const name of await readdir(root)) {
    if (processStartTime(Number.parseInt(name, 10)) === null) await remove(join(root, name));
  }
  const directory = await mkdtemp(join(root, `${process.pid}-`));
  try {
    await work(directory);
  } finally {
    await remove(directory);
  }
}
