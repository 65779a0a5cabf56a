import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { createToken } from "#graph/credentials.ts";
import { deleteSources } from "#graph/sources.ts";
import { FORMAT_NAMES } from "#pipeline/files/formats.ts";
import { runQueuedJobs } from "#pipeline/jobs/foreground.ts";
import { started } from "#test/sources/client.ts";
import { FeedServer } from "#test/sources/servers/FeedServer.ts";
import { scratchDirectory } from "#test/support/scratchDirectory.ts";
import { freshWorkspace } from "#test/support/testGraph.ts";
import { testApi } from "./testApi.ts";

const { graph, ask, post, refusal } = await testApi();
const workspace = freshWorkspace();
afterAll(() => deleteSources(graph, workspace));

const FIELDS = `id name kind kindLabel url shortUrl keywords languages hashtag localOnly pollSeconds hasToken createdAt health problem retryAt
  readThrough lagSeconds lastRejection counts { added duplicate edited deleted skipped rejected }
  gaps { totalCount nodes { from to reason } }`;
const call = (field: string, args: string) => `${field}(workspace: "${workspace}", ${args})`;
const mutate = async (field: string, args: string) =>
  (await ask(`mutation { ${call(field, args)} { ${FIELDS} } }`))[field];

test("a source is added once, paused, resumed and removed, and its token never comes back", async () => {
  const { origin } = new URL((await started(FeedServer.start())).url);
  const request = `kind: MASTODON, url: "${origin}", hashtag: "#flood", token: "top-secret", languages: ["FR"]`;
  expect(await refusal(`mutation { ${call("addSource", request)} { name } }`)).toMatchObject({
    code: "BAD_USER_INPUT",
    message: expect.stringContaining("GROUNDSWELL_ALLOW_ADDRESSES"),
  });
  vi.stubEnv("GROUNDSWELL_ALLOW_ADDRESSES", "127.0.0.1");
  const added = await mutate("addSource", request);
  expect(added).toMatchObject({
    name: "127.0.0.1-flood",
    kindLabel: "Mastodon",
    shortUrl: new URL(origin).host,
    hasToken: true,
    languages: ["fr"],
    health: "WAITING",
    lagSeconds: null,
  });
  expect(await mutate("addSource", request)).toEqual(added);
  const named = `name: "${added.name}"`;
  const other = `kind: FEED, url: "${origin}/feed?key=top-secret"`;
  expect(
    (await refusal(`mutation { ${call("addSource", `${other}, ${named}`)} { name } }`)).message,
  ).toContain("already");
  await mutate("addSource", other);
  const { sources } = await ask(`{ ${call("sources", "first: 5")} { totalCount nodes { ${FIELDS} } } }`);
  expect(sources).toMatchObject({ totalCount: 2, nodes: [{ url: `${origin}/feed?key=***` }, added] });
  expect(JSON.stringify(sources)).not.toContain("top-secret");

  expect(await mutate("pauseSource", named)).toMatchObject({ health: "PAUSED" });
  expect(await mutate("resumeSource", named)).toMatchObject({ health: "WAITING" });
  await mutate("removeSource", named);
  expect(await ask(`{ ${call("source", named)} { name } }`)).toEqual({ source: null });
});

const PUSH = `mutation ($workspace: String!, $messages: [MessageInput!]!, $deletions: [ID!]! = []) {
  pushMessages(workspace: $workspace, messages: $messages, deletions: $deletions) {
    added duplicate edited deleted skips { index } rejections { index reason } warnings { index }
  }
}`;

test("a push is safe to repeat, also at the same time, and takes edits and deletions", async () => {
  const variables = { workspace: freshWorkspace() };
  const push = async (messages: object[], deletions: string[] = []) =>
    (await ask(PUSH, { ...variables, messages, deletions })).pushMessages;
  const message = (id: string, text: string) => ({ id, text, createdAt: "2025-03-10T07:30:00Z" });
  const batch = [message("1", "Flood"), message(" ", "No id"), { ...message("2", "Hoax"), url: "nowhere" }];
  const twins = await Promise.all([push(batch), push(batch)]);
  expect(twins.sort((a, b) => b.added - a.added)).toMatchObject([
    {
      added: 2,
      duplicate: 0,
      rejections: [{ index: 1, reason: expect.stringContaining("id") }],
      warnings: [{ index: 2 }],
    },
    { added: 0, duplicate: 2 },
  ]);
  const edit = { ...message("1", "Flood in York"), editedAt: "2025-03-10T08:00:00Z" };
  expect(await push([edit], ["2", "late"])).toMatchObject({ edited: 1, deleted: 1 });
  expect(await push([...batch, message("late", "Deleted before it came")])).toMatchObject({
    added: 0,
    edited: 0,
    skips: [{ index: 2 }, { index: 3 }],
  });
  const read = () =>
    ask(
      "query ($workspace: String!) { messages(workspace: $workspace) { nodes { text } } workspace(name: $workspace) { detectionBacklog } }",
      variables,
    );
  expect((await read()).workspace.detectionBacklog).toBeGreaterThan(0);
  await runQueuedJobs(graph, variables.workspace);
  expect(await read()).toEqual({
    messages: { nodes: [{ text: "Flood in York" }] },
    workspace: { detectionBacklog: 0 },
  });
  expect((await refusal(PUSH, { ...variables, messages: Array(1001).fill(edit) })).message).toContain(
    "at most 1000",
  );
});

