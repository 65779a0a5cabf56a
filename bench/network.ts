// Times an event's network of accounts in Chromium. The event is PHEME's Ottawa shooting, with 11,000 accounts.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { median } from "d3-array";
import type { Page } from "playwright-core";
import type { Graph } from "#graph/connection/graph.ts";
import { listEvents } from "#graph/queries/events.ts";
import { ensureActiveRun } from "#graph/runs/lifecycle.ts";
import { toPresentScope } from "#graph/runs/run.ts";
import { detectInWorkspace } from "#pipeline/detect/detectJob.ts";
import { importFiles } from "#pipeline/import/runImport.ts";
import { toIsoTime } from "#schema/time.ts";
import { RENDERER, recordFrames } from "./graph.ts";
import { readCrises } from "./support/corpora.ts";
import { checkTarget, describeMachine, printHeading, printRow } from "./support/report.ts";
import { withScratchDirectory } from "./support/scratch.ts";
import { withScratchStore } from "./support/stores.ts";
import { loadPage, withBrowser } from "./support/workbench.ts";

const WORKSPACE = "ottawa";
const OPENINGS = 5;
const MOVES = 120;

export function define(command: Command): void {
  command.action(() =>
    withScratchStore(async ({ graph }) => {
      const event = await fillWorkspace(graph);
      await withBrowser(graph, { width: 1280, height: 800 }, async (browser) =>
        measure(await browser.newPage(), event),
      );
    }),
  );
}

async function fillWorkspace(graph: Graph): Promise<{ id: string; lastMessageAt: number }> {
  await withScratchDirectory(async (directory) => {
    const file = join(directory, "ottawa.jsonl");
    const rows = readCrises("pheme", /ottawa/).map((row) => ({
      ...row,
      createdAt: toIsoTime(row.createdAt),
    }));
    writeFileSync(file, rows.map((row) => JSON.stringify(row)).join("\n"));
    await importFiles(graph, WORKSPACE, [file]);
  });
  await detectInWorkspace(graph, WORKSPACE);
  const scope = toPresentScope(await ensureActiveRun(graph, WORKSPACE));
  const [{ row }] = await listEvents(graph, scope, {}, "authorCount").page({
    limit: 1,
    after: null,
    descending: true,
  });
  return row;
}

async function measure(
  page: Page,
  { id, lastMessageAt }: { id: string; lastMessageAt: number },
): Promise<void> {
  const address = `/graph/?${new URLSearchParams({ workspace: WORKSPACE, kind: "event", id })}`;
  // A reader comes from the event's page.
  await loadPage(page, `/event/?${new URLSearchParams({ workspace: WORKSPACE, id })}`);
  const first = await open(page, address);
  // The server remembers a network for one moment only, so it works each of these out anew.
  const later: number[] = [];
  for (let turn = 1; turn <= OPENINGS; turn++)
    later.push(await open(page, `${address}&asOf=${toIsoTime(lastMessageAt + turn * 1000)}`));
  const size = await page.locator("main [role=status]").first().innerText();
  const source = await page
    .getByRole("region", { name: "Sources" })
    .getByRole("button")
    .first()
    .getAttribute("title");

  printHeading(`${size.replace(/^\W+/, "")}, first source ${source}`, "Action", "Result");
  printRow("First opening since the server started", `${first.toFixed(2)} s`);
  printRow(`Opening with nothing cached, median of ${OPENINGS}`, `${median(later)?.toFixed(2)} s`);
  const rates: number[] = [];
  for (const action of ["pan", "zoom"] as const) {
    const { perSecond, slowMs, scriptMs } = await recordFrames(page, action, MOVES);
    rates.push(perSecond);
    printRow(
      action,
      `${perSecond.toFixed(0)} frames a second, slowest 5% ${slowMs.toFixed(0)} ms, script ${scriptMs.toFixed(1)} ms`,
    );
  }
  console.log(`\n${describeMachine()}. WebGL: ${await page.evaluate(RENDERER)}\n`);
  const accounts = Number(size.match(/[\d,]+/)?.[0].replaceAll(",", ""));
  checkTarget("at least 10,000 accounts", accounts, accounts >= 10_000);
  checkTarget("the first opening takes at most two seconds", first, first <= 2);
  checkTarget("panning gives at least 30 frames a second", rates[0], rates[0] >= 30);
}

/** The seconds from the start of the navigation until the drawing has been on the screen for a frame. */
async function open(page: Page, address: string): Promise<number> {
  await loadPage(page, address);
  const drawn =
    "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done(performance.now()))))";
  return (await page.evaluate<number>(drawn)) / 1000;
}
