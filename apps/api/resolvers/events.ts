// Resolves events, their stages and their evolution.

import type { MemberSelection, TermCount } from "#graph/queries/eventMessages.ts";
import {
  countEventMessages,
  readEventMessageIds,
  readEventMessages,
  readTopAccounts,
  readTopTerms,
} from "#graph/queries/eventMessages.ts";
import { listEvents, readRelatedEvents, readSubstoryIds } from "#graph/queries/events.ts";
import type { MessageFilter, MessageRow } from "#graph/queries/messages.ts";
import type { Listing } from "#graph/queries/paging.ts";
import { readMainPlaces, readRetweetFlows, readTopPlaces } from "#graph/queries/places.ts";
import { toCondition } from "#graph/queries/queryConditions.ts";
import { readScenes } from "#graph/queries/scene.ts";
import { readCombinedStages, readEvolution, readStages, readVolumes } from "#graph/queries/timelines.ts";
import { openQuery } from "#pipeline/search/search.ts";
import { readTolls } from "#pipeline/tolls/readTolls.ts";
import { findOriginalAuthor } from "#schema/credits.ts";
import { SLOT_MS } from "#schema/run.ts";
import { MINUTE_MS } from "#schema/time.ts";
import { UserError } from "#schema/userError.ts";
import type { EventMessageIdsArgs, Resolvers } from "../generated/types.ts";
import type { EventNode } from "../nodes.ts";
import { checkPageSize, connect, connectionFields, EVENT_ORDERS, MESSAGE_ORDERS } from "../paging.ts";
import type { InView } from "../view.ts";
import { openWorkspace } from "../view.ts";
import { loadActivity } from "./activity.ts";

export const eventResolvers: Resolvers = {
  Query: {
    async events(_root, args, context) {
      const { view } = await openWorkspace(context, args);
      const order = EVENT_ORDERS[args.orderBy];
      return connect(view, listEvents(view.graph, view.scope, args.filter ?? {}, order.field), order, args);
    },
    async event(_root, args, context) {
      const { view } = await openWorkspace(context, args);
      return view.followEvent(args.id);
    },
    async eventLink(_root, args, context) {
      const { view } = await openWorkspace(context, args);
      return view.followLink(args.id);
    },
  },
  Event: {
    summary: ({ view, summaryMessageIds }) => view.messages(summaryMessageIds),
    firstReport: ({ view, firstReportId }) => view.message(firstReportId),
    async firstAuthor({ view, firstReportId }) {
      const report = await view.message(firstReportId);
      return report && findOriginalAuthor(report, await view.message(report.repostOfId));
    },
    languages: ({ view, languages, startedAt }) =>
      languages.map((share) =>
        view.node({ ...share, lagSeconds: Math.round((share.firstAt - startedAt) / 1000) }),
      ),

    async messages(event, { filter, query, foldCopies, orderBy, ...page }) {
      const listing = listMembers(event, await toSelection(event.view, { filter, query, foldCopies }));
      return connect(event.view, listing, MESSAGE_ORDERS[orderBy], page);
    },
    messageIds: async ({ view, id }, args) =>
      view.loadList(readEventMessageIds, id, await toSelection(view, args)),
    async volume(event, args) {
      const { view, id } = event;
      const filter = args.filter ?? {};
      const intervalMinutes = chooseVolumeInterval(measureSpan(event, filter), args.intervalMinutes);
      return {
        intervalMinutes,
        buckets: await view.loadList(readVolumes, id, { intervalMs: intervalMinutes * MINUTE_MS, filter }),
      };
    },
    async tolls({ view, id }) {
      const toNodes = <Row>(rows: Row[]): InView<Row>[] => {
        view.charge(rows.length);
        return rows.map((row) => view.node(row));
      };
      return (await view.loadList(readTolls, id, undefined)).map((toll) => ({
        kind: toll.kind,
        latest: toll.latest && view.node(toll.latest),
        conflicting: toNodes(toll.conflicting),
        figures: toNodes(toll.figures),
        elsewhere: toNodes(toll.elsewhere),
        denials: toNodes(toll.denials),
      }));
    },
    accounts: ({ view, id }, { filter, first }) =>
      view.loadList(readTopAccounts, id, { filter: filter ?? {}, limit: checkPageSize(first) }),
    mainPlaces: ({ view, id }) => view.loadList(readMainPlaces, id, undefined),
    hashtags: (event, args) => loadTerms(event, "hashtags", args),
    entities: (event, args) => loadTerms(event, "entities", args),
    places: ({ view, id }, { role, filter, first }) =>
      view.loadList(readTopPlaces, id, { role, filter: filter ?? {}, limit: checkPageSize(first) }),
    async scene(event, args) {
      const { view, id } = event;
      const filter = args.filter ?? {};
      const intervalMinutes = chooseVolumeInterval(measureSpan(event, filter));
      const places = await view.loadList(readScenes, id, { intervalMs: intervalMinutes * MINUTE_MS, filter });
      for (const { buckets } of places) view.charge(buckets.length);
      return { intervalMinutes, places };
    },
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
    combinedStages: async ({ view, id }) =>
      (await view.loadList(readCombinedStages, id, undefined)).map((stage) => ({
        ...stage,
        start: stage.slot,
        end: stage.slot + SLOT_MS,
      })),
    evolution: async ({ view, id }, { kinds }) =>
      (await view.loadList(readEvolution, id, { kinds })).map((row) => view.node(row)),
    async tributaries({ view, id }, { first }) {
      const merges = await view.loadList(readEvolution, id, { kinds: ["merges"] });
      const sized = await Promise.all(
        merges
          .filter(({ to }) => to.eventId === id)
          .map(async (edge) => ({
            edge,
            size: (await loadActivity(view, edge.from.eventId)).counts.reduce((sum, count) => sum + count, 0),
          })),
      );
      return sized
        .sort((a, b) => b.size - a.size)
        .slice(0, checkPageSize(first))
        .map(({ edge }) => view.node(edge));
    },
    async related({ view, id }, { first }) {
      const related = (await view.loadList(readRelatedEvents, id, undefined)).slice(0, checkPageSize(first));
      const events = await Promise.all(related.map(({ eventId }) => view.event(eventId)));
      return events.flatMap((event, index) =>
        event ? { event, sharedKeywords: related[index].sharedKeywords } : [],
      );
    },
    cameFrom: (event) => loadRelatives(event, "from"),
    wentTo: (event) => loadRelatives(event, "to"),
    mergedInto: ({ view, mergedInto }) => view.event(mergedInto),
    substories: async ({ view, id }) => view.events(await view.loadList(readSubstoryIds, id, undefined)),
    parent: ({ view, parentId }) => view.event(parentId),
  },
  EventConnection: connectionFields(),
  EvolutionEdge: {
    from: ({ view, from }) => view.node(from),
    to: ({ view, to }) => view.node(to),
  },
  Stage: {
    event: async ({ view, eventId }) => (await view.events([eventId]))[0],
    start: ({ slot }) => slot,
    end: ({ slot }) => slot + SLOT_MS,
  },
  TollDenial: {
    message: ({ view, messageId }) => view.message(messageId),
    report: ({ view, reportId }) => view.message(reportId),
  },
  TollFigure: {
    message: ({ view, messageId }) => view.message(messageId),
  },
  LanguageShare: {
    firstMessage: ({ view, firstMessageId }) => view.message(firstMessageId),
  },
};

