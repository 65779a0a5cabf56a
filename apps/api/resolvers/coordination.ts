// Resolves the groups of accounts that act together, their evidence, and their part in events.

import { greatest, rollups } from "d3-array";
import type { Graph } from "#graph/connection/graph.ts";
import { readCorrections } from "#graph/corrections/log.ts";
import {
  MESSAGES_OF_ACCOUNTS,
  readBusiestAccounts,
  readEventCounts,
  readEventsOfAccounts,
} from "#graph/queries/coordination.ts";
import { readMessagePage } from "#graph/queries/messages.ts";
import { countRows, listPositions } from "#graph/queries/paging.ts";
import type { Scope } from "#graph/queries/scope.ts";
import type { Evidence } from "#pipeline/coordination/evidence.ts";
import {
  isNotable,
  readAreCoordinated,
  readCoordination,
  readEvidence,
} from "#pipeline/coordination/evidence.ts";
import {
  readCoordinatedAccounts,
  readGroup,
  readGroups,
  readGroupsOfAccounts,
} from "#pipeline/coordination/groups.ts";
import { readSourceCounts } from "#pipeline/coordination/sources.ts";
import type { CoordinatedGroup } from "#schema/coordination.ts";
import { UserError } from "#schema/userError.ts";
import type { Resolvers } from "../generated/types.ts";
import { checkPageSize, connect, connectionFields, MESSAGE_ORDERS } from "../paging.ts";
import type { InView, View } from "../view.ts";
import { openWorkspace } from "../view.ts";

/** A statement that reads all of a group's messages counts as this many records, however few it gives. */
const SCAN_CHARGE = 50;

