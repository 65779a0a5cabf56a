import { expect, test } from "vitest";
import { addToTally, countOf, emptyTally, joinTallies } from "./tally.ts";

function tallyOf(from: number, until: number) {
  const tally = emptyTally();
  for (let key = from; key < until; key++) addToTally(tally, `author${key}`, 1);
  return tally;
}

test("a key counts until its last use is taken away", () => {
  const tally = tallyOf(0, 3);
  joinTallies(tally, tallyOf(2, 4));
  for (const key of ["author1", "author2"]) addToTally(tally, key, -1);
  expect(countOf(tally)).toBe(3);
});

test("a large tally stays small, is nearly right, and does not depend on how it was put together", () => {
  const [whole, joined] = [tallyOf(0, 200_000), tallyOf(0, 5000)];
  joinTallies(joined, tallyOf(2000, 200_000));
  expect(whole.uses.size).toBeLessThanOrEqual(20_000);
  expect(Math.abs(countOf(whole) / 200_000 - 1)).toBeLessThan(0.03);
  expect(countOf(joined)).toBe(countOf(whole));
});
