import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { generateFiles } from "./generatedFiles.ts";

test("the generated files are up to date with their sources", async () => {
  const files = await generateFiles();
  expect(files).toHaveLength(6);
  for (const { url, text } of files) expect(readFileSync(url, "utf8"), "Run npm run codegen").toBe(text);
});
