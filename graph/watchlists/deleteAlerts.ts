import { deleteInBatches } from "#graph/connection/deleteInBatches.ts";
import type { Statements } from "#graph/connection/graph.ts";
import { ALERTS } from "./listAlerts.ts";

/** The watchlists stay, and the numbers go on from where they were. */
export function deleteAlerts(statements: Statements, workspace: string): Promise<void> {
  return deleteInBatches(statements, `${ALERTS} WITH alert AS node`, { workspace });
}
