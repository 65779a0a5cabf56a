import type { Statements } from "#graph/connection/graph.ts";

/** Takes entries out of the log altogether, and closes the gaps. The workspace must be locked. */
export async function deleteCorrections(
  { write }: Statements,
  workspace: string,
  ids: string[],
): Promise<void> {
  const log = "MATCH (:Workspace {name: $workspace})<-[:CORRECTS]-(correction)";
  await write(`${log} WHERE correction.id IN $ids DETACH DELETE correction`, { workspace, ids });
  await write(
    `${log} WITH correction ORDER BY correction.number WITH collect(correction) AS log
     UNWIND range(1, size(log)) AS number WITH number, log[number - 1] AS correction SET correction.number = number`,
    { workspace },
  );
}
