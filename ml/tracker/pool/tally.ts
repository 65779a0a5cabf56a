import { addCount } from "#ml/addCount.ts";
import { scatter } from "../scatter.ts";

/**
 * Counts distinct keys, with removal and in bounded memory. It is exact up to a limit. Beyond that it
 * keeps one key in 2^level, chosen by hash, and is right to about 1% (Wegman's adaptive sampling).
 */
export interface Tally {
  level: number;
  uses: Map<string, number>;
}

const EXACT_KEYS = 20_000;

export function emptyTally(): Tally {
  return { level: 0, uses: new Map() };
}

export function countOf({ level, uses }: Tally): number {
  return uses.size * 2 ** level;
}

/** Negative `uses` take a key's uses away. */
export function addToTally(tally: Tally, key: string, uses: number): void {
  if (!isKept(tally, key)) return;
  addCount(tally.uses, key, uses);
  if (tally.uses.size > EXACT_KEYS) thin(tally, tally.level + 1);
}

export function joinTallies(into: Tally, from: Tally): void {
  if (from.level > into.level) thin(into, from.level);
  for (const [key, uses] of from.uses) addToTally(into, key, uses);
}

function isKept({ level }: Tally, key: string): boolean {
  return level === 0 || scatter(key) % 2 ** level === 0;
}

function thin(tally: Tally, level: number): void {
  tally.level = level;
  for (const key of tally.uses.keys()) if (!isKept(tally, key)) tally.uses.delete(key);
}
