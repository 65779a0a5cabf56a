// Runs the Python programs that Groundswell is compared with.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const PYTHON: string = process.env.GROUNDSWELL_BENCH_PYTHON ?? "python3";

/** Runs a script on a folder that holds `task.json` and a file for each array. It prints JSON. */
export function runPeer<Answer>(
  script: URL,
  task: object,
  arrays: Record<string, Int32Array | Float32Array>,
): Answer {
  const folder = mkdtempSync(join(tmpdir(), "groundswell-peer-"));
  try {
    writeFileSync(join(folder, "task.json"), JSON.stringify(task));
    for (const [name, values] of Object.entries(arrays)) writeFileSync(join(folder, name), values);
    return JSON.parse(execFileSync(PYTHON, [fileURLToPath(script), folder], { encoding: "utf8" }));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Whether Python has these packages. If not, it says so. */
export function hasPeer(...packages: string[]): boolean {
  const script = "import sys, importlib.util as u; sys.exit(not all(map(u.find_spec, sys.argv[1:])))";
  if (spawnSync(PYTHON, ["-c", script, ...packages]).status === 0) return true;
  console.log(
    `\nThe peer is left out: set GROUNDSWELL_BENCH_PYTHON to a Python with ${packages.join(" and ")}.`,
  );
  return false;
}
