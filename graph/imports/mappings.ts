// The mappings of columns that a workspace remembers, so that the next file with the same columns is read in the same
// way.

import type { Statements } from "#graph/connection/graph.ts";
import type { RememberedMapping } from "#schema/import.ts";

const MAPPINGS = "MATCH (mapping:ColumnMapping)-[:REMEMBERED_IN]->(:Workspace {name: $workspace})";

/** Gives the mappings of columns that a workspace remembers, oldest first. */
export async function readMappings({ read }: Statements, workspace: string): Promise<RememberedMapping[]> {
  const rows = await read<{ entry: string }>(
    `${MAPPINGS} RETURN mapping.entry AS entry ORDER BY mapping.savedAt`,
    { workspace },
  );
  return rows.map(({ entry }) => JSON.parse(entry));
}

export async function rememberMapping(
  { write }: Statements,
  workspace: string,
  importId: string,
  mapping: RememberedMapping,
): Promise<void> {
  await write(
    `MATCH (workspace:Workspace {name: $workspace})
     MERGE (mapping:ColumnMapping {key: $workspace + '/' + $signature})
     MERGE (mapping)-[:REMEMBERED_IN]->(workspace)
     SET mapping.entry = $entry, mapping.signature = $signature, mapping.importId = $importId, mapping.savedAt = timestamp()`,
    { workspace, importId, signature: mapping.signature, entry: JSON.stringify(mapping) },
  );
}

/** Has the mappings that one import saved count as another's, so that an undo of the first leaves them. */
export async function handOverMappings(
  { write }: Statements,
  workspace: string,
  fromId: string,
  toId: string,
): Promise<void> {
  await write(`${MAPPINGS} WHERE mapping.importId = $fromId SET mapping.importId = $toId`, {
    workspace,
    fromId,
    toId,
  });
}

/** Deletes the mapping with a signature, or those that an import saved, and tells whether there was any. */
export async function forgetMappings(
  { write }: Statements,
  workspace: string,
  which: { signature: string } | { importId: string },
): Promise<boolean> {
  const forgotten = await write(
    `${MAPPINGS} WHERE mapping.signature = $which.signature OR mapping.importId = $which.importId
     DETACH DELETE mapping RETURN 1`,
    { workspace, which },
  );
  return forgotten.length > 0;
}
