// Which nodes the reader has expanded, and the neighbours that the server gives for each.

import { useState } from "react";
import type { NeighbourhoodFragment, NodeKind } from "../../generated/operations.ts";
import { NeighbourhoodDocument } from "../../generated/operations.ts";
import { useParameters, useScope } from "../../hooks/address.ts";
import type { Query } from "../../hooks/queries.ts";
import { useCachedRead } from "../../hooks/queries.ts";
import type { NodeRef } from "../../lib/network/network.ts";
import { KINDS, parseNodeKey, toNodeKey } from "../../lib/network/network.ts";
import { request } from "../../lib/request.ts";

/** How many neighbours of one kind a node shows, at first and after each request for more. */
export const CAPS: number[] = [10, 50, 250, 1000, 5000];

/** A node, with the most neighbours to show of each kind. */
type Expansion = NodeRef & Record<NodeKind, number>;

export interface Exploration {
  /** The expanded nodes, beginning with the start. */
  expansions: Expansion[];
  selected: Expansion | null;
  select(key: string | null): void;
  /** Expands a node, and selects it or another. */
  expand(key: string, selected?: string): void;
  collapse(key: string): void;
  setCap(key: string, kind: NodeKind, cap: number): void;
}

/**
 * What has been explored from a start, kept in the address: `open=KEY` for each expanded node,
 * `more=CAP:KIND:KEY` for each raised cap, and `at=KEY` for the selection.
 */
export function useExploration(start: NodeRef): Exploration {
  const [parameters, changeAddress] = useParameters();
  // Without `view`, an event of which nothing is explored would go back to the network of its accounts.
  const change: typeof changeAddress = (changes, options) =>
    changeAddress({ ...changes, view: start.kind === "EVENT" ? "neighbours" : null }, options);
  const [open, more] = [parameters.getAll("open"), parameters.getAll("more")];
  const encodeCap = (key: string, kind: NodeKind, cap: number): string =>
    `${cap}:${kind.toLowerCase()}:${key}`;
  const withCaps = (node: NodeRef): Expansion => {
    const readCap = (kind: NodeKind): number =>
      CAPS.findLast((cap) => more.includes(encodeCap(toNodeKey(node), kind, cap))) ?? CAPS[0];
    return {
      ...node,
      ...(Object.fromEntries(KINDS.map((kind) => [kind, readCap(kind)])) as Record<NodeKind, number>),
    };
  };
  const without = (key: string, kinds: NodeKind[]): string[] =>
    more.filter((entry) => !kinds.some((kind) => CAPS.some((cap) => entry === encodeCap(key, kind, cap))));
  const opened = (key: string): string[] => (key === toNodeKey(start) ? open : [...new Set([...open, key])]);
  const selected = parseNodeKey(parameters.get("at"));
  return {
    expansions: [start, ...open.flatMap((key) => parseNodeKey(key) ?? [])].map(withCaps),
    selected: selected && withCaps(selected),
    select: (at) => change({ at }, { replace: true }),
    expand: (key, at = key) => change({ open: opened(key), at }),
    collapse: (key) => change({ open: open.filter((other) => other !== key), more: without(key, KINDS) }),
    setCap: (key, kind, cap) =>
      change({
        open: opened(key),
        more: without(key, [kind]).concat(cap > CAPS[0] ? encodeCap(key, kind, cap) : []),
      }),
  };
}

/** Null for a node that does not exist. */
type Neighbourhood = NeighbourhoodFragment | null;

/**
 * The neighbourhoods read so far. Each is read once, so the drawing holds still during detection until the cache is
 * replaced.
 */
export interface NeighbourhoodCache {
  id: number;
  answers: Map<string, Promise<Neighbourhood>>;
}

let lastId = 0;

export function useNeighbourhoodCache(): [cache: NeighbourhoodCache, forget: () => void] {
  const fresh = (): NeighbourhoodCache => ({ id: ++lastId, answers: new Map() });
  const [cache, setCache] = useState(fresh);
  return [cache, () => setCache(fresh())];
}

export function useNeighbourhoods(
  expansions: Expansion[],
  { id, answers }: NeighbourhoodCache,
): Query<Neighbourhood[]> {
  const scope = useScope();
  const read = (expansion: Expansion): Promise<Neighbourhood> => {
    const variables = { ...scope, ...expansion };
    const key = JSON.stringify(variables);
    const answer =
      answers.get(key) ??
      request(NeighbourhoodDocument, variables).then(({ networkNode }) => networkNode ?? null);
    answers.set(key, answer);
    answer.catch(() => answers.delete(key));
    return answer;
  };
  // A key that is not a list is left alone by `refreshAll`.
  return useCachedRead<Neighbourhood[]>(
    JSON.stringify([id, scope, expansions]),
    () => Promise.all(expansions.map(read)),
    { keepPreviousData: true },
  );
}
