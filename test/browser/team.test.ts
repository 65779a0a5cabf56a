import { randomUUID } from "node:crypto";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { createSignInLink } from "#apps/api/routes/signIn.ts";
import { invitePerson } from "#graph/people.ts";
import { setPrivacy } from "#graph/rights.ts";
import { detected, SAMPLE } from "#test/api/detected.ts";
import { freshName, signInPerson } from "#test/api/people.ts";
import { identityProvider } from "#test/support/identityProvider.ts";
import { eventually, expectAccessible, heading, panel, testBrowser } from "./testBrowser.ts";

const provider = await identityProvider();
const { graph, origin, browser, open, ask } = await testBrowser({ provider: provider.settings });
provider.register(origin);
const messages = SAMPLE.slice(0, 40);
const [floods, secret] = [await detected(graph, messages), await detected(graph, messages.slice(0, 3))];
const [event] = (await ask(`{ events(workspace: "${floods}") { nodes { id title } } }`)).events.nodes;
const DEEP = { workspace: floods, id: event.id };
const PASSWORD = "rivers rise by night";

const click = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const shows = (page: Page, text: string) => page.getByText(text).first().waitFor();
const openSignedOut = async (path: string, parameters = {}) =>
  open(path, parameters, { context: await browser.newContext(), expected: /401|\/\/localhost/ });

test("an admin invites a colleague to one workspace of two, who signs in again later, until they are removed", async () => {
  const name = freshName("Bea");
  const admin = await open("/settings/", { workspace: floods });
  await click(admin, "Invite someone");
  await admin.getByLabel("Name", { exact: true }).fill(name);
  await click(admin, "Invite");
  const link = await admin.getByLabel("The invitation").inputValue();
  await click(admin, "Done");
  await shows(admin, `Viewer of ${floods}`);

  const colleague = await openSignedOut("/join/");
  await colleague.goto(link);
  await colleague.getByLabel("New password").fill(PASSWORD);
  await expectAccessible(colleague);
  await colleague.getByLabel("The same again").fill(PASSWORD);
  await click(colleague, "Save and sign in");
  await shows(colleague, event.title);
  await click(colleague, `Workspace: ${floods}`);
  await eventually(() => colleague.locator(".dropdown-panel a").allTextContents()).toEqual([floods]);
  await colleague.goto(`${origin}/?workspace=${secret}`);
  await shows(colleague, "There is no workspace named");
  await colleague.goto(`${origin}/settings/?workspace=${floods}&view=people`);
  await panel(colleague, "Your account").waitFor();
  await click(colleague, "Account");
  await click(colleague, "Sign out");
  await eventually(() => heading(colleague)).toBe("Sign in");

  await colleague.goto(link);
  await shows(colleague, "That link has been used.");
  await colleague.goto(`${origin}/exports/events.csv?workspace=${floods}`);
  await colleague.getByLabel("Name or e-mail address").fill(name);
  await colleague.getByLabel("Password").fill(PASSWORD);
  await click(colleague, "Sign in");
  const download = colleague.waitForEvent("download");
  await colleague.getByRole("link", { name: "Get events.csv" }).click();
  expect((await download).suggestedFilename()).toBe(`groundswell-${floods}-events.csv`);
  await colleague.goto(`${origin}/event/?${new URLSearchParams(DEEP)}`);
  await eventually(() => heading(colleague)).toContain(event.title);

  await click(admin, `Manage ${name}`);
  await click(admin, "Remove…");
  await click(admin, "Remove");
  await eventually(() => heading(colleague)).toBe("Sign in");
});

test("a deep link survives a sign-in link, and the way through an identity provider", async () => {
  const page = await openSignedOut("/event/", DEEP);
  await eventually(() => heading(page)).toBe("Sign in");
  const link = await createSignInLink(graph, origin);
  await page.goto(link);
  await eventually(() => heading(page)).toContain(event.title);
  await click(page, "Account");
  await click(page, "Sign out");
  await eventually(() => heading(page)).toBe("Sign in");
  await page.goto(link);
  await shows(page, "That link has been used.");

  const email = `${randomUUID()}@desk.example`;
  await invitePerson(graph, { name: freshName(), email, role: "viewer" });
  provider.accounts.set("cy", { email, email_verified: true });
  await click(page, "Continue with Newsroom ID");
  await page.locator("[name=account]").fill("cy");
  await page.keyboard.press("Enter");
  await eventually(() => heading(page)).toContain(event.title);
});

test("a colleague's open page follows the role that an admin gives them, and the log names both", async () => {
  const workspace = floods;
  await setPrivacy(graph, workspace, true);
  const { name, cookie } = await signInPerson(graph, origin);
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

test("a retention and an erasure say what they would delete, and wait to be confirmed", async () => {
  const page = await open("/settings/", { workspace: secret, view: "workspace" });
  const state = () =>
    ask(
      `{ workspace(name: "${secret}") { retentionDays } jobs(workspace: "${secret}", kinds: [ERASE]) { totalCount } }`,
    );
  await click(page, "Erase an account…");
  await page.getByRole("textbox", { name: "Account" }).fill(`@${messages[0].author.toUpperCase()}`);
  await click(page, "Find its messages");
  await shows(page, `has 1 message in ${secret}`);
  expect((await state()).jobs.totalCount).toBe(0);
  await click(page, "Erase for good");
  await shows(page, "Erase an account.");

  await click(page, "Store only events…");
  await click(page, "Store only events");
  await shows(page, "deleted once they can no longer join an event");

  await click(page, "Change the retention");
  await page.getByLabel("Days to keep a message").fill("30");
  await click(page, "Save");
  await shows(page, "Delete 3 messages?");
  expect((await state()).workspace.retentionDays).toBeNull();
  await click(page, "Set it and delete");
  await shows(page, "once they are 30 days old");
  await expectAccessible(page);
});
