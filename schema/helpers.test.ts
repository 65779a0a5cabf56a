import { expect, test } from "vitest";
import { memoize } from "./helpers.ts";

test("memoize remembers any answer, even undefined, and no more than it may", () => {
  const asked: string[] = [];
  const findLength = memoize((text) => {
    asked.push(text);
    return text.length || undefined;
  }, 2);
  expect(["", "ab", "", "ab", "abc", "abc", "ab"].map(findLength)).toEqual([
    undefined,
    2,
    undefined,
    2,
    3,
    3,
    2,
  ]);
  expect(asked).toEqual(["", "ab", "abc", "ab"]);
});
