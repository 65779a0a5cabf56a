// What a watchlist would have sent, had it been there while a period's messages came in live. The live watch's own
// code goes through the stored history, with the stream's clock in place of the wall's, and nothing is stored.

import { bisector, sort } from "d3-array";
import type { Graph } from "#graph/connection/graph.ts";
import { RecentReads } from "#graph/queries/recentReads.ts";
import type { Scope } from "#graph/queries/scope.ts";
import { LATEST } from "#graph/queries/scope.ts";
import { EARLIEST } from "#graph/watchlists/backlog.ts";
import { readPastMatches } from "#graph/watchlists/raising.ts";
import type { Sighting } from "#graph/watchlists/sightings.ts";
import { listLatestMessages, readSightings, readVersions } from "#graph/watchlists/sightings.ts";
import { inBatches } from "#schema/helpers.ts";
import type { Instant } from "#schema/message.ts";
import { UserError } from "#schema/userError.ts";
import type { Preview, PreviewedAlert, Watchlist } from "#schema/watchlist.ts";
import { DEFAULTS, isPlain } from "#schema/watchlist.ts";
import type { Matcher } from "./conditions.ts";
import { toConditions, toMatcher } from "./conditions.ts";
import { openWatch } from "./notes.ts";
import { findDueTime, hold, release } from "./pacing.ts";
import type { History } from "./watcher.ts";
import { STRETCH_MESSAGES, Watcher } from "./watcher.ts";

/** A preview goes through at most so many messages, the latest of its period. That bounds its time on any store. */
export const MOST_PREVIEWED = 40_000;

interface Period {
  from: Instant;
  until: Instant;
}

export async function previewWatchlist(
  graph: Graph,
  scope: Scope,
  watchlist: Watchlist,
  asked: { from?: Instant | null; until?: Instant | null },
  mostMessages: number = MOST_PREVIEWED,
): Promise<Preview> {
  const wanted = { from: asked.from ?? EARLIEST, until: asked.until ?? LATEST };
  if (wanted.from > wanted.until) throw new UserError("A preview's period must not end before it begins.");
  const conditions = isPlain(watchlist) ? null : JSON.stringify(toConditions(watchlist));
  const { ids, ...covered } = await recentCoverage.recall(graph, scope, [wanted, mostMessages], () =>
    readCoverage(graph, scope, wanted, mostMessages),
  );
  if (covered.from === null || scope.runId === null) return { ...covered, alerts: [] };
  const period = { from: covered.from - 1, until: wanted.until };
  if (conditions === null) {
    const matches = await readPastMatches(graph, scope, watchlist, period);
    return {
      ...covered,
      alerts: matches.map((match) => ({ at: match.at, findings: [match], omittedCount: 0 })),
    };
  }
  const histories = await recentHistories.recall(graph, scope, [wanted, mostMessages], () =>
    readHistories(graph, scope, period, ids),
  );
  const relevant = keepRelevant(histories, toMatcher(conditions));
  return { ...covered, alerts: await replay(graph, scope, { watchlist, conditions }, period, relevant) };
}

type Coverage = Omit<Preview, "alerts"> & { ids: string[] };

/** The editor asks for a preview after each change to a watchlist, and what is read is the same for all of them. */
const recentCoverage = new RecentReads<Coverage>(1);
const recentHistories = new RecentReads<History[]>(1);

async function readCoverage(graph: Graph, scope: Scope, wanted: Period, most: number): Promise<Coverage> {
  const latest = await listLatestMessages(graph, scope, wanted, most + 1);
  const messages = latest.slice(-most);
  return {
    ids: messages.map(({ id }) => id),
    from: messages[0]?.createdAt ?? null,
    until: messages.at(-1)?.createdAt ?? null,
    messageCount: messages.length,
    isCut: latest.length > most,
  };
}

const BY_TIME = bisector(({ at }: Sighting) => at);

/** Reads what became of some messages, as one stretch after another. */
async function readHistories(graph: Graph, scope: Scope, period: Period, ids: string[]): Promise<History[]> {
  const batches: Sighting[][] = [];
  for (const arrivedIds of inBatches(ids, STRETCH_MESSAGES))
    batches.push(await readSightings(graph, scope, { ...period, arrivedIds, movedIds: [], placedIds: [] }));
  const all = sort(batches.flat(), ({ at }) => at);
  const histories: History[] = [];
  for (let [start, from] = [0, period.from]; start < all.length; ) {
    const until = all[Math.min(start + STRETCH_MESSAGES, all.length) - 1].at;
    const sightings = all.slice(start, BY_TIME.right(all, until));
    const subjectIds = sightings.flatMap(({ subjectId }) => subjectId ?? []);
    const stretch = { from, until: Math.min(until, period.until) };
    histories.push({
      ...stretch,
      sightings,
      versions: await readVersions(graph, scope, stretch, subjectIds),
    });
    [start, from] = [start + sightings.length, until];
  }
  return histories;
}

/**
 * Every finding begins with a message that has the watchlist's words. So an event or a story can be left out unless it
 * holds one, or is tied to one that does by merges and by being a part.
 */
function keepRelevant(histories: History[], { hasWords }: Matcher): History[] {
  const ties = new Map<string, Set<string>>();
  const tie = (id: string, other: string): unknown =>
    ties.set(id, (ties.get(id) ?? new Set<string>()).add(other));
  for (const { id, mergedInto, parentId } of histories.flatMap(({ versions }) =>
    [...versions.values()].flat(),
  )) {
    for (const other of [mergedInto, parentId]) {
      if (other === null) continue;
      tie(id, other);
      tie(other, id);
    }
  }
  const matches = histories.flatMap(({ sightings }) => sightings.filter(({ message }) => hasWords(message)));
  const relevant = new Set(matches.flatMap(({ subjectId }) => subjectId ?? []));
  for (const id of relevant) for (const other of ties.get(id) ?? []) relevant.add(other);
  return histories.map(({ sightings, versions, ...stretch }) => ({
    ...stretch,
    sightings: sightings.filter(({ subjectId }) => subjectId === null || relevant.has(subjectId)),
    versions: new Map([...versions].filter(([id]) => relevant.has(id))),
  }));
}

async function replay(
  graph: Graph,
  scope: Scope,
  { watchlist, conditions }: { watchlist: Watchlist; conditions: string },
  period: Period,
  histories: History[],
): Promise<PreviewedAlert[]> {
  const watch = openWatch({ watchlist, conditions, memory: null }, scope.runId, period.from);
  const { memory } = watch;
  const watcher = new Watcher(graph, scope, [watch], new Map());
  const alerts: PreviewedAlert[] = [];
  let now = period.from;

  /** Sends what is held if it is due by a time. It cannot have gone before the last moment that was looked at. */
  function sendBy(time: Instant): void {
    const due = findDueTime(memory, watchlist.alertsPerHour ?? DEFAULTS.alertsPerHour);
    if (due === null || due > time) return;
    const at = Math.max(due, now);
    for (const finding of memory.held) watcher.measure(finding, now);
    alerts.push({ at, ...release(memory, at) });
  }

  for (const history of histories) {
    for await (const { at, found } of watcher.goThrough(history)) {
      sendBy(at - 1);
      now = at;
      for (const { finding } of found) hold(memory, finding);
      sendBy(at);
    }
    for (const finding of memory.held) watcher.measure(finding, now);
  }
  sendBy(period.until);
  return alerts;
}
