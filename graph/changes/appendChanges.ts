import type { Statements } from "#graph/connection/graph.ts";
import type { Happening } from "#schema/change.ts";
import { LOCKED_FEED } from "./schema.ts";

/** Adds one commit's happenings to the feed, as one node, unless they are of a run that readers do not see. */
export async function appendChanges(
  { write }: Statements,
  workspace: string,
  runId: string | null,
  happenings: readonly Happening[],
): Promise<void> {
  if (happenings.length === 0) return;
  await write(
    `${LOCKED_FEED}
     WHERE $runId IS NULL OR EXISTS { (:Workspace {name: $workspace})-[:ACTIVE_RUN]->(:Run {id: $runId}) }
     SET feed.length = feed.length + $count
     CREATE (:ChangeBatch {
       workspace: $workspace, through: feed.length, runId: $runId, changedAt: timestamp(), happenings: $happenings
     })`,
    { workspace, runId, count: happenings.length, happenings: JSON.stringify(happenings) },
  );
}

export function appendReset(statements: Statements, workspace: string): Promise<void> {
  return appendChanges(statements, workspace, null, [{ kind: "reset" }]);
}
