import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { dumpStore } from "#graph/backup/dump.ts";
import { keepBlobs, releaseBlobs, writeBlob } from "#graph/blobs.ts";
import { runQueuedJobs } from "#pipeline/jobs/foreground.ts";
import { freshWorkspace } from "#test/support/testGraph.ts";
import { ADMIN_TOKEN, testApi } from "./testApi.ts";

const { graph, origin, ask, refusal } = await testApi();
const IMPORT =
  "id status failure inputs job { status } report { read added duplicate skipped rejected rejections { file line } }";
const TABLE =
  "No;Wording;Remark;When\n1;The ferry is late;x;01/02/2024 10:00\n2;The bridge is shut;y;never\n";
const CORRECTED = {
  mapping: [{ field: "text", column: "Remark" }],
  dateOrder: "DMY",
  timeZone: "Europe/Paris",
};

async function upload(name: string, body: string | Buffer, workspace?: string): Promise<string> {
  const response = await fetch(
    `${origin}/uploads?${new URLSearchParams(workspace ? { name, workspace } : { name })}`,
    {
      method: "POST",
      headers: { authorization: `Bearer ${ADMIN_TOKEN}` },
      body: new Uint8Array(Buffer.from(body)),
    },
  );
  return (await response.json()).id;
}

/** Those of the blobs of which any part is stored. */
async function stored(...ids: string[]): Promise<string[]> {
  const rows = await graph.read<{ id: string }>(
    "MATCH (n:Blob|BlobChunk) RETURN DISTINCT coalesce(n.id, split(n.key, '/')[0]) AS id",
  );
  return ids.filter((id) => rows.some((row) => row.id === id));
}

async function open() {
  const workspace = freshWorkspace();
  await ask("mutation($workspace: String!) { createWorkspace(name: $workspace) { name } }", { workspace });
  const work = (...kinds: ("import" | "detect" | "redetect")[]) =>
    runQueuedJobs(graph, workspace, { kinds, onFailure() {} });
  const query = (fields: string) => ask(`{ ${fields.replaceAll("WS", `workspace: "${workspace}"`)} }`);
  const mutate = (field: string) =>
    ask(`mutation { ${field.replace("WS", `workspace: "${workspace}"`)} { id } }`);
  const read = async (id: string) => (await query(`import(id: "${id}", WS) { ${IMPORT} }`)).import;
  async function start(uploadId: string, options?: object) {
    const { startImport } = await ask(
      `mutation($workspace: String!, $uploadId: ID!, $options: ReadOptions) {
        startImport(uploadIds: [$uploadId], options: $options, workspace: $workspace) { id status } }`,
      { workspace, uploadId, options },
    );
    expect(startImport.status).toBe("RUNNING");
    await work("import");
    return read(startImport.id);
  }
  async function preview(id: string, options?: object) {
    const { previewUpload } = await ask(
      `query($workspace: String!, $id: ID!, $options: ReadOptions) { previewUpload(id: $id, options: $options, workspace: $workspace) {
        table { columns signature } messages { text createdAt } questions { option } } }`,
      { workspace, id, options },
    );
    return previewUpload;
  }
  return { workspace, work, query, mutate, read, start, preview };
}

test("a table is uploaded, previewed, corrected and imported, and the next one like it needs no correcting", async () => {
  const { workspace, query, start, preview } = await open();
  const id = await upload("../posts.csv.gz", gzipSync(TABLE));
  const asked = await preview(id);
  expect(asked.table.columns).toEqual(["No", "Wording", "Remark", "When"]);
  expect(asked.questions).toContainEqual({ option: "dateOrder" });
  expect(await start(id)).toMatchObject({ status: "FAILED", failure: expect.stringMatching(/--date-order/) });

  const corrected = [{ text: "x", createdAt: "2024-02-01T09:00:00.000Z" }];
  expect((await preview(id, CORRECTED)).messages).toEqual(corrected);
  const done = await start(id, CORRECTED);
  expect(done).toMatchObject({ status: "FINISHED", failure: null, job: { status: "SUCCEEDED" } });
  expect(done.report).toMatchObject({
    read: 2,
    added: 1,
    rejected: 1,
    rejections: [{ file: "../posts.csv.gz", line: 3 }],
  });
  const { messages, none, imports } = await query(`
    messages(filter: {importIds: ["${done.id}"]}, WS) { nodes { file line sourceId import { id } } }
    none: messages(filter: {platforms: ["bluesky"]}, WS) { totalCount } imports(WS) { nodes { status } }`);
  expect(messages.nodes).toEqual([
    { file: "../posts.csv.gz", line: 2, sourceId: null, import: { id: done.id } },
  ]);
  expect([none.totalCount, imports.nodes]).toEqual([0, [{ status: "FINISHED" }, { status: "FAILED" }]]);

  const next = await upload("next.csv", "when,no,REMARK,wording\n01/02/2024 10:00,1,x,The ferry is late\n");
  expect((await preview(next)).messages).toEqual(corrected);
  expect((await (await open()).preview(next)).questions).not.toEqual([]);
  expect(
    (await query("columnMappings(WS) { nodes { mapping { field column } dateOrder timeZone } }"))
      .columnMappings.nodes,
  ).toEqual([CORRECTED]);
  await ask(
    `mutation { forgetColumnMapping(signature: "${asked.table.signature}", workspace: "${workspace}") }`,
  );
  expect((await preview(next)).questions).not.toEqual([]);
});

