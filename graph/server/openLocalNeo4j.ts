// The entry point of the built-in Neo4j server, which is used when no other database is configured.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { connect } from "#graph/connection/connect.ts";
import { checkRoom, isPassingFault } from "#graph/connection/faults.ts";
import type { Neo4jAddress } from "#graph/connection/graph.ts";
import { UserError } from "#schema/userError.ts";
import { inTurn } from "./claims.ts";
import type { ServerOptions } from "./install.ts";
import { launchNeo4j, logFile, neo4jPid } from "./neo4jProcess.ts";
import { configuredAddress, markStoreCreated } from "./settings.ts";
import { holdNeo4j, isShared, switchingRole } from "./sharing.ts";
import { describeDamage } from "./transactionLog.ts";

const START_TIMEOUT_MS = 300_000;
const USUAL_START_MS = 40_000;
const ASKING_MS = 60;
const WATCH_MS = 500;
const TIMED_LINE = /^\d{4}-\d\d-\d\d /;
/** A server that ends so many times in a row without answering will not get better. */
const MOST_LAUNCHES = 3;

export interface LocalNeo4j {
  address: Neo4jAddress;
  /** Aborts, with the error to show, if the server has died and cannot be started again. */
  lost: AbortSignal;
  release(): Promise<void>;
}

/**
 * Commands share one server for each folder: the first to need it launches it, any of them starts it again if it
 * dies, and the last to release it stops it.
 */
export async function openLocalNeo4j(options: ServerOptions): Promise<LocalNeo4j> {
  const letGo = holdNeo4j(options.directory);
  try {
    const address = await ensureAnswering(options);
    const [lost, released] = [new AbortController(), new AbortController()];
    const port = parsePort(address);
    const kept = keepRunning({ ...options, port, signal: released.signal }).catch((error: unknown) => {
      if (!released.signal.aborted) lost.abort(error);
    });
    const release = async (): Promise<void> => {
      released.abort();
      await kept;
      await letGo();
    };
    return { address, lost: lost.signal, release };
  } catch (error) {
    await letGo();
    throw error;
  }
}

/**
 * Starts the server again whenever it dies. It keeps its port, so that those who are connected need only try again.
 */
async function keepRunning(options: ServerOptions): Promise<never> {
  for (;;) {
    await sleep(WATCH_MS, null, { signal: options.signal });
    if (neo4jPid(options.directory)) continue;
    options.onProgress?.({ activity: "Neo4j stopped unexpectedly" });
    await ensureAnswering(options);
  }
}

async function ensureAnswering(options: ServerOptions): Promise<Neo4jAddress> {
  const { directory, signal } = options;
  let launches = 0;
  const launchIfStopped = async (): Promise<void> => {
    if (neo4jPid(directory)) return;
    // Those who were connected when it died look for it where it was.
    const former =
      launches === 0 && isShared(directory) && (await configuredAddress(directory).catch(() => undefined));
    await launchNeo4j({ ...options, port: options.port ?? (former ? parsePort(former) : undefined) });
  };
  for (; launches < MOST_LAUNCHES; launches++) {
    await inTurn(switchingRole(directory), launchIfStopped, signal);
    const address = await untilAnswering(options);
    if (address) return address;
    checkRoom(directory);
  }
  throw new UserError(`Neo4j does not start; its log is ${logFile(directory)}.`, { code: "UNAVAILABLE" });
}

/** Waits for the server to answer, and gives its address. Gives undefined if the server ends first. */
async function untilAnswering(options: ServerOptions): Promise<Neo4jAddress | undefined> {
  const { directory, signal } = options;
  const since = Date.now();
  while (neo4jPid(directory)) {
    signal?.throwIfAborted();
    const address = await configuredAddress(directory);
    try {
      await (await connect(address)).close();
      await markStoreCreated(directory);
      return address;
    } catch (error) {
      if (Date.now() - since > START_TIMEOUT_MS || !isPassingFault(error)) throw error;
      await checkDatabaseStart(directory);
      // On a full disk, Neo4j cannot even log that it has failed.
      if (Date.now() - since > USUAL_START_MS) checkRoom(directory);
    }
    await sleep(ASKING_MS);
  }
}

/** The server stays up when its database fails to start, and says so only in its debug log. */
async function checkDatabaseStart(directory: string): Promise<void> {
  const debugLog = join(directory, "logs", "debug.log");
  const readLines = async (file: string): Promise<string[]> =>
    (await readFile(file, "utf8").catch(() => "")).split("\n");
  // Both logs begin their lines with the time, and only the debug log also holds earlier launches.
  const launch = (await readLines(logFile(directory))).filter((line) => TIMED_LINE.test(line));
  if (!launch.some((line) => line.endsWith(" Started."))) return;
  const lines = await readLines(debugLog);
  const failure = lines.findIndex(
    (line) => TIMED_LINE.test(line) && line >= launch[0] && line.includes("Failed to start DatabaseId"),
  );
  if (failure < 0) return;
  checkRoom(directory);
  if (lines.slice(failure).some((line) => line.includes("Error reading transaction logs")))
    throw describeDamage(join(directory, "data", "transactions"));
  throw new UserError(`Neo4j does not start; its log is ${debugLog}.`, { code: "UNAVAILABLE" });
}

function parsePort({ uri }: Neo4jAddress): number {
  return Number(new URL(uri).port);
}
