import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { scratchDirectory } from "#test/support/scratchDirectory.ts";
import { logCutSince } from "./logCutSince.ts";

test("a cut is told of at the start that made it, and not at later ones", () => {
  const directory = scratchDirectory();
  expect(logCutSince(directory, 0)).toBeUndefined();
  const file = join(directory, "data/databases/neo4j/corrupted-neostore.transaction.db/end.zip");
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, "");
  expect(logCutSince(directory, Date.now() - 60_000)).toBe(file);
  expect(logCutSince(directory, Date.now() + 60_000)).toBeUndefined();
});
