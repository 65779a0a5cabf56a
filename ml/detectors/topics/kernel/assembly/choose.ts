import { certain, Integers } from "./state";
import { uniform } from "./uniform";

/** One of a row's targets, in proportion to its weight, or `otherwise` from an empty row. */
export function choose(choices: StaticArray<Integers>, row: i32, otherwise: i32): i32 {
  const offsets = choices[0];
  const targets = choices[1];
  const first = offsets[row];
  const length = offsets[row + 1] - first;
  if (length < 2) return length === 0 ? otherwise : targets[first];
  const keep = choices[2];
  const aliases = choices[3];
  const entry = first + i32(f64(uniform()) * length);
  return select(targets[entry], aliases[entry], uniform() * certain < f32(keep[entry]));
}
