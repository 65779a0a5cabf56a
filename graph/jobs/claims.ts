// A job as its worker sees it: claiming it, recording its progress and checkpoints, and ending it.

import { hostname } from "node:os";
import { buffer } from "node:stream/consumers";
import { deserialize, serialize } from "node:v8";
import { keepBlobs, readBlob, releaseBlobs, writeBlob } from "#graph/blobs.ts";
import type { Graph, Statements } from "#graph/connection/graph.ts";
import type { Lease } from "#graph/leases.ts";
import {
  isFree,
  LeaseLost,
  releaseLease,
  renewLease,
  revoke,
  takeLease,
  writeLeased,
} from "#graph/leases.ts";
import type { JobKind, JobProgress } from "#schema/job.ts";

/** Binds and locks the `queue`. Its count also numbers the jobs, in the order in which they came. */
export const LOCK_QUEUE = `
  MERGE (queue:JobQueue {name: 'jobs'}) ON CREATE SET queue.id = randomUUID(), queue.count = 0
  SET queue.count = queue.count + 1 WITH queue`;

/** One attempt at a job, from `claimJob` until `endJob` or `releaseClaim`. Every write for it checks its lease. */
export interface Claim {
  id: string;
  lease: Lease;
  attempt: number;
  kind: JobKind;
  workspace: string;
  input: unknown;
}

export type Ending =
  { status: "succeeded"; result: unknown } | { status: "failed"; failure: string } | { status: "cancelled" };

/** A job fails once its worker has died this many times since its last checkpoint. */
export const MOST_CRASHES = 4;
const KEEPS_CRASHING = `Its worker died ${MOST_CRASHES} times while running it; check that machine's memory and its log.`;

/** A live source asks for detection every second, so only the latest of those records are kept, and of reanalyses. */
export const KEPT_DETECTIONS = 20;

const IS_OPEN = "job.status IN ['queued', 'running']";
const IS_SERIAL = "job.kind IN $serialKinds";
/** Of some kinds of job, only one may run in a workspace at a time. */
const HAS_NO_RIVAL: string = `NOT (${IS_SERIAL} AND EXISTS {
  MATCH (rival:Job {status: 'running'})
  WHERE rival.workspace = job.workspace AND rival.kind = job.kind AND NOT ${isFree("rival")}
})`;

/** Takes a job for this process, in a transaction, unless another has it or it is not its turn. */
export async function claimJob(
  transaction: Statements,
  id: string,
  serialKinds: readonly JobKind[],
): Promise<Claim | undefined> {
  await lockQueue(transaction);
  const lease = await takeLease(transaction, "job", id, `${IS_OPEN} AND ${HAS_NO_RIVAL}`, { serialKinds });
  if (lease === undefined) return undefined;
  // A job that is still marked as running was never released, so its last worker died.
  const { crashes, isCancelling, input, ...job } = await writeLeased<
    Pick<Claim, "attempt" | "kind" | "workspace"> & { input: string; crashes: number; isCancelling: boolean }
  >(
    transaction,
    lease,
    `SET job.crashes = job.crashes + CASE job.status WHEN 'running' THEN 1 ELSE 0 END
     SET job.status = 'running', job.attempts = job.attempts + 1, job.worker = $worker,
       job.startedAt = coalesce(job.startedAt, timestamp())
     RETURN job.attempts AS attempt, job.kind AS kind, job.workspace AS workspace, job.input AS input,
       job.crashes AS crashes, job.isCancelling AS isCancelling`,
    { worker: `${hostname()}:${process.pid}` },
  );
  if (isCancelling) await closeJob(transaction, id, { status: "cancelled" });
  else if (crashes >= MOST_CRASHES)
    await closeJob(transaction, id, { status: "failed", failure: KEEPS_CRASHING });
  else return { ...job, id, lease, input: JSON.parse(input) };
}

/**
 * Throws `LeaseLost` if the attempt should stop. A job that is being cancelled keeps its lease until it has stopped,
 * and one that has just succeeded may go on tidying up without it.
 */
export async function renewClaim(graph: Statements, { id, lease, attempt }: Claim): Promise<void> {
  const isHeld = await renewLease(graph, lease).then(
    () => true,
    (error: unknown) => (error instanceof LeaseLost ? false : Promise.reject(error)),
  );
  const wanted = await graph.read(
    `MATCH (job:Job {id: $id, attempts: $attempt})
     WHERE job.status = 'succeeded' OR $isHeld AND job.status = 'running' AND NOT job.isCancelling RETURN 1`,
    { id, attempt, isHeld },
  );
  if (wanted.length === 0) throw new LeaseLost(lease);
}

