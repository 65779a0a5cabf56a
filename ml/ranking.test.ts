import { expect, test } from "vitest";
import { listGreatest } from "./ranking.ts";

test("the greatest wanted values are listed in order, the earlier of equals first", () => {
  expect(listGreatest([1, 5, 9, 5, 7, 5], 3, (place) => place !== 2)).toEqual([4, 1, 3]);
});
