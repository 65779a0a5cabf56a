import { dirname } from "node:path";
import { expect, test } from "vitest";
import { requireImport } from "#graph/imports/records.ts";
import { planImport } from "#pipeline/import/requests.ts";
import { runImport } from "#pipeline/import/runImport.ts";
import { runQueuedJobs } from "#pipeline/jobs/foreground.ts";
import { newUser } from "#test/e2e/launch.ts";
import { scratchFile } from "#test/support/scratchDirectory.ts";
import { freshWorkspace } from "#test/support/testGraph.ts";
import { ADMIN_TOKEN, testApi } from "./testApi.ts";

const { graph, origin, ask } = await testApi();
const NO_IDS = "Wording;Remark;Date\nThe ferry is late;Seen by Ann;2024-02-15 10:00\n";
const WITH_IDS = "id,text,date\n7,The bridge is shut,2024-02-15 10:00\n";
const [UTC, PARIS] = [{ timeZone: "UTC" }, { timeZone: "Europe/Paris" }];
const ARGUMENTS = "workspace: $workspace, uploadIds: $ids, uploadOptions: $own";
const VARIABLES = "$workspace: String!, $ids: [ID!]!, $own: [UploadOptionsInput!]";

async function open() {
  const workspace = freshWorkspace();
  await ask(`mutation { createWorkspace(name: "${workspace}") { name } }`);
  const query = (fields: string) => ask(`{ ${fields.replaceAll("WS", `workspace: "${workspace}"`)} }`);
  const work = () => runQueuedJobs(graph, workspace, { kinds: ["import"] });
  async function upload(files: [content: string, options: object][]) {
    const own = [];
    for (const [index, [body, options]] of files.entries()) {
      const headers = { authorization: `Bearer ${ADMIN_TOKEN}` };
      const response = await fetch(`${origin}/uploads?name=${index}.csv`, { method: "POST", headers, body });
      own.push({ id: (await response.json()).id, options });
    }
    return { workspace, own, ids: own.map(({ id }) => id) };
  }
  async function start(files: [string, object][], earlier = "REFUSE") {
    const mutation = `mutation(${VARIABLES}) { startImport(${ARGUMENTS}, earlier: ${earlier}) { id } }`;
    const { id } = (await ask(mutation, await upload(files))).startImport;
    await work();
    const read = async () =>
      (
        await query(
          `import(id: "${id}", WS) { id status replaces ownMessageCount report { added duplicate warnings { reason } } }`,
        )
      ).import;
    return { ...(await read()), read };
  }
  const messages = async () =>
    (await query("messages(WS) { nodes { text createdAt } }")).messages.nodes
      .map(({ text, createdAt }: Record<string, string>) => `${createdAt.slice(11, 16)} ${text}`)
      .sort();
  return { workspace, query, work, upload, start, messages };
}

test("files with their own options are refused when read another way, and then replace their import", async () => {
  const { query, upload, start, messages } = await open();
  const mapping = [{ field: "text", column: "Remark" }];
  const first = await start([
    [NO_IDS, { ...UTC, mapping }],
    [WITH_IDS, PARIS],
  ]);
  expect(await messages()).toEqual(["09:00 The bridge is shut", "10:00 Seen by Ann"]);

  const corrected: [string, object][] = [
    [NO_IDS, PARIS],
    [WITH_IDS, UTC],
  ];
  await expect(start(corrected)).rejects.toThrow(new RegExp(`0.csv .* import ${first.id}.*REPLACE`));
  await expect(start([[NO_IDS, PARIS]], "REPLACE")).rejects.toThrow(/also brought 1.csv/);
  const again = await upload([
    [NO_IDS, {}],
    [WITH_IDS, UTC],
  ]);
  const fields = "import { id } sharedFiles changedFiles otherFiles";
  expect(
    (await ask(`query(${VARIABLES}) { earlierImports(${ARGUMENTS}) { ${fields} } }`, again)).earlierImports,
  ).toEqual([
    { import: { id: first.id }, sharedFiles: ["0.csv", "1.csv"], changedFiles: ["1.csv"], otherFiles: [] },
  ]);
  const preview = await query(
    `previewUpload(id: "${again.ids[0]}", WS) { remembered { timeZone mapping { field column } } }`,
  );
  expect(preview.previewUpload.remembered).toEqual({ ...UTC, mapping });

  expect(await start(corrected, "REPLACE")).toMatchObject({
    replaces: [first.id],
    report: { added: 2, duplicate: 0 },
  });
  // The column that was chosen the first time is still remembered.
  expect(await messages()).toEqual(["09:00 Seen by Ann", "10:00 The bridge is shut"]);
  expect((await first.read()).status).toBe("UNDONE");
  expect((await query("jobs(WS, kinds: [DETECT, REDETECT]) { totalCount }")).jobs.totalCount).toBeGreaterThan(
    0,
  );
});

