import { expect, test } from "vitest";
import { fillBuckets } from "./fillBuckets.ts";

test("quiet intervals keep their place between the buckets", () => {
  const buckets = [{ start: "2024-03-01T09:00:00Z" }, { start: "2024-03-01T10:30:00Z" }];
  const filled = fillBuckets({ intervalMinutes: 30, buckets });
  expect(filled.map(({ bucket }) => bucket)).toEqual([buckets[0], undefined, undefined, buckets[1]]);
});

test("no buckets give an empty axis", () => {
  expect(fillBuckets({ intervalMinutes: 1, buckets: [] })).toEqual([]);
});
