import fc from "fast-check";
import { expect, test } from "vitest";
import { addToTally, emptyTally, findPlace, removeKey } from "./tally.ts";

test("a tally holds what a Map would, through collisions, growth and removals", () => {
  // Multiples of 16 fall in the same slots, and those before them in the last, from which a search wraps round.
  const keys = Array.from({ length: 40 }, (_, index) => 16 * (index + 1) - (index % 3));
  const changes = fc.array(fc.tuple(fc.constantFrom(...keys), fc.integer({ min: 0, max: 2 })), {
    size: "large",
  });
  const property = fc.property(changes, (steps) => {
    const [tally, map] = [emptyTally(), new Map<number, number>()];
    for (const [key, amount] of steps) {
      if (amount === 0) {
        removeKey(tally, key);
        map.delete(key);
      } else {
        addToTally(tally, key, amount);
        map.set(key, (map.get(key) ?? 0) + amount);
      }
    }
    expect(keys.map((key) => tally.values[findPlace(tally, key)])).toEqual(keys.map((key) => map.get(key)));
    expect(tally.keys.length).toBe(map.size);
  });
  fc.assert(property, { seed: 1 });
});
