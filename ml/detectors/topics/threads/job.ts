import { type Pass, sweep } from "../kernel/sweep.ts";
import type { Chain } from "../model/chain.ts";

/** A piece of work on shared memory. Jobs that run together write to no common cell. */
export type Job =
  | ({ kind: "sweep"; chain: Chain } & Pass)
  | { kind: "merge"; counts: Int32Array; replicas: Int32Array[]; first: number; end: number };

/** Returns a sweep's fit, and 0 for a merge. */
export function doJob(job: Job): number {
  if (job.kind === "sweep") return sweep(job.chain, job);
  merge(job.counts, job.replicas, job.first, job.end);
  return 0;
}

/** Adds what each replica changed to `counts`. */
function merge(counts: Int32Array, replicas: Int32Array[], first: number, end: number): void {
  const [sums, ...others] = replicas;
  for (const replica of others) {
    for (let cell = first; cell < end; cell++) sums[cell] += replica[cell] - counts[cell];
  }
  counts.set(sums.subarray(first, end), first);
}
