// What is stored about analysts' corrections. The log belongs to the workspace, and holds each request in order. Each
// run follows the log, and keeps an overlay: a record of what every correction did to that run's own events.

import type { Statements } from "#graph/connection/graph.ts";
import type { BatchQuery } from "#graph/queries/scope.ts";
import type { Run } from "#graph/runs/run.ts";
import type { Applied, Binding, Correction, StoredOverlay } from "#schema/correction.ts";
import type { Instant } from "#schema/message.ts";

/** Adds a correction to the end of the log, or notes that one was undone. The workspace must be locked. */
export async function writeCorrection(
  { write }: Statements,
  workspace: string,
  correction: Correction,
): Promise<void> {
  await write(
    `MATCH (workspace:Workspace {name: $workspace})
     WITH workspace, COUNT { (workspace)<-[:CORRECTS]-() } AS earlier
     MERGE (correction:Correction {id: $id})-[:CORRECTS]->(workspace)
       ON CREATE SET correction.number = earlier + 1, correction.kind = $kind
     SET correction.entry = $entry, correction.undoneAt = $undoneAt`,
    {
      workspace,
      id: correction.id,
      kind: correction.kind,
      undoneAt: correction.undoneAt,
      entry: JSON.stringify(correction),
    },
  );
}

/** Reads a workspace's log, oldest first, including the corrections that were undone. `kind` keeps only those. */
export async function readCorrections(
  graph: Statements,
  workspace: string,
  kind?: Correction["kind"],
): Promise<Correction[]> {
  const rows = await graph.read<{ entry: string; undoneAt: Instant | null }>(
    `MATCH (correction:Correction)-[:CORRECTS]->(:Workspace {name: $workspace})
     WHERE $kind IS NULL OR correction.kind = $kind
     RETURN correction.entry AS entry, correction.undoneAt AS undoneAt ORDER BY correction.number`,
    { workspace, kind: kind ?? null },
  );
  return rows.map(({ entry, undoneAt }) => ({ ...JSON.parse(entry), undoneAt }));
}

/** The titles that analysts have ever given. A renamed event keeps its `titleMessageId`, so only these tell a name. */
export async function readGivenNames(graph: Statements, workspace: string): Promise<Set<string>> {
  const log = await readCorrections(graph, workspace);
  return new Set(log.flatMap(({ request }) => (request.kind === "rename" ? request.title : [])));
}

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

/** Reads what corrections have done to a run, as of its last commit. */
export async function readOverlay({ read }: Statements, { id }: Pick<Run, "id">): Promise<StoredOverlay> {
  const [row] = await read<{ overlay: string | null }>(
    "MATCH (run:Run {id: $id}) RETURN run.overlay AS overlay",
    { id },
  );
  const { applied, diverted, offshoots } = JSON.parse(row?.overlay ?? "{}");
  return { applied: new Map(applied), diverted: new Map(diverted), offshoots: new Map(offshoots) };
}

/** Turns an overlay into the JSON that a commit stores. The requests are left out, since the log has them. */
export function packOverlay({ applied, diverted, offshoots }: StoredOverlay): string {
  return JSON.stringify({
    applied: Array.from(
      applied,
      ([id, { subjectId, targetId, homeId, skipped, sourceIds, splitEdge, formerTitleMessageIds }]) => [
        id,
        {
          subjectId,
          targetId,
          homeId,
          skipped,
          sourceIds,
          splitEdge,
          formerTitleMessageIds,
        } satisfies Applied,
      ],
    ),
    diverted: [...diverted],
    offshoots: [...offshoots],
  });
}

/**
 * Tells which events each correction was applied to in the scope's run. One that the run has yet to follow is left
 * out.
 */
export const readBindings: BatchQuery<Binding> = async (graph, { runId }) =>
  runId === null ? new Map() : (await readOverlay(graph, { id: runId })).applied;
