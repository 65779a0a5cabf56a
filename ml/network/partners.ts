// Who has a tie with whom, in either direction. Accounts are numbered from 0, in the order in which they appear.

export interface Pair {
  one: number;
  other: number;
  tieCount: number;
}

export class Partners {
  readonly pairs: Pair[] = [];
  /** Each account's number of partners. */
  readonly counts: number[] = [];
  private readonly byKey: Map<number, Pair> = new Map();

  addTie(one: number, other: number): void {
    const key = toPairKey(one, other);
    const known = this.byKey.get(key);
    if (known) {
      known.tieCount++;
      return;
    }
    const pair = { one, other, tieCount: 1 };
    this.byKey.set(key, pair);
    this.pairs.push(pair);
    for (const account of [one, other]) this.counts[account] = (this.counts[account] ?? 0) + 1;
  }

  /** Sorts those with the most partners first, and among equals the earliest. */
  readonly compare = (a: number, b: number): number => this.counts[b] - this.counts[a] || a - b;
}

/** A different number for each two numbers, in either order. */
export function toPairKey(a: number, b: number): number {
  const larger = Math.max(a, b);
  return (larger * (larger + 1)) / 2 + Math.min(a, b);
}
