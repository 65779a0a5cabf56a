// Resolves messages, and searches of messages and events.

import { basename } from "node:path";
import { readMemberships } from "#graph/queries/eventMessages.ts";
import { searchMessages } from "#graph/queries/messageSearch.ts";
import { listMessages, readEmbedded } from "#graph/queries/messages.ts";
import { searchEvents } from "#graph/queries/search.ts";
import { searchStories } from "#graph/queries/storySearch.ts";
import { readImportsWithStatus } from "#pipeline/import/status.ts";
import { chooseReadings, findByMeaning, openQuery } from "#pipeline/search/search.ts";
import { idOfOrigin } from "#schema/import.ts";
import type { Query } from "#schema/query.ts";
import { listTerms } from "#schema/query.ts";
import type { Post, RequireFields, Resolvers, SearchResultsEventsArgs } from "../generated/types.ts";
import type { EventConnectionNode, SearchResultsNode } from "../nodes.ts";
import { connect, connectionFields, EVENT_ORDERS, MESSAGE_ORDERS, RELEVANCE } from "../paging.ts";
import type { View } from "../view.ts";
import { openWorkspace } from "../view.ts";

export const messageResolvers: Resolvers = {
  Query: {
    async messages(_root, args, context) {
      const { view } = await openWorkspace(context, args);
      return connect(
        view,
        listMessages(view.graph, view.scope, args.filter ?? {}),
        MESSAGE_ORDERS[args.orderBy],
        args,
      );
    },
    async message(_root, args, context) {
      const { view } = await openWorkspace(context, args);
      return view.message(args.id);
    },
    async search(_root, args, context) {
      const { view } = await openWorkspace(context, args);
      return view.node({ query: await openQuery(view.graph, view.scope, args.query) });
    },
  },
  Message: {
    repostOf: ({ view, repostOfId }) => view.message(repostOfId),
    replyTo: ({ view, replyToId }) => view.message(replyToId),
    quoteOf: ({ view, quoteOfId }) => view.message(quoteOfId),
    repostedPost: ({ view, repostOfId }) => loadEmbeddedPost(view, repostOfId),
    quotedPost: ({ view, quoteOfId }) => loadEmbeddedPost(view, quoteOfId),
    async import({ view, origin }) {
      const id = idOfOrigin(origin, "import");
      const record = id && (await view.load(readImportsWithStatus, id, undefined));
      return record ? view.node(record) : null;
    },
    nearWords: ({ nearWords = [] }) => nearWords,
    missingWords: ({ missingWords = [] }) => missingWords,
    // A replay stores the path as it was typed on the server.
    file: ({ file, origin }) => (file && idOfOrigin(origin, "source") === "replay" ? basename(file) : file),
    sourceId: ({ origin }) => idOfOrigin(origin, "source"),
    event: async ({ view, id }) =>
      view.event((await view.load(readMemberships, id, { substory: false }))?.eventId),
    substory: async ({ view, id }) =>
      view.event((await view.load(readMemberships, id, { substory: true }))?.eventId),
    async reason({ view, id }) {
      const membership = await view.load(readMemberships, id, { substory: false });
      return membership ? view.node(membership.reason) : null;
    },
  },
  MessageConnection: connectionFields(),
  Reason: {
    via: ({ view, viaMessageId }) => view.message(viaMessageId),
  },
  SearchResults: {
    events: (results, args) => connectEvents(results, args, searchEvents),
    stories: (results, args) => connectEvents(results, args, searchStories),
    async messages({ view, query }, args) {
      const { byMeaning, orderBy, unassigned, foldCopies } = args;
      const search = {
        graph: view.graph,
        scope: view.scope,
        query,
        filter: args.filter ?? {},
        unassigned,
        foldCopies,
      };
      if (byMeaning) chargeForMeaning(view, query);
      const isRanked = byMeaning && !orderBy;
      const listing = byMeaning ? await findByMeaning(search, isRanked) : searchMessages(search);
      return connect(view, listing, isRanked ? RELEVANCE : MESSAGE_ORDERS[orderBy ?? "newest"], args);
    },
  },
};

async function connectEvents(
  { view, query }: SearchResultsNode,
  args: RequireFields<SearchResultsEventsArgs, "byMeaning" | "first">,
  find: typeof searchEvents,
): Promise<EventConnectionNode> {
  const search = { graph: view.graph, scope: view.scope, query, filter: args.filter ?? {} };
  const order = args.orderBy ? EVENT_ORDERS[args.orderBy] : undefined;
  if (args.byMeaning) chargeForMeaning(view, query);
  const readings = await chooseReadings(search, args.byMeaning);
  return connect(view, find({ ...search, readings, sortBy: order?.field }), order ?? RELEVANCE, args);
}

/** What a word counts for against a request's limit of records, since finding its near words reads the whole model. */
const WORD_RECORDS = 500;

function chargeForMeaning(view: View, query: Query): void {
  const words = listTerms(query).flatMap((term) => (term.kind === "word" ? term.word : []));
  view.charge(WORD_RECORDS * new Set(words).size);
}

async function loadEmbeddedPost(view: View, id: string | null): Promise<Post | null> {
  return (id === null ? null : await view.load(readEmbedded, id, undefined)) ?? null;
}
