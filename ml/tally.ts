// A tally gives a number to each of some keys, such as a weight to the hash of each word. It does the job of a
// `Map<number, number>` in the loops that run for every word of every message, where it is several times as fast: its
// entries lie in two plain lists, and its fractions are not allocated one by one. It is plain data, and can be saved.

export interface Tally {
  /** Whole numbers of up to 31 bits, whose low bits vary. They are in order of first use, until one is removed. */
  keys: number[];
  /** One for each key. */
  values: number[];
  /** A hash table with linear probing, at most half full. It holds each key's place in the lists. */
  slots: number[];
}

const EMPTY = -1;

/** It grows as needed, but that takes longer than to have room for the `expected` keys from the start. */
export function emptyTally(expected: number = 1): Tally {
  return { keys: [], values: [], slots: emptySlots(expected) };
}

export function tallyOnce(key: number): Tally {
  const tally = emptyTally();
  addToTally(tally, key, 1);
  return tally;
}

/** A key's place in the lists, or -1 if the tally lacks it. */
export function findPlace(tally: Tally, key: number): number {
  return tally.slots[findSlot(tally, key)];
}

export function hasKey(tally: Tally, key: number): boolean {
  return findPlace(tally, key) !== EMPTY;
}

/** A key's place in the lists. A new key is put at their end, with a value of 0. */
export function ensurePlace(tally: Tally, key: number): number {
  const { keys, slots } = tally;
  const slot = findSlot(tally, key);
  if (slots[slot] !== EMPTY) return slots[slot];
  slots[slot] = keys.length;
  keys.push(key);
  tally.values.push(0);
  if (2 * keys.length > slots.length) grow(tally);
  return keys.length - 1;
}

/** Gives the key's new value. */
export function addToTally(tally: Tally, key: number, amount: number): number {
  const place = ensurePlace(tally, key);
  tally.values[place] += amount;
  return tally.values[place];
}

/** The last key takes the removed one's place in the lists. */
export function removeKey(tally: Tally, key: number): void {
  const { keys, values, slots } = tally;
  const slot = findSlot(tally, key);
  const place = slots[slot];
  if (place === EMPTY) return;
  const last = keys.length - 1;
  slots[findSlot(tally, keys[last])] = place;
  keys[place] = keys[last];
  values[place] = values[last];
  keys.pop();
  values.pop();
  slots[slot] = EMPTY;
  // The keys that had to pass this slot would no longer be found, so they are entered again.
  for (let next = toNext(slots, slot); slots[next] !== EMPTY; next = toNext(slots, next)) {
    const displaced = slots[next];
    slots[next] = EMPTY;
    slots[findSlot(tally, keys[displaced])] = displaced;
  }
}

/** Empties a tally from which no key was ever removed, and keeps its room for the next use. */
export function clearTally(tally: Tally): void {
  const { keys, values, slots } = tally;
  while (keys.length > 0) {
    slots[findSlot(tally, keys[keys.length - 1])] = EMPTY;
    keys.pop();
    values.pop();
  }
}

/** The sum of the products of two tallies' values, key by key. */
export function multiplyTallies(some: Tally, others: Tally): number {
  const shorter = some.keys.length > others.keys.length ? others : some;
  const longer = shorter === some ? others : some;
  let product = 0;
  for (let index = 0; index < shorter.keys.length; index++) {
    const place = findPlace(longer, shorter.keys[index]);
    if (place !== EMPTY) product += shorter.values[index] * longer.values[place];
  }
  return product;
}

/** The slot that holds a key, or else the one that would. */
function findSlot({ keys, slots }: Tally, key: number): number {
  let slot = key & (slots.length - 1);
  while (slots[slot] !== EMPTY && keys[slots[slot]] !== key) slot = toNext(slots, slot);
  return slot;
}

function toNext(slots: number[], slot: number): number {
  return (slot + 1) & (slots.length - 1);
}

function emptySlots(keyCount: number): number[] {
  const slots: number[] = new Array(2 << (32 - Math.clz32(Math.max(1, keyCount) - 1)));
  for (let slot = 0; slot < slots.length; slot++) slots[slot] = EMPTY;
  return slots;
}

function grow(tally: Tally): void {
  tally.slots = emptySlots(tally.keys.length);
  for (let place = 0; place < tally.keys.length; place++)
    tally.slots[findSlot(tally, tally.keys[place])] = place;
}
