import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { isInTimeOrder } from "./timeOrder.ts";

const post = (id: string, second: number, fields = {}) => ({
  outcome: "message",
  message: { id, text: "the ferry is late", createdAt: second * 1000, ...fields },
});

test.each([
  ["ordered by the minute", true, [post("a", 30), post("b", 10), post("c", 60, { repostOf: "a" })]],
  ["with an earlier minute", false, [post("a", 60), post("b", 59)]],
  ["with an original after its repost", false, [post("a", 0, { repostOf: "b" }), post("b", 60)]],
  ["with an edit", false, [post("a", 0), post("a", 0, { editedAt: 5000 })]],
  ["with a replacement", false, [post("a", 0), { ...post("b", 60), replaces: ["a"] }]],
  ["with a deletion", false, [post("a", 0), { outcome: "deletion", target: { id: "a" } }]],
])("an input %s can be detected as it is stored: %s", async (_, expected, readings) => {
  expect(await isInTimeOrder(Readable.from(readings.map((reading) => [reading])))).toBe(expected);
});
