import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { doJob, type Job } from "./job.ts";

/** Starting a worker costs more than a sweep, so they are kept. An idle one does not hold the process open. */
const idleWorkers: Worker[] = [];

/** Shares jobs out between this thread and up to `threads - 1` workers. The results are in the jobs' order. */
export async function runJobs(jobs: Job[], threads: number): Promise<number[]> {
  const share = Math.ceil(jobs.length / threads);
  const delegated: Promise<number[]>[] = [];
  for (let first = share; first < jobs.length; first += share) {
    delegated.push(delegate(jobs.slice(first, first + share)));
  }
  return [jobs.slice(0, share).map(doJob), ...(await Promise.all(delegated))].flat();
}

async function delegate(jobs: Job[]): Promise<number[]> {
  const worker = idleWorkers.pop() ?? new Worker(new URL("./worker.js", import.meta.url), { execArgv: [] });
  worker.ref();
  worker.postMessage(jobs);
  const [results] = await once(worker, "message");
  worker.unref();
  idleWorkers.push(worker);
  return results;
}
