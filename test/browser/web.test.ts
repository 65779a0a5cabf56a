import { once } from "node:events";
import { createServer } from "node:http";
import { chromium } from "playwright-core";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { createSignInLink } from "#apps/api/auth/createSignInLink.ts";
import { ensureWorkspace } from "#graph/workspaces/ensureWorkspace.ts";
import { detected, SAMPLE } from "#test/api/detected.ts";
import { ADMIN_TOKEN, testApi } from "#test/api/testApi.ts";
import { TRAVELLING } from "#test/api/travelling.ts";
import { lines } from "#test/support/scriptedDetector.ts";
import { ScriptedWorkspace } from "#test/support/scriptedWorkspace.ts";
import { freshWorkspace } from "#test/support/testGraph.ts";

const MARKUP =
  '<img src=x onerror="document.title=1"> <b>bold</b> javascript:alert(1) https://example.org/a.';
const { graph, origin, ask } = await testApi();
const marked = { id: "marked", createdAt: "2025-03-10T05:00:00Z", text: MARKUP, url: "javascript:alert(1)" };
const workspace = await detected(graph, [marked, ...SAMPLE], { sample: true });
const { events } = await ask(
  `query ($workspace: String!) { events(workspace: $workspace) { nodes { id title messageCount languages { language } } } }`,
  { workspace },
);
const [largest, second] = events.nodes.toSorted((a, b) => b.messageCount - a.messageCount);
const correct = async (field, args) =>
  (await ask(`mutation { done: ${field}(workspace: "${workspace}", ${args}) { id } }`)).done;

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
afterAll(() => browser.close());
const signedIn = await browser.newContext();
const link = await createSignInLink(graph, origin);
const landing = await signedIn.newPage();
await landing.goto(link);

/** A page that fails its test if a script throws on it. */
async function open(path, parameters = {}, context = signedIn) {
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", ({ message }) => errors.push(message));
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.goto(`${origin}${path}?${new URLSearchParams({ workspace, ...parameters })}`);
  return page;
}
const eventually = (read) => expect.poll(read, { timeout: 30_000 });
const titles = (page) => page.getByRole("list", { name: "Events" }).getByRole("heading").allTextContents();
const heading = (page) => page.getByRole("heading", { level: 1 }).textContent();
const section = (page, name) => page.getByRole("region", { name, exact: true });

describe("signing in", () => {
  test("the link opens the overview, and no script can read its cookie", async () => {
    await landing
      .getByRole("status")
      .filter({ hasText: /of \d+/ })
      .or(landing.getByText("No events yet"))
      .waitFor();
    expect(landing.url()).toBe(`${origin}/`);
    expect(await signedIn.cookies()).toMatchObject([{ httpOnly: true }]);
  });

  test("a second browser is told that the link is spent, and signs in with a token", async () => {
    const page = await open("/", {}, await browser.newContext());
    await page.goto(link);
    await page.getByText("That link has been used").waitFor();
    await page.getByLabel("Token").fill("wrong");
    await page.keyboard.press("Enter");
    await page.getByText("That token is not valid.").waitFor();
    await page.getByLabel("Token").fill(` ${ADMIN_TOKEN} `);
    await page.keyboard.press("Enter");
    await eventually(() => heading(page)).toBe("Events");
  });

  test("a page on another port of this machine cannot use the cookie", async () => {
    const neighbour = createServer((_request, response) => response.end("Another app"));
    await once(neighbour.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => neighbour.close().closeAllConnections());
    const page = await open("/");
    await page.goto(`http://127.0.0.1:${neighbour.address().port}/`);
    const address = `${origin}/graphql?query={__typename}`;
    const [response] = await Promise.all([
      page.waitForResponse(/graphql/),
      page.evaluate((to) => location.assign(to), address),
    ]);
    expect(response.status()).toBe(403);
  });
});

describe("the overview", () => {
  test("shows the API's events in order, and says that the sample is fictional", async () => {
    const page = await open("/");
    await eventually(() => titles(page)).toEqual(events.nodes.map(({ title }) => title));
    await page.getByText("Fictional sample.").waitFor();
    expect(await page.getByRole("img", { name: /^Peak/ }).count()).toBe(events.nodes.length);
    expect(await page.getByText("coordinated", { exact: true }).count()).toBe(1);
    await page.getByLabel("Sort by").selectOption("Most messages");
    await eventually(async () => (await titles(page))[0]).toBe(largest.title);
  });

  test("can be searched, and an event opened, by keyboard alone", async () => {
    const page = await open("/");
    await page.getByRole("list", { name: "Events" }).waitFor();
    for (const key of ["Tab", "Tab", "Tab", ..."glimvo", "Enter"]) await page.keyboard.press(key);
    await eventually(() => titles(page)).toHaveLength(1);
    const [title] = await titles(page);
    await page.getByRole("link", { name: title }).press("Enter");
    await eventually(() => heading(page)).toBe(title);
    await page.getByText("pasted by many accounts").waitFor();
  });

  test("says when nothing matches, when a search has no word, and when there are no events", async () => {
    await (await open("/", { q: "zzzzz" })).getByText("No event holds all these words").waitFor();
    await (await open("/", { q: "?" })).getByText("A search needs at least one word").waitFor();
    const empty = freshWorkspace();
    await ensureWorkspace(graph, empty);
    const page = await open("/", { workspace: empty });
    await page.getByText("No events yet").waitFor();
    expect(await page.getByText("Fictional sample.").count()).toBe(0);
  });

  test("says when the server cannot be reached, and recovers", async () => {
    const page = await open("/");
    await page.route("**/graphql", (route) => route.abort());
    await page.reload();
    await page.getByText("Groundswell cannot be reached").waitFor();
    await page.unroute("**/graphql");
    await page.getByRole("button", { name: "Try again" }).click();
    await eventually(() => titles(page)).toHaveLength(events.nodes.length);
  });
});

