import { resolve } from "node:path";
import envPaths from "env-paths";
import type { Neo4jAddress } from "#graph/connection/graph.ts";
import { UserError } from "#schema/userError.ts";

const DEFAULT_PORT = 4000;

export function homeDirectory(): string {
  return resolve(process.env.GROUNDSWELL_HOME || envPaths("groundswell", { suffix: "" }).data);
}

export function portSetting(): number {
  const text = process.env.PORT?.trim() || String(DEFAULT_PORT);
  if (!/^\d+$/.test(text) || Number(text) > 65535) {
    throw new UserError(`PORT must be a number from 0 to 65535, not "${text}".`);
  }
  return Number(text);
}

/** The user's own server, if they name one. */
export function ownNeo4jAddress(): Neo4jAddress | undefined {
  const { NEO4J_URI, NEO4J_USERNAME, NEO4J_PASSWORD = "" } = process.env;
  if (!NEO4J_URI) return undefined;
  return { uri: NEO4J_URI.trim(), username: NEO4J_USERNAME || "neo4j", password: NEO4J_PASSWORD };
}
