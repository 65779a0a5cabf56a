import { readFileSync } from "node:fs";
import { DateTime } from "luxon";
import type { Page } from "playwright-core";
import { expect, test, vi } from "vitest";
import { ensureWorkspace } from "#graph/workspaces.ts";
import { runQueuedJobs } from "#pipeline/jobs/foreground.ts";
import { started } from "#test/sources/client.ts";
import { followed } from "#test/sources/followed.ts";
import { JetstreamServer } from "#test/sources/servers/JetstreamServer.ts";
import { MastodonServer } from "#test/sources/servers/MastodonServer.ts";
import { freshWorkspace } from "#test/support/testGraph.ts";
import { workbookOf } from "#test/support/workbookOf.ts";
import { eventually, expectAccessible, heading, panel, testBrowser } from "./testBrowser.ts";

const { graph, open, ask } = await testBrowser();
const posts = readFileSync("sample/sample.jsonl", "utf8")
  .split("\n")
  .slice(0, 60)
  .map((line) => JSON.parse(line));
const inParis = (time: string) =>
  DateTime.fromISO(time, { zone: "Europe/Paris" }).toFormat("dd/MM/yyyy HH:mm:ss");
/** Its "Message" column is a decoy, and its times do not show their order or their zone. */
const SPREADSHEET = workbookOf([
  ["Flood desk: mentions"],
  ["Exported by the night shift"],
  [],
  ["Ref", "Message", "Wording", "Posted", "Author"],
  ...posts.map(({ id, text, createdAt, author }, row) => [
    id,
    `Checked by the desk, row ${row}`,
    text,
    inParis(createdAt),
    author,
  ]),
  ["late", "Checked by the desk", "This row has no time", "soon", "someone"],
]);

async function openData() {
  const workspace = freshWorkspace();
  await ensureWorkspace(graph, workspace);
  return {
    workspace,
    page: await open("/data/", { workspace }),
    work: () => runQueuedJobs(graph, workspace, { onFailure() {} }),
  };
}

const click = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const confirm = (page: Page, name: string) =>
  page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
const shows = (page: Page, text: string | RegExp) => page.getByText(text, { exact: true }).first().waitFor();
const choose = (page: Page, label: string, value: string) =>
  page.getByRole("combobox", { name: label, exact: true }).selectOption(value);

async function drop(page: Page, files: Record<string, string>) {
  await panel(page, "Add files").waitFor();
  const dataTransfer = await page.evaluateHandle((entries) => {
    const transfer = new DataTransfer();
    for (const [name, text] of entries) transfer.items.add(new File([text], name));
    return transfer;
  }, Object.entries(files));
  await page.dispatchEvent("h1", "drop", { dataTransfer });
}

test("a spreadsheet with title rows is imported, once its mapping is fixed, and one of its events is opened", async () => {
  const { workspace, page, work } = await openData();
  const chooser = page.waitForEvent("filechooser");
  await click(page, "Choose files");
  await (await chooser).setFiles({ name: "mentions.xlsx", mimeType: "application/zip", buffer: SPREADSHEET });
  await page.getByText("Choose the date order.").waitFor();
  expect(await page.locator("main").textContent()).not.toContain("--");
  expect(await page.getByRole("button", { name: "Import", exact: true }).isDisabled()).toBe(true);

  await choose(page, "Date order", "DMY");
  await choose(page, "Time zone", "Europe/Paris");
  const first = panel(page, "As messages").getByRole("listitem").first();
  await eventually(() => first.textContent()).toContain("Checked by the desk, row 0");
  await choose(page, "Text", "Wording");
  await page.reload();
  await eventually(() => first.textContent()).toContain(posts[0].text);
  expect(await first.locator("time").textContent()).toBe("10 Mar 2025, 05:12");
  await expectAccessible(page);

  await click(page, "Import");
  await shows(page, "Waiting for its turn…");
  await work();
  await shows(page, "Detecting events: 60 messages to go");
  await work();
  await shows(page, "Events are up to date");
  expect(await panel(page, "Records").textContent()).toMatch(
    /64 read.*Added60.*Duplicates0.*Skipped3.*Rejected1/,
  );
  expect(await panel(page, "Rejected").textContent()).toMatch(/Line 65.*"soon"/);
  await expectAccessible(page);

  await page.getByRole("link", { name: "See its events" }).click();
  const link = panel(page, "Events").getByRole("heading").getByRole("link").first();
  const title = await link.textContent();
  expect(title).toMatch(/Valm[ée]rane|Ors[èe]ve/);
  await link.click();
  await eventually(() => heading(page)).toBe(title);

  const data = await open("/data/", { workspace });
  await eventually(() => panel(data, "Remembered columns").textContent()).toMatch(
    /TextWording.*Europe\/Paris/,
  );
  await click(data, "Forget");
  await panel(data, "Remembered columns").waitFor({ state: "detached" });
});

