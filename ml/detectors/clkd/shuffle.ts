import { type Random, uniform } from "#ml/random.ts";

/** In place. */
export function shuffle(rows: Int32Array, random: Random): Int32Array {
  for (let last = rows.length - 1; last > 0; last--) {
    const other = Math.floor(uniform(random) * (last + 1));
    [rows[last], rows[other]] = [rows[other], rows[last]];
  }
  return rows;
}
