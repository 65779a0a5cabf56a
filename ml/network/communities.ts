// Finds the communities of a network at one moment, with the Louvain method (Blondel et al., 2008).
//
// Most accounts have one partner, whose post they passed on. The best partition never parts such an account from its
// partner (Arenas et al., 2007), so it is folded into that one first, and Louvain runs on a tenth of the nodes.

import { UndirectedGraph } from "graphology";
import louvainModule from "graphology-communities-louvain";
import { seedRandom, uniform } from "#ml/random.ts";
import { NO_COMMUNITY } from "#schema/accountNetwork.ts";
import type { Partners } from "./partners.ts";
import { toPairKey } from "./partners.ts";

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
/** Beyond this many, the accounts with the fewest partners are folded in too. */
const MOST_NODES = 10_000;

/**
 * Gives each community's accounts, in the order of their numbers, and the largest community first. `former` is each
 * account's community at the step before.
 */
export function findCommunities(partners: Partners, former: Int32Array): number[][] {
  const { nodeCount, hosts } = foldAccounts(partners);
  const edges = new Map<number, { source: number; target: number; weight: number }>();
  for (const { one, other, tieCount } of partners.pairs) {
    const source = hosts[one];
    const target = hosts[other];
    if (source === NO_HOST || target === NO_HOST) continue;
    const wereTogether = one < former.length && former[one] !== NO_COMMUNITY && former[one] === former[other];
    // Two accounts that answer each other all day are closer than two that met once, but not a hundred times so.
    const weight = (1 + Math.log(tieCount)) * (wereTogether ? INERTIA : 1);
    const key = toPairKey(source, target);
    const edge = edges.get(key);
    if (edge) edge.weight += weight;
    else edges.set(key, { source, target, weight });
  }
  const graph = new UndirectedGraph();
  // With keys that are numbers, each node's table of neighbours would be a long array that is nearly empty.
  const keys = Array.from({ length: nodeCount }, (_, node) => graph.addNode(`n${node}`));
  for (const edge of edges.values())
    graph.addEdgeWithKey(graph.size, keys[edge.source], keys[edge.target], edge);
  const random = seedRandom(1);
  const labels = louvain(graph, { rng: () => uniform(random) });

  const groups: number[][] = [];
  hosts.forEach((host, account) => {
    if (host === NO_HOST) return;
    const label = labels[keys[host]];
    groups[label] ??= [];
    groups[label].push(account);
  });
  return groups
    .filter((members) => members.length >= LEAST_MEMBERS)
    .sort((a, b) => b.length - a.length || a[0] - b[0]);
}

/** An account's host is a node: its own, or that of the partner with whom it has the most ties. */
function foldAccounts({ pairs, counts, compare }: Partners): { nodeCount: number; hosts: Int32Array } {
  const core = Array.from(counts, (_, account) => account)
    .filter((account) => counts[account] > 1)
    .sort(compare)
    .slice(0, MOST_NODES);
  const places = new Int32Array(counts.length).fill(NO_HOST);
  for (const [place, account] of core.entries()) places[account] = place;
  const hosts = places.slice();
  const mostTies = new Int32Array(counts.length);
  const offer = (account: number, partner: number, tieCount: number): void => {
    if (places[account] !== NO_HOST || places[partner] === NO_HOST || tieCount <= mostTies[account]) return;
    hosts[account] = places[partner];
    mostTies[account] = tieCount;
  };
  for (const { one, other, tieCount } of pairs) {
    offer(one, other, tieCount);
    offer(other, one, tieCount);
  }
  return { nodeCount: core.length, hosts };
}
