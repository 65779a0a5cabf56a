import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { findUnannounced, RELEASED_SCHEMA } from "./releasedSchema.ts";

const released = readFileSync(RELEASED_SCHEMA, "utf8");

test("the changelog announces every change that would break a client of the released schema", () => {
  const changelog = readFileSync(new URL("../../CHANGELOG.md", import.meta.url), "utf8");
  expect(findUnannounced(released, changelog), "Quote these under Unreleased, with the upgrade step").toEqual(
    [],
  );
});

test("a removed field is found, unless the unreleased part of the changelog quotes it", () => {
  const earlier = `${released}\nextend type Event { mood: String }`;
  const sentence = "Event.mood was removed.";
  expect(findUnannounced(earlier, `## Unreleased\n\n## 0.1.0\n\n- ${sentence}`)).toContain(sentence);
  expect(
    findUnannounced(earlier, "## Unreleased\n\n- `Event.mood` was removed. Use `status`."),
  ).not.toContain(sentence);
});
