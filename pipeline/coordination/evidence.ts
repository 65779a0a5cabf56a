// What an analyst is shown of coordination: the things that a group's accounts posted together, and how much of an
// event comes from groups.

import { group, rollup, rollups, sum } from "d3-array";
import type { Graph } from "#graph/connection/graph.ts";
import { readSharings } from "#graph/coordination/ties.ts";
import { countCoordinatedMessages, sampleCoordinatedShares } from "#graph/queries/coordination.ts";
import { readEvents } from "#graph/queries/events.ts";
import type { Scope } from "#graph/queries/scope.ts";
import type { CoordinatedGroup, SharingKind } from "#schema/coordination.ts";
import { readGroups, readGroupsOfAccounts } from "./groups.ts";

/** One thing that several accounts of a group posted. */
export interface Evidence {
  kind: SharingKind;
  /** One for each account. */
  messageIds: string[];
}

/** A huge group's evidence is told from an even sample of its ties. */
const MOST_TIES = 10_000;

/** What most accounts posted comes first. */
export async function readEvidence(
  graph: Graph,
  scope: Scope,
  { tieIds }: CoordinatedGroup,
): Promise<Evidence[]> {
  const step = Math.ceil(tieIds.length / MOST_TIES);
  const sharings = await readSharings(
    graph,
    scope.workspace,
    tieIds.filter((_, index) => index % step === 0),
  );
  return Array.from(group(sharings, ({ subject }) => subject).values(), (ones): Evidence => {
    // A text may have both copies and rewordings. It goes by the commoner, whose messages come first.
    const [[kind]] = rollups(
      ones,
      ({ length }) => length,
      (one) => one.kind,
    ).sort((a, b) => b[1] - a[1]);
    const ordered = ones.toSorted((a, b) => Number(b.kind === kind) - Number(a.kind === kind));
    return { kind, messageIds: [...new Set(ordered.flatMap(({ messageIds }) => messageIds))] };
  }).sort((a, b) => b.messageIds.length - a.messageIds.length);
}

/** Some coordinated accounts' part in an event. */
interface Part {
  messageCount: number;
  accountCount: number;
}

export interface Coordination extends Part {
  /** The largest part first. */
  groups: (Part & { group: CoordinatedGroup })[];
}

/** The part that uncleared groups have in each event or story. */
export async function readCoordination(
  graph: Graph,
  scope: Scope,
  ids: readonly string[],
): Promise<Map<string, Coordination>> {
  if (!(await hasGroups(graph, scope))) return new Map();
  const counts = await countCoordinatedMessages(graph, scope, ids);
  const accounts = [...counts.values()].flatMap((rows) => rows.map(([account]) => account));
  const groupOf = await readGroupsOfAccounts(graph, scope, accounts);
  const toPart = (rows: [string, number][]): Part => ({
    messageCount: sum(rows, ([, count]) => count),
    accountCount: rows.length,
  });
  return new Map(
    Array.from(counts, ([id, rows]) => {
      const groups = [...rollup(rows, toPart, ([account]) => groupOf.get(account))]
        .flatMap(([group, part]) => (group ? { group, ...part } : []))
        .sort((a, b) => b.messageCount - a.messageCount);
      return [id, { ...toPart(rows), groups }];
    }),
  );
}

const NOTABLE = { accounts: 8, share: 0.1 };

/** Whether a part calls for a warning. A few news feeds post in nearly every large event. */
export function isNotable({ accountCount, messageCount }: Part, eventSize: number): boolean {
  return accountCount >= NOTABLE.accounts || (accountCount > 1 && messageCount >= NOTABLE.share * eventSize);
}

/** An event is counted in full only if coordinated accounts have this share of its sample. */
export const SUSPECT_SHARE = 0.1;

/** Tells of each event whether most of it comes from coordinated accounts, of which it has at least two. */
export async function readAreCoordinated(
  graph: Graph,
  scope: Scope,
  ids: readonly string[],
): Promise<Map<string, boolean>> {
  if (!(await hasGroups(graph, scope))) return new Map();
  const shares = await sampleCoordinatedShares(graph, scope, ids);
  const suspects = ids.filter((id) => (shares.get(id) ?? 0) >= SUSPECT_SHARE);
  if (suspects.length === 0) return new Map();
  const [parts, events] = await Promise.all([
    readCoordination(graph, scope, suspects),
    readEvents(graph, scope, suspects),
  ]);
  return new Map(
    Array.from(parts, ([id, { messageCount, accountCount }]) => [
      id,
      accountCount > 1 && 2 * messageCount > (events.get(id)?.messageCount ?? 0),
    ]),
  );
}

export async function hasGroups(graph: Graph, scope: Scope): Promise<boolean> {
  return (await readGroups(graph, scope)).some(({ clearanceId }) => clearanceId === null);
}
