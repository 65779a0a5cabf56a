import { group as groupBy } from "d3-array";
import type { Grouping, GroupKey } from "#ml/detectors/detector.ts";
import type { ClkdState, Post } from "./state.ts";

/** With no K, a smaller cluster is no event, */
const FEWEST_MESSAGES = 3;
/** and a group joins another when this share of it has gone there. */
const JOINING_SHARE = 0.8;

/** The cluster that holds the most of a group. */
interface Claim {
  group: GroupKey;
  cluster: number;
  count: number;
  share: number;
}

/**
 * Gives each cluster the key of the largest group that mostly went to it, or else a new one, and moves the
 * window's posts there. `clusterOf` covers the settled posts and then the window's.
 */
export function regroup(
  state: ClkdState,
  clusterOf: Int32Array,
  topics: number | undefined,
): Grouping["joins"] {
  const claims = claimsOf([...state.settled, ...state.window], clusterOf).sort((a, b) => a.count - b.count);
  const keyOf = new Map(claims.map(({ cluster, group }) => [cluster, group]));
  const rivals = claims
    .filter(({ cluster, group }) => keyOf.get(cluster) !== group)
    .sort((a, b) => b.share - a.share);
  const { length } = state.settled;
  for (const [cluster, rows] of groupBy(state.window.keys(), (row) => clusterOf[length + row])) {
    const isEvent = topics !== undefined || rows.length >= FEWEST_MESSAGES;
    if (isEvent && !keyOf.has(cluster)) keyOf.set(cluster, state.nextGroup++);
    for (const row of rows) state.window[row].group = keyOf.get(cluster) ?? null;
  }

  // A join cannot be undone, so with K there are only as many as it takes to stay within K.
  const lasting = new Set(state.settled.map(({ group }) => group));
  const anchored = rivals.filter(({ group }) => lasting.has(group));
  const joining =
    topics === undefined
      ? rivals.filter(({ share }) => share >= JOINING_SHARE)
      : anchored.slice(0, Math.max(0, keyOf.size + anchored.length - topics));
  const joins = joining.map(({ group, cluster }) => ({ from: group, into: keyOf.get(cluster) as GroupKey }));
  const successorOf = new Map<GroupKey | null, GroupKey>(joins.map(({ from, into }) => [from, into]));
  for (const post of state.settled) post.group = successorOf.get(post.group) ?? post.group;
  return joins;
}

function claimsOf(posts: readonly Post[], clusterOf: Int32Array): Claim[] {
  return [...groupBy(posts.keys(), (row) => posts[row].group)].flatMap(([group, rows]) => {
    if (group === null) return [];
    const [[cluster, { length: count }]] = [...groupBy(rows, (row) => clusterOf[row])].sort(
      ([, a], [, b]) => b.length - a.length,
    );
    return [{ group, cluster, count, share: count / rows.length }];
  });
}
