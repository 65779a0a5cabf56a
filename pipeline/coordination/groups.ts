// A workspace's coordinated groups at any moment. They are formed from the stored ties, and kept until those change.

import { LRUCache } from "lru-cache";
import type { Statements } from "#graph/connection/graph.ts";
import { readTies } from "#graph/coordination/ties.ts";
import type { Scope } from "#graph/queries/scope.ts";
import { readWorkspaceProperty } from "#graph/workspaces.ts";
import { formGroups } from "#ml/coordination/groups.ts";
import type { CoordinatedGroup } from "#schema/coordination.ts";
import { toAccountKey } from "#schema/spelling.ts";

type Moment = Pick<Scope, "workspace" | "asOf">;

/** The group of each of the accounts, in any spelling, that is in one, cleared or not. */
export async function readGroupsOfAccounts(
  graph: Statements,
  scope: Moment,
  accounts: readonly string[],
): Promise<Map<string, CoordinatedGroup>> {
  const groupOf = await readGrouping(graph, scope);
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
  scope: Moment,
  accounts: readonly string[],
): Promise<Map<string, string>> {
  const groups = [...(await readGroupsOfAccounts(graph, scope, accounts))];
  return new Map(groups.flatMap(([account, { id, clearanceId }]) => (clearanceId ? [] : [[account, id]])));
}

const groupings = new LRUCache<string, Map<string, CoordinatedGroup>>({
  maxSize: 500_000,
  sizeCalculation: ({ size }) => size + 1000,
  ttl: 600_000,
  ttlAutopurge: true,
});

async function readGrouping(
  graph: Statements,
  { workspace, asOf }: Moment,
): Promise<Map<string, CoordinatedGroup>> {
  const revision = await readWorkspaceProperty<string>(graph, workspace, "tieRevision");
  if (revision === null) return new Map();
  const key = `${revision}/${asOf}`;
  const groupOf = groupings.get(key) ?? formGroups(await readTies(graph, workspace), [], asOf).groupOf;
  groupings.set(key, groupOf);
  return groupOf;
}
