// Resolves the ways to follow a workspace: its change feed, and the subscriptions to its revisions, its Now view,
// and its events, alerts and jobs.

import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { LRUCache } from "lru-cache";
import { listChanges, readFeedEnd } from "#graph/changeFeed.ts";
import type { Graph } from "#graph/connection/graph.ts";
import { withDeadline } from "#graph/connection/graph.ts";
import { listJobs } from "#graph/jobs/queue.ts";
import type { Listing, Position } from "#graph/queries/paging.ts";
import type { Revisions } from "#graph/queries/revisions.ts";
import { readRevisions, toRevision } from "#graph/queries/revisions.ts";
import { listAlerts } from "#graph/watchlists/alerts.ts";
import { openTranslator } from "#pipeline/translate/translator.ts";
import type { Job } from "#schema/job.ts";
import { hasEnded } from "#schema/job.ts";
import { floorToMinute } from "#schema/time.ts";
import { UserError } from "#schema/userError.ts";
import type { Resolvers } from "../generated/types.ts";
import { LIMITS } from "../limits.ts";
import { ALERT_ORDERS, CHANGE_ORDER, connect, connectionFields, fromCursor, toCursor } from "../paging.ts";
import type { Context, InView, View } from "../view.ts";
import { createContext, openWorkspace } from "../view.ts";
import { openNow } from "./now.ts";

const POLL_MS = 500;
const NOW_REST_MS = 2000;

export const subscriptionResolvers: Resolvers = {
  Query: {
    async changes(_root, args, context) {
      const { view } = await openWorkspace(context, args);
      return connect(view, listChanges(view.graph, args), CHANGE_ORDER, args);
    },
  },
  Subscription: {
    workspaceChanged: {
      resolve: passOn,
      async subscribe(_root, { workspace }, context) {
        await openWorkspace(context, { workspace });
        return followState(async () => {
          const { engine, queue } = openTranslator();
          const translator = toRevision([engine.model, engine.preparation, queue.state]);
          const revisions = { ...(await shareRevisions(context.graph, workspace)), translator };
          return { item: revisions, key: revisions };
        });
      },
    },
    nowChanged: {
      resolve: passOn,
      async subscribe(_root, { workspace, filter }, context) {
        await openWorkspace(context, { workspace });
        return followState(async () => {
          const { content } = await shareRevisions(context.graph, workspace);
          const now = await openNow(await openFreshView(context, workspace), filter);
          // A quiet source moves the clock all the time, and the rows by the minute.
          return { item: now, key: [content, now.state, now.lateSources, now.at && floorToMinute(now.at)] };
        }, NOW_REST_MS);
      },
    },
    eventChanged: {
      resolve: passOn,
      async subscribe(_root, { workspace, feed, after }, context) {
        await openWorkspace(context, { workspace });
        const start = after
          ? fromCursor(CHANGE_ORDER.name, after)
          : await readFeedEnd(context.graph, { workspace, feed });
        return followLog(context, workspace, listChanges(context.graph, { workspace, feed }), start);
      },
    },
    alertRaised: {
      resolve: passOn,
      async subscribe(_root, { workspace, watchlist, after }, context) {
        await openWorkspace(context, { workspace });
        const alerts = listAlerts(context.graph, workspace, { watchlist });
        const start = after
          ? fromCursor(ALERT_ORDERS.oldest.name, after)
          : (await alerts.page({ limit: 1, after: null, descending: true }))[0]?.position;
        return followLog(context, workspace, alerts, start ?? null);
      },
    },
    jobChanged: {
      resolve: passOn,
      async subscribe(_root, { workspace, id }, context) {
        if (id) return followJob(context, id);
        await openWorkspace(context, { workspace });
        return followJobs(context.graph, workspace);
      },
    },
  },
  Workspace: {
    changeCursor: async ({ view, name }, { feed }) =>
      toCursor(CHANGE_ORDER.name, await readFeedEnd(view.graph, { workspace: name, feed })),
  },
  Change: {
    cursor: ({ number, feedId }) => toCursor(CHANGE_ORDER.name, [number, feedId]),
    // A RESET follows the entries of an earlier run, whose merges and splits this one need not have.
    event: ({ view, runId, eventId }) => (runId === view.scope.runId ? view.event(eventId) : null),
  },
  ChangeConnection: connectionFields(),
};

