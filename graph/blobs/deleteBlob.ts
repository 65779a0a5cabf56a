import { deleteInBatches } from "#graph/connection/deleteInBatches.ts";
import type { Statements } from "#graph/connection/graph.ts";

const BATCH = 16;

/** In small transactions. What an interruption leaves is unreadable, and goes with the next sweep. */
export async function deleteBlob(graph: Statements, id: string): Promise<void> {
  await graph.write(
    "MATCH (blob:Blob {id: $id}) SET blob.chunks = null, blob.holders = [], blob.expiresAt = 0",
    {
      id,
    },
  );
  await deleteInBatches(
    graph,
    "MATCH (node:BlobChunk) WHERE node.key STARTS WITH $prefix",
    { prefix: `${id}/` },
    BATCH,
  );
  await graph.write("MATCH (blob:Blob {id: $id}) DELETE blob", { id });
}