test("a dropped file with no messages is left out, and the other's import is cancelled, resumed and undone", async () => {
  const { page, work } = await openData();
  await drop(page, { "empty.csv": "" });
  await shows(page, "The file empty.csv is empty.");
  await drop(page, {
    "<b>posts.jsonl": JSON.stringify(posts[0]),
    "ids.txt": "1763572379423277057\n1763572379423277058\n1763572379423277059\n",
  });
  await page.getByText(/ids.txt.*seems to be .*ids/).waitFor();
  expect(await page.getByRole("button", { name: "Import", exact: true }).isDisabled()).toBe(true);
  await click(page, "Leave this file out");
  await click(page, "Import");
  await click(page, "Cancel import");
  await shows(page, "Interrupted");
  await click(page, "Resume");
  await shows(page, "Running");
  await work();
  await shows(page, "Finished");
  expect(await heading(page)).toBe("<b>posts.jsonl");
  await click(page, "Undo import");
  await confirm(page, "Undo import");
  await shows(page, "Undoing");
  await work();
  await shows(page, "Undone");
  await page.locator("main").getByRole("link", { name: "Data" }).click();
  await page.getByText("has no messages yet").waitFor();
});

test("a file that is left out is deleted, and so are those that are discarded", async () => {
  const { workspace, page } = await openData();
  const countUploads = async () =>
    (await graph.read("MATCH (blob:Blob {uploadWorkspace: $workspace}) RETURN 1", { workspace })).length;
  await drop(page, { "a.jsonl": JSON.stringify(posts[0]), "b.jsonl": JSON.stringify(posts[1]) });
  await page.getByText("2 files, each with its own settings").waitFor();
  expect(await countUploads()).toBe(2);
  await click(page, "Leave this file out");
  await eventually(countUploads).toBe(1);
  await click(page, "Discard");
  await panel(page, "Add files").waitFor();
  expect(await countUploads()).toBe(0);
});

test("two tables get settings of their own, an encoding is chosen by its text, and their import is replaced", async () => {
  const { page, work } = await openData();
  const files = [
    {
      name: "russian.csv",
      mimeType: "text/csv",
      buffer: readFileSync("test/fixtures/exports/excel-1251.csv"),
    },
    {
      name: "desk.csv",
      mimeType: "text/csv",
      buffer: Buffer.from("Message,Wording,Date\nChecked by us,The ferry is late,2024-02-15T10:00Z"),
    },
  ];
  async function upload() {
    const chooser = page.waitForEvent("filechooser");
    await click(page, "Choose files");
    await (await chooser).setFiles(files);
    await page.getByRole("radio", { name: /В Заречном прорвало/ }).waitFor();
    await expectAccessible(page);
    await page.getByRole("radio", { name: /В Заречном прорвало/ }).click();
  }
  await upload();
  await page.getByText("Choose the time zone.").waitFor();
  await choose(page, "Time zone", "UTC");
  await page.getByRole("combobox", { name: "File shown" }).selectOption({ label: "desk.csv" });
  await choose(page, "Text", "Wording");
  await eventually(() => panel(page, "As messages").textContent()).toContain("The ferry is late");
  await click(page, "Import");
  await shows(page, "Waiting for its turn…");
  await work();
  await shows(page, "Finished");

  await page.locator("main").getByRole("link", { name: "Data" }).click();
  await upload();
  await page.getByText("so no message is added twice").waitFor();
  expect(await page.getByRole("combobox", { name: "Time zone" }).textContent()).toMatch(/^Remembered: UTC/);
  await choose(page, "Time zone", "Europe/Moscow");
  await click(page, "Replace the earlier import");
  await shows(page, "Waiting for its turn…");
  await work();
  await eventually(() => panel(page, "Records").textContent()).toMatch(/Added5.*Duplicates0/);
  await click(page, "Undo import");
  await page.getByText("This removes the 5 messages").waitFor();
});

