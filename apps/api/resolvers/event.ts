import type { Listing } from "#graph/queries/keyset.ts";
import type { MessageRow } from "#graph/queries/messageRow.ts";
import {
  countEventMessages,
  type MemberSelection,
  readEventMessages,
} from "#graph/queries/readEventMessages.ts";
import { readEvolution } from "#graph/queries/readEvolution.ts";
import { readRetweetFlows } from "#graph/queries/readRetweetFlows.ts";
import { readStages } from "#graph/queries/readStages.ts";
import { readSubstoryIds } from "#graph/queries/readSubstoryIds.ts";
import { readTopPlaces } from "#graph/queries/readTopPlaces.ts";
import { readTopTerms } from "#graph/queries/readTopTerms.ts";
import { readVolumes } from "#graph/queries/readVolumes.ts";
import type { EventResolvers } from "../generated/types.ts";
import { checkPageSize } from "../paging/checkPageSize.ts";
import { connect } from "../paging/connect.ts";
import { MESSAGE_ORDERS } from "../paging/orders.ts";
import type { EventNode } from "../view/nodes.ts";
import { volumeInterval } from "./volumeInterval.ts";

export const Event: EventResolvers = {
  summary: ({ view, summaryMessageIds }) => view.messages(summaryMessageIds),
  languages: ({ view, languages, startedAt }) =>
    languages.map((share) =>
      view.node({ ...share, lagSeconds: Math.round((share.firstAt - startedAt) / 1000) }),
    ),

  messages(event, { filter, foldCopies, orderBy, ...page }) {
    const listing = listMembers(event, { filter: filter ?? {}, foldCopies });
    return connect(event.view, listing, MESSAGE_ORDERS[orderBy], page);
  },
  async volume({ view, id, startedAt, lastMessageAt }, args) {
    const intervalMinutes = volumeInterval(lastMessageAt - startedAt, args.intervalMinutes);
    return {
      intervalMinutes,
      buckets: await view.loadList(readVolumes, id, { intervalMs: intervalMinutes * 60_000 }),
    };
  },
  hashtags: ({ view, id }, { first }) =>
    view.loadList(readTopTerms, id, { kind: "hashtag", limit: checkPageSize(first) }),
  entities: ({ view, id }, { first }) =>
    view.loadList(readTopTerms, id, { kind: "entity", limit: checkPageSize(first) }),
  places: ({ view, id }, { role, filter, first }) =>
    view.loadList(readTopPlaces, id, { role, filter: filter ?? {}, limit: checkPageSize(first) }),
  async retweetFlows({ view, id }, { filter, first }) {
    const flows = await view.loadList(readRetweetFlows, id, {
      filter: filter ?? {},
      limit: checkPageSize(first),
    });
    for (const { slots } of flows) view.charge(slots.length);
    return flows;
  },

  stages: async ({ view, id }) =>
    (await view.loadList(readStages, id, undefined)).map((row) => view.node(row)),
  evolution: async ({ view, id }, { kinds }) =>
    (await view.loadList(readEvolution, id, { kinds })).map((row) => view.node(row)),
  cameFrom: (event) => relatives(event, "from"),
  wentTo: (event) => relatives(event, "to"),
  mergedInto: ({ view, mergedInto }) => view.event(mergedInto),
  substories: async ({ view, id }) => view.events(await view.loadList(readSubstoryIds, id, undefined)),
  parent: ({ view, parentId }) => view.event(parentId),
};

function listMembers({ view, id }: EventNode, selection: MemberSelection): Listing<MessageRow> {
  return {
    count: async () => (await view.load(countEventMessages, id, selection)) ?? 0,
    page: async (request) => (await view.load(readEventMessages, id, { ...selection, ...request })) ?? [],
  };
}

/** The other events at one end of this one's splits and merges. */
async function relatives({ view, id }: EventNode, end: "from" | "to"): Promise<EventNode[]> {
  const edges = await view.loadList(readEvolution, id, { kinds: ["splits", "merges"] });
  return view.events([...new Set(edges.map((edge) => edge[end].eventId))].filter((other) => other !== id));
}