test("a file that the first release read with other ids is refused, and can replace that import", async () => {
  const { workspace, start, messages } = await open();
  const rows =
    "date,Saat,text,작성자\n2024-05-16,14:22,The quay is flooded,ana\n2024-05-16,14:23,Boats are out,bo\n";
  // That release took no fingerprints, and did not find these times and authors, which are a part of the ids.
  const plan = planImport([scratchFile([rows])], { ...PARIS, mapping: { author: "", time: "" } });
  await runImport(graph, workspace, plan);
  await graph.write("MATCH (:Workspace {name: $workspace})--(node:ColumnMapping) DETACH DELETE node", {
    workspace,
  });
  await expect(start([[rows, PARIS]])).rejects.toThrow(new RegExp(`0.csv .* import ${plan.id}.*REPLACE`));
  expect(await start([[WITH_IDS, UTC]], "REPLACE")).toMatchObject({ replaces: [] });
  expect(await start([[rows, PARIS]], "REPLACE")).toMatchObject({
    replaces: [plan.id],
    report: { added: 2 },
  });
  expect(await messages()).toHaveLength(3);
});

const TIPS = Array.from({ length: 30 }, (_, index) => {
  const time = `0${1 + (Math.floor(index / 3) % 9)}/03/2024 10:${10 + index}`;
  return `user${index % 7},name${index % 7},${time},Tip ${index} about the flood,Remark ${index * 7}\n`;
});
const toTable = (rows: string[]) => `author,name,date,text,remark\n${rows.join("")}`;
const LATER_TIPS = TIPS.map((row) => row.replace("/03/", "/04/").replace("flood", "storm"));
const reading = { ...UTC, dateOrder: "dmy" } as const;

test.each<[string, string[], object, string | null]>([
  ["another zone", [...LATER_TIPS, ...TIPS], PARIS, "another time"],
  ["another order of dates", TIPS, { dateOrder: "mdy" }, "another time"],
  ["another author", TIPS.toReversed(), { mapping: { author: "name" } }, "another author"],
  ["another text", [...TIPS, ...LATER_TIPS], { mapping: { text: "remark" } }, "another text"],
  ["a corrected text", TIPS.with(17, TIPS[17].replace("flood", "floods")), {}, "line 19 .* another text"],
  ["a corrected time", TIPS.with(0, TIPS[0].replace("2024", "2023")), {}, "line 2 .* another time"],
  ["more rows", [...LATER_TIPS.slice(0, 9), ...TIPS.slice(3, 20), ...LATER_TIPS.slice(9)], {}, null],
  ["other accounts' rows of the same times", TIPS.map((row) => `x${row.replace("Tip", "Word")}`), {}, null],
])("rows without ids that come again with %s are not doubled", async (_name, rows, options, problem) => {
  const workspace = freshWorkspace();
  const load = (given: string[], own: object) =>
    planImport([scratchFile([toTable(given)])], { ...reading, ...own });
  const [first, second] = [load(TIPS, {}), load(rows, options)];
  await runImport(graph, workspace, first);
  if (problem === null) {
    expect((await runImport(graph, workspace, second)).added).toBe(30);
    return;
  }
  await expect(runImport(graph, workspace, second)).rejects.toThrow(
    new RegExp(`${problem}.*undo ${first.id}.*resume ${second.id}`),
  );
  expect((await requireImport(graph, second.id)).report.added).toBe(0);
  // A resumption is the user's word that both are wanted.
  if (rows === TIPS) expect((await runImport(graph, workspace, second)).added).toBe(27);
});

test("an import counts the messages that its undo would remove", async () => {
  const { workspace, work, start } = await open();
  const first = await start([[WITH_IDS, UTC]]);
  const second = await start([[WITH_IDS, {}]]);
  expect([first, await first.read(), second].map(({ ownMessageCount }) => ownMessageCount)).toEqual([
    1, 0, 0,
  ]);
  await ask(`mutation { undoImport(id: "${first.id}", workspace: "${workspace}") { id } }`);
  await work();
  expect(await second.read()).toMatchObject({ ownMessageCount: 1, report: { added: 0 } });
});

test("a time that stays as it was first read is told of, also for a file that has changed", async () => {
  const { start } = await open();
  await start([[WITH_IDS, UTC]]);
  for (const { report } of [
    await start([[WITH_IDS, PARIS]], "KEEP"),
    await start([[`${WITH_IDS}\n`, PARIS]]),
  ])
    expect(report.warnings[0].reason).toMatch(/T10:00.*which stays, and not .*T09:00/);
});

test("the command knows a file again in a folder, and replaces its import", async () => {
  const { workspace, messages } = await open();
  const user = newUser({ NEO4J_URI: graph.address.uri, NEO4J_PASSWORD: graph.address.password });
  const run = (...args: string[]) => user.run("import", "--workspace", workspace, ...args);
  expect((await run(scratchFile([WITH_IDS]), "--time-zone", "UTC")).status).toBe(0);
  const corrected = [dirname(scratchFile([WITH_IDS], "copy.csv")), "--time-zone", "Europe/Paris"];
  expect(await run(...corrected)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/copy.csv .*--replace/),
  });
  expect(await run(...corrected, "--replace")).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("1 added"),
  });
  expect(await messages()).toEqual(["09:00 The bridge is shut"]);
});
