// Takes the pictures in docs/images, of the bundled sample. Run `npm run build:web` first.

import { join } from "node:path";
import type { Command } from "commander";
import type { BrowserContext } from "playwright-core";
import { listEvents } from "#graph/queries/events.ts";
import { ensureActiveRun } from "#graph/runs/lifecycle.ts";
import { toPresentScope } from "#graph/runs/run.ts";
import { cacheDirectory } from "#pipeline/cacheDirectory.ts";
import { detectInWorkspace } from "#pipeline/detect/detectJob.ts";
import { importFiles } from "#pipeline/import/runImport.ts";
import { withStore } from "./support/stores.ts";
import { loadPage, withBrowser } from "./support/workbench.ts";

const WORKSPACE = "sample";

export function define(command: Command): void {
  command.action(() =>
    withStore(join(cacheDirectory(), "bench", "pictures", "neo4j"), async ({ graph }) => {
      await importFiles(graph, WORKSPACE, ["sample/sample.jsonl"], { sample: true });
      await detectInWorkspace(graph, WORKSPACE);
      const scope = toPresentScope(await ensureActiveRun(graph, WORKSPACE));
      const top = { limit: 1, after: null, descending: true };
      const [{ row: largest }] = await listEvents(graph, scope, {}, "messageCount").page(top);
      await withBrowser(graph, { width: 1440, height: 900 }, (browser) => takePictures(browser, largest.id));
    }),
  );
}

async function takePictures(browser: BrowserContext, eventId: string): Promise<void> {
  const page = await browser.newPage();
  for (const [name, address, colorScheme, height] of [
    ["overview", "/?", "light", 1090],
    ["event", `/event/?id=${eventId}&`, "light", 1340],
    ["evolution", "/evolution/?asOf=2025-03-12T11:00:00Z&", "dark", 770],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 1440, height });
    await loadPage(page, `${address}workspace=${WORKSPACE}`);
    await page.screenshot({ path: `docs/images/${name}.png` });
  }
}
