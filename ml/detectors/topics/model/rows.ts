/** Lists of numbers as compressed sparse rows: row `r` is `targets[offsets[r]]` up to `targets[offsets[r + 1]]`. */
export interface Rows {
  offsets: Int32Array;
  targets: Int32Array;
}

export function toRows<Item>(items: readonly Item[], rowOf: (item: Item) => Iterable<number>): Rows {
  const offsets = sharedIntegers(items.length + 1);
  const listed: number[] = [];
  items.forEach((item, row) => {
    for (const target of rowOf(item)) listed.push(target);
    offsets[row + 1] = listed.length;
  });
  const targets = sharedIntegers(listed.length);
  targets.set(listed);
  return { offsets, targets };
}

/** Zeros that a worker thread can be handed without a copy. */
export function sharedIntegers(length: number): Int32Array {
  return new Int32Array(new SharedArrayBuffer(length * Int32Array.BYTES_PER_ELEMENT));
}
