import type { Listing, Position } from "#graph/queries/keyset.ts";
import { type Context, createContext } from "../createContext.ts";
import { LIMITS } from "../limits.ts";
import type { InView } from "../view/nodes.ts";
import { openWorkspace, workspaceNodeOf } from "../view/openWorkspace.ts";
import { follow } from "./follow.ts";

/** Each entry after `start`, once and in order. Each has its own limit on records, and nothing cached. */
export function followLog<Row>(
  { graph, caller }: Context,
  workspace: string,
  log: Listing<Row>,
  start: Position | null,
): AsyncIterable<InView<Row>> {
  let after = start;
  return follow(async () => {
    const rows = await log.page({ limit: LIMITS.pageSize, after, descending: false });
    if (rows.length === 0) return [];
    after = rows[rows.length - 1].position;
    const opened = await openWorkspace(createContext(graph, caller), { workspace });
    return rows.map(({ row }) => workspaceNodeOf(createContext(graph, caller), opened).view.node(row));
  });
}
