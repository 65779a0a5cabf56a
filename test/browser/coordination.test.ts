import { expect, test } from "vitest";
import { detected } from "#test/api/detected.ts";
import { CAMPAIGN, PASTE } from "#test/support/plantedCampaign.ts";
import { eventually, expectAccessible, heading, panel, testBrowser } from "./testBrowser.ts";

const { open, graph, ask } = await testBrowser();
const workspace = await detected(graph, CAMPAIGN);
const { event } = (
  await ask(`{ message(workspace: "${workspace}", id: "report30") { event { id messageCount } } }`)
).message;

test("a story that coordinated accounts told claims no independent sources", async () => {
  const { message } = await ask(`{ message(workspace: "${workspace}", id: "paste9") { substory { id } } }`);
  const page = await open("/event/", { workspace, id: message.substory.id });
  await eventually(() => page.locator(".figures").first().textContent()).toContain("Authors");
  expect(await page.locator(".figures").first().textContent()).not.toContain("Independent");
});

test("an analyst is warned of a paste, reads the event without it, sees the evidence and clears the group", async () => {
  const page = await open("/event/", { workspace, id: event.id });
  const notice = panel(page, "Coordination");
  await eventually(() => notice.textContent()).toContain("40 messages by 40 accounts");
  await notice.getByRole("button", { name: "Without them" }).click();
  await eventually(() => page.locator(".figures dd").first().textContent()).toBe(
    `${event.messageCount - 40}`,
  );
  await eventually(() =>
    page
      .getByRole("main")
      .getByText(/Paster\d/)
      .count(),
  ).toBe(0);

  await notice.getByRole("link", { name: "a group of 40" }).click();
  await eventually(() => panel(page, "Evidence").getByText(PASTE).count()).toBe(3);
  expect(await heading(page)).toContain("and 37 other accounts");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Clear this group" }).click();
  await page.getByLabel("Reason").fill("A school's exercise");
  await page.getByRole("button", { name: "Clear", exact: true }).click();
  await page.getByText("An analyst cleared this group").waitFor();

  await page.getByRole("navigation", { name: "Breadcrumb" }).getByRole("link").click();
  await eventually(() => panel(page, "Groups").getByRole("heading", { level: 3 }).allTextContents()).toEqual([
    "Paper and PaperSport",
  ]);
});

test("an account's page leads to its group", async () => {
  const page = await open("/account/", { workspace, id: "papersport" });
  await page.getByRole("link", { name: "coordinated group of 2 accounts" }).click();
  await eventually(() => heading(page)).toContain("Paper and PaperSport");
});