describe("an event's page", () => {
  test("shows its volume, its languages and, page by page, each message with its reason", async () => {
    const page = await open("/event/", { id: largest.id });
    await page.getByRole("img", { name: /^Messages per/ }).waitFor();
    expect(await section(page, "Languages").getByRole("listitem").count()).toBe(largest.languages.length);
    await page.getByLabel("Fold reposts and copies").uncheck();
    await page.getByText(`25 of ${largest.messageCount} messages`).waitFor();
    await page.getByRole("button", { name: "More messages" }).click();
    await eventually(() => page.locator(".why").count()).toBe(Math.min(50, largest.messageCount));
  });

  test("shows the places that it names and comes from, and where its reposts went", async () => {
    const travelling = await detected(graph, TRAVELLING);
    const { message } = await ask(`{ message(workspace: "${travelling}", id: "origin") { event { id } } }`);
    const page = await open("/event/", { workspace: travelling, id: message.event.id });
    const rows = (name) =>
      section(page, "Places").getByRole("list", { name }).locator("span").allTextContents();
    await eventually(() => rows("Named in messages")).toEqual(["Lisbon", "15", "Spain", "6"]);
    expect(await rows("Posted from")).toEqual(["Oslo", "3", "Paris", "1", "Texas", "1"]);
    expect(await rows("Reposts")).toEqual(["Paris → Oslo", "3", "Paris → Texas", "1"]);
  });

  test("sets Arabic right to left", async () => {
    const { id } = events.nodes.find(({ languages }) => languages.some(({ language }) => language === "ar"));
    const page = await open("/event/", { id });
    await page.getByLabel("Language", { exact: true }).selectOption("Arabic");
    const texts = section(page, "Messages").locator("li > article .text");
    const directions = () =>
      texts.evaluateAll((all) => [...new Set(all.map((p) => getComputedStyle(p).direction))]);
    await eventually(directions).toEqual(["rtl"]);
  });

  test("keeps markup as text, and links to web addresses only", async () => {
    await correct("moveMessage", `id: "marked", to: "${second.id}"`);
    await correct("renameEvent", `id: "${second.id}", title: ${JSON.stringify(MARKUP)}`);
    const page = await open("/event/", { id: second.id });
    const post = section(page, "Messages").getByRole("article").first();
    expect(await post.locator(".text").textContent()).toBe(MARKUP);
    expect(await post.locator("a").evaluateAll((all) => all.map((a) => a.href))).toEqual([
      "https://example.org/a",
    ]);
    expect(await heading(page)).toBe(MARKUP);
    expect(await page.locator("main img, main b").count()).toBe(0);
  });

  test("leads from a merged id to its successor, and from there to the merged event as it was", async () => {
    await correct("mergeEvents", `id: "${second.id}", into: "${largest.id}"`);
    const page = await open("/event/", { id: second.id });
    await page.getByText("has merged into this one").waitFor();
    for (const showAll of await section(page, "Splits and merges").getByRole("button").all())
      await showAll.click();
    await section(page, "Splits and merges").getByRole("link", { name: MARKUP }).click();
    await page.getByText("This is what was known on").waitFor();
    expect(await heading(page)).toBe(MARKUP);
    await page.getByRole("link", { name: "See the event now" }).click();
    await page.getByText("has merged into this one").waitFor();
  });

  test("says when there is no such event", async () => {
    expect(await heading(await open("/event/", { id: "unknown" }))).toBe("There is no such event");
  });
});

test("the overview has further pages, and an event leads to its sub-stories and back", async () => {
  const { name } = await new ScriptedWorkspace(graph).feed([
    ...lines("fire", 25, 0, "Fire at the refinery", { group: 99, subgroup: 1 }),
    ...lines("smoke", 12, 0, "Smoke closes the airport", { group: 99, subgroup: 2 }),
    ...Array.from({ length: 29 }, (_, group) =>
      lines(`small${group}-`, 5, 0, `Story ${group}`, { group }),
    ).flat(),
  ]);
  const page = await open("/", { workspace: name });
  await page.getByRole("button", { name: "More events" }).click();
  await eventually(() => titles(page)).toHaveLength(30);
  await page.getByRole("link", { name: /refinery|airport/ }).click();
  const substories = section(page, "Sub-stories");
  await eventually(() => substories.locator("li p").allTextContents()).toEqual([
    "25 messages",
    "12 messages · gives the event its title",
  ]);
  await substories.getByRole("link", { name: /airport/ }).click();
  await page.getByText("12 of 12 messages").waitFor();
  await page.getByRole("navigation").getByRole("link").last().click();
  await page.getByText("25 of 37 messages").waitFor();
});

test.each(["/", "/event/"])("%s fits a narrow screen, and follows a dark scheme", async (path) => {
  const page = await open(path, { id: largest.id });
  await page.setViewportSize({ width: 340, height: 700 });
  await page.locator(".pager").waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(340);
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await background();
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await background()).not.toBe(light);
});