test("a cancelled import is resumed, and a message shows its platform and the post that it quotes", async () => {
  const { workspace, work, query, mutate, read } = await open();
  const tweet = (id_str: string, text: string) => ({
    id_str,
    text,
    created_at: "Fri Mar 01 10:00:00 +0000 2024",
    user: { screen_name: "ana" },
  });
  const uploadId = await upload(
    "t.jsonl",
    JSON.stringify({
      ...tweet("2", "So true"),
      quoted_status_id_str: "1",
      quoted_status: tweet("1", "The ferry is late"),
    }),
  );
  const { startImport } = await ask(
    `mutation { startImport(uploadIds: ["${uploadId}"], workspace: "${workspace}") { id job { id } } }`,
  );
  await ask(`mutation { cancelJob(id: "${startImport.job.id}") { id } }`);
  expect((await read(startImport.id)).status).toBe("INTERRUPTED");
  await mutate(`resumeImport(id: "${startImport.id}", WS)`);
  await work("import");
  const { messages } = await query(
    'messages(filter: {platforms: ["twitter"]}, WS) { nodes { id quoteOf { id } quotedPost { text } } }',
  );
  expect(messages.nodes).toEqual([{ id: "2", quoteOf: null, quotedPost: { text: "The ferry is late" } }]);
  await expect(mutate(`resumeImport(id: "${startImport.id}", WS)`)).rejects.toThrow(/is finished/);
  expect((await refusal(`mutation { undoImport(id: "${startImport.id}") { id } }`)).message).toMatch(
    /no import/,
  );
});

test("events follow an undo, a correction comes back with its messages, and a deleted workspace leaves only its log", async () => {
  const { workspace, work, query, mutate, read, start } = await open();
  const sample = readFileSync("sample/sample.jsonl", "utf8").split("\n").slice(0, 80).join("\n");
  const events = async () => (await query("events(WS) { nodes { id title messageCount } }")).events.nodes;
  const first = await start(await upload("sample.jsonl", sample));
  await work("detect");
  await mutate(`renameEvent(id: "${(await events())[0].id}", title: "Checked", WS)`);
  const before = await events();

  await mutate(`undoImport(id: "${first.id}", WS)`);
  await work("import");
  await work("redetect");
  expect([(await read(first.id)).status, await events()]).toEqual(["UNDONE", []]);
  await start(await upload("again.jsonl", sample));
  await work("redetect");
  expect(await events()).toEqual(before);

  const runIds = await graph.read<{ id: string }>(
    "MATCH (run)-[:RUN_OF]->({name: $workspace}) RETURN run.id AS id",
    { workspace },
  );
  await ask(`mutation { deleteWorkspace(name: "${workspace}") }`);
  const left = await graph.read(
    `MATCH (n) WHERE $workspace IN [n.name, n.workspace] OR n.id IN $ids OR split(n.key, '/')[0] IN $ids
     RETURN DISTINCT labels(n) AS labels`,
    { workspace, ids: [workspace, first.id, ...runIds.map(({ id }) => id)] },
  );
  // The record of who did what stays, or whoever deletes a workspace could hide what they had exported from it.
  // So do its last rights, which limit those that a backup can bring back.
  expect(left.flatMap(({ labels }) => labels).sort()).toEqual(["AuditEntry", "FormerRights"]);
});

test("an emptied workspace keeps what it remembers of tables, and takes the same messages as new", async () => {
  const { workspace, work, query, start } = await open();
  await start(await upload("posts.csv", TABLE), CORRECTED);
  await work("detect");
  await ask(`mutation { emptyWorkspace(name: "${workspace}") { name } }`);
  const counts = ["messages", "imports", "jobs", "columnMappings"].map(
    (list) => `${list}(WS) { totalCount }`,
  );
  expect(await query(`${counts.join(" ")} workspace(name: "${workspace}") { detectionBacklog }`)).toEqual({
    messages: { totalCount: 0 },
    imports: { totalCount: 0 },
    jobs: { totalCount: 0 },
    columnMappings: { totalCount: 1 },
    workspace: { detectionBacklog: 0 },
  });
  expect((await start(await upload("posts.csv", TABLE))).report).toMatchObject({ added: 1, duplicate: 0 });
});

