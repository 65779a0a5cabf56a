// A worker takes jobs from the queue and runs each in a child process. It also does the store's periodic upkeep.

import { setTimeout } from "node:timers/promises";
import { sweepBlobs } from "#graph/blobs.ts";
import { readReadyJobs } from "#graph/jobs/claims.ts";
import { requestOverduePurges } from "#pipeline/detect/purge.ts";
import { requestExpiries } from "#pipeline/erase/requests.ts";
import type { Lane } from "#pipeline/jobs/kinds.ts";
import { SERIAL_KINDS } from "#pipeline/jobs/kinds.ts";
import { readRedisUrl } from "#pipeline/jobs/parts.ts";
import { recoverCascades } from "#pipeline/runs/requests.ts";
import type { AttendantParts } from "./attendant.ts";
import { Attendant } from "./attendant.ts";
import { chooseLane } from "./lanes.ts";
import { RunnerPool } from "./runnerPool.ts";

export interface WorkerOptions extends Omit<AttendantParts, "pool"> {
  /** The kinds of work that it takes. It also takes any job that names files on this machine. */
  lanes: readonly Lane[];
  /** Called each time that it has reached its servers. */
  onPoll?(): Promise<void>;
}

const POLL_MS = 200;
const TENDING_MS = 2000;
const SWEEP_MS = 15_000;

/**
 * Takes jobs until `signal`, and runs each in a child process. Resolves once it is taking them. `stopped` resolves
 * when its processes have ended and their jobs are back in the queue.
 */
export async function startWorker(options: WorkerOptions): Promise<{ stopped: Promise<void> }> {
  const { graph, signal, lanes, onTrouble } = options;
  const pool = new RunnerPool();
  const attendant = new Attendant({ ...options, pool });
  const url = readRedisUrl();
  const queues =
    url && (await (await import("./queues.ts")).joinQueues(url, attendant, { ...options, pool }));

  async function dispatch(): Promise<void> {
    const ready = await Promise.all(
      (await readReadyJobs(graph, SERIAL_KINDS)).map(async (job) => ({
        ...job,
        lane: await chooseLane(graph, job),
      })),
    );
    for (const { id, kind, lane, needsThisMachine } of ready) {
      const isOurs = needsThisMachine || (!queues && lanes.includes(kind));
      if (isOurs && attendant.hasRoomIn(lane)) attendant.attend(id, lane);
    }
    if (queues) await queues.offer(ready.filter(({ needsThisMachine }) => !needsThisMachine));
    await options.onPoll?.();
  }

  async function work(): Promise<void> {
    repeatUntil(signal, POLL_MS, dispatch, onTrouble);
    repeatUntil(signal, SWEEP_MS, () => sweepBlobs(graph), onTrouble);
    repeatUntil(signal, SWEEP_MS, () => requestExpiries(graph), onTrouble);
    repeatUntil(signal, SWEEP_MS, () => requestOverduePurges(graph), onTrouble);
    repeatUntil(signal, SWEEP_MS, () => recoverCascades(graph), onTrouble);
    await repeatUntil(signal, TENDING_MS, () => pool.tend({ keepsOneReady: lanes.length > 0 }), onTrouble);
    await pool.close();
    await attendant.allEnded();
    if (queues) await queues.close();
  }
  return { stopped: work() };
}

/** Repeats a chore until `signal`. Its failure is told once, and again only after it has worked in between. */
export async function repeatUntil(
  signal: AbortSignal,
  pauseMs: number,
  chore: () => void | Promise<void>,
  onTrouble: (line: string) => void,
): Promise<void> {
  for (let isFailing = false; !signal.aborted; await setTimeout(pauseMs, null, { signal }).catch(() => {})) {
    try {
      await chore();
      isFailing = false;
    } catch (error) {
      if (!isFailing && !signal.aborted) onTrouble((error as Error).message);
      isFailing = true;
    }
  }
}
