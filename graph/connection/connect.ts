// The only use of Neo4j's driver for statements: sessions, transactions, retries and the conversion of numbers.

import { setTimeout } from "node:timers/promises";
import type { Driver, ManagedTransaction, SessionMode } from "neo4j-driver";
import neo4j from "neo4j-driver";
import { noteCommit } from "#graph/server/lastCommit.ts";
import { UserError } from "#schema/userError.ts";
import { checkRoom, explainFault, isDeadlock, isPassingFault } from "./faults.ts";
import type { Graph, Neo4jAddress, Parameters, Query, Statements } from "./graph.ts";

/** Long enough for the built-in server to be started again. */
export const PATIENT_MS = 90_000;
const DEADLOCK_ATTEMPTS = 10;

/** Resolves once the database answers a query, which is later than its port opens. It waits out later outages. */
export async function connect(address: Neo4jAddress, patienceMs: number = 10_000): Promise<Graph> {
  const driver = createDriver(address, patienceMs);
  try {
    await inSession(driver, address, (session) => session.run("RETURN 1"));
  } catch (error) {
    await driver.close();
    throw error;
  }
  const transaction: Graph["transaction"] = (work) =>
    inSession(driver, address, async (session) => {
      const result = await retryDeadlocks(() => session.executeWrite((open) => work(toStatements(open))));
      if (address.directory) noteCommit(address.directory, session.lastBookmarks());
      return result;
    });
  // A statement that is sent alone takes one round trip, and a transaction three. But the driver waits out an outage
  // only for a transaction, so the second try is one.
  const read: Graph["read"] = <Row>(cypher: string, parameters?: Parameters, timeout?: number) =>
    inSession(
      driver,
      address,
      (session) =>
        toStatements({ run: (text, values) => session.run(text, values, { timeout }) })
          .read<Row>(cypher, parameters)
          .catch((error: unknown) => {
            if (!isPassingFault(error)) throw error;
            return session.executeRead((open) => toStatements(open).read<Row>(cypher, parameters), {
              timeout,
            });
          }),
      neo4j.session.READ,
    );
  return {
    read,
    write: (cypher, parameters) => transaction(({ write }) => write(cypher, parameters)),
    transaction,
    checkRoom: () => void (address.directory && checkRoom(address.directory)),
    close: () => driver.close(),
  };
}

/**
 * The driver retries a deadlock only while its patience lasts, which one long wait for a lock can use up, and not
 * at all if Neo4j reports it inside another error.
 */
async function retryDeadlocks<Result>(attempt: () => Promise<Result>): Promise<Result> {
  for (let failures = 1; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      if (!isDeadlock(error) || failures === DEADLOCK_ATTEMPTS) throw error;
      await setTimeout(Math.random() * 50 * failures);
    }
  }
}

function createDriver({ uri, username, password }: Neo4jAddress, patienceMs: number): Driver {
  try {
    return neo4j.driver(uri, neo4j.auth.basic(username, password), {
      disableLosslessIntegers: true,
      telemetryDisabled: true,
      // Every answer is read whole, so Neo4j need not wait to be asked for each thousand records.
      fetchSize: -1,
      connectionTimeout: 10_000,
      maxTransactionRetryTime: patienceMs,
    });
  } catch {
    throw new UserError("NEO4J_URI is not a Neo4j address such as bolt://localhost:7687.");
  }
}

async function inSession<Result>(
  driver: Driver,
  address: Neo4jAddress,
  work: (session: ReturnType<Driver["session"]>) => PromiseLike<Result>,
  defaultAccessMode?: SessionMode,
): Promise<Result> {
  const session = driver.session({ bookmarkManager: driver.executeQueryBookmarkManager, defaultAccessMode });
  try {
    return await work(session);
  } catch (error) {
    throw explainFault(error, address);
  } finally {
    await session.close();
  }
}

function toStatements(transaction: Pick<ManagedTransaction, "run">): Statements {
  const query: Query = async <Row>(cypher: string, parameters: Parameters = {}) => {
    const { records } = await transaction.run(cypher, withIntegers(parameters));
    return records.map((record) => record.toObject() as Row);
  };
  return { read: query, write: query };
}

/** The driver sends every JS number as a float. This copy of `value` marks the whole ones as integers. */
export function withIntegers(value: unknown): unknown {
  if (typeof value === "number") return Number.isSafeInteger(value) ? neo4j.int(value) : value;
  if (Array.isArray(value)) return value.map(withIntegers);
  if (!isPlainObject(value)) return value;
  const copy: Record<string, unknown> = {};
  for (const name in value) copy[name] = withIntegers(value[name]);
  return copy;
}

function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}
