// A running Groundswell: the worker, the API, the live sources and the delivery of alerts, in one process.

import { setMaxListeners } from "node:events";
import { setFlagsFromString } from "node:v8";
import type { ProviderSettings } from "#apps/api/provider.ts";
import { createSignInLink } from "#apps/api/routes/signIn.ts";
import { startApi } from "#apps/api/server.ts";
import { SLOW_HEAP_GROWTH } from "#apps/worker/v8Options.ts";
import { repeatUntil, startWorker } from "#apps/worker/worker.ts";
import { connect } from "#graph/connection/connect.ts";
import type { Graph, Neo4jAddress } from "#graph/connection/graph.ts";
import { readOpenJobs } from "#graph/jobs/queue.ts";
import { readSettledWorkspace } from "#graph/runs/settled.ts";
import { archiveClasses } from "#graph/server/classArchive.ts";
import { ensureWorkspace, hasRealMessages } from "#graph/workspaces.ts";
import { cacheDirectory } from "#pipeline/cacheDirectory.ts";
import { startDeliveries } from "#pipeline/deliver/deliveries.ts";
import { settleEarlierImports } from "#pipeline/import/earlierImports.ts";
import { planImport } from "#pipeline/import/requests.ts";
import { importFiles } from "#pipeline/import/runImport.ts";
import { awaitJob } from "#pipeline/jobs/foreground.ts";
import { LANES } from "#pipeline/jobs/kinds.ts";
import { log, logFailure } from "#pipeline/log.ts";
import { requestDetection } from "#pipeline/runs/requests.ts";
import { runSources } from "#pipeline/sources/runner.ts";
import { RELEASE_MS, releaseHeld } from "#pipeline/watch/liveWatch.ts";
import type { ReadOptions } from "#schema/readOptions.ts";
import { UserError } from "#schema/userError.ts";
import { DEFAULT_WORKSPACE } from "#schema/workspace.ts";
import { publishOrigin } from "./homeClaim.ts";
import { importHere } from "./localJobs.ts";
import { packagePath } from "./settings.ts";
import { showProgress, tell } from "./terminal.ts";

export interface ServeOptions {
  port: number;
  host?: string;
  publicOrigin?: string;
  requestsPerMinute?: number;
  provider?: ProviderSettings;
  hasWorker: boolean;
  reading: ReadOptions;
  /** Resolves once the web app is built. */
  webApp: Promise<void>;
  onReady(): void;
}

const API_PATIENCE_MS = 3000;
/** Alerts are raised in other processes, so the store is asked for them. An alert waits half of this on average. */
const DELIVERY_MS = 200;

const SAMPLE_NOTE = "Showing a fictional sample, which your first import replaces.";

const warn = (line: string): void => log.warn(line);

/** Starts everything, catches up with the files, and serves until it is told to stop. */
export async function serve(
  graph: Graph,
  stop: AbortSignal,
  address: Neo4jAddress,
  files: string[],
  { hasWorker, reading, webApp, onReady, ...serving }: ServeOptions,
): Promise<void> {
  // The files are imported in this process.
  setFlagsFromString(SLOW_HEAP_GROWTH);
  const failed = new AbortController();
  const signal = AbortSignal.any([stop, failed.signal]);
  // Each lane, source and delivery waits on it, which is more than the ten listeners at which Node warns of a leak.
  setMaxListeners(0, signal);
  const chores: Promise<unknown>[] = [];
  try {
    const settling = files.length === 0 ? readSettledWorkspace(graph, DEFAULT_WORKSPACE) : undefined;
    // A request does not wait out an outage, as the jobs do.
    const [impatient, settled] = await Promise.all([connect(address, API_PATIENCE_MS), settling]);
    const api = await startApi({
      ...serving,
      graph: impatient,
      warmsUp: true,
      adminToken: process.env.GROUNDSWELL_TOKEN,
    });
    signal.addEventListener("abort", api.close);
    const origin = serving.publicOrigin ?? api.origin;
    publishOrigin(origin);
    // With nothing to catch up on, the link need not queue behind the worker's first statements.
    const earlyLink = settled && (await createSignInLink(graph, origin));
    const lanes = hasWorker ? LANES : [];
    const onNews = (line: string): void => log.info(line);
    chores.push((await startWorker({ graph, address, signal, lanes, onTrouble: warn, onNews })).stopped);
    if (!settled) await loadMessages(graph, files, reading, signal);
    else if (settled.isSample) tell(SAMPLE_NOTE);
    // Sources start only now, so that the sample is never loaded over their first messages.
    void runSources(graph, { signal, onError: logFailure });
    void repeatUntil(signal, RELEASE_MS, () => releaseHeld(graph), warn);
    void repeatUntil(
      signal,
      DELIVERY_MS,
      () => startDeliveries(graph, { signal, origin, onError: logFailure }),
      warn,
    );
    if (!settled) await catchUp(graph, signal);
    await webApp;
    console.log(`Ready: ${earlyLink ?? (await createSignInLink(graph, origin))}`);
    onReady();
    const { directory } = address;
    // Without the archive, the next start is only slower.
    if (directory)
      chores.push(archiveClasses({ directory, cacheDirectory: cacheDirectory(), signal }).catch(() => {}));
    await Promise.all(chores);
  } finally {
    failed.abort();
    await Promise.all(chores);
  }
}

async function catchUp(graph: Graph, signal: AbortSignal): Promise<void> {
  const requested = await requestDetection(graph, DEFAULT_WORKSPACE);
  // The import may have queued a detection already, so each open one is followed in turn.
  for (const { id } of [...(await readOpenJobs(graph, DEFAULT_WORKSPACE, ["detect"])), requested])
    await awaitJob(graph, id, { signal, onProgress: showProgress }).catch(goOnWithoutDetection);
}

/** A detection that fails, as for want of a model, leaves all that is stored to be read and another detector to be chosen. */
function goOnWithoutDetection(error: unknown): void {
  if (!(error instanceof UserError)) throw error;
  tell(`The latest messages are in no event yet. ${error.message}`);
}

async function loadMessages(
  graph: Graph,
  files: string[],
  reading: ReadOptions,
  signal: AbortSignal,
): Promise<void> {
  if (files.length > 0) {
    const plan = await settleEarlierImports(graph, DEFAULT_WORKSPACE, planImport(files, reading));
    await importHere(graph, DEFAULT_WORKSPACE, plan, signal);
  } else if (await hasRealMessages(graph)) {
    await ensureWorkspace(graph, DEFAULT_WORKSPACE);
  } else {
    tell(SAMPLE_NOTE);
    await importFiles(graph, DEFAULT_WORKSPACE, [packagePath("sample/sample.jsonl")], { sample: true });
  }
}