test("only the installation's admins add a folder or see its path, and a workspace's admin does not", async () => {
  const folder = scratchDirectory();
  const own = freshWorkspace();
  onTestFinished(() => deleteSources(graph, own));
  const { secret } = await createToken(graph, `Analyst ${own}`, "analyst");
  const askAsAnalyst = async (query: string) =>
    (await post({ query }, { authorization: `Bearer ${secret}` })).json();
  await askAsAnalyst(`mutation { createWorkspace(name: "${own}") { name } }`);
  const add = (path: string, more = "") =>
    `mutation { addSource(workspace: "${own}", kind: FOLDER, url: "${path}" ${more}) { path files readOptions } }`;
  // The refusal does not tell whether a folder exists.
  for (const path of [folder, `${folder}/missing`])
    expect((await askAsAnalyst(add(path))).errors).toMatchObject([{ extensions: { code: "FORBIDDEN" } }]);
  expect((await refusal(add(`${folder}/missing`))).message).toContain("There is no folder");
  expect((await refusal(add("relative"))).message).toContain("whole path");
  expect((await refusal(add(folder, 'timeZone: "Mars"'))).message).toContain("no time zone");
  expect(await ask(add(folder, 'files: ["*.csv"], timeZone: "UTC", map: ["text=Body, id=No"]'))).toEqual({
    addSource: { path: folder, files: ["*.csv"], readOptions: ["timeZone=UTC", "text=Body", "id=No"] },
  });
  const seen = await askAsAnalyst(
    `{ sourceKinds { kind } workspace(name: "${own}") { role } sources(workspace: "${own}") { nodes { path ${FIELDS} } } }`,
  );
  expect(seen.data).toMatchObject({
    workspace: { role: "ADMIN" },
    sources: { nodes: [{ name: "folder", path: null }] },
  });
  expect(seen.data.sourceKinds).not.toContainEqual({ kind: "FOLDER" });
  expect(JSON.stringify(seen)).not.toContain(basename(folder));
});

test("the examples in docs/guides/sources.md run", async () => {
  const manual = readFileSync(new URL("../../docs/guides/sources.md", import.meta.url), "utf8");
  const examples = Array.from(manual.matchAll(/```graphql\n([^`]+)/g), ([, example]) => example);
  const { url } = await started(FeedServer.start());
  vi.stubEnv("GROUNDSWELL_ALLOW_ADDRESSES", "127.0.0.1");
  expect(examples).toHaveLength(3);
  for (const example of examples) {
    const answer = await ask(example.replaceAll('"floods"', `"${workspace}"`).replace(/https:[^"]+/, url));
    expect(Object.values(answer)).not.toContain(null);
  }
  await runQueuedJobs(graph, workspace);
});

test("the kinds of source and the file formats describe themselves", async () => {
  const { sourceKinds, fileFormats } = await ask(
    "{ sourceKinds { kind label options { name type help isRequired } } fileFormats { name label } }",
  );
  expect(sourceKinds.map(({ kind }) => kind)).toEqual(["JETSTREAM", "MASTODON", "FEED", "FOLDER"]);
  expect(sourceKinds[1].options).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ name: "url", type: "ADDRESS", isRequired: true }),
      expect.objectContaining({ name: "token", type: "SECRET", isRequired: false }),
      expect.objectContaining({ name: "pollSeconds", help: expect.stringContaining("30 unless given") }),
    ]),
  );
  expect(fileFormats.map(({ name }) => name)).toEqual(FORMAT_NAMES);
  expect(fileFormats).toContainEqual({ name: "4cat", label: "4CAT" });
});
