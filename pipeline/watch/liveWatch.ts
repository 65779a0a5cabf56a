// The live watch: it takes the watchlists with triggers through what detection has left for them, and raises their
// alerts. Each stretch is one transaction, which stores the findings and removes the stretch from the backlog.

import type { Graph, Statements } from "#graph/connection/graph.ts";
import type { Scope } from "#graph/queries/scope.ts";
import { readActiveRun, toPresentScope } from "#graph/runs/run.ts";
import type { NewAlert } from "#graph/watchlists/alerts.ts";
import { appendAlerts } from "#graph/watchlists/alerts.ts";
import { hasBacklog, takeBacklog } from "#graph/watchlists/backlog.ts";
import type { StoredWatch, WatchUpdate } from "#graph/watchlists/memory.ts";
import {
  readDueWorkspaces,
  readNotes,
  readWatches,
  writeNotes,
  writeWatches,
} from "#graph/watchlists/memory.ts";
import { readSightings, readVersions } from "#graph/watchlists/sightings.ts";
import { lockAlertLog } from "#graph/watchlists/watchlists.ts";
import type { Instant } from "#schema/message.ts";
import { SLOT_MS } from "#schema/run.ts";
import type { Finding } from "#schema/watchlist.ts";
import { DEFAULTS } from "#schema/watchlist.ts";
import { describeFindings } from "./describeAlerts.ts";
import type { Memory, Notes, Watch } from "./notes.ts";
import { openWatch } from "./notes.ts";
import { findDueTime, hold, release } from "./pacing.ts";
import { dropRepeats } from "./repeats.ts";
import type { History, Moment } from "./watcher.ts";
import { STRETCH_MESSAGES, Watcher } from "./watcher.ts";

/** Rolls back a stretch in which a toll has changed or a story is new, since their sources may be a ring that has yet to be found. */
class NeedsGroups extends Error {}

/**
 * Goes through a workspace's whole backlog. What one import brings thus goes out in one alert of each watchlist.
 * `findGroups` brings the coordinated groups up to date. That would delay every alert, so only those that rest on
 * a count of sources wait for it.
 */
export async function watchBacklog(
  graph: Graph,
  workspace: string,
  signal?: AbortSignal,
  findGroups?: () => Promise<void>,
): Promise<void> {
  let knowsGroups = findGroups === undefined;
  for (let isDone = !(await hasBacklog(graph, workspace)); !isDone; ) {
    signal?.throwIfAborted();
    try {
      isDone = await graph.transaction((transaction) =>
        watchStretch(graph, transaction, workspace, knowsGroups),
      );
    } catch (error) {
      if (!(error instanceof NeedsGroups)) throw error;
      await findGroups?.();
      knowsGroups = true;
    }
  }
}

/** How often a server calls `releaseHeld`. */
export const RELEASE_MS = 1000;

/** Sends the held findings whose time has come, in all workspaces. It is what sends them when a stream falls silent. */
export async function releaseHeld(graph: Graph, now: Instant = Date.now()): Promise<void> {
  for (const workspace of await readDueWorkspaces(graph, now)) await releaseHeldIn(graph, workspace, now);
}

export async function releaseHeldIn(graph: Graph, workspace: string, now: Instant): Promise<void> {
  await graph.transaction(async (transaction) => {
    await lockAlertLog(transaction, workspace);
    const run = await readActiveRun(transaction, workspace);
    const stored = await readWatches(transaction, workspace);
    const turns = stored.flatMap((each) => (each.memory ? toTurn(each, JSON.parse(each.memory)) : []));
    if (run) await send(graph, transaction, toPresentScope(run), turns, now);
  });
}

/** If the rest of a backlog is not reached, as after a crash, what was found so far waits no longer than this. */
const UNFINISHED_WAIT_MS = 30_000;

/** Tells whether the backlog is now empty. */
async function watchStretch(
  graph: Graph,
  transaction: Statements,
  workspace: string,
  knowsGroups: boolean,
): Promise<boolean> {
  await lockAlertLog(transaction, workspace);
  const taken = await takeBacklog(transaction, workspace, STRETCH_MESSAGES);
  const run = await readActiveRun(transaction, workspace);
  const stored = await readWatches(transaction, workspace);
  if (!taken || !run || stored.length === 0) return taken?.isLast ?? true;
  const { stretch, isLast } = taken;
  const scope = toPresentScope(run);
  const sightings = await readSightings(transaction, scope, stretch);
  const subjectIds = sightings.flatMap(({ subjectId }) => subjectId ?? []);
  const history = {
    ...stretch,
    sightings,
    versions: await readVersions(transaction, scope, stretch, subjectIds),
  };
  const watches = stored.map((each) => openWatch(each, run.id, stretch.from));
  const turns = watches.map(({ memory }, index) => toTurn(stored[index], memory));

  await findAndHold(graph, transaction, scope, watches, history, knowsGroups);
  const now = Date.now();
  for (const { memory } of watches) followReplay(memory, history, now);
  await send(graph, transaction, scope, turns, now, isLast ? now : now + UNFINISHED_WAIT_MS);
  return isLast;
}

