import type { Parameters, Statements } from "./graph.ts";

/** Deletes each `node` that `match` binds, a few to a statement. */
export async function deleteInBatches(
  { write }: Statements,
  match: string,
  parameters: Parameters,
  batch: number = 2000,
): Promise<void> {
  for (let deleted = batch; deleted === batch; ) {
    [{ deleted }] = await write<{ deleted: number }>(
      `${match} WITH DISTINCT node LIMIT ${batch} DETACH DELETE node RETURN count(*) AS deleted`,
      parameters,
    );
  }
}
