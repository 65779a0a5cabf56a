// Jobs as those who ask for them see them: submitting, cancelling, deleting and reading them.

import { randomUUID } from "node:crypto";
import { hostname } from "node:os";
import { keepBlobs } from "#graph/blobs.ts";
import { lock } from "#graph/connection/cypher.ts";
import type { Graph, Statements } from "#graph/connection/graph.ts";
import { isFree, lockNode } from "#graph/leases.ts";
import type { Listing } from "#graph/queries/paging.ts";
import { listRows } from "#graph/queries/paging.ts";
import type { Job, JobKind, JobRequest, JobStatus } from "#schema/job.ts";
import { closeJob, LOCK_QUEUE } from "./claims.ts";

const JOB_ROW = `job {
  .id, .kind, .workspace, .title, .status, .attempts, .worker, .isCancelling, .createdAt, .startedAt, .finishedAt,
  .progress, .activity, .fraction, .device, .curves, .result, .failure
}`;

type JobRow = Omit<Job, "progress" | "curves" | "result"> &
  Record<"progress" | "curves" | "result", string | null>;

/**
 * Queues a job. A `detect` job that still waits will see all that a like one would, so it stands for both, and so does a
 * `reanalyse` job that has yet to begin.
 * Inside a transaction, call this last: it holds up all other jobs' coming and going until the commit.
 */
export async function submitJob(statements: Statements, request: JobRequest): Promise<Job> {
  const { id = randomUUID(), kind, workspace, title, input, blobIds = [], needsThisMachine } = request;
  await keepBlobs(statements, blobIds, `job/${id}`);
  const properties = {
    kind,
    workspace,
    title,
    input: JSON.stringify(input ?? null),
    machine: needsThisMachine ? hostname() : null,
    status: "queued",
    attempts: 0,
    crashes: 0,
    isCancelling: false,
  };
  const [{ row }] = await statements.write<{ row: JobRow }>(
    `${LOCK_QUEUE}
     OPTIONAL MATCH (twin:Job {status: 'queued', kind: $kind, workspace: $workspace})
     WHERE $kind = 'detect' AND twin.input = $properties.input OR $kind = 'reanalyse' AND twin.attempts = 0
     WITH queue, twin LIMIT 1
     MERGE (job:Job {id: coalesce(twin.id, $id)})
     ON CREATE SET job += $properties, job.place = queue.count, job.createdAt = timestamp()
     RETURN ${JOB_ROW} AS row`,
    { id, kind, workspace, properties },
  );
  return parseJob(row);
}

/**
 * Cancels a job, which from now on can publish nothing. One that is running ends as soon as its worker has stopped it,
 * and one that has ended stays as it is.
 */
export function cancelJob(graph: Graph, id: string): Promise<Job | undefined> {
  return graph.transaction(async (transaction) => {
    const [open] = await transaction.write<{ isUnattended: boolean }>(
      `${lockNode("job")} WHERE job.finishedAt IS NULL SET job.isCancelling = true
       RETURN ${isFree("job")} AS isUnattended`,
      { id },
    );
    if (open?.isUnattended) await closeJob(transaction, id, { status: "cancelled" });
    return (await readJobs(transaction, [id])).get(id);
  });
}

/** Removes a workspace's jobs and lets go of their blobs. One that is running can publish nothing, and soon stops. */
export function deleteJobs(graph: Graph, workspace: string): Promise<void> {
  return graph.transaction(async (transaction) => {
    const open = await transaction.write<{ id: string }>(
      `MATCH (job:Job {workspace: $workspace}) ${lock("job", "attempts")}
       WITH job WHERE job.finishedAt IS NULL RETURN job.id AS id`,
      { workspace },
    );
    for (const { id } of open) await closeJob(transaction, id, { status: "cancelled" });
    await transaction.write("MATCH (job:Job {workspace: $workspace}) DELETE job", { workspace });
  });
}

export async function readJobs({ read }: Statements, ids: readonly string[]): Promise<Map<string, Job>> {
  const rows = await read<{ row: JobRow }>(`MATCH (job:Job) WHERE job.id IN $ids RETURN ${JOB_ROW} AS row`, {
    ids,
  });
  return new Map(rows.map(({ row }) => [row.id, parseJob(row)]));
}

/** A workspace's jobs that have not ended, oldest first, less those that wait for another machine. */
export async function readOpenJobs(
  { read }: Statements,
  workspace: string,
  kinds?: JobKind[],
): Promise<Job[]> {
  const rows = await read<{ row: JobRow }>(
    `MATCH (job:Job {workspace: $workspace}) WHERE job.finishedAt IS NULL AND ($kinds IS NULL OR job.kind IN $kinds)
       AND (coalesce(job.machine, $machine) = $machine OR job.status = 'running' AND NOT ${isFree("job")})
     RETURN ${JOB_ROW} AS row ORDER BY job.place`,
    { workspace, kinds: kinds ?? null, machine: hostname() },
  );
  return rows.map(({ row }) => parseJob(row));
}

interface JobFilter {
  workspace: string;
  kinds?: JobKind[] | null;
  statuses?: JobStatus[] | null;
}

/** Lists a workspace's jobs by when they were submitted. */
export function listJobs(
  graph: Statements,
  { workspace, kinds = null, statuses = null }: JobFilter,
): Listing<Job> {
  return listRows(graph, {
    match: `MATCH (job:Job {workspace: $workspace})
      WHERE ($kinds IS NULL OR job.kind IN $kinds) AND ($statuses IS NULL OR job.status IN $statuses)`,
    parameters: { workspace, kinds, statuses },
    order: ["job.place", "job.id"],
    select: JOB_ROW,
    parse: parseJob,
  });
}

function parseJob(row: JobRow): Job {
  return {
    ...row,
    progress: JSON.parse(row.progress ?? "null"),
    curves: JSON.parse(row.curves ?? "[]"),
    result: JSON.parse(row.result ?? "null"),
  };
}