async function findAndHold(
  graph: Graph,
  transaction: Statements,
  scope: Scope,
  watches: Watch[],
  history: History,
  knowsGroups: boolean,
): Promise<void> {
  const stored = await readNotes(transaction, scope, [...history.versions.keys()]);
  const notes = new Map(Array.from(stored, ([id, json]): [string, Notes] => [id, JSON.parse(json)]));
  const watcher = new Watcher(graph, scope, watches, notes);
  const found: Moment["found"] = [];
  for await (const moment of watcher.goThrough(history)) found.push(...moment.found);
  const hasNewStory = found.some(({ finding }) => finding.trigger === "new_story");
  if ((hasNewStory || watcher.tolls.hasNewFigure) && !knowsGroups) throw new NeedsGroups();
  for (const { memory } of watches)
    for (const finding of memory.held) watcher.measure(finding, history.until);
  for (const { watch, finding } of await dropRepeats(graph, transaction, scope, found)) {
    watcher.measure(finding, history.until);
    hold(watch.memory, finding);
  }

  const ids = new Set(watches.map(({ watchlist }) => watchlist.id));
  const dropDeleted = (byWatchlist: object): object =>
    Object.fromEntries(Object.entries(byWatchlist).filter(([id]) => ids.has(id)));
  const rows = Array.from(notes, ([id, { of, mentions, ...rest }]) => ({
    id,
    notes: JSON.stringify({ ...rest, of: dropDeleted(of), mentions: mentions && dropDeleted(mentions) }),
  }));
  await writeNotes(
    transaction,
    scope,
    rows.filter(({ id, notes }) => notes !== stored.get(id)),
  );
}

/** A replay's alerts are paced by the stream's clock, but as if that ran at most so many times as fast as the wall's. */
const FASTEST_REPLAY = 60;

/** Moves the latest alerts into the past by as much as a replay has run ahead of the wall. An import is no replay. */
function followReplay(memory: Memory, { from, until, sightings }: History, now: Instant): void {
  const lastSentAt = memory.sent.at(-1)?.at;
  const isReplay = until < now - SLOT_MS && sightings.some(({ message }) => !message.isImported);
  if (lastSentAt === undefined || !isReplay) return;
  const elapsed = Math.max(0, now - (memory.lookedAt ?? lastSentAt));
  const gained = Math.max(0, Math.min(until - from, FASTEST_REPLAY * elapsed) - elapsed);
  for (const alert of memory.sent) alert.at -= gained;
  memory.lookedAt = now;
}

/** A watchlist whose turn it may be to send. */
interface Turn {
  stored: StoredWatch;
  memory: Memory;
  /** Its findings from before this transaction, which may have been deleted since. */
  earlier: Finding[];
}

function toTurn(stored: StoredWatch, memory: Memory): Turn {
  return { stored, memory, earlier: [...memory.held] };
}

/** Raises the alerts that are due at `now`, unless that is before `notBefore`, and stores what each watchlist remembers. */
async function send(
  graph: Graph,
  transaction: Statements,
  scope: Scope,
  turns: Turn[],
  now: Instant,
  notBefore: Instant = now,
): Promise<void> {
  const findDue = ({ stored, memory }: Turn): Instant | null => {
    const due = findDueTime(memory, stored.watchlist.alertsPerHour ?? DEFAULTS.alertsPerHour);
    return due === null ? null : Math.max(due, notBefore);
  };
  const due = turns.filter((turn) => findDue(turn) === now);
  const lapsed = await findLapsed(
    graph,
    scope,
    due.flatMap(({ earlier }) => earlier),
  );
  const alerts = due.flatMap(({ stored, memory }): NewAlert[] => {
    memory.held = memory.held.filter((finding) => !lapsed.has(finding));
    return memory.held.length > 0 ? [{ watchlistId: stored.watchlist.id, ...release(memory, now) }] : [];
  });
  await appendAlerts(transaction, scope, alerts);
  const updates = turns.flatMap((turn): WatchUpdate[] => {
    const { stored, memory } = turn;
    const json = JSON.stringify(memory);
    if (json === stored.memory && memory.held.length === 0) return [];
    const heldCount = memory.held.length + memory.omittedCount;
    return [{ id: stored.watchlist.id, memory: json, heldCount, dueAt: findDue(turn) }];
  });
  await writeWatches(transaction, scope.workspace, updates);
}

/** Gives the findings of which nothing is left, or whose event or story an analyst has dismissed. */
async function findLapsed(graph: Graph, scope: Scope, findings: Finding[]): Promise<Set<Finding>> {
  const texts = findings.length > 0 ? await describeFindings(graph, scope, findings) : [];
  const lapsed = texts.filter(
    ({ isGone, event, story }) => isGone || [event, story].some((each) => each?.review === "dismissed"),
  );
  return new Set(lapsed.map(({ finding }) => finding));
}
