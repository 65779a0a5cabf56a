import type { Statements } from "#graph/connection/graph.ts";
import type { ImportProgress } from "#schema/import.ts";

/** The batch is in already: an answer was lost, or another attempt at the same job was quicker. */
export class Overtaken extends Error {}

/** Records a batch, in the batch's own transaction. Only one writer can take an import on from `fromPosition`. */
export async function advanceImport(
  { write }: Statements,
  id: string,
  fromPosition: number,
  { position, digest, report }: ImportProgress,
  claimedIds: readonly string[],
): Promise<void> {
  const advanced = await write(
    `MATCH (import:Import {id: $id}) WHERE import.state = 'open' AND import.position = $fromPosition
     SET import.position = $position, import.digest = $digest, import.report = $report
     FOREACH (_ IN CASE WHEN $ids <> '[]' THEN [1] END | CREATE (:ImportBatch {ids: $ids})-[:BATCH_OF]->(import))
     RETURN 1`,
    { id, fromPosition, position, digest, report: JSON.stringify(report), ids: JSON.stringify(claimedIds) },
  );
  if (advanced.length === 0) throw new Overtaken();
}
