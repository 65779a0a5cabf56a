// The one way by which messages, edits and deletions enter a workspace, for imports and live sources alike.

import type { Graph, Statements } from "#graph/connection/graph.ts";
import { lockForImport } from "#graph/emptying.ts";
import { readErased } from "#graph/erasure/accounts.ts";
import { readOneIdPerPrefix } from "#graph/messages/cascades.ts";
import { lockWorkspace } from "#graph/workspaces.ts";
import { createCensor } from "#pipeline/erase/censor.ts";
import { analyseFully } from "#pipeline/places.ts";
import type { AnalysedMessage } from "#schema/analysis.ts";
import type { Origin } from "#schema/import.ts";
import type { Message } from "#schema/message.ts";
import type { ProgressListener } from "#schema/progress.ts";
import { finishCascades } from "./cascades.ts";
import type { StoredCounts } from "./counts.ts";
import { BatchCounter } from "./counts.ts";
import type { IncomingRecord } from "./enterBatch.ts";
import { enterBatch, isStorable, listNamedIds } from "./enterBatch.ts";
import { StoredHistories } from "./storedHistories.ts";

export type { StoredCounts };

export interface BatchTarget {
  workspace: string;
  origin: { kind: "import" | "source"; id: string };
  /**
   * Whether to keep a deletion, or a repost without text, of a message that the workspace has never heard of.
   * By default an import does. A source does not, since it is sent those of the whole platform.
   */
  remembersUnknown?: boolean;
  /** Gives the records to store instead of those given, where that depends on what the locked workspace holds. */
  identify?: (transaction: Statements) => Promise<readonly IncomingRecord[]>;
  /** The messages are the bundled, fictional ones. */
  sample?: boolean;
  /** Told of the messages that follow after the batch, if there are many. */
  onProgress?: ProgressListener;
}

/**
 * Applies messages, edits and deletions to a workspace, all or none. `alongside` runs last in the transaction, to
 * save a cursor or a report. It may throw to roll everything back, and runs again after a deadlock.
 *
 * Where the batch reaches very many other messages, these follow in further transactions before it resolves. They
 * are in the counts that it resolves to, but not in those that `alongside` gets.
 */
export async function storeBatch(
  graph: Graph,
  target: BatchTarget,
  records: readonly IncomingRecord[],
  alongside?: (transaction: Statements, counts: StoredCounts) => Promise<unknown>,
  analysed: ReadonlyMap<Message, AnalysedMessage> = analyseAll(records),
): Promise<StoredCounts> {
  const {
    workspace,
    remembersUnknown = target.origin.kind === "import",
    sample = false,
    onProgress,
  } = target;
  const origin: Origin = `${target.origin.kind}/${target.origin.id}`;
  const { counter, cascades } = await graph.transaction(async (transaction) => {
    graph.checkRoom();
    const counter = new BatchCounter(origin);
    const cascades: string[] = [];
    if (records.some(isStorable)) {
      await lockForImport(transaction, { workspace, sample });
      const censor = createCensor(await readErased(transaction, workspace));
      const histories = new StoredHistories(transaction, workspace, { origin, isUndo: false });
      // One id is enough to tell whether a deleted account is known.
      const examples = await readOneIdPerPrefix(transaction, workspace, listDeletedPrefixes(records));
      const identified = (await target.identify?.(transaction)) ?? records;
      await histories.load([...identified.flatMap(listNamedIds), ...examples]);
      enterBatch({ histories, origin, counter, remembersUnknown, censor }, identified);
      const saved = await histories.save(analysed);
      counter.countAmendments(saved.amendments);
      cascades.push(...saved.cascades);
    } else await lockWorkspace(transaction, workspace);
    await alongside?.(transaction, counter.counts);
    return { counter, cascades };
  });
  await finishCascades(graph, workspace, cascades, {
    onProgress,
    onSaved(amendments): void {
      for (const { history, shown } of amendments)
        counter.countChange(history, history.shown !== undefined, shown);
    },
  });
  return counter.counts;
}

function listDeletedPrefixes(records: readonly IncomingRecord[]): string[] {
  return records.flatMap((record) =>
    record.outcome === "deletion" && "idPrefix" in record.target ? record.target.idPrefix : [],
  );
}

/** This is done before the transaction, so that the workspace is not locked meanwhile. */
function analyseAll(records: readonly IncomingRecord[]): Map<Message, AnalysedMessage> {
  const messages = records.flatMap((record) => (record.outcome === "message" ? record.message : []));
  return new Map(messages.map((message) => [message, analyseFully(message)]));
}
