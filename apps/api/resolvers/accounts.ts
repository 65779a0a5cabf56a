// Resolves an account, and a story's journey through accounts, languages and places.

import { readFirstReportedIds, readParticipations } from "#graph/queries/accountEvents.ts";
import {
  listTraffic,
  readCounterparts,
  readTrafficSpan,
  readTrafficVolume,
} from "#graph/queries/accounts.ts";
import { readHub } from "#graph/queries/network.ts";
import { traceJourney } from "#pipeline/journey.ts";
import { once } from "#schema/helpers.ts";
import { toAccountKey } from "#schema/spelling.ts";
import { MINUTE_MS } from "#schema/time.ts";
import type { Resolvers } from "../generated/types.ts";
import type { AccountNode, TrafficNode } from "../nodes.ts";
import { checkPageSize, connect, MESSAGE_ORDERS } from "../paging.ts";
import { openWorkspace } from "../view.ts";
import { loadGroupOf } from "./coordination.ts";
import { chooseVolumeInterval, measureSpan } from "./events.ts";
import { followEventId, SCAN_CHARGE } from "./network.ts";

export const accountResolvers: Resolvers = {
  Query: {
    async account(_root, { id, ...scope }, context) {
      const { view } = await openWorkspace(context, scope);
      const account = await readHub(view.graph, view.scope, "account", [toAccountKey(id.trim())]);
      return account ? view.node(account) : null;
    },
  },
  Account: {
    coordinatedGroup: ({ view, id }) => loadGroupOf(view, id),
    sent: (account) => openTraffic(account, "sent"),
    received: (account) => openTraffic(account, "received"),
    async events({ view, id }, { first }) {
      view.charge(SCAN_CHARGE);
      const { totalCount, nodes } = await readParticipations(
        view.graph,
        view.scope,
        id,
        checkPageSize(first),
      );
      const events = await Promise.all(nodes.map(({ eventId }) => view.event(eventId)));
      return {
        totalCount,
        nodes: events.flatMap((event, index) => (event ? { ...nodes[index], event } : [])),
      };
    },
    async firstReports({ view, id }, { first }) {
      view.charge(SCAN_CHARGE + checkPageSize(first));
      const ids = await readFirstReportedIds(view.graph, view.scope, id);
      return { totalCount: ids.length, nodes: await view.events(ids.slice(0, first)) };
    },
  },
  Traffic: {
    messageCount: async ({ readSpan }) => (await readSpan()).messageCount,
    firstAt: async ({ readSpan }) => (await readSpan()).firstAt,
    lastAt: async ({ readSpan }) => (await readSpan()).lastAt,
    async messages({ view, ...traffic }, { filter, event, account, orderBy, ...page }) {
      view.charge(SCAN_CHARGE);
      const listing = await listTraffic(view.graph, view.scope, traffic, {
        filter: filter ?? {},
        eventId: await followEventId(view, event),
        otherId: account == null ? null : toAccountKey(account),
      });
      return connect(view, listing, MESSAGE_ORDERS[orderBy], page);
    },
    async volume({ view, ...traffic }, args) {
      const filter = args.filter ?? {};
      const { firstAt, lastAt } = await traffic.readSpan();
      const spanMs = measureSpan({ earliestAt: firstAt ?? 0, lastMessageAt: lastAt ?? 0 }, filter);
      const intervalMinutes = chooseVolumeInterval(spanMs, args.intervalMinutes);
      const buckets = await readTrafficVolume(
        view.graph,
        view.scope,
        traffic,
        filter,
        intervalMinutes * MINUTE_MS,
      );
      view.charge(SCAN_CHARGE + buckets.length);
      return { intervalMinutes, buckets };
    },
    accounts({ view, ...traffic }, { first }) {
      view.charge(SCAN_CHARGE);
      return readCounterparts(view.graph, view.scope, traffic, checkPageSize(first));
    },
  },
  Event: {
    async journey({ view, ...story }) {
      view.charge(SCAN_CHARGE);
      return (await traceJourney(view.graph, view.scope, story)).map((step) => view.node(step));
    },
  },
  JourneyStep: {
    message: ({ view, messageId }) => view.message(messageId),
  },
};

function openTraffic({ view, id }: AccountNode, side: TrafficNode["side"]): TrafficNode {
  view.charge(SCAN_CHARGE);
  return view.node({ id, side, readSpan: once(() => readTrafficSpan(view.graph, view.scope, { id, side })) });
}
