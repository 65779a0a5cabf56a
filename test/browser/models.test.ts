import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { detectInWorkspace } from "#pipeline/detect/detectJob.ts";
import { importFiles } from "#pipeline/import/runImport.ts";
import { runQueuedJobs } from "#pipeline/jobs/foreground.ts";
import { freshWorkspace } from "#test/support/testGraph.ts";
import { eventually, expectAccessible, panel, testBrowser } from "./testBrowser.ts";

const { graph, open, ask } = await testBrowser();
const workspace = freshWorkspace();
await importFiles(graph, workspace, ["sample/sample.jsonl"]);
await detectInWorkspace(graph, workspace);

const click = (within: Page | Locator, name: string) =>
  within.getByRole("button", { name, exact: true }).click();
const state = async () =>
  (await ask(`{ workspace(name: "${workspace}") { detector topics activeModelVersion } }`)).workspace;

/** Does the job that the page shows as waiting, and gives what the page then says of it. */
async function work(page: Page) {
  const jobs = panel(page, "Jobs");
  await jobs.getByText("Waiting").waitFor();
  await runQueuedJobs(graph, workspace, { onFailure() {} });
  await jobs.getByRole("button").waitFor({ state: "detached" });
  return jobs.getByRole("status").textContent();
}

test("an analyst reads how the forecasts turned out, and follows a miss to the chart of that moment", async () => {
  const page = await open("/models/", { workspace, view: "forecasts" });
  const { forecastReview: review } = (
    await ask(
      `{ workspace(name: "${workspace}") { forecastReview { coverage misses { forecast { median } } } } }`,
    )
  ).workspace;
  expect(await panel(page, "How the forecasts turned out").textContent()).toContain(
    `Within the 80% interval${Math.round(100 * review.coverage)}%`,
  );
  await expectAccessible(page);
  await panel(page, "The largest misses").getByRole("link").first().click();
  const median = Number(review.misses[0].forecast.median.toPrecision(2));
  await page.getByRole("img", { name: `Forecast for the next 3 hours: ${median} message` }).waitFor();
  await page.getByText("Forecast then:").waitFor();
});

test("an analyst trains a model, cancels a training, activates the model and rolls it back", async () => {
  const page = await open("/models/", { workspace, view: "clkd" });
  const [dialog, jobs, versions] = [page.getByRole("dialog"), panel(page, "Jobs"), panel(page, "Versions")];
  await click(page, "Train a model");
  await dialog.getByLabel("Imported labels").uncheck();
  await expectAccessible(page);
  await click(dialog, "Train");
  expect(await work(page)).toMatch("has no labelled messages");

  await click(page, "Train a model");
  await dialog.getByLabel("Most epochs").fill("3");
  await click(dialog, "Train");
  await jobs.getByText("Waiting").waitFor();
  // The model cannot be stored while this holds the workspace, so the job stays on show with its curves.
  const { training } = await graph.transaction(async ({ write }) => {
    await write("MATCH (w:Workspace {name: $workspace}) SET w.name = w.name", { workspace });
    const training = runQueuedJobs(graph, workspace);
    await jobs
      .getByRole("figure")
      .filter({ hasText: "Triplet loss" })
      .getByText("Epoch 3")
      .waitFor({ timeout: 0 });
    return { training };
  });
  await training;
  await panel(page, "Training")
    .getByRole("img", { name: /^Loss: from/ })
    .waitFor();
  expect(await jobs.getByRole("status").textContent()).toMatch(/Model 1 is .* that neither trained on/);

  await click(page, "Train a model");
  await click(dialog, "Train");
  await click(jobs, "Cancel");
  await jobs.getByText("Cancelled").waitFor();
  expect(await versions.getByRole("rowheader").count()).toBe(2);

  // Whichever of the two won, the other can be made active by hand.
  const winner = (await state()).activeModelVersion;
  const activate = versions.getByRole("button", { name: /^Activate/ });
  const activeRow = versions.getByRole("row").filter({ has: page.getByText("Active", { exact: true }) });
  const names = ["Shipped teacher", "Model 1"];
  await activate.click();
  await activeRow.getByRole("rowheader", { name: names[1 - winner] }).waitFor();
  expect(await state()).toMatchObject({ activeModelVersion: 1 - winner });
  await versions.getByRole("button", { name: /^Roll back/ }).click();
  await activeRow.getByRole("rowheader", { name: names[winner] }).waitFor();
  if (winner === 0) await activate.click();
  await activeRow.getByRole("rowheader", { name: "Model 1" }).waitFor();
  // The default detector makes no mistake on the sample, so the model cannot beat it and is not offered.
  expect(await page.getByText("improves on Graph").count()).toBe(0);
  await ask(`mutation { setDetector(workspace: "${workspace}", detector: "clkd") { id } }`);
  await work(page);
  await page.getByText("This workspace’s detector is CLKD, model 1.").waitFor();

  // A rollback changes the model at once, so cancelling its job leaves the events behind.
  await versions.getByRole("button", { name: /^Roll back/ }).click();
  await click(jobs, "Cancel");
  await jobs.getByText("It stopped before it replaced any events.").waitFor();
  const lag = page.getByText(
    "The active model is the shipped teacher, but the events are still those that model 1 found.",
  );
  await lag.waitFor();
  await click(page, "Update the events");
  await click(jobs, "Cancel");
  await activate.click();
  await lag.waitFor({ state: "detached" });

  const embedding = panel(page, "Embedding");
  await click(embedding, "By language");
  await embedding.getByRole("button", { name: /^Arabic/ }).click();
  expect(await embedding.getByRole("article").locator(".text").getAttribute("lang")).toBe("ar");
  await expectAccessible(page);
});