test("a discarded upload is gone at once, unless it is being imported", async () => {
  const { workspace } = await open();
  const [unwanted, taken] = [await upload("a.csv", TABLE), await upload("b.csv", TABLE)];
  const { id: notAnUpload } = await writeBlob(graph, [Buffer.from("a model's weights")]);
  const discard = `mutation { discardUploads(ids: ${JSON.stringify([unwanted, taken, notAnUpload])}) }`;
  const { id, job } = (
    await ask(
      `mutation { startImport(uploadIds: ["${taken}"], workspace: "${workspace}") { id job { id } } }`,
    )
  ).startImport;
  const resume = `mutation { resumeImport(id: "${id}", workspace: "${workspace}") { job { id } } }`;
  await ask(`mutation { cancelJob(id: "${job.id}") { id } }`);
  const resumed = (await ask(resume)).resumeImport.job;
  expect((await refusal(discard)).message).toMatch(/b.csv is being imported/);
  await ask(`{ uploads(ids: ["${unwanted}", "${taken}"]) { id } }`);

  await ask(`mutation { cancelJob(id: "${resumed.id}") { id } }`);
  expect((await ask(discard)).discardUploads.sort()).toEqual([unwanted, taken].sort());
  expect(await stored(unwanted, taken, notAnUpload)).toEqual([notAnUpload]);
  expect((await ask(discard)).discardUploads).toEqual([]);
  expect((await refusal(resume)).message).toMatch(/upload it again/);
});

test.each(["emptyWorkspace(NAME) { name }", "deleteWorkspace(NAME)"])(
  "%s deletes the workspace's uploads, and no others",
  async (mutation) => {
    const [own, other] = [await open(), await open()];
    const [named, lent] = [await upload("a", TABLE, own.workspace), await upload("b", TABLE, own.workspace)];
    const [previewed, queued, loose] = await Promise.all(["c", "d", "e"].map((name) => upload(name, TABLE)));
    const foreign = await upload("f", TABLE, other.workspace);
    await own.preview(previewed);
    await own.preview(foreign);
    await own.mutate(`startImport(uploadIds: ["${queued}"], WS)`);
    await other.mutate(`startImport(uploadIds: ["${lent}"], WS)`);
    await ask(`mutation { ${mutation.replace("NAME", `name: "${own.workspace}"`)} }`);
    expect(await stored(named, previewed, queued, lent, loose, foreign)).toEqual([lent, loose, foreign]);
    await ask(`mutation { deleteWorkspace(name: "${other.workspace}") }`);
  },
);

test("a backup holds no upload, and no blob that has been let go", async () => {
  const uploaded = await upload("a.csv", TABLE);
  const write = async () => (await writeBlob(graph, [Buffer.from("a state")])).id;
  const [held, released] = [await write(), await write()];
  await keepBlobs(graph, [held], `test/${held}`);
  await keepBlobs(graph, [released], `test/${released}`);
  await releaseBlobs(graph, `test/${released}`);
  const dumped: string[] = [];
  await dumpStore(graph, async (pieces) => {
    for await (const piece of pieces)
      for (const [, , { id, key }] of "nodes" in piece ? piece.nodes : []) dumped.push(String(id ?? key));
  });
  const own = dumped.filter((name) => [uploaded, held, released].some((id) => name.startsWith(id)));
  expect(own.sort()).toEqual([held, `${held}/0`]);
});

test("workspaces are listed by name, and a name is taken once", async () => {
  const { workspace } = await open();
  const names: string[] = [];
  for (let after = null, hasMore = true; hasMore; ) {
    const { workspaces } = await ask(
      "query($after: String) { workspaces(first: 100, after: $after) { nodes { name } pageInfo { hasNextPage endCursor } } }",
      { after },
    );
    names.push(...workspaces.nodes.map(({ name }: { name: string }) => name));
    ({ endCursor: after, hasNextPage: hasMore } = workspaces.pageInfo);
  }
  expect(names.filter((name) => name === workspace)).toHaveLength(1);
  expect((await refusal(`mutation { createWorkspace(name: "${workspace}") { name } }`)).message).toMatch(
    /already/,
  );
  expect((await refusal('mutation { createWorkspace(name: "a/b") { name } }')).message).toMatch(
    /workspace's name/,
  );
  expect((await refusal('mutation { deleteWorkspace(name: "never-made") }')).message).toMatch(/no workspace/);
});
