import { expect, test } from "vitest";
import { LOOKS } from "#apps/web/lib/network/network.ts";
import { hour, lines } from "#test/support/scriptedDetector.ts";
import { ScriptedWorkspace } from "#test/support/scriptedWorkspace.ts";
import { eventually, expectAccessible, panel, settled, testBrowser } from "./testBrowser.ts";

const { open, graph, browser, signedIn } = await testBrowser();
const MARKUP = "<img src=x onerror=alert(1)>";
const scripted = await new ScriptedWorkspace(graph).feed([
  ...lines("crowd", 30, 0, "The port is burning #PortFire", { group: 1 }),
  ...lines("witness", 3, 1, "Smoke over Houston #PortFire #دخان", { group: 2, author: MARKUP }),
]);
const workspace = scripted.name;
const start = { workspace, kind: "event", id: await scripted.idAround("crowd0"), view: "neighbours" };

const size = (page) => page.getByRole("main").getByRole("status").first().textContent();
const subject = (page) => panel(page, "Selected node").getByRole("heading", { level: 2 }).textContent();

/** Where on the stage the colour of a kind of node is to be seen. */
async function pixelsOf(page, kind) {
  const png = (await page.getByRole("application").screenshot()).toString("base64");
  return page.evaluate(
    async ([png, variable]) => {
      const picture = await createImageBitmap(
        new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]),
      );
      const { width, height } = picture;
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context.drawImage(picture, 0, 0);
      context.fillStyle = getComputedStyle(document.body).getPropertyValue(variable);
      context.fillRect(0, 0, 1, 1);
      const { data } = context.getImageData(0, 0, width, height);
      const found = [];
      for (let index = 1; index < width * height; index++)
        if ([0, 1, 2].every((channel) => Math.abs(data[4 * index + channel] - data[channel]) < 6))
          found.push({ x: index % width, y: Math.floor(index / width) });
      return found;
    },
    [png, LOOKS[kind].colour],
  );
}

test("an analyst finds a start by name, walks the graph by keyboard, and shares where they got to", async () => {
  const page = await open("/graph/", { workspace });
  await page.getByRole("searchbox", { name: "Start from" }).fill("#port");
  await panel(page, "Hashtags").waitFor();
  await expectAccessible(page);
  await page.getByRole("link", { name: "#PortFire" }).press("Enter");
  await eventually(() => subject(page)).toBe("#PortFire");

  await panel(page, "Accounts").getByRole("button", { name: MARKUP }).press("Enter");
  await eventually(() => subject(page)).toBe(`@${MARKUP}`);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Collapse" }).waitFor();
  await panel(page, "Messages").getByText("Smoke over Houston").first().waitFor();
  await expectAccessible(page);

  const shared = await open("/graph/", new URL(page.url()).searchParams);
  await eventually(() => subject(shared)).toBe(`@${MARKUP}`);
  expect(await size(shared)).toBe(await size(page));
});

test("a hub says that it is capped, draws more on request, and answers the mouse and the keys", async () => {
  const page = await open("/graph/", start);
  await eventually(() => size(page)).toMatch(/^13 nodes · 12 ties · 1 hub is capped/);
  await panel(page, "Accounts").getByText("Top 10 of 30").waitFor();
  await page.getByRole("button", { name: "Draw all 30" }).click();
  await eventually(() => size(page)).toBe("33 nodes · 32 ties");
  await page.goBack();
  await eventually(() => size(page)).toMatch(/^13 nodes/);

  const stage = page.getByRole("application");
  await stage.press("p");
  await eventually(() => subject(page)).toBe("Port Fire");
  await stage.press("p");
  await eventually(() => subject(page)).toBe("#PortFire");
  await stage.press("Enter");
  await eventually(() => size(page)).toMatch(/2 hubs are capped/);
  await stage.press("Escape");

  await page.reload();
  await eventually(async () => (await pixelsOf(page, "HASHTAG")).length).toBeGreaterThan(100);
  const hashtags = await pixelsOf(page, "HASHTAG");
  // The expanded one is much the larger, so the middle pixel is its own.
  await stage.dblclick({ position: hashtags[hashtags.length >> 1] });
  await eventually(() => size(page)).toMatch(/^13 nodes/);
});

