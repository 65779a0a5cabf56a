// Finds the communities of a network at one moment, with the Louvain method (Blondel et al., 2008).
//
// Most accounts have one partner, whose post they passed on. The best partition never parts such an account from its
// partner (Arenas et al., 2007), so it is folded into that one first, and Louvain runs on a tenth of the nodes.

import { greatest } from "d3-array";
import { UndirectedGraph } from "graphology";
import louvainModule from "graphology-communities-louvain";
import { seedRandom, uniform } from "#ml/random.ts";
import { NO_COMMUNITY } from "#schema/accountNetwork.ts";

/** The package is CommonJS, and its types describe its function as a default export. */
const louvain = louvainModule as unknown as typeof louvainModule.default;

/** The host of an account that has no partner to be folded into. */
const NO_HOST = -1;
/** Fewer accounts than this are a conversation, and not a community. */
const LEAST_MEMBERS = 5;
/**
 * A tie inside a community of the step before weighs this much more. Many partitions are nearly equally good, and
 * without this, communities would split and merge by chance.
 */
const INERTIA = 2;
/** Beyond this many, the accounts with the fewest partners are folded in too, which bounds the time of a step. */
const MOST_NODES = 10_000;

/**
 * Gives each community's accounts, those with the most partners first, and the largest community first. `partners`
 * counts each account's ties with each other one, and `former` is each account's community at the step before.
 */
export function findCommunities(partners: Map<number, number>[], former: Int32Array): number[][] {
  const byPartners = (a: number, b: number): number => partners[b].size - partners[a].size || a - b;
  const core = new Set(
    [...partners.keys()]
      .filter((account) => partners[account].size > 1)
      .sort(byPartners)
      .slice(0, MOST_NODES),
  );
  const hosts = partners.map((counts, account) =>
    core.has(account)
      ? account
      : (greatest(counts, ([other, count]) => (core.has(other) ? count : Number.NaN))?.[0] ?? NO_HOST),
  );

  // Two accounts that answer each other all day are closer than two that met once, but not a hundred times so.
  const weights = new Map([...core].map((account) => [account, new Map<number, number>()]));
  for (const [account, counts] of partners.entries()) {
    for (const [other, count] of counts) {
      if (other < account || hosts[account] === NO_HOST || hosts[other] === NO_HOST) continue;
      const wereTogether =
        other < former.length && former[account] !== NO_COMMUNITY && former[account] === former[other];
      const row = weights.get(Math.min(hosts[account], hosts[other])) as Map<number, number>;
      const column = Math.max(hosts[account], hosts[other]);
      row.set(column, (row.get(column) ?? 0) + (1 + Math.log(count)) * (wereTogether ? INERTIA : 1));
    }
  }
  const graph = new UndirectedGraph();
  for (const account of core) graph.addNode(account);
  for (const [account, row] of weights)
    for (const [other, weight] of row) graph.addEdgeWithKey(graph.size, account, other, { weight });
  const random = seedRandom(1);
  const labels = louvain(graph, { rng: () => uniform(random) });

  const groups: number[][] = [];
  for (const [account, host] of hosts.entries()) {
    if (host === NO_HOST) continue;
    groups[labels[host]] ??= [];
    groups[labels[host]].push(account);
  }
  return groups
    .filter((members) => members.length >= LEAST_MEMBERS)
    .map((members) => members.sort(byPartners))
    .sort((a, b) => b.length - a.length || a[0] - b[0]);
}
