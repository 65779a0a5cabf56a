import { setTimeout } from "node:timers/promises";
import type { Graph } from "#graph/connection/graph.ts";
import { commitStep, type Step } from "#graph/runs/commitStep.ts";
import { ensureActiveRun } from "#graph/runs/ensureActiveRun.ts";
import { type Lease, LeaseLost, withLease } from "#graph/runs/lease.ts";
import { type Run, readActiveRun } from "#graph/runs/run.ts";
import { readState } from "#graph/runs/savedState.ts";
import { startTracker, type Tracker } from "#ml/tracker/tracker.ts";

/** The holder of a run's lease, with the run as of its last commit. */
export interface Writer {
  graph: Graph;
  run: Run;
  tracker: Tracker;
  commit(step: Step): Promise<void>;
}

export interface Errand {
  isDone(run: Run): boolean | Promise<boolean>;
  work(writer: Writer): Promise<void>;
  onWait?(): void;
}

export const RETRY_MS = 200;

/** Sees an errand done on a workspace's active run: by taking the lease, or by whoever holds it meanwhile. */
export async function writeActiveRun(
  graph: Graph,
  workspace: string,
  { isDone, work, onWait }: Errand,
): Promise<void> {
  for (let waits = 0; ; ) {
    const seen = await ensureActiveRun(graph, workspace);
    if (await isDone(seen)) return;
    const hadLease = await withLease(graph, seen.id, async (lease) => {
      // Another writer may have committed, or switched runs, before the lease was ours.
      const run = await readActiveRun(graph, workspace);
      if (run?.id === seen.id) await work(await openWriter(graph, lease, run));
    }).catch((error: unknown) => {
      if (!(error instanceof LeaseLost)) throw error;
    });
    if (hadLease) continue;
    if (waits++ === 0) onWait?.();
    await setTimeout(RETRY_MS);
  }
}

export async function openWriter(graph: Graph, lease: Lease, run: Run): Promise<Writer> {
  const writer: Writer = {
    graph,
    run,
    tracker: (await readState<Tracker>(graph, run.id, "tracker")) ?? startTracker(),
    async commit(step: Step): Promise<void> {
      writer.run = await commitStep(graph, lease, writer.run, step);
    },
  };
  return writer;
}
