import neo4j, { Neo4jError } from "neo4j-driver";
import { UserError } from "#schema/userError.ts";
import type { Neo4jAddress } from "./graph.ts";

const UNREACHABLE: string[] = [neo4j.error.SERVICE_UNAVAILABLE, neo4j.error.SESSION_EXPIRED];

/** The failures that an operator can put right, in our words. */
export function explained(error: unknown, { uri, username }: Neo4jAddress): unknown {
  if (!(error instanceof Neo4jError)) return error;
  const server = `Neo4j at ${uri.replace(/\/\/.*@/, "//")}`;
  if (UNREACHABLE.includes(error.code)) {
    return new UserError(`${server} cannot be reached; check that it is running.`, {
      cause: error,
      code: "UNAVAILABLE",
    });
  }
  if (/No space left on device|OutOfDiskSpace/.test(`${error.code} ${error.message}`)) {
    return new UserError(`${server} has a full disk; make room, and try again.`, {
      cause: error,
      code: "UNAVAILABLE",
    });
  }
  if (error.code === "Neo.ClientError.Security.Unauthorized") {
    return new UserError(`${server} refused the password of the user "${username}".`, { cause: error });
  }
  return error;
}
