// The stores that benchmarks run on: empty ones that are thrown away, and large ones that are kept in the cache.

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { sum } from "d3-array";
import { stopSignal } from "#apps/cli/exit.ts";
import { connect } from "#graph/connection/connect.ts";
import type { Graph, Neo4jAddress } from "#graph/connection/graph.ts";
import { migrate } from "#graph/migrations/migrate.ts";
import { openLocalNeo4j } from "#graph/server/openLocalNeo4j.ts";
import { cacheDirectory } from "#pipeline/cacheDirectory.ts";
import { App } from "./app.ts";
import { writeShifted } from "./corpora.ts";
import { withScratchDirectory } from "./scratch.ts";

export interface OpenStore {
  graph: Graph;
  address: Neo4jAddress;
  directory: string;
  signal: AbortSignal;
}

/** Runs `work` on a new, empty store, which is removed afterwards. */
export function withScratchStore(work: (store: OpenStore) => Promise<void>): Promise<void> {
  return withScratchDirectory((directory) => withStore(directory, work));
}

/** Runs `work` on a Neo4j of its own, whose files are in `directory`. */
export async function withStore(directory: string, work: (store: OpenStore) => Promise<void>): Promise<void> {
  const signal = stopSignal();
  const { address, release } = await openLocalNeo4j({ directory, cacheDirectory: cacheDirectory(), signal });
  let graph: Graph | undefined;
  try {
    graph = await connect(address);
    await migrate(graph);
    await work({ graph, address, directory, signal });
  } finally {
    await graph?.close();
    await release();
  }
}

export interface FilledStore {
  home: string;
  /** From the command's start until all is stored, and until it is ready. */
  importSeconds: number;
  seconds: number;
  /** Of all its processes together, Neo4j's included. */
  peakBytes: number;
  /** Of Neo4j's files once it has stopped, with its indexes and its log. */
  diskBytes: number;
  events: number;
}

/**
 * A home in the cache that `groundswell start FILE` has filled, with what that took. Delete it to measure again. With
 * `release`, that checkout's command fills it.
 */
export async function ensureStore(size: number, release?: string): Promise<FilledStore> {
  const directory = join(cacheDirectory(), "bench", "stores", `${size}${release ? "-release" : ""}`);
  const record = join(directory, "load.json");
  if (!existsSync(record)) {
    rmSync(directory, { recursive: true, force: true });
    mkdirSync(directory, { recursive: true });
    const file = join(directory, "messages.jsonl");
    await writeShifted(file, size);
    const command = release ? [process.execPath, join(release, "bin/groundswell.js")] : undefined;
    // A checkout's first start builds and downloads, which is not what is measured.
    await withScratchDirectory(async (home) => {
      const app = new App(home, { command });
      await app.start().finally(() => app.stop("SIGTERM"));
    });
    const load = await fillStore(new App(join(directory, "home"), { command }), file, size);
    writeFileSync(
      record,
      JSON.stringify({ ...load, diskBytes: measureFolder(join(load.home, "neo4j", "data")) }),
    );
    rmSync(file);
  }
  return JSON.parse(readFileSync(record, "utf8"));
}

/** A long load tells this often how far it is, which shows what slows down as the store grows. */
const REPORT_SECONDS = 120;

async function fillStore(app: App, file: string, size: number): Promise<Omit<FilledStore, "diskBytes">> {
  const startedAt = performance.now();
  const elapsed = (): number => (performance.now() - startedAt) / 1000;
  const count = async (list: string): Promise<number> =>
    (await app.ask<Record<string, { totalCount: number }>>(`{ ${list} { totalCount } }`))[list].totalCount;
  let [importSeconds, seconds, peakBytes, reportedAt] = [0, 0, 0, 0];
  const ready = app.start(file).then(() => (seconds = elapsed()));
  try {
    while (seconds === 0) {
      await Promise.race([ready, setTimeout(1000)]);
      peakBytes = Math.max(peakBytes, app.residentBytes);
      if (importSeconds === 0 && (await count("messages").catch(() => 0)) === size) importSeconds = elapsed();
      if (elapsed() - reportedAt < REPORT_SECONDS) continue;
      reportedAt = elapsed();
      const [memory, disk] = [app.residentBytes, measureFolder(join(app.home, "neo4j", "data"))].map(
        (bytes) => (bytes / 1e9).toFixed(2),
      );
      console.log(
        `After ${reportedAt.toFixed(0)} s: ${await count("messages").catch(() => "?")} stored, ${memory} GB of memory, ${disk} GB of disk`,
      );
    }
    if (!app.isRunning || importSeconds === 0) throw new Error("Not all messages were stored.");
    return { home: app.home, importSeconds, seconds, peakBytes, events: await count("events") };
  } finally {
    await app.stop("SIGTERM");
  }
}

export function measureFolder(folder: string): number {
  const entries = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) =>
    statSync(join(folder, name), { throwIfNoEntry: false }),
  );
  return sum(entries, (entry) => (entry?.isFile() ? entry.size : 0));
}
