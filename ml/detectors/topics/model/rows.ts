/** Lists of numbers as compressed sparse rows: row `r` is `targets[offsets[r]]` up to `targets[offsets[r + 1]]`. */
export interface Rows {
  offsets: Int32Array;
  targets: Int32Array;
}

export function toRows<Item>(items: Iterable<Item>, rowOf: (item: Item) => Iterable<number>): Rows {
  const ends = [0];
  const listed: number[] = [];
  for (const item of items) {
    for (const target of rowOf(item)) listed.push(target);
    ends.push(listed.length);
  }
  const [offsets, targets] = [sharedIntegers(ends.length), sharedIntegers(listed.length)];
  offsets.set(ends);
  targets.set(listed);
  return { offsets, targets };
}

/** Zeros that a worker thread can be handed without a copy. */
export function sharedIntegers(length: number): Int32Array {
  return new Int32Array(new SharedArrayBuffer(length * Int32Array.BYTES_PER_ELEMENT));
}
