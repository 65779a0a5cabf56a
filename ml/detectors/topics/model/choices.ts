import { type Rows, sharedIntegers } from "./rows.ts";

/** Rows with Walker's alias tables, so that a weighted draw takes one step however long its row is. */
export interface Choices extends Rows {
  /** The chance, out of `CERTAIN`, that a draw which lands on an entry keeps it rather than its alias. */
  keep: Int32Array;
  aliases: Int32Array;
}

export const CERTAIN = 0x4000_0000;

/** `weights` are positive, and indexed by target. */
export function toChoices({ offsets, targets }: Rows, weights: Int32Array): Choices {
  const keep = sharedIntegers(targets.length).fill(CERTAIN);
  const aliases = sharedIntegers(targets.length);
  const shares = new Float64Array(targets.length);
  const light: number[] = [];
  const heavy: number[] = [];
  for (let row = 0; row + 1 < offsets.length; row++) {
    const first = offsets[row];
    const end = offsets[row + 1];
    if (end - first < 2) continue;
    let total = 0;
    for (let entry = first; entry < end; entry++) total += weights[targets[entry]];
    light.length = heavy.length = 0;
    for (let entry = first; entry < end; entry++) {
      shares[entry] = (weights[targets[entry]] * (end - first)) / total;
      (shares[entry] < 1 ? light : heavy).push(entry);
    }
    while (light.length > 0 && heavy.length > 0) {
      const entry = light.pop() as number;
      const donor = heavy.pop() as number;
      keep[entry] = shares[entry] * CERTAIN;
      aliases[entry] = targets[donor];
      shares[donor] -= 1 - shares[entry];
      (shares[donor] < 1 ? light : heavy).push(donor);
    }
  }
  return { offsets, targets, keep, aliases };
}
