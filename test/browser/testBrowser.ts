import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { type BrowserContext, chromium, type Page } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { createSignInLink } from "#apps/api/routes/signIn.ts";
import { testApi } from "#test/api/testApi.ts";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const PATIENCE_MS = 60_000;
/** Chromium without its own windows and services draws the same pages, with a fifth less work. */
const HEADLESS_SHELL = "/usr/bin/chromium-headless-shell";

/** The real API and a signed-in Chromium. Await it at the top of a file; it closes itself. */
export async function testBrowser(options: Parameters<typeof testApi>[0] = {}) {
  const api = await testApi(options);
  const browser = await chromium.launch({
    executablePath:
      process.env.CHROMIUM ?? (existsSync(HEADLESS_SHELL) ? HEADLESS_SHELL : "/usr/bin/chromium"),
    args: ["--enable-unsafe-swiftshader"],
  });
  afterAll(() => browser.close());
  const signedIn = await browser.newContext({ viewport: { width: 1280, height: 900 } });
  await signedIn.request.get(await createSignInLink(api.graph, api.origin));

  /** A page that fails its test on a console error that was not `expected`, or on a request to another host. */
  async function open(
    path: string,
    parameters: Record<string, string> = {},
    { context = signedIn, expected }: { context?: BrowserContext; expected?: RegExp } = {},
  ) {
    const page = await context.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    const faults: string[] = [];
    page.on("pageerror", ({ message }) => faults.push(message));
    page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
    page.on("request", (request) => {
      if (/^https?:/.test(request.url()) && !request.url().startsWith(api.origin)) faults.push(request.url());
    });
    onTestFinished(async () => {
      await page.close();
      expect(faults.filter((fault) => !expected?.test(fault))).toEqual([]);
    });
    await page.goto(`${api.origin}${path}?${new URLSearchParams(parameters)}`);
    return page;
  }
  return { ...api, browser, signedIn, open };
}

export const eventually = <Value>(read: () => Value) => expect.poll(read, { timeout: PATIENCE_MS });
export const heading = (page: Page) => page.getByRole("heading", { level: 1 }).textContent();
export const panel = (page: Page, name: string) => page.getByRole("region", { name, exact: true });

/** Waits until the page has its heading, and nothing on it is loading. */
export async function settled(page: Page) {
  await page.waitForFunction(
    () => document.querySelector("h1") && !document.querySelector("[aria-busy=true]"),
  );
}

/** No serious or critical axe finding in either theme, and no sideways scrolling on a phone. */
export async function expectAccessible(page: Page, { hasThemes = true } = {}) {
  await settled(page);
  await page.evaluate(AXE);
  for (const colorScheme of hasThemes ? (["dark", "light"] as const) : (["light"] as const)) {
    await page.emulateMedia({ colorScheme });
    if (hasThemes) await page.locator(`html[data-theme=${colorScheme}]`).waitFor();
    const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
    const findings = violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
      );
    expect(findings, colorScheme).toEqual([]);
  }
  const size = page.viewportSize();
  await page.setViewportSize({ width: 340, height: 700 });
  await eventually(() => page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(340);
  await page.setViewportSize(size);
}
