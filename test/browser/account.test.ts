import { expect, test } from "vitest";
import { SPREADING } from "#test/api/spreading.ts";
import { ScriptedWorkspace } from "#test/support/scriptedWorkspace.ts";
import { eventually, expectAccessible, heading, panel, testBrowser } from "./testBrowser.ts";

const { graph, open } = await testBrowser();
const scripted = await new ScriptedWorkspace(graph).feed(SPREADING);

test("a story's journey leads to an account, and that to the messages between it and an amplifier", async () => {
  const { id } = await scripted.around("first", { substory: true });
  const page = await open("/event/", { workspace: scripted.name, id });
  const journey = panel(page, "How it travelled");
  await journey.getByText("First in French").waitFor();
  await journey.getByRole("link", { name: "Radio", exact: true }).first().click();
  await eventually(() => heading(page)).toBe("@Radio");
  await panel(page, "Where it was first").getByText("A fire has broken out").first().waitFor();
  await panel(page, "Its messages").getByText("4 messages").waitFor();
  await expectAccessible(page);

  await panel(page, "Who amplifies it").getByRole("button", { name: "1 repost, 1 quote" }).click();
  const received = panel(page, "Messages to and about it");
  await eventually(() => received.locator(".author").allTextContents()).toEqual(["fan0", "fan0"]);
  await received.getByText("Repost of Radio").waitFor();
  await received.getByRole("link", { name: "fan0" }).first().click();
  await eventually(() => heading(page)).toBe("@fan0");
  expect(new URL(page.url()).searchParams.get("workspace")).toBe(scripted.name);
});
