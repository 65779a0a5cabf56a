// The pages of two very large accounts: one that posts 100,000 different messages, and one whose post 100,000 accounts
// repost. The store is kept in the cache, so only the first run has to fill it.

import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { median, range } from "d3-array";
import type { Page } from "playwright-core";
import { parseWhole } from "#apps/cli/options.ts";
import type { Graph } from "#graph/connection/graph.ts";
import { cacheDirectory } from "#pipeline/cacheDirectory.ts";
import { detectInWorkspace } from "#pipeline/detect/advanceRun.ts";
import { importFiles } from "#pipeline/import/runImport.ts";
import { checkTarget, describeMachine, printHeading, printRow } from "./support/report.ts";
import { withStore } from "./support/stores.ts";
import { loadPage, withBrowser } from "./support/workbench.ts";

const START: number = Date.UTC(2024, 2, 1);
const TEXT =
  "The harbour bridge has collapsed after a cargo ship struck it, and rescue teams are on their way";
const CITIES: string[] = ["Paris, France", "Lyon, France", "Berlin, Germany", "Madrid, Spain"];
const NEWS: string[] = [
  "Flooding closes the road",
  "A fire spreads",
  "Trains are stopped",
  "The power is out",
];
const LOADS = 3;

export function define(command: Command): void {
  command
    .argument("[size]", "the messages of one, and the reposters of the other", parseWhole, 100_000)
    .action(run);
}

async function run(size: number): Promise<void> {
  const directory = join(cacheDirectory(), "bench", "accounts", String(size));
  const filled = join(directory, "filled");
  if (!existsSync(filled)) rmSync(directory, { recursive: true, force: true });
  mkdirSync(directory, { recursive: true });
  await withStore(join(directory, "neo4j"), async ({ graph }) => {
    if (!existsSync(filled)) await fill(graph, join(directory, "messages.jsonl"), size);
    writeFileSync(filled, "");
    await withBrowser(graph, { width: 1440, height: 900 }, async (browser) => {
      const page = await browser.newPage();
      printHeading(
        `The median of ${LOADS} loads, on ${describeMachine()}`,
        "Account",
        "Its messages show",
        "All has loaded",
      );
      const [poster, reposted] = [await measure(page, "wire"), await measure(page, "witness")];
      checkTarget(
        "seconds until the slower shows its messages, at most 2",
        Math.max(poster, reposted),
        Math.max(poster, reposted) <= 2,
      );
    });
  });
}

/** Prints a row, and gives the seconds until the messages show. A first load, which is not counted, plans the queries. */
async function measure(page: Page, id: string): Promise<number> {
  const loads: { messages: number; whole: number }[] = [];
  for (let load = 0; load <= LOADS; load++) {
    await page.goto("about:blank");
    const startedAt = performance.now();
    const showing = page
      .locator(".members .post")
      .first()
      .waitFor()
      .then(() => performance.now() - startedAt);
    loads.push({ whole: await loadPage(page, `/account/?id=${id}`), messages: await showing });
  }
  const [messages, whole] = (["messages", "whole"] as const).map(
    (part) => (median(loads.slice(1), (load) => load[part]) ?? 0) / 1000,
  );
  printRow(id, `${messages.toFixed(1)} s`, `${whole.toFixed(1)} s`);
  return messages;
}

/** One in four of the poster's messages names one of 1,000 other accounts. */
async function fill(graph: Graph, path: string, size: number): Promise<void> {
  const at = (index: number): string => new Date(START + index * 2000).toISOString();
  const messages = range(1, size + 1).flatMap((index) => [
    {
      id: `news${index}`,
      createdAt: at(index),
      author: "wire",
      text: `${NEWS[index % 4]} in district ${index}${index % 4 === 0 ? `, says @reader${index % 4000}` : ""}`,
    },
    {
      id: `repost${index}`,
      createdAt: at(index),
      author: `reader${index}`,
      authorLocation: CITIES[index % CITIES.length],
      text: `RT @witness: ${TEXT}`,
      repostOf: "viral",
    },
  ]);
  const original = { id: "viral", createdAt: at(0), author: "witness", text: TEXT };
  writeFileSync(path, [original, ...messages].map((message) => JSON.stringify(message)).join("\n"));
  await importFiles(graph, "default", [path]);
  await detectInWorkspace(graph, "default");
  rmSync(path);
}
