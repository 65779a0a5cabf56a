// Brings a store to the current format. The Format node tells which migrations it has had, and the rest are applied in
// order.

import { Neo4jError } from "neo4j-driver";
import type { Statements } from "#graph/connection/graph.ts";
import { UserError } from "#schema/userError.ts";
import { FORMAT_1 } from "./format1.ts";
import { FORMAT_2 } from "./format2.ts";

/**
 * The steps from one stored format to the next: statements, each a transaction of its own, and functions for what
 * Cypher cannot do. Each must be safe to repeat, since an interrupted migration starts over.
 */
type Migration = readonly (string | ((graph: Statements) => Promise<void>))[];

/** Entry `n` takes the stored format from version `n` to `n + 1`. One that has been released never changes. */
export const MIGRATIONS: readonly Migration[] = [FORMAT_1, FORMAT_2];

export class HalfRestored extends UserError {
  constructor() {
    super('A restore was interrupted; run "groundswell restore" again.');
  }
}

/** Brings the store to the current format. One from a newer release is refused before anything is written. */
export async function migrate(
  graph: Statements,
  migrations: readonly Migration[] = MIGRATIONS,
): Promise<void> {
  const [{ version: stored, isRestoring } = { version: 0, isRestoring: null }] = await graph.read<{
    version: number;
    isRestoring: true | null;
  }>("MATCH (f:Format {name: 'groundswell'}) RETURN f.version AS version, f.isRestoring AS isRestoring");
  checkFormat("The stored data", stored, migrations.length);
  if (isRestoring) throw new HalfRestored();
  await applyMigrations(graph, stored, migrations);
}

/** Brings data of the format `stored` to the current one. */
export async function applyMigrations(
  graph: Statements,
  stored: number,
  migrations: readonly Migration[] = MIGRATIONS,
): Promise<void> {
  for (let version = stored + 1; version <= migrations.length; version++) {
    for (const step of migrations[version - 1])
      await (typeof step === "string" ? applyStatement(graph, step) : step(graph));
    await graph.read("CALL db.awaitIndexes(3600)");
    await graph.write(
      "MERGE (f:Format {name: 'groundswell'}) SET f.version = $version, f.changedAt = timestamp()",
      { version },
    );
  }
}

export function checkFormat(subject: string, version: number, latest: number = MIGRATIONS.length): void {
  if (version <= latest) return;
  throw new UserError(
    `${subject} has format ${version} and this Groundswell reads up to format ${latest}; upgrade Groundswell.`,
  );
}

const ALREADY_THERE = "Neo.ClientError.Schema.EquivalentSchemaRuleAlreadyExists";

/** `IF NOT EXISTS` is not atomic, so it fails when another process makes the same index at that moment. */
export async function applyStatement({ write }: Statements, statement: string): Promise<void> {
  try {
    await write(statement);
  } catch (error) {
    if (!(error instanceof Neo4jError && error.code === ALREADY_THERE)) throw error;
  }
}
