import { randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import type { Statements } from "#graph/connection/graph.ts";

/** The right to write a run. It runs out soon after its holder dies, by the database's own clock. */
export interface Lease {
  runId: string;
  holder: string;
}

/** The holder stalled for so long that another took over, or the run is gone. Nothing was written. */
export class LeaseLost extends Error {
  override readonly name: string = "LeaseLost";
}

const LEASE_MS = 6000;
const RENEWAL_MS = 1000;
/** Setting a property from itself takes the lock before anything is read. */
const LOCKED_RUN = "MATCH (run:Run {id: $runId}) SET run.leasedUntil = run.leasedUntil + 0 WITH run";
const EXTEND = `SET run.holder = $holder, run.leasedUntil = datetime.realtime().epochMillis + ${LEASE_MS} RETURN 1`;

/** Does `work` as the run's one writer. Resolves to false, without waiting, if another holds the run. */
export async function withLease(
  graph: Statements,
  runId: string,
  work: (lease: Lease) => Promise<void>,
): Promise<boolean> {
  const lease = { runId, holder: randomUUID() };
  const taken = await graph.write(
    `${LOCKED_RUN} WHERE run.leasedUntil < datetime.realtime().epochMillis ${EXTEND}`,
    lease,
  );
  if (taken.length === 0) return false;
  const finished = new AbortController();
  // A failure here needs no handling: each commit checks the lease itself.
  const renewals = keepRenewing(graph, lease, finished.signal).catch(() => {});
  try {
    await work(lease);
    return true;
  } finally {
    finished.abort();
    await renewals;
    await graph.write(
      `${LOCKED_RUN} WHERE run.holder = $holder SET run.holder = null, run.leasedUntil = 0`,
      lease,
    );
  }
}

/** Inside a transaction, it also keeps anyone from taking over until that ends. */
export async function renewLease({ write }: Statements, lease: Lease): Promise<void> {
  const held = await write(`${LOCKED_RUN} WHERE run.holder = $holder ${EXTEND}`, { ...lease });
  if (held.length === 0) throw new LeaseLost(`Another writer has taken over the run ${lease.runId}.`);
}

async function keepRenewing(graph: Statements, lease: Lease, signal: AbortSignal): Promise<never> {
  for (;;) {
    await setTimeout(RENEWAL_MS, null, { signal });
    await renewLease(graph, lease);
  }
}
