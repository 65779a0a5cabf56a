import type { Graph, Statements } from "#graph/connection/graph.ts";
import { readErased } from "#graph/erasure/erased.ts";
import { writeMessages } from "#graph/messages/writeMessages.ts";
import { lockWorkspace } from "#graph/runs/lockWorkspace.ts";
import { lockForImport } from "#graph/workspaces/lockForImport.ts";
import { createCensor } from "#pipeline/erase/createCensor.ts";
import type { AnalysedMessage } from "#schema/analysis.ts";
import type { Message } from "#schema/message.ts";
import { analyseFully } from "./store/analyseFully.ts";
import { type Entry, enterBatch, isStorable } from "./store/enterBatch.ts";
import { Ledgers } from "./store/Ledgers.ts";
import { type StoredCounts, Tally } from "./store/Tally.ts";
import { toAmendments } from "./store/toAmendments.ts";

export type { StoredCounts };

export interface BatchTarget {
  workspace: string;
  origin: { kind: "import" | "source"; id: string };
  /**
   * Whether to keep a deletion, or a repost without text, of a message that the workspace has never heard of.
   * By default an import does. A source does not, since it is sent those of the whole platform.
   */
  remembersUnknown?: boolean;
  /** The messages are the bundled, fictional ones. */
  sample?: boolean;
}

/**
 * Applies messages, edits and deletions to a workspace, all or none. `alongside` runs last in the transaction, to
 * save a cursor or a report. It may throw to roll everything back, and runs again after a deadlock.
 */
export function storeBatch(
  graph: Graph,
  { workspace, origin, remembersUnknown = origin.kind === "import", sample = false }: BatchTarget,
  entries: readonly Entry[],
  alongside?: (transaction: Statements, counts: StoredCounts) => Promise<unknown>,
  analysed: ReadonlyMap<Message, AnalysedMessage> = analyseAll(entries),
): Promise<StoredCounts> {
  return graph.transaction(async (transaction) => {
    graph.checkRoom();
    const ledgers = new Ledgers(transaction, workspace);
    const tally = new Tally(`${origin.kind}/${origin.id}`);
    if (entries.some(isStorable)) {
      const lastSeq = await lockForImport(transaction, { workspace, sample });
      const censor = createCensor(await readErased(transaction, workspace));
      await enterBatch({ ledgers, tally, remembersUnknown, censor }, entries);
      const amendments = await toAmendments(ledgers, analysed);
      tally.close(amendments);
      await writeMessages(transaction, workspace, amendments, lastSeq);
    } else await lockWorkspace(transaction, workspace);
    await alongside?.(transaction, tally.counts);
    return tally.counts;
  });
}

/** Before the transaction, so that the workspace is not locked meanwhile. */
function analyseAll(entries: readonly Entry[]): Map<Message, AnalysedMessage> {
  const messages = entries.flatMap((entry) => (entry.outcome === "message" ? entry.message : []));
  return new Map(messages.map((message) => [message, analyseFully(message)]));
}
