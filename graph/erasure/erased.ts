import { randomBytes } from "node:crypto";
import type { Statements } from "#graph/connection/graph.ts";

/** The accounts that a workspace must not store, as keyed hashes, so that the list itself names nobody. */
export interface Erased {
  key: string;
  marks: string[];
}

export async function readErased({ read }: Statements, workspace: string): Promise<Erased> {
  const [erased = { key: "", marks: [] }] = await read<Erased>(
    `MATCH (w:Workspace {name: $workspace}) WHERE w.erasedMarks IS NOT NULL
     RETURN w.erasureKey AS key, w.erasedMarks AS marks`,
    { workspace },
  );
  return erased;
}

/** The workspace must be locked. */
export async function addErased(
  transaction: Statements,
  workspace: string,
  marksOf: (key: string) => string[],
): Promise<void> {
  const earlier = await readErased(transaction, workspace);
  const key = earlier.key || randomBytes(32).toString("hex");
  await transaction.write(
    "MATCH (w:Workspace {name: $workspace}) SET w.erasureKey = $key, w.erasedMarks = $marks",
    {
      workspace,
      key,
      marks: [...new Set([...earlier.marks, ...marksOf(key)])],
    },
  );
}