/** Yields the item that `read` gives now, and another whenever its key differs, with at least `restMs` in between. */
function followState<Item>(
  read: () => Promise<{ item: Item; key: unknown }>,
  restMs: number = POLL_MS,
): AsyncIterable<Item> {
  let shownKey: unknown;
  let hasYielded = false;
  return follow(async () => {
    // An empty answer makes `follow` rest, so a state that keeps changing is not sent without pause.
    const state = hasYielded ? undefined : await read();
    hasYielded = state !== undefined && !isDeepStrictEqual(state.key, shownKey);
    if (!state || !hasYielded) return [];
    shownKey = state.key;
    return [state.item];
  }, restMs);
}

const sharedRevisions: WeakMap<Graph, LRUCache<string, Revisions>> = new WeakMap();

/** All the pages that have one workspace open share each reading of its revisions. */
function shareRevisions(graph: Graph, workspace: string): Promise<Revisions> {
  const cache =
    sharedRevisions.get(graph) ??
    new LRUCache<string, Revisions>({
      max: 1000,
      ttl: POLL_MS / 2,
      ignoreFetchAbort: true,
      fetchMethod: (name) => readRevisions(graph, name),
    });
  sharedRevisions.set(graph, cache);
  return cache.forceFetch(workspace);
}

/** Yields each entry after `start`, once and in order. */
function followLog<Row>(
  context: Context,
  workspace: string,
  log: Listing<Row>,
  start: Position | null,
): AsyncIterable<InView<Row>> {
  let after = start;
  const waiting: Row[] = [];
  return follow(async () => {
    if (waiting.length === 0) {
      const page = await log.page({ limit: LIMITS.pageSize, after, descending: false });
      after = page.at(-1)?.position ?? after;
      waiting.push(...page.map(({ row }) => row));
    }
    const row = waiting.shift();
    if (row === undefined) return [];
    return [(await openFreshView(context, workspace)).node(row)];
  });
}

/** Each result of a subscription gets a view of its own, with a query's limits and no cache. */
async function openFreshView({ graph, caller }: Context, workspace: string): Promise<View> {
  const context = createContext(withDeadline(graph, LIMITS.queryMs), caller);
  return (await openWorkspace(context, { workspace })).view;
}

/** Yields a job as it is now, and again whenever it has changed, until it ends. */
function followJob({ access }: Context, id: string): AsyncIterable<Job> {
  let shown: Job | undefined;
  return follow(async () => {
    if (shown && hasEnded(shown)) return null;
    const job = await access.findJob(id);
    if (!job) throw new UserError(`There is no job ${JSON.stringify(id)}.`);
    if (isDeepStrictEqual(job, shown)) return [];
    shown = job;
    return [job];
  });
}

/** Yields the open jobs, and then any of the latest jobs whenever it has changed. */
async function followJobs(graph: Graph, workspace: string): Promise<AsyncIterable<Job>> {
  const jobs = listJobs(graph, { workspace });
  const readLatest = async (): Promise<Job[]> =>
    (await jobs.page({ limit: LIMITS.pageSize, after: null, descending: true }))
      .map(({ row }) => row)
      .reverse();
  let shown = (await readLatest()).filter(hasEnded);
  return follow(async () => {
    const earlier = new Map(shown.map((job) => [job.id, job]));
    shown = await readLatest();
    return shown.filter((job) => !isDeepStrictEqual(job, earlier.get(job.id)));
  });
}

/**
 * Yields what `readNew` finds, until the subscriber leaves or it returns null. The store has to be polled,
 * because other processes write to it too.
 */
function follow<Item>(
  readNew: () => Promise<Item[] | null>,
  restMs: number = POLL_MS,
): AsyncIterableIterator<Item> {
  const left = new AbortController();
  async function* poll(): AsyncGenerator<Item, void> {
    while (!left.signal.aborted) {
      const items = await readNew().catch((error: unknown) => {
        if (left.signal.aborted) return null;
        throw error;
      });
      if (items === null) return;
      yield* items;
      if (items.length === 0) await setTimeout(restMs, null, left).catch(() => {});
    }
  }
  const items = poll();
  return {
    next: () => items.next(),
    // A plain generator would notice the subscriber's leaving only at its next yield, which may never come.
    return() {
      left.abort();
      return items.return();
    },
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}

/** A subscription yields the value of its field itself, and not an object that holds it. */
function passOn<Item>(item: Item): Item {
  return item;
}
