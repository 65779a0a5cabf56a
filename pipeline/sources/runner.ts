// Keeps the live sources running. A process takes a lease on each source that is free, stores what its client
// delivers, and after a failure waits and starts again from the stored cursor.

import { setTimeout } from "node:timers/promises";
import type { Graph } from "#graph/connection/graph.ts";
import type { Lease } from "#graph/leases.ts";
import { keepAlive, LeaseLost, releaseLease, renewLease } from "#graph/leases.ts";
import type { HeldSource, SourceProgress } from "#graph/sources.ts";
import { readFreeSources, readHeldSource, recordProgress, takeSource } from "#graph/sources.ts";
import type { AddressRule } from "#ingest/network/addresses.ts";
import { addressRule, PUBLIC_ONLY } from "#ingest/network/addresses.ts";
import { SourceError } from "#ingest/network/failures.ts";
import type { Pace } from "#ingest/network/socket.ts";
import { createFilter } from "#ingest/sources/filter.ts";
import { findSourceKind, followSource } from "#ingest/sources/registry.ts";
import { MappingMemory } from "#pipeline/import/mappingMemory.ts";
import type { SourceSettings } from "#schema/source.ts";
import { UserError } from "#schema/userError.ts";
import { createWorkspaceReader, storeDelivery } from "./store.ts";

const CLAIM_MS = 1000;

interface SourcesOptions extends Omit<RunnerOptions, "isAllowed"> {
  isAllowed?: AddressRule;
  /** Runs only this workspace's sources. */
  workspace?: string;
}

/** Runs every source that no other process runs, until the signal aborts. A faulty setting throws at once. */
export function runSources(
  graph: Graph,
  { isAllowed = addressRule(), ...options }: SourcesOptions,
): Promise<void> {
  return supervise(graph, { ...options, isAllowed });
}

async function supervise(graph: Graph, options: SourcesOptions & RunnerOptions): Promise<void> {
  const { signal, onError, workspace } = options;
  const runners = new Map<string, Promise<unknown>>();
  const report = (error: unknown): void => {
    if (!signal.aborted) onError(error);
  };
  async function startFreeSources(): Promise<void> {
    for (const key of await readFreeSources(graph, workspace)) {
      // After an outage our own leases look free, until their runners have renewed them.
      const lease = runners.has(key) || signal.aborted ? undefined : await takeSource(graph, key);
      if (lease === undefined) continue;
      const ended = runLeased(graph, lease, options)
        .catch(report)
        .finally(() => runners.delete(key));
      runners.set(key, ended);
    }
  }
  while (!signal.aborted) {
    await startFreeSources().catch(report);
    await setTimeout(options.pace?.batchMs ?? CLAIM_MS, null, { signal }).catch(() => {});
  }
  await Promise.all(runners.values());
}

/** A runner that fails leaves its lease to run out, so that there is a pause before the next one starts. */
async function runLeased(graph: Graph, lease: Lease, options: RunnerOptions): Promise<void> {
  await keepAlive(
    () => renewLease(graph, lease),
    (lost) => runSource(graph, lease, { ...options, signal: AbortSignal.any([lost, options.signal]) }),
  );
  await releaseLease(graph, lease);
}

/** A server that accepts and then hangs up at once must not be tried ever faster. */
const STEADY_MS = 30_000;

interface RunnerOptions {
  signal: AbortSignal;
  /** Receives our own failures. A service's are shown in the source's health. */
  onError: (error: unknown) => void;
  isAllowed: AddressRule;
  pace?: Pace;
}

/** Follows one source while the lease holds. Every attempt starts from what is stored, and from nothing else. */
async function runSource(graph: Graph, lease: Lease, options: RunnerOptions): Promise<void> {
  const { signal, onError } = options;
  try {
    for (let failures = 0; ; failures++) {
      const source = await readHeldSource(graph, lease);
      await setTimeout(Math.max(0, (source.retryAt ?? 0) - Date.now()), null, { signal });
      const { error, workedMs } = await attempt(graph, lease, source, options);
      if (signal.aborted || error instanceof LeaseLost) return;
      if (!(error instanceof SourceError)) onError(error);
      if (workedMs > STEADY_MS) failures = 0;
      await recordProgress(graph, lease, planRetry(error, failures, source.settings));
    }
  } catch (error) {
    if (!(signal.aborted || error instanceof LeaseLost)) throw error;
  }
}

async function attempt(
  graph: Graph,
  lease: Lease,
  source: HeldSource,
  { signal, pace, ...options }: RunnerOptions,
): Promise<{ error?: unknown; workedMs: number }> {
  const isAllowed = source.isPublicOnly ? PUBLIC_ONLY : options.isAllowed;
  const filter = createFilter(source.settings);
  const { recall } = new MappingMemory(graph, source.workspace);
  const reader = createWorkspaceReader(graph, source.workspace);
  let workedSince = Number.POSITIVE_INFINITY;
  let error: unknown;
  try {
    for await (const delivery of followSource({ ...source, signal, isAllowed, pace, recall, reader })) {
      await storeDelivery(graph, { lease, source, filter }, delivery);
      workedSince = Math.min(workedSince, Date.now());
    }
  } catch (caught) {
    error = caught;
  }
  return { error, workedMs: Date.now() - workedSince };
}

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 300_000;
/** Even a 404 or a refused token may be the service's own mistake, so no source gives up. */
const LASTING_WAIT_MS = 900_000;

/** When to try again, after `failures` earlier ones in a row. Jitter keeps sources from returning together. */
export function planRetry(
  error: unknown,
  failures: number,
  { kind, pollSeconds }: Pick<SourceSettings, "kind" | "pollSeconds">,
): SourceProgress {
  const problem = error instanceof UserError ? error.message : "Groundswell failed; its log has the details.";
  const { isLasting, retryAt: asked } = error instanceof SourceError ? error.circumstances : {};
  const pollMs = 1000 * pollSeconds;
  const { firstRetryMs } = findSourceKind(kind);
  const first = firstRetryMs === undefined ? FIRST_WAIT_MS : Math.min(pollMs || firstRetryMs, firstRetryMs);
  const wait = isLasting
    ? Math.max(pollMs, LASTING_WAIT_MS)
    : Math.min(first * 2 ** failures, Math.max(pollMs, LONGEST_WAIT_MS));
  const retryAt = Math.max(asked ?? 0, Date.now() + Math.round(wait * (0.75 + Math.random() / 4)));
  if (asked !== undefined) return { health: "rate_limited", problem, retryAt };
  return { health: isLasting ? "failing" : "retrying", problem, retryAt };
}
