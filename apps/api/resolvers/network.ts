// Resolves the nodes that the graph explorer draws, and their neighbours.

import { countNodeMessages, listNodeMessages, readHub, readNeighbours } from "#graph/queries/network.ts";
import { listSpellings, searchNodes } from "#pipeline/search/network.ts";
import { UserError } from "#schema/userError.ts";
import type { Resolvers } from "../generated/types.ts";
import { LIMITS } from "../limits.ts";
import { checkPageSize, connect, MESSAGE_ORDERS } from "../paging.ts";
import type { View } from "../view.ts";
import { openWorkspace } from "../view.ts";

/** A statement that reads all of a hub's messages counts as this many records, however few it gives. */
export const SCAN_CHARGE = 200;

export const networkResolvers: Resolvers = {
  Query: {
    async networkNode(_root, { kind, id, ...scope }, context) {
      const { view } = await openWorkspace(context, scope);
      if (kind === "event") {
        const event = await view.followEvent(id);
        return event && view.node({ kind, id: event.id, name: event.title, verdict: event.verdict });
      }
      const hub = await readHub(view.graph, view.scope, kind, listSpellings(id));
      return hub ? view.node(hub) : null;
    },
    async networkNodes(_root, { name, first, ...scope }, context) {
      const { view } = await openWorkspace(context, scope);
      const nodes = await searchNodes(view.graph, view.scope, name, checkPageSize(first));
      return nodes.map((node) => view.node(node));
    },
  },
  NetworkNode: {
    messageCount: async ({ view, kind, id }) => (await view.load(countNodeMessages, id, kind)) ?? 0,
    async messages({ view, ...node }, { filter, event, orderBy, ...page }) {
      view.charge(SCAN_CHARGE);
      const selection = { filter: filter ?? {}, eventId: await followEventId(view, event) };
      const listing = listNodeMessages(view.graph, view.scope, node, selection);
      return connect(view, listing, MESSAGE_ORDERS[orderBy], page);
    },
    neighbours({ view, ...node }, { kind, first }) {
      if (first < 0 || first > LIMITS.neighbours)
        throw new UserError(`"first" must be from 0 to ${LIMITS.neighbours}.`);
      view.charge(SCAN_CHARGE + first);
      return readNeighbours(view.graph, view.scope, node, kind, first);
    },
  },
};

/** The id that an event goes by now. An unknown id stays as it is, and so matches nothing. */
export async function followEventId(view: View, id: string | null | undefined): Promise<string | null> {
  return (await view.followEvent(id))?.id ?? id ?? null;
}
