// Drives the built web app in Chromium.

import type { BrowserContext, Page } from "playwright-core";
import { chromium, type ViewportSize } from "playwright-core";
import { createSignInLink } from "#apps/api/routes/signIn.ts";
import { startApi } from "#apps/api/server.ts";
import type { Graph } from "#graph/connection/graph.ts";

/** Serves a store, and runs `work` in a browser that is signed in and has the server as its base address. */
export async function withBrowser(
  graph: Graph,
  viewport: ViewportSize,
  work: (browser: BrowserContext) => Promise<void>,
): Promise<void> {
  const api = await startApi({ graph, port: 0 });
  try {
    await withSignedInBrowser(await createSignInLink(graph, api.origin), viewport, work);
  } finally {
    await api.close();
  }
}

/** The same for a server that is running, from a link that signs in there. */
export async function withSignedInBrowser(
  link: string,
  viewport: ViewportSize,
  work: (browser: BrowserContext) => Promise<void>,
): Promise<void> {
  const program = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    args: ["--enable-unsafe-swiftshader"],
  });
  try {
    const browser = await program.newContext({ baseURL: new URL(link).origin, viewport });
    browser.setDefaultTimeout(300_000);
    await browser.request.get(link);
    await work(browser);
  } finally {
    await program.close();
  }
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
