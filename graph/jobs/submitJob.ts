import { randomUUID } from "node:crypto";
import { hostname } from "node:os";
import { keepBlobs } from "#graph/blobs/holders.ts";
import type { Statements } from "#graph/connection/graph.ts";
import type { Job, JobRequest } from "#schema/job.ts";
import { JOB_ROW, type JobRow, jobOf } from "./jobRow.ts";
import { LOCK_QUEUE } from "./lockQueue.ts";

/**
 * Queues a job. A `detect` job that still waits will see all that a new one would, so it stands for both.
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
  const [row] = await statements.write<JobRow>(
    `${LOCK_QUEUE}
     OPTIONAL MATCH (twin:Job {status: 'queued', kind: 'detect', workspace: $workspace}) WHERE $kind = 'detect'
     WITH queue, twin LIMIT 1
     MERGE (job:Job {id: coalesce(twin.id, $id)})
     ON CREATE SET job += $properties, job.place = queue.count, job.createdAt = timestamp()
     RETURN ${JOB_ROW}`,
    { id, kind, workspace, properties },
  );
  return jobOf(row);
}
