import { counts, Floats } from "./state";

// Four topics at a time.

export function fourOf(cells: Floats, first: i32): v128 {
  return v128.load(changetype<usize>(cells) + (first << 2));
}

export function setFour(cells: Floats, first: i32, values: v128): void {
  v128.store(changetype<usize>(cells) + (first << 2), values);
}

export function fourCounts(first: i32): v128 {
  return f32x4.convert_i32x4_s(v128.load(changetype<usize>(counts) + (first << 2)));
}

export function sumOfLanes(values: v128): f32 {
  const pairs = f32x4.add(values, f32x4.shuffle(values, values, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}