async function toSelection(
  { graph, scope }: EventNode["view"],
  { filter, query, foldCopies = false }: EventMessageIdsArgs,
): Promise<MemberSelection> {
  const sought = query == null ? {} : toCondition(await openQuery(graph, scope, query));
  return { filter: filter ?? {}, ...sought, foldCopies };
}

function listMembers({ view, id }: EventNode, selection: MemberSelection): Listing<MessageRow> {
  return {
    count: async () => (await view.load(countEventMessages, id, selection)) ?? 0,
    page: async (request) => (await view.load(readEventMessages, id, { ...selection, ...request })) ?? [],
  };
}

async function loadTerms(
  { view, id }: EventNode,
  kind: "hashtags" | "entities",
  { filter, first }: { filter?: MessageFilter | null; first: number },
): Promise<TermCount[]> {
  const terms = await view.load(readTopTerms, id, { filter: filter ?? {}, limit: checkPageSize(first) });
  view.charge(terms?.[kind].length ?? 0);
  return terms?.[kind] ?? [];
}

/** Loads the other events at one end of this event's splits and merges. */
async function loadRelatives({ view, id }: EventNode, end: "from" | "to"): Promise<EventNode[]> {
  const edges = await view.loadList(readEvolution, id, { kinds: ["splits", "merges"] });
  return view.events([...new Set(edges.map((edge) => edge[end].eventId))].filter((other) => other !== id));
}

/** The milliseconds of an event that a filter leaves. */
export function measureSpan(
  { earliestAt, lastMessageAt }: Pick<EventNode, "earliestAt" | "lastMessageAt">,
  { from, until }: MessageFilter,
): number {
  return Math.min(lastMessageAt, until ?? Infinity) - Math.max(earliestAt, from ?? -Infinity);
}

const DAY = 1440;
const ROUND_MINUTES: number[] = [1, 2, 5, 10, 15, 30, 60, 120, 180, 360, 720, DAY, 2 * DAY, 7 * DAY];
const MAX_BUCKETS = 60;

/** The bucket width in minutes: the one asked for, or the narrowest round one that suits the span. */
export function chooseVolumeInterval(spanMs: number, requested?: number | null): number {
  if (requested != null && requested < 1) throw new UserError('"intervalMinutes" must be at least 1.');
  // The first bucket begins before the event does, which can cost one more.
  const narrowest = spanMs / MINUTE_MS / (MAX_BUCKETS - 1);
  return (
    requested ??
    ROUND_MINUTES.find((minutes) => minutes >= narrowest) ??
    Math.ceil(narrowest / (7 * DAY)) * 7 * DAY
  );
}