/** Closes an attempt that did not end its job: the job is cancelled if that was asked, or else queued again. */
export function releaseClaim(
  graph: Graph,
  { id, lease }: Claim,
  { hasCrashed }: { hasCrashed: boolean },
): Promise<void> {
  return graph.transaction(async (transaction) => {
    if (!(await releaseLease(transaction, lease))) return;
    const [{ isCancelling }] = await transaction.write<{ isCancelling: boolean }>(
      `MATCH (job:Job {id: $id}) SET job.status = 'queued', job.crashes = job.crashes + $crashes
       RETURN job.isCancelling AS isCancelling`,
      { id, crashes: Number(hasCrashed) },
    );
    if (isCancelling) await closeJob(transaction, id, { status: "cancelled" });
  });
}

/** Ends a claimed job, in a transaction. Once it is being cancelled, it can end no other way. */
export async function endJob(transaction: Statements, { id, lease }: Claim, ending: Ending): Promise<void> {
  const { isCancelling } = await writeLeased<{ isCancelling: boolean }>(
    transaction,
    lease,
    "RETURN job.isCancelling AS isCancelling",
  );
  if (isCancelling && ending.status !== "cancelled") throw new LeaseLost(lease);
  await closeJob(transaction, id, ending);
}

/** Records the end of an open job that the transaction has locked, and lets go of its lease and its blobs. */
export async function closeJob(transaction: Statements, id: string, ending: Ending): Promise<void> {
  const outcome =
    ending.status === "succeeded" ? { ...ending, result: JSON.stringify(ending.result ?? null) } : ending;
  await transaction.write(
    `MATCH (job:Job {id: $id})
     SET job += $outcome, job.finishedAt = timestamp(), job.isCancelling = false, job.input = null,
       job.checkpointId = null, ${revoke("job")}
     WITH job MATCH (old:Job {workspace: job.workspace, kind: job.kind})
     WHERE job.kind IN ['detect', 'reanalyse'] AND old.finishedAt IS NOT NULL AND old <> job
     WITH old ORDER BY old.place DESC SKIP ${KEPT_DETECTIONS - 1} DELETE old`,
    { id, outcome },
  );
  await releaseBlobs(transaction, `job/${id}`, `checkpoint/${id}`);
}

export interface ReadyJob {
  id: string;
  kind: JobKind;
  workspace: string;
  attempts: number;
  needsThisMachine: boolean;
  hasInput: boolean;
}

/** The jobs that could be claimed now, oldest first: those whose turn it is, and those whose worker died. */
export function readReadyJobs({ read }: Statements, serialKinds: readonly JobKind[]): Promise<ReadyJob[]> {
  return read(
    `MATCH (job:Job) WHERE ${IS_OPEN} AND ${isFree("job")} AND ${HAS_NO_RIVAL}
       AND coalesce(job.machine, $machine) = $machine
     WITH job ORDER BY job.place
     WITH CASE WHEN ${IS_SERIAL} THEN [job.kind, job.workspace] ELSE job.id END AS line,
       collect(job)[0] AS job
     RETURN job.id AS id, job.kind AS kind, job.workspace AS workspace, job.attempts AS attempts,
       job.machine IS NOT NULL AS needsThisMachine, job.input <> 'null' AS hasInput
     ORDER BY job.place`,
    { machine: hostname(), serialKinds },
  );
}

/** Holds off everyone else who adds or takes a job, until the transaction ends. Gives this store's own id. */
export async function lockQueue({ write }: Statements): Promise<string> {
  const [{ id }] = await write<{ id: string }>(`${LOCK_QUEUE} RETURN queue.id AS id`);
  return id;
}

export async function writeProgress(
  statements: Statements,
  { lease }: Claim,
  state: JobProgress,
): Promise<void> {
  await writeLeased(statements, lease, "SET job += $state RETURN 1", {
    state: { ...state, progress: JSON.stringify(state.progress), curves: JSON.stringify(state.curves) },
  });
}

/**
 * Saves the state from which a job can resume. The last checkpoint stays until this one is whole. The progress is
 * saved with it, so that a resume leaves no gap in the job's curves.
 */
export async function writeCheckpoint(
  graph: Graph,
  claim: Claim,
  state: unknown,
  progress: JobProgress,
): Promise<void> {
  const { id, lease } = claim;
  const blob = await writeBlob(graph, [serialize(state)]);
  await graph.transaction(async (transaction) => {
    await writeLeased(transaction, lease, "SET job.checkpointId = $blobId, job.crashes = 0 RETURN 1", {
      blobId: blob.id,
    });
    await writeProgress(transaction, claim, progress);
    await releaseBlobs(transaction, `checkpoint/${id}`);
    await keepBlobs(transaction, [blob.id], `checkpoint/${id}`);
  });
}

export async function readCheckpoint<State>(graph: Statements, id: string): Promise<State | undefined> {
  const [job] = await graph.read<{ blobId: string | null }>(
    "MATCH (job:Job {id: $id}) RETURN job.checkpointId AS blobId",
    { id },
  );
  return job?.blobId ? deserialize(await buffer(readBlob(graph, job.blobId))) : undefined;
}
