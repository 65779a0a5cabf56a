import { setTimeout as sleep } from "node:timers/promises";
import { connect } from "#graph/connection/connect.ts";
import type { Neo4jAddress } from "#graph/connection/graph.ts";
import { UserError } from "#schema/userError.ts";
import { inTurn } from "./claims.ts";
import { configuredAddress, markStoreCreated } from "./configureNeo4j.ts";
import { holdNeo4j, switchingRole } from "./holdNeo4j.ts";
import { launchNeo4j, logFile, neo4jPid } from "./neo4jProcess.ts";
import type { ServerOptions } from "./serverOptions.ts";

const START_TIMEOUT_MS = 300_000;

export interface LocalNeo4j {
  address: Neo4jAddress;
  /** Aborts, with the error to show, if the server dies while it is in use. */
  lost: AbortSignal;
  release(): Promise<void>;
}

/**
 * Commands share one server for each folder: the first to need it launches it, and the last to release
 * it stops it.
 */
export async function openLocalNeo4j(options: ServerOptions): Promise<LocalNeo4j> {
  const { directory, signal } = options;
  const letGo = holdNeo4j(directory);
  const lost = new AbortController();
  let watch: NodeJS.Timeout | undefined;
  const release = (): Promise<void> => {
    clearInterval(watch);
    return letGo();
  };
  try {
    const launchIfStopped = async (): Promise<void> => {
      if (!neo4jPid(directory)) await launchNeo4j(options);
    };
    await inTurn(switchingRole(directory), launchIfStopped, signal);
    watch = setInterval(() => {
      if (neo4jPid(directory)) return;
      lost.abort(new UserError(`Neo4j stopped unexpectedly; its log is ${logFile(directory)}.`));
    }, 500).unref();
    const address = await configuredAddress(directory);
    await untilAnswering(address, AbortSignal.any(signal ? [signal, lost.signal] : [lost.signal]));
    await markStoreCreated(directory);
    return { address, lost: lost.signal, release };
  } catch (error) {
    await release();
    throw error;
  }
}

async function untilAnswering(address: Neo4jAddress, signal: AbortSignal): Promise<void> {
  const deadline = Date.now() + START_TIMEOUT_MS;
  for (;;) {
    signal.throwIfAborted();
    try {
      return await (await connect(address)).close();
    } catch (error) {
      if (Date.now() > deadline || !isTransient(error)) throw error;
    }
    await sleep(200);
  }
}

function isTransient(error: unknown): boolean {
  const { cause = error } = error as Error;
  return (cause as { retryable?: boolean }).retryable === true;
}
