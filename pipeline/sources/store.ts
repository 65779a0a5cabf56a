// Stores what arrives live, and asks for its detection.

import type { Graph, Statements } from "#graph/connection/graph.ts";
import { readRetentionDays } from "#graph/erasure/retention.ts";
import type { Lease } from "#graph/leases.ts";
import type { MessageHistory } from "#graph/messages/history.ts";
import { readHistories } from "#graph/messages/history.ts";
import { readStoredIds } from "#graph/messages/reads.ts";
import { readRowList, saveRowLists } from "#graph/rowLists.ts";
import type { HeldSource, SourceProgress } from "#graph/sources.ts";
import { recordProgress } from "#graph/sources.ts";
import type { Filter } from "#ingest/sources/filter.ts";
import type { Delivery, HeldMessages, LiveOutcome, WorkspaceReader } from "#ingest/sources/kind.ts";
import { findSourceKind } from "#ingest/sources/registry.ts";
import { ERASURE } from "#pipeline/erase/censor.ts";
import { computeCutoff } from "#pipeline/erase/requests.ts";
import { BATCH_MESSAGES } from "#pipeline/import/batches.ts";
import type { BatchTarget, StoredCounts } from "#pipeline/messages/storeBatch.ts";
import { storeBatch } from "#pipeline/messages/storeBatch.ts";
import { requestDetection } from "#pipeline/runs/requests.ts";
import { inBatches } from "#schema/helpers.ts";
import type { Outcome } from "#schema/reading.ts";
import { adoptTwinIds } from "./feedTwins.ts";

const USED_UP = "The server's rate limit is used up for now.";

/** Stores the outcomes with the cursor that follows them: both or neither. */
export async function storeDelivery(
  graph: Graph,
  { lease, source, filter }: { lease: Lease; source: HeldSource; filter: Filter },
  { outcomes, notice, retryAt, rowLists, ...reached }: Delivery,
): Promise<void> {
  const progress: SourceProgress =
    retryAt === undefined
      ? { ...reached, health: "healthy", problem: notice, retryAt }
      : { ...reached, health: "rate_limited", problem: USED_UP, retryAt };
  if (outcomes.length === 0 && !rowLists) return recordProgress(graph, lease, progress);
  const { workspace, id } = source;
  const selected = await selectOutcomes(graph, workspace, filter, outcomes);
  const rejections = selected.filter((each) => each.outcome === "rejected");
  const passedOver = selected.filter(({ outcome }) => outcome === "skipped").length;
  const record = async (transaction: Statements, stored: StoredCounts): Promise<void> => {
    if (rowLists) await saveRowLists(transaction, lease, rowLists);
    const { added, released, duplicate, edited, deleted, skipped } = stored;
    return recordProgress(transaction, lease, {
      ...progress,
      lastRejection: rejections.at(-1)?.reason,
      counts: {
        added: added + released,
        duplicate,
        edited,
        deleted,
        skipped: passedOver + skipped.size,
        rejected: rejections.length,
      },
    });
  };
  const { kind, keywords, languages } = source.settings;
  const target: BatchTarget = {
    workspace,
    origin: { kind: "source", id },
    // Files come in any order, so a repost or a deletion may be read before its post.
    remembersUnknown:
      findSourceKind(kind).checkPath !== undefined && keywords.length + languages.length === 0,
    identify: (transaction) => adoptTwinIds(transaction, workspace, selected),
  };
  await storeLive(graph, target, selected, record);
}

export function createWorkspaceReader(graph: Statements, workspace: string): WorkspaceReader {
  return {
    readRowList: (list) => readRowList(graph, list),
    async readMessages(ids): Promise<HeldMessages> {
      const held: HeldMessages = new Map();
      for (const batch of inBatches(ids, BATCH_MESSAGES))
        for (const history of await readHistories(graph, workspace, batch)) {
          const message = history.shown?.message ?? (isDeleted(history) ? "deleted" : undefined);
          if (message) held.set(history.id, message);
        }
      return held;
    },
  };
}

/** An erased account's rows are kept out by its name, wherever they stand. */
function isDeleted({ removals }: MessageHistory): boolean {
  return removals.some(({ kind, origin }) => kind === "deletion" && origin !== ERASURE.origin);
}

const FILTERED: Outcome = { outcome: "skipped", reason: "filtered out" };

/**
 * Skips the messages that the source does not want, with the posts that they embed. An edit of a stored message
 * is wanted whatever it now says. A repost with no text is left to the store, which keeps it only with its original.
 * A changed file brings nothing back that is past the retention.
 */
async function selectOutcomes(
  graph: Statements,
  workspace: string,
  filter: Filter,
  outcomes: LiveOutcome[],
): Promise<Outcome[]> {
  const edited = outcomes.flatMap((each) =>
    each.outcome === "message"
      ? (each.replaces ?? []).concat(each.message.editedAt ? each.message.id : [])
      : [],
  );
  const held = await readStoredIds(graph, workspace, edited);
  const isFromChangedFile = outcomes.some((each) => each.outcome === "message" && each.isCurrent);
  const days = isFromChangedFile ? await readRetentionDays(graph, workspace) : null;
  const cutoff = days === null ? Number.NEGATIVE_INFINITY : computeCutoff(days);
  const selected: Outcome[] = [];
  const embedded: Outcome[] = [];
  for (const { languages, ...outcome } of outcomes) {
    if (outcome.outcome !== "message") {
      (outcome.outcome === "referenced" ? embedded : selected).push(outcome);
      continue;
    }
    const { message } = outcome;
    const isWanted =
      held.has(message.id) ||
      outcome.replaces?.some((id) => held.has(id)) ||
      (message.text === "" && message.repostOf !== undefined) ||
      (message.createdAt >= cutoff && filter(message, languages));
    if (isWanted) held.add(message.id);
    selected.push(...(isWanted ? [...embedded, outcome] : [FILTERED]));
    embedded.length = 0;
  }
  return selected;
}

/** Stores a batch and asks for its detection in one transaction, so that no crash can part the two. */
export function storeLive(
  graph: Graph,
  target: BatchTarget,
  outcomes: readonly Outcome[],
  alongside?: (transaction: Statements, counts: StoredCounts) => Promise<void>,
): Promise<StoredCounts> {
  return storeBatch(graph, target, outcomes, async (transaction, counts) => {
    await alongside?.(transaction, counts);
    const { added, released, edited, deleted } = counts;
    if (added + released + edited + deleted > 0) await requestDetection(transaction, target.workspace);
  });
}
