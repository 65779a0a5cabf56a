// The caches of the `clkd` and `refiner` benchmarks. Each is named after a hash of the source files that its values follow from.

import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { packagePath } from "#apps/cli/settings.ts";
import { cacheDirectory } from "#pipeline/cacheDirectory.ts";

/** Values kept in the user's cache, so that a benchmark that was stopped goes on where it was. */
export interface Cache {
  recall<Value>(name: string): Value | undefined;
  keep(name: string, value: unknown): void;
  remember<Value>(name: string, make: () => Promise<Value>): Promise<Value>;
}

const READING: string[] = ["ml/vectors"];
const PREPARING: string[] = [
  ...READING,
  "ingest/analysis",
  "ml/alignment",
  "ml/detectors/clkd/inputs.ts",
  "ml/detectors/clkd/messageGraph.ts",
  "bench/clkd/datasets.ts",
];
const TRAINING: string[] = [
  ...PREPARING,
  "ml/detectors/clkd",
  "bench/clkd/protocols.ts",
  "pipeline/train/teacher/weights.bin",
];

export const WORDS: Cache = openCache(READING);
export const INPUTS: Cache = openCache(PREPARING);
export const RESULTS: Cache = openCache(TRAINING);
export const TRANSCRIPTS: Cache = openCache([
  ...READING,
  "ingest/analysis",
  "ml/chatter",
  "ml/detectors/graph",
  "bench/refiner.ts",
]);

/** It forgets all when one of the files that its values follow from has changed. */
function openCache(sources: readonly string[]): Cache {
  const hash = createHash("sha256");
  for (const file of sources.map(packagePath).flatMap(listFiles)) hash.update(readFileSync(file));
  const folder = join(cacheDirectory(), "bench", "clkd", hash.digest("hex").slice(0, 12));
  const toPath = (name: string): string => join(folder, name.replace(/[^\w.=-]+/g, "_"));
  const recall: Cache["recall"] = (name) =>
    existsSync(toPath(name)) ? deserialize(readFileSync(toPath(name))) : undefined;
  const keep: Cache["keep"] = (name, value) => {
    const unfinished = `${toPath(name)}.${process.pid}`;
    mkdirSync(dirname(unfinished), { recursive: true });
    writeFileSync(unfinished, serialize(value));
    renameSync(unfinished, toPath(name));
  };
  return {
    recall,
    keep,
    async remember<Value>(name: string, make: () => Promise<Value>): Promise<Value> {
      if (!existsSync(toPath(name))) keep(name, await make());
      return recall(name) as Value;
    },
  };
}

function listFiles(path: string): string[] {
  if (!statSync(path).isDirectory()) return path.endsWith(".test.ts") ? [] : [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => listFiles(join(path, name)));
}