test("an analyst tries RL-LDA and then uses it, reads an earlier hour's topics, compares the runs and goes back", async () => {
  const page = await open("/models/", { workspace });
  await page.getByRole("radio", { name: /^RL-LDA/ }).check();
  await page.getByLabel("Number of topics").fill("6");
  const before = await state();
  await click(page, "Try RL-LDA");
  await work(page);
  await panel(page, "Runs")
    .getByRole("columnheader", { name: /^RL-LDA, 6 topics Trial/ })
    .waitFor();
  expect(await state()).toEqual(before);
  await click(page, "Use for everyone: RL-LDA, 6 topics");
  await work(page);
  expect(await state()).toMatchObject({ detector: "rl-lda", topics: 6 });

  await click(page, "Topics");
  const { nodes } = (
    await ask(`{ topicSlots(workspace: "${workspace}", first: 9) { nodes { topics { words { text } } } } }`)
  ).topicSlots;
  const shownWords = () => panel(page, "Topics").locator(".keywords bdi").allTextContents();
  const wordsOf = ({ topics }) => topics.flatMap(({ words }) => [...new Set(words.map(({ text }) => text))]);
  await eventually(shownWords).toEqual(wordsOf(nodes[0]));
  const slider = page.getByRole("slider", { name: "Hour" });
  await slider.fill(String(Number(await slider.inputValue()) - 8));
  await eventually(shownWords).toEqual(wordsOf(nodes[8]));
  expect(wordsOf(nodes[8])).not.toEqual(wordsOf(nodes[0]));
  await expectAccessible(page);

  await click(page, "Detectors");
  const { runs } = await ask(`{ runs(workspace: "${workspace}") { nodes { evaluation { ami } } } }`);
  const scores = panel(page, "Runs").getByRole("row", { name: /^AMI/ }).getByRole("cell");
  await eventually(() => scores.allTextContents()).toEqual(
    runs.nodes.map(({ evaluation }) => evaluation.ami.toFixed(3)),
  );
  await panel(page, "Runs").getByText("with no correction in force").waitFor();
  await expectAccessible(page);
  await click(page, "Use for everyone: Graph");
  await work(page);
  await click(page, "Delete RL-LDA, 6 topics");
  await click(page.getByRole("dialog"), "Delete");
  await panel(page, "Runs")
    .getByRole("columnheader", { name: /^RL-LDA/ })
    .waitFor({ state: "detached" });
  expect((await state()).detector).toBe("graph");
});
