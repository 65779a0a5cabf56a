import type { EventEmitter } from "node:events";
import { type Job, Queue, Worker } from "bullmq";
import type { ReadyJob } from "#graph/jobs/claims.ts";
import { lockQueue } from "#graph/jobs/claims.ts";
import type { Lane } from "#pipeline/jobs/kinds.ts";
import { JOB_KINDS } from "#pipeline/jobs/kinds.ts";
import { answerPart, connectRedis, PARTS_PREFIX } from "#pipeline/jobs/redis.ts";
import type { Attendant, AttendantParts } from "./attendant.ts";
import { getLaneWidth, listLanes, type WorkerLane } from "./lanes.ts";

type OfferedJob = ReadyJob & { lane: WorkerLane };

export interface Queues {
  /** Safe to repeat, from any number of processes. */
  offer(jobs: OfferedJob[]): Promise<void>;
  close(): Promise<void>;
}

/** What a killed worker held is offered again after this long. */
const STALL_MS = 5000;

/**
 * BullMQ hands each job to a free worker. The record stays in Neo4j, where that worker must still claim it, so
 * a message that is lost or doubled in Redis loses or doubles no job.
 */
export async function joinQueues(
  url: string,
  attendant: Attendant,
  { graph, lanes, pool }: Pick<AttendantParts, "graph" | "pool"> & { lanes: readonly Lane[] },
): Promise<Queues> {
  const connection = await connectRedis(url, { reconnects: true });
  // Two stores may share a Redis.
  const prefix = `groundswell:${await lockQueue(graph)}`;
  const queues = new Map(listLanes(JOB_KINDS).map((lane) => [lane, new Queue(lane, { connection, prefix })]));
  const workers = listLanes(lanes).map((lane) => {
    const settings = {
      concurrency: getLaneWidth(lane),
      lockDuration: 2 * STALL_MS,
      stalledInterval: STALL_MS,
    };
    return new Worker(lane, (job) => take(lane, job), {
      ...settings,
      connection,
      prefix: lane === "parts" ? PARTS_PREFIX : prefix,
    });
  });
  // They reconnect by themselves, and `offer` tells of an outage once.
  for (const each of [...queues.values(), ...workers] as EventEmitter[]) each.on("error", () => {});
  await Promise.all(workers.map((worker) => worker.waitUntilReady()));

  async function take(lane: WorkerLane, { id, name, data }: Job): Promise<void> {
    if (lane !== "parts") return attendant.attend(name, lane);
    await answerPart(
      connection,
      id as string,
      (await pool.run({ type: "part", packed: data })) as Uint8Array,
    );
  }

  return {
    async offer(jobs: OfferedJob[]): Promise<void> {
      if (connection.status !== "ready")
        throw new Error("Redis cannot be reached; jobs wait until it is back.");
      for (const { id, lane, attempts } of jobs) {
        const once = { jobId: `${id}-${attempts}`, removeOnComplete: true, removeOnFail: true };
        await queues.get(lane)?.add(id, null, once);
      }
    },
    async close(): Promise<void> {
      await Promise.all([
        ...workers.map((worker) => worker.close(true)),
        ...[...queues.values()].map((queue) => queue.close()),
      ]);
      connection.disconnect();
    },
  };
}
