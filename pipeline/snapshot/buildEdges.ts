import type { Edges } from "#schema/snapshot.ts";

export type KeyPair = [from: string, to: string];

/** Packs each row's pairs of keys into columns. */
export function buildEdges(rows: Iterable<readonly KeyPair[]>): Edges {
  const indexes = new Map<string, number>();
  const indexOf = (key: string): number => indexes.get(key) ?? indexes.set(key, indexes.size).size - 1;
  const offsets = [0];
  const from: number[] = [];
  const to: number[] = [];
  for (const pairs of rows) {
    for (const pair of pairs) {
      from.push(indexOf(pair[0]));
      to.push(indexOf(pair[1]));
    }
    offsets.push(from.length);
  }
  return {
    keys: [...indexes.keys()],
    offsets: Uint32Array.from(offsets),
    from: Uint32Array.from(from),
    to: Uint32Array.from(to),
  };
}
