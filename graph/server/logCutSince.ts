import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

/** The file in which Neo4j has put an unreadable end of its log, if it has cut one off since that time. */
export function logCutSince(directory: string, since: number): string | undefined {
  const folder = join(directory, "data/databases/neo4j/corrupted-neostore.transaction.db");
  const files = existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
  return files.find((file) => statSync(file).mtimeMs >= since);
}
