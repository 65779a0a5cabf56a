import type { Statements } from "#graph/connection/graph.ts";
import { UserError } from "#schema/userError.ts";
import { applyStatement } from "./applyStatement.ts";
import { MIGRATIONS } from "./migrations.ts";

export class HalfRestored extends UserError {
  constructor() {
    super('A restore was interrupted; run "groundswell restore" again.');
  }
}

/** Brings the store to the current format. One from a newer release is refused before anything is written. */
export async function migrate(graph: Statements, migrations: string[][] = MIGRATIONS): Promise<void> {
  const [{ version: stored, isRestoring } = { version: 0, isRestoring: null }] = await graph.read<{
    version: number;
    isRestoring: true | null;
  }>("MATCH (f:Format {name: 'groundswell'}) RETURN f.version AS version, f.isRestoring AS isRestoring");
  checkFormat("The stored data", stored, migrations.length);
  if (isRestoring) throw new HalfRestored();
  for (let version = stored + 1; version <= migrations.length; version++) {
    for (const statement of migrations[version - 1]) await applyStatement(graph, statement);
    await graph.read("CALL db.awaitIndexes(3600)");
    await graph.write("MERGE (f:Format {name: 'groundswell'}) SET f.version = $version", { version });
  }
}

export function checkFormat(subject: string, version: number, latest: number = MIGRATIONS.length): void {
  if (version <= latest) return;
  throw new UserError(
    `${subject} has format ${version} and this Groundswell reads up to format ${latest}; upgrade Groundswell.`,
  );
}
