import { readCounted, readEventSizes, readStoredMemberships } from "#graph/corrections/recall.ts";
import type { QueuedWithdrawal } from "#graph/erasure/withdrawals.ts";
import { readWithdrawals } from "#graph/erasure/withdrawals.ts";
import { toPresentScope } from "#graph/runs/run.ts";
import { findUnaccounted, type TrackedWithdrawal, withdraw } from "#ml/withdrawals/withdraw.ts";
import { buildSnapshot } from "#pipeline/snapshot/build.ts";
import { noChanges } from "#schema/changes.ts";
import type { JournalEntry } from "./runState.ts";
import { ENTRY_WEIGHT, recall } from "./runState.ts";
import type { Writer } from "./writer.ts";

type Queued = QueuedWithdrawal & TrackedWithdrawal;

/** So many are sorted by event, so that an event is seldom read back twice. */
const AT_A_TIME = 100_000;
/** The withdrawals in one commit, and the messages read back for them. One larger event is read whole. */
const COMMIT_MESSAGES = 10_000;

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
    for (const part of await cutIntoCommits(writer, tracked)) await follow(writer, part);
  }
}

async function cutIntoCommits({ graph, run, tracker }: Writer, queued: Queued[]): Promise<Queued[][]> {
  const unaccounted = new Set(findUnaccounted(tracker, queued));
  if (unaccounted.size === 0 && queued.length <= COMMIT_MESSAGES) return [queued];
  const sizes = await readEventSizes(graph, toPresentScope(run), listEventIds(queued));
  const rows = queued
    .map((withdrawal) => ({
      withdrawal,
      rootId: "",
      size: 0,
      ...sizes.get(withdrawal.stored?.membership?.eventId ?? ""),
    }))
    .sort((a, b) => (a.rootId < b.rootId ? -1 : Number(a.rootId > b.rootId)));
  const recalled = new Set(
    rows.flatMap(({ withdrawal, rootId }) => (unaccounted.has(withdrawal) ? rootId : [])),
  );
  const parts: Queued[][] = [[]];
  let load = 0;
  for (const { withdrawal, rootId, size } of rows) {
    const opensEvent = recalled.delete(rootId);
    if (parts[0].length >= COMMIT_MESSAGES || (opensEvent && load > 0 && load + size > COMMIT_MESSAGES)) {
      parts.unshift([]);
      load = 0;
    }
    parts[0].push(withdrawal);
    if (opensEvent) load += size;
  }
  return parts.reverse();
}

async function follow(writer: Writer, followed: Queued[]): Promise<void> {
  const { graph, run, tracker } = writer;
  const scope = toPresentScope(run);
  const met = followed.filter(({ id, stored }) => stored !== undefined || tracker.windowById.has(id));
  const eventIds = listEventIds(findUnaccounted(tracker, met));
  const storyIds = listEventIds(findUnaccounted(tracker, met, "substoryId"), "substoryId");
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

function listEventIds(
  withdrawals: readonly TrackedWithdrawal[],
  level: "eventId" | "substoryId" = "eventId",
): string[] {
  return [...new Set(withdrawals.flatMap(({ stored }) => stored?.membership?.[level] ?? []))];
}
