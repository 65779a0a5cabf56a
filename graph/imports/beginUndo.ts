import type { Statements } from "#graph/connection/graph.ts";

/** Marks an import as being undone. Gives the workspace's `lastSeq` as it was at the first attempt. */
export async function beginUndo({ write }: Statements, id: string, lastSeq: number): Promise<number> {
  const [{ seq }] = await write<{ seq: number }>(
    `MATCH (import:Import {id: $id})
     SET import.seqBeforeUndo = coalesce(import.seqBeforeUndo, $lastSeq),
       import.state = CASE import.state WHEN 'undone' THEN 'undone' ELSE 'undoing' END
     RETURN import.seqBeforeUndo AS seq`,
    { id, lastSeq },
  );
  return seq;
}
