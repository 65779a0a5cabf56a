// Opens the store for a command: the user's own Neo4j, or else a local one that is started on demand.

import { once } from "node:events";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { connect, PATIENT_MS } from "#graph/connection/connect.ts";
import type { Graph, Neo4jAddress } from "#graph/connection/graph.ts";
import { HalfRestored, migrate } from "#graph/migrations/migrate.ts";
import { inTurn } from "#graph/server/claims.ts";
import type { ServerOptions } from "#graph/server/install.ts";
import type { LocalNeo4j } from "#graph/server/openLocalNeo4j.ts";
import { openLocalNeo4j } from "#graph/server/openLocalNeo4j.ts";
import { cacheDirectory } from "#pipeline/cacheDirectory.ts";
import { stopSignal } from "./exit.ts";
import { homeDirectory, ownNeo4jAddress } from "./settings.ts";
import { showProgress } from "./terminal.ts";

const WIND_UP_MS = 2000;

/**
 * Runs `work` on the store, and stops Neo4j afterwards unless another command is using it. After a signal
 * `work` has a moment to hand its jobs back. Each of its writes is a transaction, so it can be cut off anywhere.
 */
export async function withGraph(
  work: (graph: Graph, signal: AbortSignal, address: Neo4jAddress) => Promise<void>,
  { isRestoring = false, onLaunch }: { isRestoring?: boolean } & Pick<ServerOptions, "onLaunch"> = {},
): Promise<void> {
  const stop = stopSignal();
  const { address, lost, release } = await openServer({ signal: stop, onLaunch });
  const signal = AbortSignal.any([stop, lost]);
  let graph: Graph | undefined;
  const connectAndWork = async (): Promise<void> => {
    const connected = await connect(address, PATIENT_MS);
    graph = connected;
    await inTurn(join(homeDirectory(), "claims", "migrating"), () => migrate(connected), signal).catch(
      (error: unknown) => {
        if (!(isRestoring && error instanceof HalfRestored)) throw error;
      },
    );
    await work(connected, signal, address);
  };
  try {
    const outOfTime = once(signal, "abort").then(() => setTimeout(WIND_UP_MS));
    if (!signal.aborted) {
      await Promise.race([connectAndWork(), outOfTime]).catch((error: unknown) => {
        if (!signal.aborted) throw error;
      });
    }
    signal.throwIfAborted();
  } finally {
    await graph?.close();
    await release();
  }
}

async function openServer(options: Pick<ServerOptions, "signal" | "onLaunch">): Promise<LocalNeo4j> {
  const address = ownNeo4jAddress();
  if (address) return { address, lost: new AbortController().signal, release: async () => {} };
  const directory = join(homeDirectory(), "neo4j");
  return openLocalNeo4j({
    directory,
    cacheDirectory: cacheDirectory(),
    onProgress: showProgress,
    ...options,
  });
}
