// A workspace's coordinated groups at any moment. They are formed from the stored ties and the log's clearances, and
// kept in memory until either changes.

import { randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Statements } from "#graph/connection/graph.ts";
import { readStandings, readTies, writeStandings } from "#graph/coordination/ties.ts";
import { readCorrections } from "#graph/corrections/log.ts";
import type { Scope } from "#graph/queries/scope.ts";
import { LATEST } from "#graph/queries/scope.ts";
import { readWorkspaceSpan } from "#graph/queries/workspaces.ts";
import { noteRevision, readWorkspaceProperty, writeWorkspaceProperties } from "#graph/workspaces.ts";
import type { Grouping } from "#ml/coordination/groups.ts";
import { formGroups } from "#ml/coordination/groups.ts";
import type { Clearance, CoordinatedGroup, Standing, Tie } from "#schema/coordination.ts";
import type { ClearRequest } from "#schema/correction.ts";
import { toAccountKey } from "#schema/spelling.ts";
import { UserError, unknownId } from "#schema/userError.ts";

type Moment = Pick<Scope, "workspace" | "asOf">;

/** All groups, cleared or not. */
export async function readGroups(graph: Statements, moment: Moment): Promise<CoordinatedGroup[]> {
  return [...new Set((await recallGroups(graph, moment)).values())];
}

/** The group that has an id, or that has taken in the group that had it. */
export async function readGroup(
  graph: Statements,
  moment: Moment,
  id: string,
): Promise<CoordinatedGroup | undefined> {
  return (await readGroups(graph, moment)).find((group) => group.id === id || group.formerIds.includes(id));
}

/** The group of each of the accounts, in any spelling, that is in one, cleared or not. */
export async function readGroupsOfAccounts(
  graph: Statements,
  moment: Moment,
  accounts: readonly string[],
): Promise<Map<string, CoordinatedGroup>> {
  const groupOf = await recallGroups(graph, moment);
  return new Map(
    accounts.flatMap((account) => {
      const group = groupOf.get(toAccountKey(account));
      return group ? [[account, group]] : [];
    }),
  );
}

/** The id of the group of each of the accounts that is in one which no analyst has cleared. */
export async function readCoordinatedAccounts(
  graph: Statements,
  moment: Moment,
  accounts: readonly string[],
): Promise<Map<string, string>> {
  const findGroupId = await readGroupFinder(graph, moment);
  const groupIds = new Map<string, string>();
  for (const account of accounts) {
    const id = findGroupId(account);
    if (id !== undefined) groupIds.set(account, id);
  }
  return groupIds;
}

export type GroupFinder = (account: string) => string | undefined;

/** The same as a function, for a caller that asks again and again. */
export async function readGroupFinder(graph: Statements, moment: Moment): Promise<GroupFinder> {
  const groupOf = await recallGroups(graph, moment);
  return (account) => {
    const group = groupOf.get(toAccountKey(account));
    return group?.clearanceId ? undefined : group?.id;
  };
}

/** Makes the correction that clears a group. It names the accounts, since ids do not outlast every deletion. */
export async function toClearRequest(
  graph: Statements,
  workspace: string,
  { id, note }: { id: string; note: string | null },
): Promise<ClearRequest> {
  const now = { workspace, asOf: LATEST };
  const group = await readGroup(graph, now, id);
  if (group === undefined) throw unknownId("coordinated group", id);
  if (group.clearanceId !== null) throw new UserError("That group has already been cleared.");
  const at = Math.max(group.lastSeenAt, (await readWorkspaceSpan(graph, now))?.end ?? 0);
  return { kind: "clear", accounts: [...group.accounts], at, note };
}

const MARKS_PER_COMMIT = 20_000;

/**
 * Brings the accounts' marks in line with the ties and clearances, and tells open pages. The workspace must be locked.
 * It clears `hasStaleMarks`, unless there are too many for one transaction. The next search for ties then does the rest.
 */
export async function publishGroups(transaction: Statements, workspace: string): Promise<void> {
  const { ties, clearances } = await readBasis(transaction, workspace);
  const { standings } = formGroups(ties, clearances, LATEST);
  const stored = await readStandings(transaction, workspace);
  const changes = [...new Set([...stored.keys(), ...standings.keys()])].flatMap(
    (account): [string, Standing | null][] => {
      const [was, is] = [stored.get(account), standings.get(account)];
      const isSame = was?.coordinatedFrom === is?.coordinatedFrom && was?.clearedFrom === is?.clearedFrom;
      return isSame ? [] : [[account, is ?? null]];
    },
  );
  await writeStandings(transaction, workspace, changes.slice(0, MARKS_PER_COMMIT));
  await writeWorkspaceProperties(transaction, workspace, {
    tieRevision: randomUUID(),
    hasStaleMarks: changes.length > MARKS_PER_COMMIT || null,
  });
  await noteRevision(transaction, workspace);
}

interface Basis {
  ties: Tie[];
  clearances: Clearance[];
}

const KEEPING = { maxSize: 2_000_000, ttl: 600_000, ttlAutopurge: true, ignoreFetchAbort: true };

/** By revision. Reading the ties takes much longer than forming the groups of one moment from them. */
const bases = new LRUCache<string, Basis, () => Promise<Basis>>({
  ...KEEPING,
  max: 8,
  sizeCalculation: ({ ties }) => ties.length + 1,
  fetchMethod: (_key, _stale, { context }) => context(),
});

const groupings = new LRUCache<string, Grouping["groupOf"], () => Promise<Grouping>>({
  ...KEEPING,
  sizeCalculation: ({ size }) => size + 5000,
  fetchMethod: async (_key, _stale, { context }) => (await context()).groupOf,
});

async function recallGroups(graph: Statements, { workspace, asOf }: Moment): Promise<Grouping["groupOf"]> {
  const revision = await readWorkspaceProperty<string>(graph, workspace, "tieRevision");
  if (revision === null) return new Map();
  async function form(key: string): Promise<Grouping> {
    const { ties, clearances } = await bases.forceFetch(key, { context: () => readBasis(graph, workspace) });
    return formGroups(ties, clearances, asOf);
  }
  return groupings.forceFetch(`${revision}/${asOf}`, { context: () => form(revision) });
}

async function readBasis(graph: Statements, workspace: string): Promise<Basis> {
  const clearances = (await readCorrections(graph, workspace, "clear")).flatMap(
    ({ id, request, undoneAt }) =>
      request.kind === "clear" && undoneAt === null ? { id, accounts: request.accounts, at: request.at } : [],
  );
  // `formGroups` sorts them for each moment, which is quick if they are nearly in order.
  return { ties: (await readTies(graph, workspace)).sort((a, b) => a.at - b.at), clearances };
}
