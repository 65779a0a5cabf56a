import { expect, test } from "vitest";
import { setPrivacy } from "#graph/rights.ts";
import { detected, SAMPLE } from "#test/api/detected.ts";
import { signInPerson } from "#test/api/people.ts";
import { eventually, expectAccessible, heading, panel, testBrowser } from "./testBrowser.ts";

const { graph, origin, browser, open, ask } = await testBrowser();

test("a colleague's open page follows the role that an admin gives them, and the log names both", async () => {
  const workspace = await detected(graph, SAMPLE.slice(0, 40));
  await setPrivacy(graph, workspace, true);
  const { name, cookie } = await signInPerson(graph, origin);
  const [event] = (await ask(`{ events(workspace: "${workspace}") { nodes { id } } }`)).events.nodes;
  const [cookieName, value] = cookie.split("=");
  async function openAsColleague(path: string, parameters = {}) {
    const context = await browser.newContext();
    await context.addCookies([{ name: cookieName, value, url: origin }]);
    return open(path, parameters, { context });
  }
  await (await openAsColleague("/")).getByText("You have no workspace yet").waitFor();

  const admin = await open("/settings/", { workspace, view: "workspace" });
  await admin.getByRole("button", { name: "Add a member" }).click();
  await admin.getByLabel("Person or token").selectOption({ label: name });
  await admin.getByRole("button", { name: "Add", exact: true }).click();
  const role = admin.getByLabel(`Role of ${name}`);
  await eventually(() => role.inputValue()).toBe("VIEWER");
  await expectAccessible(admin);

  const colleague = await openAsColleague("/event/", { workspace, id: event.id });
  await colleague.getByText("since you opened this").waitFor();
  const correct = colleague.getByRole("button", { name: /^Correct/ });
  expect(await correct.count()).toBe(0);
  await role.selectOption("ANALYST");
  await correct.first().waitFor();
  // Their last look goes with them to another browser.
  await (await openAsColleague("/event/", { workspace, id: event.id }))
    .getByText("since your last look")
    .waitFor();

  const query = `mutation { confirmEvent(workspace: "${workspace}", id: "${event.id}") { id } }`;
  await colleague.request.post(`${origin}/graphql`, { data: { query } });
  await role.selectOption("No access");
  await eventually(() => heading(colleague)).toBe("There is no such workspace");

  await admin.getByRole("button", { name: "Log", exact: true }).click();
  const log = panel(admin, "Who did what");
  await log.getByText(`gave ${name} the analyst role`).waitFor();
  await expectAccessible(admin);
  await log.getByRole("link", { name: "confirmed an event" }).click();
  await admin.getByText(`By ${name}.`).waitFor();
});
