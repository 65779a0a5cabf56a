import type { Graph } from "#graph/connection/graph.ts";
import { type Amendment, writeMessages } from "#graph/messages/writeMessages.ts";
import { lockWorkspace } from "#graph/runs/lockWorkspace.ts";
import { readLastSeq } from "#graph/workspaces/readLastSeq.ts";
import { Ledgers } from "#pipeline/import/store/Ledgers.ts";
import { toAmendments } from "#pipeline/import/store/toAmendments.ts";

/** Lets `change` rewrite what has been said about some ids, and makes the store follow, in one transaction. */
export function amendLedgers(
  graph: Graph,
  workspace: string,
  ids: readonly string[],
  change: (ledgers: Ledgers) => void | Promise<void>,
): Promise<Amendment[]> {
  return graph.transaction(async (transaction) => {
    await lockWorkspace(transaction, workspace);
    const ledgers = new Ledgers(transaction, workspace);
    await ledgers.load(ids);
    await change(ledgers);
    const amendments = await toAmendments(ledgers);
    await writeMessages(transaction, workspace, amendments, await readLastSeq(transaction, workspace));
    return amendments;
  });
}
