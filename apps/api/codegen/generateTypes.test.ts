import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { generateTypes } from "./generateTypes.ts";

test("the generated types are up to date with the schema and the operations", async () => {
  const files = await generateTypes();
  expect(files).toHaveLength(2);
  for (const { url, text } of files) expect(readFileSync(url, "utf8"), "Run npm run codegen").toBe(text);
});
