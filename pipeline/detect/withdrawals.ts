import { readCounted, readEventSizes, readStoredMemberships } from "#graph/corrections/recall.ts";
import type { QueuedWithdrawal } from "#graph/erasure/withdrawals.ts";
import { readWithdrawals } from "#graph/erasure/withdrawals.ts";
import { toPresentScope } from "#graph/runs/run.ts";
import { cutIntoCommits, listHolderIds } from "#ml/withdrawals/commits.ts";
import { findUnaccounted, type TrackedWithdrawal, withdraw } from "#ml/withdrawals/withdraw.ts";
import { buildSnapshot } from "#pipeline/snapshot/build.ts";
import { noChanges } from "#schema/changes.ts";
import type { JournalEntry } from "./runState.ts";
import { ENTRY_WEIGHT, recall } from "./runState.ts";
import type { Writer } from "./writer.ts";

type Queued = QueuedWithdrawal & TrackedWithdrawal;

/** So many are sorted by event, so that an event is seldom read back twice. */
const AT_A_TIME = 100_000;

/** Takes a run through the edits and deletions in its queue. It needs no detector. */
export async function followWithdrawals(writer: Writer): Promise<void> {
  const { graph, tracker, run } = writer;
  for (let isFull = true; isFull; ) {
    const queued = await readWithdrawals(graph, run.id, AT_A_TIME);
    isFull = queued.length === AT_A_TIME;
    if (queued.length === 0) return;
    const settledIds = queued.flatMap(({ id }) => (tracker.windowById.has(id) ? [] : id));
    const memberships = await readStoredMemberships(graph, toPresentScope(run), settledIds);
    const tracked = queued.map((withdrawal) => ({ ...withdrawal, stored: memberships.get(withdrawal.id) }));
    const parts = await cutIntoCommits(tracker, tracked, (ids) =>
      readEventSizes(graph, toPresentScope(run), ids),
    );
    for (const part of parts) await follow(writer, part);
  }
}

async function follow(writer: Writer, followed: Queued[]): Promise<void> {
  const { graph, run, tracker } = writer;
  const scope = toPresentScope(run);
  const met = followed.filter(({ id, stored }) => stored !== undefined || tracker.windowById.has(id));
  const eventIds = listHolderIds(findUnaccounted(tracker, met), "eventId");
  const storyIds = listHolderIds(findUnaccounted(tracker, met, "substoryId"), "substoryId");
  const recalled = await recall(graph, run, { eventIds, storyIds, messageIds: [] }, tracker.windowById);
  const rewordedIds = met.flatMap(({ kind, id }) => (kind === "reworded" ? id : []));
  const reworded = buildSnapshot(
    (await readCounted(graph, scope, rewordedIds)).map(({ analysed }) => analysed),
  );
  const changes = noChanges();
  const withdrawals = { list: followed, reworded, recalled };
  const weight =
    ENTRY_WEIGHT + followed.length + recalled.messages.ids.length + (recalled.heldIds?.length ?? 0);
  // A copy, since the tracker takes over what was recalled.
  const entry: JournalEntry = { withdrawals: structuredClone(withdrawals), weight };
  withdraw(tracker, withdrawals, changes);
  // A purge follows, and saves the state without stopping a busy stream.
  await writer.commit({ changes, entry, followed, isBehind: true });
}
