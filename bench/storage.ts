// What a message costs from file to events: the processor time of Node and of Neo4j, and the bytes that are stored.
// Nearly every message makes new versions of its event and its story, so this is where a costly history shows.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { sum } from "d3-array";
import { packagePath } from "#apps/cli/settings.ts";
import { neo4jPid } from "#graph/server/neo4jProcess.ts";
import { detectInWorkspace } from "#pipeline/detect/detectJob.ts";
import { importFiles } from "#pipeline/import/runImport.ts";
import { corpusFiles, resolveArgument } from "./support/corpora.ts";
import { describeMachine, printHeading, printRow } from "./support/report.ts";
import { withScratchDirectory } from "./support/scratch.ts";
import { measureFolder, withStore } from "./support/stores.ts";

export function define(command: Command): void {
  command.argument("[files...]", "event2012 unless given").action(runBenchmark);
}

async function runBenchmark(named: string[]): Promise<void> {
  const files = named.length > 0 ? named.map(resolveArgument) : corpusFiles("event2012");
  printHeading(`Processor seconds on ${describeMachine()}`, "Step", "Node", "Neo4j", "Both");
  await withScratchDirectory(async (directory) => {
    let messageCount = 0;
    await withStore(directory, async ({ graph }) => {
      // The sample has Neo4j plan each statement, and loads the models.
      await importFiles(graph, "warm-up", [packagePath("sample/sample.jsonl")]);
      await detectInWorkspace(graph, "warm-up");
      await time("Import", directory, () => importFiles(graph, "measured", files));
      await time("Detection", directory, () => detectInWorkspace(graph, "measured"));
      const [counts] = await graph.read<Record<string, number>>(
        `RETURN COUNT { (:Message) } AS messages, COUNT { (:Event) } AS \`events and stories\`,
           COUNT { (:Stage) } AS stages, COUNT { (:EventVersion) } + COUNT { (:StageVersion) } AS \`nodes of versions\``,
      );
      messageCount = counts.messages;
      console.log("\nWith the sample:", counts);
    });
    // Neo4j has written everything to its files only once it has stopped.
    const bytes = measureFolder(join(directory, "data", "databases", "neo4j"));
    console.log(`The store takes ${Math.round(bytes / messageCount)} bytes a message.`);
  });
}

async function time(step: string, directory: string, work: () => Promise<unknown>): Promise<void> {
  const before = readSeconds(directory);
  await work();
  const spent = readSeconds(directory).map((seconds, index) => seconds - before[index]);
  printRow(step, ...[...spent, sum(spent)].map((seconds) => seconds.toFixed(1)));
}

/** The processor seconds so far of this process and of Neo4j. Linux counts the latter in hundredths. */
function readSeconds(directory: string): number[] {
  const { user, system } = process.cpuUsage();
  const fields = readFileSync(`/proc/${neo4jPid(directory)}/stat`, "utf8").split(" ");
  return [(user + system) / 1e6, (Number(fields[13]) + Number(fields[14])) / 100];
}
