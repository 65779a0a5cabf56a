import { expect, test } from "vitest";
import { choose, toChoices } from "./choices.ts";
import { seedRandom } from "./random.ts";
import { toRows } from "./rows.ts";

test("each row's targets are drawn in proportion to their weights, and an empty row gives the default", () => {
  const weights = Int32Array.of(1, 50, 7, 7, 30, 5);
  const rows = [[0, 1, 2, 3, 4, 5], [], [4], [5, 0]];
  const choices = toChoices(
    toRows(rows, (row) => row),
    weights,
  );
  const random = seedRandom(3);
  expect(choose(choices, 1, random, -1)).toBe(-1);
  rows.forEach((targets, row) => {
    const drawn = Array.from({ length: 50_000 }, () => choose(choices, row, random, -1));
    const total = targets.reduce((sum, target) => sum + weights[target], 0);
    for (const target of targets) {
      expect(drawn.filter((each) => each === target).length / drawn.length).toBeCloseTo(
        weights[target] / total,
        2,
      );
    }
  });
});