export const coordinationResolvers: Resolvers = {
  Query: {
    async coordinatedGroups(_root, args, context) {
      const { view } = await openWorkspace(context, args);
      const groups = (await readGroups(view.graph, view.scope)).filter(
        ({ clearanceId }) => args.cleared == null || args.cleared === (clearanceId !== null),
      );
      const listing = listPositions(
        async () => groups.map(({ accounts, id }) => [accounts.size, id]),
        async () => new Map(groups.map((group) => [group.id, group])),
      );
      return connect(view, listing, { name: "groups", descending: true }, args);
    },
    async coordinatedGroup(_root, args, context) {
      const { view } = await openWorkspace(context, args);
      const group = await readGroup(view.graph, view.scope, args.id);
      return group ? view.node(group) : null;
    },
  },
  CoordinatedGroupConnection: connectionFields(),
  CoordinatedGroup: {
    accountCount: ({ accounts }) => accounts.size,
    accounts({ view, accounts }, { first, skip }) {
      view.charge(SCAN_CHARGE + checkPageSize(first));
      return readBusiestAccounts(view.graph, view.scope, [...accounts], {
        skip: checkSkip(skip),
        limit: first,
      });
    },
    isCleared: ({ clearanceId }) => clearanceId !== null,
    async clearance({ view, clearanceId }) {
      const log =
        clearanceId === null ? [] : await readCorrections(view.graph, view.scope.workspace, "clear");
      const clearance = log.find(({ id }) => id === clearanceId);
      return clearance ? view.node(clearance) : null;
    },
    async evidence({ view, id }, { kind, first, skip }) {
      view.charge(checkPageSize(first));
      return ((await view.load(readEvidenceByGroup, id, undefined)) ?? [])
        .filter((evidence) => kind == null || evidence.kind === kind)
        .slice(checkSkip(skip), skip + first)
        .map((evidence) => view.node(evidence));
    },
    async evidenceCounts({ view, id }) {
      const evidence = (await view.load(readEvidenceByGroup, id, undefined)) ?? [];
      return rollups(
        evidence,
        ({ length }) => length,
        ({ kind }) => kind,
      )
        .map(([kind, count]) => ({ kind, count }))
        .sort((a, b) => b.count - a.count);
    },
    messages({ view, accounts }, { orderBy, ...page }) {
      view.charge(SCAN_CHARGE);
      const parameters = { ...view.scope, accounts: [...accounts] };
      return connect(
        view,
        {
          count: () => countRows(view.graph, MESSAGES_OF_ACCOUNTS, parameters),
          page: (request) => readMessagePage(view.graph, MESSAGES_OF_ACCOUNTS, parameters, request),
        },
        MESSAGE_ORDERS[orderBy],
        page,
      );
    },
    async events({ view, accounts }, { first }) {
      view.charge(SCAN_CHARGE);
      const rows = await readEventsOfAccounts(view.graph, view.scope, [...accounts], checkPageSize(first));
      const events = await Promise.all(rows.map(({ eventId }) => view.event(eventId)));
      return events.flatMap((event, index) =>
        event ? { event, messageCount: rows[index].messageCount } : [],
      );
    },
  },
  Evidence: {
    messageCount: ({ messageIds }) => messageIds.length,
    examples: async ({ view, messageIds }, { first }) =>
      (await view.messages(messageIds.slice(0, checkPageSize(first)))).sort(
        (a, b) => a.createdAt - b.createdAt,
      ),
  },
  Event: {
    sourceCount: async ({ view, id, sourceCount }) =>
      sourceCount > 1 ? ((await view.load(readSourceCounts, id, undefined)) ?? sourceCount) : sourceCount,
    coordinated: async ({ view, id }) => (await view.load(readAreCoordinated, id, undefined)) ?? false,
    async coordination({ view, id, messageCount }) {
      const part = (await view.load(readCoordination, id, undefined)) ?? {
        messageCount: 0,
        accountCount: 0,
        groups: [],
      };
      const share = Math.min(1, part.messageCount / Math.max(1, messageCount));
      return view.node({ ...part, share, isNotable: isNotable(part, messageCount) });
    },
    counts: async ({ view, id }, { filter }) =>
      (await view.load(readEventCounts, id, { filter: filter ?? {} })) ?? {
        messageCount: 0,
        distinctMessageCount: 0,
        authorCount: 0,
      },
  },
  Coordination: {
    groups: ({ view, groups }, { first }) =>
      groups.slice(0, checkPageSize(first)).map((part) => ({ ...part, group: view.node(part.group) })),
  },
  Message: {
    coordinated: async ({ view, author }) =>
      author !== null && (await view.load(readCoordinatedAccounts, author, undefined)) !== undefined,
  },
  NetworkNode: {
    coordinatedGroup: ({ view, kind, id }) => (kind === "account" ? loadGroupOf(view, id) : null),
  },
  Correction: {
    async group({ view, request }) {
      if (request.kind !== "clear") return null;
      const groups = await readGroupsOfAccounts(view.graph, view.scope, request.accounts);
      const counts = rollups(
        groups.values(),
        ({ length }) => length,
        (group) => group,
      );
      const [group] = greatest(counts, ([, count]) => count) ?? [];
      return group ? view.node(group) : null;
    },
    accountCount: ({ request }) => (request.kind === "clear" ? request.accounts.length : 0),
  },
};

/** The group that an account is in, cleared or not. */
export async function loadGroupOf(view: View, account: string): Promise<InView<CoordinatedGroup> | null> {
  const group = await view.load(readGroupsOfAccounts, account, undefined);
  return group ? view.node(group) : null;
}

async function readEvidenceByGroup(
  graph: Graph,
  scope: Scope,
  ids: readonly string[],
): Promise<Map<string, Evidence[]>> {
  const evidence = new Map<string, Evidence[]>();
  for (const group of await readGroups(graph, scope))
    if (ids.includes(group.id)) evidence.set(group.id, await readEvidence(graph, scope, group));
  return evidence;
}

function checkSkip(skip: number): number {
  if (skip < 0) throw new UserError('"skip" cannot be negative.');
  return skip;
}
