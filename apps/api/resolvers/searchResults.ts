import { listMessages } from "#graph/queries/listMessages.ts";
import { searchEvents } from "#graph/queries/searchEvents.ts";
import type { SearchResultsResolvers } from "../generated/types.ts";
import { connect } from "../paging/connect.ts";
import { MESSAGE_ORDERS, RELEVANCE } from "../paging/orders.ts";

export const SearchResults: SearchResultsResolvers = {
  events: ({ view, words }, args) =>
    connect(view, searchEvents(view.graph, view.scope, words, args.filter ?? {}), RELEVANCE, args),
  messages: ({ view, words }, args) =>
    connect(
      view,
      listMessages(view.graph, view.scope, args.filter ?? {}, words),
      MESSAGE_ORDERS[args.orderBy],
      args,
    ),
};
