import type { Statements } from "#graph/connection/graph.ts";
import type { AnalysedMessage } from "#schema/analysis.ts";
import { fromStoredMessage, type StoredMessage } from "./storedMessage.ts";

/** The messages as they were imported, with their analysis, in the order of `ids`. Unknown ids are left out. */
export async function readAnalysedByIds(
  graph: Statements,
  workspace: string,
  ids: readonly string[],
): Promise<AnalysedMessage[]> {
  const rows = await graph.read<{ stored: StoredMessage }>(
    `UNWIND range(0, size($ids) - 1) AS index
     MATCH (m:Message {key: $workspace + '/' + $ids[index]})
     RETURN properties(m) AS stored ORDER BY index`,
    { workspace, ids },
  );
  return rows.map(({ stored }) => fromStoredMessage(stored));
}
