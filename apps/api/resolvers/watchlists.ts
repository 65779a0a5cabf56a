// Resolves watchlists and their alerts.

import { sum } from "d3-array";
import type { Graph } from "#graph/connection/graph.ts";
import { readMemberships } from "#graph/queries/eventMessages.ts";
import type { BatchQuery, Scope } from "#graph/queries/scope.ts";
import { listAlerts, markAlertsRead, readAlertedEventIds } from "#graph/watchlists/alerts.ts";
import { readDestinationsByWatchlist } from "#graph/watchlists/destinations.ts";
import { readHeld } from "#graph/watchlists/memory.ts";
import { countAlerts, deleteWatchlist, readWatchlists } from "#graph/watchlists/watchlists.ts";
import type { FindingWords } from "#pipeline/watch/describeAlerts.ts";
import { describeFindings, locateFindings, writeHeadline } from "#pipeline/watch/describeAlerts.ts";
import { previewWatchlist } from "#pipeline/watch/preview.ts";
import { saveWatchlist, tidyWatchlist } from "#pipeline/watch/watchlists.ts";
import type { Place } from "#schema/place.ts";
import { UserError, unknownId } from "#schema/userError.ts";
import type { Alert, Finding } from "#schema/watchlist.ts";
import type { Resolvers } from "../generated/types.ts";
import { ALERT_ORDERS, checkPageSize, connect, connectionFields, toCursor } from "../paging.ts";
import type { InView } from "../view.ts";
import { openWorkspace, View } from "../view.ts";

export const watchlistResolvers: Resolvers = {
  Query: {
    async watchlists(_root, args, context) {
      const { view } = await openWorkspace(context, args);
      return (await readWatchlists(view.graph, args.workspace)).map((watchlist) => view.node(watchlist));
    },
    async alerts(_root, args, context) {
      const { view } = await openWorkspace(context, args);
      const filter = { ...args, unreadBy: args.unread ? context.caller.id : null };
      return connect(view, listAlerts(view.graph, args.workspace, filter), ALERT_ORDERS[args.orderBy], args);
    },
    async previewWatchlist(_root, { workspace, input, ...period }, context) {
      const { view } = await openWorkspace(context, { workspace });
      const watchlist = { id: "preview", ...tidyWatchlist(input) };
      return view.node(await previewWatchlist(view.graph, view.scope, watchlist, period));
    },
  },
  Mutation: {
    async createWatchlist(_root, { workspace, input }, context) {
      const { view } = await openWorkspace(context, { workspace });
      return view.node(await saveWatchlist(view.graph, workspace, input));
    },
    async updateWatchlist(_root, { workspace, id, input }, context) {
      const { view } = await openWorkspace(context, { workspace });
      return view.node(await saveWatchlist(view.graph, workspace, input, id));
    },
    async deleteWatchlist(_root, { workspace, id }, context) {
      const { view } = await openWorkspace(context, { workspace });
      if ((await view.loadList(readDestinationsByWatchlist, id, undefined)).length > 0)
        await context.access.check(workspace, "admin");
      if (await view.graph.transaction((transaction) => deleteWatchlist(transaction, workspace, id)))
        return id;
      throw unknownId("watchlist", id);
    },
    async markAlertsRead(_root, { workspace, ...range }, context) {
      const { view } = await openWorkspace(context, { workspace });
      return markAlertsRead(view.graph, workspace, context.caller.id, range);
    },
  },
  Watchlist: {
    held: async ({ view, id }) => (await view.load(readHeld, id, undefined)) ?? null,
    alertCount: async ({ view, id }, { unread }, { caller }) =>
      (await view.load(countAlerts, id, { unreadBy: unread ? caller.id : null })) ?? 0,
  },
  Alert: {
    isRead: ({ isRead, readBy = [] }, _args, { caller }) => isRead || readBy.includes(caller.id),
    findings: listFindings,
    findingCount: countFindings,
    cursor: ({ number, id }) => toCursor(ALERT_ORDERS.oldest.name, [number, id]),
    watchlist: ({ view, watchlist }) => view.node(watchlist),
    message: ({ view, messageId }) => view.message(messageId),
    async event({ view, id, messageId }) {
      // An event that no longer matched after a re-detection has no tie to the alert, but holds its message.
      const event = await view.event(
        (await view.load(readAlertedEventIds, id, undefined)) ??
          (await view.load(readMemberships, messageId, { substory: false }))?.eventId,
      );
      return event?.messageCount ? event : null;
    },
  },
  AlertConnection: connectionFields(),
  Finding: {
    headline: writeHeadline,
    message: ({ view, messageId }) => view.message(messageId),
    what: async (finding) => (await describe(finding)).what,
    async where(finding) {
      const { event } = await describe(finding);
      const { view, trigger, messageId } = finding;
      return view.loadList(
        locateByJson,
        JSON.stringify({ trigger, messageId, eventId: event?.id ?? null }),
        undefined,
      );
    },
    since: async (finding) => (await describe(finding)).since,
    path: async (finding) => (await describe(finding)).path,
    firstReport: async (finding) => toNode(finding, (await describe(finding)).firstReport),
    event: async (finding) => toNode(finding, (await describe(finding)).event),
    story: async (finding) => toNode(finding, (await describe(finding)).story),
  },
  WatchlistPreview: {
    alertCount: ({ alerts }) => alerts.length,
    findingCount: ({ alerts }) => sum(alerts, countFindings),
    times: ({ alerts }) => alerts.map(({ at }) => at),
    alerts({ view, alerts }, { first, skip }) {
      if (skip < 0) throw new UserError("skip cannot be negative.");
      return alerts
        .slice(skip, skip + checkPageSize(first))
        .map((alert) => new View(view, { ...view.scope, asOf: alert.at }).node(alert));
    },
  },
  PreviewedAlert: { findings: listFindings, findingCount: countFindings },
};

type Findings = Pick<Alert, "findings" | "omittedCount">;

function listFindings({ view, findings }: InView<Findings>, { first }: { first: number }): InView<Finding>[] {
  return findings.slice(0, checkPageSize(first)).map((finding) => view.node(finding));
}

function countFindings({ findings, omittedCount }: Findings): number {
  return findings.length + omittedCount;
}

/** Puts a finding into words, together with all the others of the request. */
async function describe({ view, ...finding }: InView<Finding>): Promise<FindingWords> {
  return (await view.load(describeByJson, JSON.stringify(finding), undefined)) as FindingWords;
}

const describeByJson: BatchQuery<FindingWords> = byJson(describeFindings);
const locateByJson: BatchQuery<Place[]> = byJson(locateFindings);

/** Lets a view batch a function of whole objects, which it knows by their JSON. */
function byJson<Item, Value>(
  read: (graph: Graph, scope: Scope, items: Item[]) => Promise<Value[]>,
): BatchQuery<Value> {
  return async (graph, scope, keys) => {
    const values = await read(
      graph,
      scope,
      keys.map((key) => JSON.parse(key)),
    );
    return new Map(values.map((value, index) => [keys[index], value]));
  };
}

function toNode<Row>({ view }: InView<Finding>, row: Row | null): InView<Row> | null {
  return row && view.node(row);
}
