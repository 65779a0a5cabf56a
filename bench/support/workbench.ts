// Drives the built web app in Chromium.

import { join } from "node:path";
import type { BrowserContext, Page } from "playwright-core";
import { chromium, type ViewportSize } from "playwright-core";
import { createSignInLink } from "#apps/api/routes/signIn.ts";
import { startApi } from "#apps/api/server.ts";
import type { Graph } from "#graph/connection/graph.ts";
import { listEvents } from "#graph/queries/events.ts";
import { LATEST } from "#graph/queries/scope.ts";
import { listStories } from "#graph/queries/stories.ts";
import { readWorkspace } from "#graph/queries/workspaces.ts";
import { detectInWorkspace } from "#pipeline/detect/advanceRun.ts";
import { importFiles } from "#pipeline/import/runImport.ts";
import { withStore } from "./stores.ts";

export const SAMPLE_WORKSPACE = "sample";

interface Workbench {
  graph: Graph;
  browser: BrowserContext;
}

/** Serves the built web app from a home's store, with the sample in a workspace of its own. */
export async function withWorkbench(
  home: string,
  work: (workbench: Workbench) => Promise<void>,
): Promise<void> {
  await withStore(join(home, "neo4j"), async ({ graph }) => {
    await importFiles(graph, SAMPLE_WORKSPACE, ["sample/sample.jsonl"], { sample: true });
    await detectInWorkspace(graph, SAMPLE_WORKSPACE);
    await withBrowser(graph, { width: 1440, height: 900 }, (browser) => work({ graph, browser }));
  });
}

/** Serves a store, and runs `work` in a browser that is signed in and has the server as its base address. */
export async function withBrowser(
  graph: Graph,
  viewport: ViewportSize,
  work: (browser: BrowserContext) => Promise<void>,
): Promise<void> {
  const api = await startApi({ graph, port: 0 });
  const program = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    args: ["--enable-unsafe-swiftshader"],
  });
  try {
    const browser = await program.newContext({ baseURL: api.origin, viewport });
    browser.setDefaultTimeout(300_000);
    await browser.request.get(await createSignInLink(graph, api.origin));
    await work(browser);
  } finally {
    await program.close();
    await api.close();
  }
}

/** Each view of a workspace, by name. Those of one event show the largest. */
export async function listAddresses(graph: Graph, workspace: string): Promise<Record<string, string>> {
  const scope = { workspace, runId: (await readWorkspace(graph, workspace))?.runId ?? null, asOf: LATEST };
  const events = listEvents(graph, scope, {}, "messageCount");
  const top = { limit: 1, after: null, descending: true };
  const [{ row: largest }] = await events.page(top);
  console.error(
    `${workspace}: ${await events.count()} events, the largest of ${largest.messageCount} messages`,
  );
  const { id, startedAt, lastMessageAt, summaryMessageIds } = largest;
  const [story] = await listStories(graph, scope, id, { sortBy: "messageCount" }).page(top);
  const middle = new Date((startedAt + lastMessageAt) / 2).toISOString();
  const to = (path: string, parameters: Record<string, string> = {}): string =>
    `${path}?${new URLSearchParams({ workspace, ...parameters })}`;
  return {
    overview: to("/"),
    now: to("/now/"),
    search: to("/", { q: "flood" }),
    event: to("/event/", { id }),
    "all-stories": to("/event/", { id, stories: "all" }),
    "past-timeline": to("/event/", { id, asOf: middle }),
    story: to("/event/", { id: story?.row.id ?? id }),
    message: to("/message/", { id: summaryMessageIds[0] }),
    evolution: to("/evolution/"),
    replay: to("/evolution/", { asOf: middle }),
    graph: to("/graph/", { kind: "event", id }),
    coordination: to("/coordination/"),
    watchlists: to("/watchlists/"),
    corrections: to("/corrections/"),
    data: to("/data/"),
    models: to("/models/"),
  };
}

/** The page's own, in the function that runs there. */
declare const document: { querySelector(selector: string): unknown };

/** Opens an address, and gives the milliseconds until no part of the page is still loading, in view or not. */
export async function loadPage(page: Page, address: string): Promise<number> {
  await page.goto(address, { waitUntil: "commit" });
  const done = await page.waitForFunction(
    () => document.querySelector("h1") && !document.querySelector("[aria-busy=true]") && performance.now(),
  );
  // A page that fails is quick too.
  const problems = await page.locator(".problem[role=alert], .state .problem, .state h1").allTextContents();
  if (problems.length > 0) throw new Error(`${address}: ${problems[0]}`);
  return Number(await done.jsonValue());
}
