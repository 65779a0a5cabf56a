import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { sum } from "d3-array";
import { cacheDirectory } from "#pipeline/cacheDirectory.ts";
import { App } from "../App.ts";
import { writeShifted } from "./writeShifted.ts";

export interface Load {
  home: string;
  /** From the command's start until all is stored, and until it is ready. */
  importSeconds: number;
  seconds: number;
  /** Of all its processes together, Neo4j's included. */
  peakBytes: number;
  events: number;
}

/** A home in the cache that `groundswell start FILE` has filled, with what that took. Delete it to measure again. */
export async function ensureStore(size: number): Promise<Load> {
  const directory = join(cacheDirectory(), "bench", "stores", String(size));
  const record = join(directory, "load.json");
  if (!existsSync(record)) {
    rmSync(directory, { recursive: true, force: true });
    mkdirSync(directory, { recursive: true });
    const file = join(directory, "messages.jsonl");
    await writeShifted(file, size);
    writeFileSync(record, JSON.stringify(await load(new App(join(directory, "home")), file, size)));
    rmSync(file);
  }
  return JSON.parse(readFileSync(record, "utf8"));
}

async function load(app: App, file: string, size: number): Promise<Load> {
  const startedAt = performance.now();
  const elapsed = (): number => (performance.now() - startedAt) / 1000;
  const count = async (list: string): Promise<number> =>
    (await app.ask<Record<string, { totalCount: number }>>(`{ ${list} { totalCount } }`))[list].totalCount;
  let [importSeconds, seconds, peakBytes] = [0, 0, 0];
  const ready = app.start(file).then(() => (seconds = elapsed()));
  try {
    while (seconds === 0) {
      await Promise.race([ready, setTimeout(1000)]);
      peakBytes = Math.max(
        peakBytes,
        sum(app.processes, ({ residentBytes }) => residentBytes),
      );
      if (importSeconds === 0 && (await count("messages").catch(() => 0)) === size) importSeconds = elapsed();
    }
    if (!app.isRunning || importSeconds === 0) throw new Error("Not all messages were stored.");
    return { home: app.home, importSeconds, seconds, peakBytes, events: await count("events") };
  } finally {
    await app.stop("SIGTERM");
  }
}
