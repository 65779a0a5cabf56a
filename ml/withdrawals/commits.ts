// Cuts a queue of withdrawals into commits, each of which reads back a bounded number of messages.

import { ascending } from "d3-array";
import type { Tracker } from "#ml/tracker/state.ts";
import type { Level, TrackedWithdrawal } from "./withdraw.ts";
import { findUnaccounted } from "./withdraw.ts";

/** The withdrawals in one commit, and the messages read back for them. One larger event or story is read whole. */
const COMMIT_MESSAGES = 10_000;

/** The id that an event or a story has after its merges, and its number of messages. */
interface Holder {
  rootId: string;
  size: number;
}

/** Sorts withdrawals by event and story, so that each of those is seldom read back twice. */
export async function cutIntoCommits<Queued extends TrackedWithdrawal>(
  tracker: Tracker,
  queued: Queued[],
  readHolders: (ids: string[]) => Promise<ReadonlyMap<string, Holder>>,
): Promise<Queued[][]> {
  const [inEvents, inStories] = [
    findUnaccounted(tracker, queued),
    findUnaccounted(tracker, queued, "substoryId"),
  ];
  if (inEvents.length + inStories.length === 0 && queued.length <= COMMIT_MESSAGES) return [queued];
  const holders = await readHolders([
    ...listHolderIds(queued, "eventId"),
    ...listHolderIds(inStories, "substoryId"),
  ]);
  const find = ({ stored }: TrackedWithdrawal, level: Level): Holder =>
    holders.get(stored?.membership?.[level] ?? "") ?? { rootId: "", size: 0 };
  const rows = queued
    .map((withdrawal) => ({
      withdrawal,
      event: find(withdrawal, "eventId"),
      story: find(withdrawal, "substoryId"),
    }))
    .sort((a, b) => ascending(a.event.rootId, b.event.rootId) || ascending(a.story.rootId, b.story.rootId));
  const eventIds = new Set(inEvents.map((withdrawal) => find(withdrawal, "eventId").rootId));
  const opened = new Set<string>();
  const parts: Queued[][] = [[]];
  let load = 0;
  for (const { withdrawal, event, story } of rows) {
    const { rootId, size } = eventIds.has(event.rootId) ? event : story;
    const added = opened.has(rootId) ? 0 : size;
    opened.add(rootId);
    if (parts[0].length >= COMMIT_MESSAGES || (added > 0 && load > 0 && load + added > COMMIT_MESSAGES)) {
      parts.unshift([]);
      load = 0;
    }
    parts[0].push(withdrawal);
    load += added;
  }
  return parts.reverse();
}

/** The events, or the stories, that hold the messages which have left the window. */
export function listHolderIds(withdrawals: readonly TrackedWithdrawal[], level: Level): string[] {
  return [...new Set(withdrawals.flatMap(({ stored }) => stored?.membership?.[level] ?? []))];
}
