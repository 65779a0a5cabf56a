import { LATEST, type Scope } from "#graph/queries/scope.ts";
import type { Run } from "#graph/runs/run.ts";

/** A run as it stands now. */
export function presentOf({ id, workspace }: Run): Scope {
  return { workspace, runId: id, asOf: LATEST };
}
