import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readBlob, writeBlob } from "#graph/blobs.ts";
import { readModelRecords, writeModelRecord } from "#graph/models.ts";
import { ensureWorkspace } from "#graph/workspaces.ts";
import { modelFromBytes, modelToBytes } from "#ml/detectors/clkd/modelFormat.ts";
import { WEIGHT_COUNT } from "#ml/detectors/graph/refiner/network.ts";
import { isReserved, listFingerprints, toFingerprint } from "#ml/registry/labels.ts";
import { detectInMemory } from "#pipeline/detect/inMemory.ts";
import { readAnalysed } from "#pipeline/files/analysedFiles.ts";
import { importFiles } from "#pipeline/import/runImport.ts";
import { runQueuedJobs } from "#pipeline/jobs/foreground.ts";
import { requestDetection } from "#pipeline/runs/requests.ts";
import { shippedTeacher } from "#pipeline/train/modelFolder.ts";
import { DEFAULT_RUN_SETTINGS } from "#schema/run.ts";
import { scratchFile } from "#test/support/scratchDirectory.ts";
import { freshWorkspace } from "#test/support/testGraph.ts";
import { testApi } from "./testApi.ts";

const { graph, ask, refusal } = await testApi();
const SAMPLE = "sample/sample.jsonl";
const lines = readFileSync(SAMPLE, "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const { messages, labels } = await readAnalysed([SAMPLE]);
const teacher = await shippedTeacher();
const fileOf = (model) => Buffer.from(modelToBytes(model)).toString("base64");
/** It gives every message the same embedding. */
const blind = {
  ...teacher,
  networks: [{ vectors: null, weights: teacher.networks[0].weights.map(() => 0) }],
};

const JOB =
  "id status failure summary attempts modelVersion curves { name points { step } } transfer { language messages outlook teacher { ami } }";
const MODEL = `version isActive origin startVersion teacherVersion settings { name value } labelCounts { source count }
  data { labelled sources } curves { name points { step loss } }
  comparison { rivalVersion messages isModelLabelled scores { ami } rivalScores { ami } }`;
const RUN =
  "id isActive isUpToDate detector modelVersion figures { eventCount messagesInEvents } evaluation { ami messages }";

async function open(records) {
  const workspace = freshWorkspace();
  const call =
    (kind) =>
    async (name, args, fields = "") =>
      (await ask(`${kind} { it: ${name}(workspace: "${workspace}", ${args}) ${fields && `{ ${fields} }`} }`))
        .it;
  const [query, mutate] = [call("query"), call("mutation")];
  /** Runs the queued jobs, and those that they queue. */
  async function settle() {
    while ((await query("jobs", "statuses: [QUEUED, RUNNING]", "totalCount")).totalCount > 0) {
      await runQueuedJobs(graph, workspace, { onFailure() {} });
    }
  }
  const jobOf = async ({ id }) => (await ask(`{ job(id: "${id}") { ${JOB} } }`)).job;
  async function run(name, args = "") {
    const job = await mutate(name, args, "id");
    await settle();
    return jobOf(job);
  }
  async function add(more) {
    await importFiles(graph, workspace, [scratchFile(more)]);
    await requestDetection(graph, workspace);
    await settle();
  }
  const state = async () =>
    (
      await ask(
        `{ workspace(name: "${workspace}") { activeModelVersion previousModelVersion maintenance { trainedUntil } } }`,
      )
    ).workspace;
  const model = (version) => query("model", `version: ${version}`, MODEL);
  const runs = async () => (await query("runs", "", `nodes { ${RUN} }`)).nodes;
  await add(records);
  return { workspace, query, mutate, settle, jobOf, run, add, state, model, runs };
}

const main = await open(lines);

test("a worse model is stored but not activated, until that is done by hand", async () => {
  const job = await main.run("addModel", `file: "${fileOf(blind)}"`);
  expect(job.summary).toMatch(
    /^Model 1 is stored, but not active: its separation is .* for the shipped teacher/,
  );
  expect(await main.model(1)).toMatchObject({
    origin: "ADDED",
    isActive: false,
    comparison: { rivalVersion: 0 },
  });
  expect(await main.state()).toMatchObject({ activeModelVersion: 0, previousModelVersion: null });
  expect(await main.mutate("activateModel", "version: 1", "version job { id }")).toEqual({
    version: 1,
    job: null,
  });
  expect(await main.query("modelFile", "version: 1")).toBe(fileOf(blind));
});

test("an interrupted training resumes, wins on messages that it has not seen, and can be rolled back", async () => {
  const queued = await main.mutate("trainModel", "epochs: 3, seed: 7", "id");
  const stop = new AbortController();
  const onProgress = ({ unit, done }) => unit === "epochs" && done === 2 && stop.abort();
  await expect(runQueuedJobs(graph, main.workspace, { signal: stop.signal, onProgress })).rejects.toThrow();
  expect(await main.model(2)).toBeNull();
  const seen = [];
  await runQueuedJobs(graph, main.workspace, { onProgress: ({ activity }) => seen.push(activity) });
  expect(seen).not.toContain("Gathering labels");
  expect(await main.jobOf(queued)).toMatchObject({ status: "SUCCEEDED", attempts: 2, modelVersion: 2 });

  const labelled = messages.filter(({ message }) => labels.get(message.id) !== null);
  const reserved = labelled.filter(({ analysis }) => isReserved(analysis.copyKey));
  const model = await main.model(2);
  expect(model).toMatchObject({
    isActive: true,
    teacherVersion: 0,
    labelCounts: [{ source: "IMPORTED", count: labelled.length - reserved.length }],
    comparison: { rivalVersion: 1, messages: reserved.length, isModelLabelled: false },
  });
  expect(model.settings).toContainEqual({ name: "seed", value: "7" });
  expect(model.curves[0].points.map(({ step }) => step)).toEqual([1, 2, 3]);
  const { learned } = modelFromBytes(Buffer.from(await main.query("modelFile", "version: 2"), "base64"));
  expect(labelled.filter(({ analysis }) => !learned.includes(toFingerprint(analysis.copyKey)))).toEqual(
    reserved,
  );

  expect(await main.mutate("rollBackModel", "", "version")).toEqual({ version: 1 });
  expect(await main.mutate("rollBackModel", "", "version")).toEqual({ version: 0 });
  const { message } = await refusal(`mutation { rollBackModel(workspace: "${main.workspace}") { version } }`);
  expect(message).toMatch("no earlier model");
});

test("a model that has trained on all the labelled messages is not judged on them", async () => {
  const learned = listFingerprints([messages.map(({ analysis }) => analysis.copyKey)]);
  const { summary } = await main.run("addModel", `file: "${fileOf({ ...teacher, learned })}"`);
  expect(summary).toMatch("too few labelled messages are new to both");
  expect(await main.model(3)).toMatchObject({ isActive: false, comparison: null });
});

test("a damaged model, a cancelled training and a wrong version leave all as it was", async () => {
  expect(await main.run("addModel", `file: "${fileOf(blind).slice(0, -400)}"`)).toMatchObject({
    status: "FAILED",
    failure: expect.stringMatching("damaged"),
  });
  const { id } = await main.mutate("trainModel", "", "id");
  await ask(`mutation { cancelJob(id: "${id}") { id } }`);
  await main.settle();
  for (const call of ["activateModel(version: 9", "trainModel(teacher: 9", "startProjection(version: 9"]) {
    const { message } = await refusal(`mutation { ${call}, workspace: "${main.workspace}") { __typename } }`);
    expect(message).toMatch("has no model 9");
  }
  expect(await main.query("models", "", "totalCount")).toEqual({ totalCount: 3 });
  expect((await main.state()).activeModelVersion).toBe(0);
});

test("runs keep their models, are scored on the same unseen messages, and can be switched", async () => {
  await main.run("setDetector", 'detector: "clkd"');
  await main.mutate("activateModel", "version: 2", "version");
  await main.settle();
  const runs = await main.runs();
  expect(runs).toMatchObject([
    { detector: "clkd", modelVersion: 2, isActive: true },
    { detector: "clkd", modelVersion: 0, isActive: false },
    { detector: "graph", isActive: false },
  ]);
  const reserved = messages.filter(({ analysis }) => isReserved(analysis.copyKey));
  expect(runs.map(({ evaluation }) => evaluation.messages)).toEqual(runs.map(() => reserved.length));
  expect(runs[2].evaluation.ami).toBeGreaterThan(0.99);

  const refuseDeletion = async (version) =>
    (await refusal(`mutation { deleteModel(version: ${version}, workspace: "${main.workspace}") }`)).message;
  expect(await refuseDeletion(2)).toMatch("is the active one");

  // A rollback goes back to the kept run, instead of detecting everything again.
  await main.mutate("rollBackModel", "", "version");
  await main.settle();
  expect((await main.runs())[0]).toMatchObject({ id: runs[1].id, isActive: true });
  expect(await refuseDeletion(2)).toMatch("delete that run first");
  expect(await refuseDeletion(0)).toMatch("shipped teacher");
  await main.mutate("activateModel", "version: 2", "version");
  await main.settle();
  expect((await main.run("startEvaluation")).summary).toMatch(
    `on ${reserved.length} labelled messages that the model did not`,
  );

  await main.add([{ ...lines.at(-1), id: "late" }]);
  expect((await main.runs()).map(({ isUpToDate }) => isUpToDate)).toEqual([true, false, false]);
  await main.run("activateRun", `id: "${runs[1].id}"`);
  await main.mutate("deleteRun", `id: "${runs[0].id}"`);
  const [active, ...others] = await main.runs();
  expect(active).toMatchObject({ id: runs[1].id, modelVersion: 0, isActive: true, isUpToDate: true });
  expect(others.map(({ id }) => id)).toEqual([runs[2].id]);
  const { totalCount, nodes } = await main.query("events", "first: 100", "totalCount nodes { messageCount }");
  const messagesInEvents = nodes.reduce((sum, { messageCount }) => sum + messageCount, 0);
  expect(active.figures).toEqual({ eventCount: totalCount, messagesInEvents });
  const { message } = await refusal(
    `mutation { deleteRun(id: "${active.id}", workspace: "${main.workspace}") }`,
  );
  expect(message).toMatch("active run cannot be deleted");
});

test("each model has a projection, and the shipped teacher gets one on request", async () => {
  const projection = (version) =>
    main.query("projection", `version: ${version}`, "points { x y message { id } }");
  expect((await projection(2)).points).toHaveLength(
    new Set(messages.map(({ analysis }) => analysis.copyKey)).size,
  );
  expect(await projection(0)).toBeNull();
  await main.run("startProjection", "version: 0");
  expect((await projection(0)).points).not.toEqual((await projection(2)).points);
});

test("the transfer check tells a teacher that finds each language's events from one that does not", async () => {
  const { transfer } = await main.run("startTransferCheck");
  expect(transfer.map(({ language }) => language).sort()).toEqual(["ar", "en", "fr"]);
  const least = { en: 0.84, fr: 0.81, ar: 0.69 };
  for (const { language, teacher } of transfer)
    expect(teacher.ami, language).toBeGreaterThan(least[language]);
  const { transfer: blindly } = await main.run("startTransferCheck", "teacher: 1");
  expect(blindly.map(({ outlook }) => outlook)).toEqual(["POOR", "POOR", "POOR"]);
});

test("with no labels, a workspace learns from corrections, or on a schedule from the detector", async () => {
  const unlabelled = lines.map(({ label: _, ...line }) => line);
  const isEarly = ({ createdAt }) => createdAt < "2025-03-12";
  const own = await open(unlabelled.filter(isEarly));
  expect((await own.run("trainModel")).failure).toMatch("has no labelled messages");
  const { nodes } = await own.query("events", "first: 2", "nodes { id }");
  await own.mutate("confirmEvent", `id: "${nodes[0].id}"`, "id");
  expect((await own.run("trainModel")).failure).toMatch("labels for one event only");
  await own.mutate("confirmEvent", `id: "${nodes[1].id}"`, "id");
  await own.run("trainModel", "epochs: 1, teacher: null");
  expect(await own.model(1)).toMatchObject({
    teacherVersion: null,
    labelCounts: [{ source: "CORRECTIONS" }],
  });

  await own.mutate("activateModel", "version: 0", "version");
  await own.run("setMaintenance", "everyBlocks: 1, labels: [DETECTOR]");
  const pretrained = await own.model(2);
  expect(pretrained).toMatchObject({ origin: "TRAINED", labelCounts: [{ source: "DETECTOR" }] });
  expect(pretrained.data.sources[0]).toMatch("model-labelled");
  await own.mutate("activateModel", "version: 2", "version");
  await own.add([{ ...unlabelled[0], id: "same-day" }]);
  expect(await own.model(3)).toBeNull();
  await own.add(unlabelled.filter((line) => !isEarly(line)));
  expect(await own.model(3)).toMatchObject({ origin: "MAINTAINED", startVersion: 2 });
  expect(Date.parse((await own.state()).maintenance.trainedUntil)).toBe(Date.UTC(2025, 2, 12));
});

test("a model is recommended only if it beats the default detector on held-out labels", async () => {
  const REFINEMENT = "refinement { messages ami defaultAmi beatsDefault }";
  const recommended = async ({ workspace }) =>
    (await ask(`{ workspace(name: "${workspace}") { recommendedModel { version } } }`)).workspace
      .recommendedModel;
  // It takes a post to any large rival, and so joins the sample's events that share words.
  const joiner = { ...blind, refiner: new Float32Array(WEIGHT_COUNT).fill(1, 5, 6) };
  const { modelVersion } = await main.run("addModel", `file: "${fileOf(joiner)}"`);
  const { refinement } = await main.query("model", `version: ${modelVersion}`, REFINEMENT);
  expect(refinement.ami).toBeLessThan(refinement.defaultAmi);
  expect(refinement.beatsDefault).toBe(false);
  expect(await recommended(main)).toBeNull();

  // Where the labels agree with it, the same model wins, though its embedding is the worst there is.
  const early = messages.slice(0, 150);
  const { eventOf } = await detectInMemory(
    early,
    { ...DEFAULT_RUN_SETTINGS, detector: "refined" },
    undefined,
    joiner,
  );
  const own = await open(lines.slice(0, 150).map((line) => ({ ...line, label: eventOf.get(line.id) })));
  expect((await own.run("addModel", `file: "${fileOf(joiner)}"`)).summary).toMatch(
    "is now active: it improves",
  );
  expect(await recommended(own)).toEqual({ version: 1 });
  await own.run("setDetector", 'detector: "refined"');
  const [refined, plain] = await own.runs();
  expect(refined).toMatchObject({ detector: "refined", modelVersion: 1, isActive: true });
  expect(refined.evaluation.ami).toBeGreaterThan(plain.evaluation.ami);
  // Now only the refiner counts, so the teacher's better embedding does not replace it.
  expect((await own.run("addModel", `file: "${fileOf(teacher)}"`)).summary).toMatch("not active: it refines");
});

test("a deleted model takes its bytes along, is passed over by a rollback, and leaves its version unused", async () => {
  const workspace = freshWorkspace();
  await ensureWorkspace(graph, workspace);
  const mutate = async (call, fields = "") =>
    (await ask(`mutation { it: ${call} workspace: "${workspace}") ${fields} }`)).it;
  const add = async () =>
    writeModelRecord(graph, workspace, {}, (await writeBlob(graph, [Buffer.from("weights")])).id);
  await add();
  await add();
  for (const version of [1, 2, 1]) await mutate(`activateModel(version: ${version}`, "{ version }");
  const [{ blobId }] = await readModelRecords(graph, workspace, 2);
  expect(await mutate("deleteModel(version: 2")).toBe(2);
  await expect(readBlob(graph, blobId).next()).rejects.toThrow();
  expect(await mutate("rollBackModel(", "{ version }")).toEqual({ version: 0 });
  await add();
  expect((await readModelRecords(graph, workspace)).map(({ version }) => version)).toEqual([1, 3]);
});