test("hundreds of neighbours are drawn as a crowd, in the theme's colour, and each can be clicked", async () => {
  const large = await new ScriptedWorkspace(graph).feed(lines("fan", 450, 0, "Goal #final"));
  const page = await open("/graph/", {
    workspace: large.name,
    kind: "hashtag",
    id: "final",
    more: "1000:account:hashtag:final",
  });
  await eventually(() => size(page)).toBe("451 nodes · 450 ties");
  await settled(page);
  await eventually(async () => (await pixelsOf(page, "ACCOUNT")).length).toBeGreaterThan(450);
  await page.getByRole("application").click({ position: (await pixelsOf(page, "ACCOUNT"))[0] });
  await eventually(() => subject(page)).toMatch(/^@fan_author\d+$/);
});

test("an event opens on who spreads it, an account leads to its messages, and the slider goes back", async () => {
  const spread = await new ScriptedWorkspace(graph).feed([
    ...lines("first", 1, 0, "The bridge is shut", { author: "CityDesk", group: 1 }),
    ...lines("early", 8, 0.1, "RT @CityDesk: The bridge is shut", { group: 1, repostOf: "first0" }),
    ...lines("late", 12, 2.1, "RT @Radio: Ferries are free", { group: 1 }),
  ]);
  const page = await open("/graph/", {
    workspace: spread.name,
    kind: "event",
    id: await spread.idAround("first0"),
  });
  const sources = () => panel(page, "Sources").getByRole("button").allTextContents();
  await eventually(sources).toEqual(["@Radio12 accounts", "@CityDesk8 accounts"]);
  // The largest community has the first colour, which accounts have in the other view.
  await eventually(async () => (await pixelsOf(page, "ACCOUNT")).length).toBeGreaterThan(100);
  await expectAccessible(page);

  await page.getByRole("slider", { name: "Moment" }).fill(String(hour(1) / 60_000));
  await eventually(sources).toEqual(["@CityDesk8 accounts"]);
  expect(await page.getByRole("main").textContent()).not.toMatch(/Radio|Ferries/);
  await panel(page, "Communities").getByRole("button").click();
  await panel(page, "Its best-connected accounts").getByRole("button", { name: "@CityDesk" }).click();
  await panel(page, "Its messages here").getByText("The bridge is shut").waitFor();
  await page.getByText("Received 8 reposts").waitFor();

  await page.getByRole("combobox", { name: "Kind of tie" }).selectOption("REPLY");
  await page.getByText("No ties between accounts").waitFor();
  await page.getByRole("button", { name: "Hashtags, names and places" }).click();
  await panel(page, "Selected node").waitFor();
});

test("the picture holds still while detection goes on, until the reader asks", async () => {
  const live = await new ScriptedWorkspace(graph).feed(lines("a", 2, 0, "Flood #river", { group: 1 }));
  const page = await open("/graph/", { workspace: live.name, kind: "hashtag", id: "River" });
  await eventually(() => size(page)).toBe("4 nodes · 3 ties");
  await live.feed(lines("b", 2, 1, "Flood #river", { group: 1 }));
  const update = page.getByRole("button", { name: "Update with new data" });
  await update.waitFor();
  expect(await size(page)).toBe("4 nodes · 3 ties");
  await update.click();
  await eventually(() => size(page)).toBe("6 nodes · 5 ties");
});

test("without WebGL the lists still work, and an unknown start says what to do", async () => {
  const context = await browser.newContext({ storageState: await signedIn.storageState() });
  await context.addInitScript("HTMLCanvasElement.prototype.getContext = () => null");
  const page = await open("/graph/", { ...start, open: "nonsense", more: "x" }, { context });
  await page.getByText("This browser cannot draw the graph").waitFor();
  await panel(page, "Hashtags").getByRole("button", { name: "#PortFire" }).click();
  await eventually(() => subject(page)).toBe("#PortFire");

  const lost = await open("/graph/", { workspace, kind: "account", id: "nobody" });
  await lost.getByText("There is no such account").waitFor();
});
