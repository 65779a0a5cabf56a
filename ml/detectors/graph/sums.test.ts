import { expect, test } from "vitest";
import { addSums, emptySums, findCentralSlot } from "./sums.ts";

test.each([
  ["the mean", [400_000, 400_001, 400_005], 400_002],
  ["the median if one is from 1970", [24, 400_000, 400_001, 400_005], 400_001],
])("the central slot of some posts is %s", (_, slots, central) => {
  const sums = emptySums();
  for (const slot of slots) {
    const timeline = [{ slot, posts: 1 }];
    addSums(sums, { ...emptySums(), size: 1, slotSum: slot, slotSquares: slot ** 2, timeline });
  }
  expect(findCentralSlot(sums)).toBe(central);
});