test("live sources show their health, lag and gaps, and are added, paused and removed", async () => {
  vi.stubEnv("GROUNDSWELL_ALLOW_ADDRESSES", "127.0.0.1");
  const [bluesky, mastodon] = [await started(JetstreamServer.start()), await started(MastodonServer.start())];
  const live = await followed(graph, {
    kind: "jetstream",
    url: `ws://${bluesky.host}`,
    keywords: ["flood*"],
  });
  live.startRunner();
  bluesky.post("a", "Flooding in York");
  const page = await open("/data/", { workspace: live.workspace });
  const row = (name: string) =>
    panel(page, "Live sources").getByRole("listitem").filter({ hasText: name }).first();
  await eventually(() => row("bluesky").textContent()).toMatch(/Healthy.*flood\*.*Lag\d+ sAdded1/);

  await click(page, "Pause");
  await shows(page, "Paused");
  bluesky.post("b", "A flood that expires");
  bluesky.post("c", "Floods in Leeds");
  bluesky.expire(1);
  await click(page, "Resume");
  await page.getByText("1 gap").click();
  await shows(page, "Jetstream no longer had the events of this time.");

  await click(page, "Add source");
  // The longest form is taller than the window, and its button must still be within reach.
  await confirm(page, "Folder");
  await page.getByLabel("Folder on the server").fill("relative");
  await confirm(page, "Follow");
  await page.getByRole("dialog").getByText("needs the whole path").waitFor();
  await confirm(page, "Mastodon");
  await page.getByLabel("Server", { exact: true }).fill(`http://${mastodon.host}`);
  await page.getByLabel("Token").fill("a-wrong-secret");
  await page.getByLabel("Languages").fill("en, klingon");
  await confirm(page, "Follow");
  await page.getByRole("dialog").getByText('"klingon" is not a language code').waitFor();
  await page.getByLabel("Languages").fill("en, fr");
  await confirm(page, "Follow");
  await eventually(() => row("Mastodon").textContent()).toMatch(
    /Failing.*English, French.*refused the token/,
  );
  expect(await page.content()).not.toContain("a-wrong-secret");
  await expectAccessible(page);

  await click(page, "Remove bluesky");
  await confirm(page, "Remove source");
  await shows(page, "1 source");
  expect(await live.texts()).toEqual(["Flooding in York", "Floods in Leeds"]);
});

test("a workspace is made, switched to, emptied and deleted", async () => {
  const { page } = await openData();
  // It sorts first, among those of all tests.
  const name = `0-${freshWorkspace()}`;
  await click(page, "New workspace");
  await page.getByLabel("Name").fill(name);
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: `Workspace: ${name}` }).waitFor();
  await ask(
    `mutation { pushMessages(workspace: "${name}", messages: [{ id: "1", text: "Flood", createdAt: "2025-03-10T07:30:00Z" }]) { added } }`,
  );
  await page.getByText("has 1 message").waitFor();

  await click(page, `Manage ${name}`);
  await click(page, "Empty…");
  await confirm(page, "Empty workspace");
  await page.getByText("has no messages yet").waitFor();
  await click(page, `Manage ${name}`);
  await click(page, "Delete…");
  await confirm(page, "Delete workspace");
  await page.getByRole("button", { name: "Workspace: default" }).waitFor();
  await expect(ask(`{ workspace(name: "${name}") { name } }`)).rejects.toThrow(/no workspace/);
});
