import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inject } from "vitest";

/** An empty folder, removed when the tests end. */
export function scratchDirectory(): string {
  return mkdtempSync(join(inject("scratchDirectory"), "scratch-"));
}

/** Writes a JSON Lines file. A string is written as it is, to make a malformed line. */
export function scratchFile(lines: (object | string)[], name = "messages.jsonl"): string {
  const path = join(scratchDirectory(), name);
  writeFileSync(
    path,
    lines.map((line) => `${typeof line === "string" ? line : JSON.stringify(line)}\n`).join(""),
  );
  return path;
}
