// How rights begin and end, who is named for what was done, and what belongs to one person.

import { rmSync } from "node:fs";
import { basename, dirname } from "node:path";
import { describe, expect, test } from "vitest";
import { createToken, readLink } from "#graph/credentials.ts";
import { updatePerson } from "#graph/people.ts";
import { readWorkspace } from "#graph/queries/workspaces.ts";
import { emptyReport } from "#pipeline/files/report.ts";
import { importRequest, planImport } from "#pipeline/import/requests.ts";
import { runJobHere } from "#pipeline/jobs/foreground.ts";
import { replayFiles } from "#pipeline/sources/replay.ts";
import { newUser } from "#test/e2e/launch.ts";
import { scratchDirectory, scratchFile } from "#test/support/scratchDirectory.ts";
import { freshWorkspace } from "#test/support/testGraph.ts";
import { openSocket } from "./openSocket.ts";
import { freshName, signInPerson } from "./people.ts";
import { testApi } from "./testApi.ts";
import { eventually, LATER, watchWorkspace } from "./watchedWorkspace.ts";

const api = await testApi();
const { graph, origin, post, ask } = api;
const POST = { id: "1", text: "The bridge is closed", createdAt: "2025-03-10T05:40:00Z" };

async function newPerson(role = null) {
  const { id, name, cookie } = await signInPerson(graph, origin, { role });
  return { id, name, headers: { cookie } };
}

async function newToken(role) {
  const { id, secret } = await createToken(graph, "Program", role);
  return { id, headers: { authorization: `Bearer ${secret}` } };
}

/** Gives the first field of the answer, or the message of its error. */
async function askAs({ headers }, query: string) {
  const { data, errors } = await (await post({ query }, headers)).json();
  return errors ? errors[0].message : Object.values(data)[0];
}

const grant = (workspace, { id }, role) =>
  ask(`mutation { grantRight(workspace: "${workspace}", caller: "${id}", role: ${role}) { id } }`);
const revoke = (workspace, { id }) =>
  ask(`mutation { revokeRight(workspace: "${workspace}", caller: "${id}") { id } }`);
const roleOf = async (caller, workspace) =>
  (await askAs(caller, `{ workspace(name: "${workspace}") { role } }`)).role ?? null;

describe("a new workspace", () => {
  test.each([
    'createWorkspace(name: "NAME") { name }',
    `pushMessages(workspace: "NAME", messages: [{id: "1", text: "Hello", createdAt: "${POST.createdAt}"}]) { added }`,
  ])("from %s is private to its maker, until they open it", async (call) => {
    const [name, maker, colleague] = [
      freshWorkspace(),
      await newToken("analyst"),
      await newPerson("analyst"),
    ];
    await askAs(maker, `mutation { ${call.replace("NAME", name)} }`);
    const roles = () => Promise.all([maker, colleague].map((caller) => roleOf(caller, name)));
    expect(await roles()).toEqual(["ADMIN", null]);
    await askAs(maker, `mutation { setPrivacy(workspace: "${name}", isPrivate: false) }`);
    await grant(name, colleague, "VIEWER");
    expect(await roles()).toEqual(["ADMIN", "ANALYST"]);
  });

  test("goes to one of two who make it at once", async () => {
    const [name, makers] = [freshWorkspace(), [await newToken("analyst"), await newToken("analyst")]];
    const push = (index) =>
      `mutation { pushMessages(workspace: "${name}", messages: [{id: "${index}", text: "Hello", createdAt: "${POST.createdAt}"}]) { added } }`;
    const answers = await Promise.all(makers.map((maker, index) => askAs(maker, push(index))));
    expect(answers).toEqual(expect.arrayContaining([{ added: 1 }, expect.stringMatching(/cannot be used/)]));
    expect((await ask(`{ messages(workspace: "${name}") { totalCount } }`)).messages.totalCount).toBe(1);
  });

  test("has neither the members nor the log of a deleted one of its name", async () => {
    const [name, first, second] = [freshWorkspace(), await newToken("analyst"), await newToken("analyst")];
    const create = `mutation { createWorkspace(name: "${name}") { name } }`;
    await askAs(first, create);
    await askAs(first, `mutation { deleteWorkspace(name: "${name}") }`);
    await askAs(second, create);
    expect(await roleOf(first, name)).toBeNull();
    const own = await askAs(second, `{ auditLog(workspace: "${name}") { nodes { action actor { id } } } }`);
    expect(own.nodes).toEqual([{ action: "createWorkspace", actor: { id: second.id } }]);
    const { auditLog } = await ask(`{ auditLog(actor: "${first.id}") { nodes { action workspace } } }`);
    expect(auditLog.nodes).toEqual(
      ["deleteWorkspace", "createWorkspace"].map((action) => ({ action, workspace: name })),
    );
  });
});

test("a right that is taken away ends its subscriptions, its feed and its webhook, which another admin can resume", async () => {
  const { workspace, chat, deliver, variables } = await watchWorkspace(api);
  const [leaver, demoted] = [await newPerson(), await newPerson("admin")];
  const at = `workspace: "${workspace.name}"`;
  await grant(workspace.name, leaver, "ADMIN");
  const add = (caller, rest) =>
    askAs(
      caller,
      `mutation { addDestination(${at}, watchlist: "${variables.watchlist}", ${rest}) { feedUrl destination { id } } }`,
    );
  const { feedUrl } = await add(leaver, "channel: ATOM");
  const hook = (await add(demoted, `channel: WEBHOOK, settings: {url: "${chat.origin}/hook"}`)).destination
    .id;
  expect((await fetch(feedUrl)).status).toBe(200);
  const socket = openSocket(origin, null, leaver.headers);
  const fields = [
    `eventChanged(${at}) { kind }`,
    `jobChanged(${at}) { id }`,
    `workspaceChanged(${at}) { jobs }`,
  ];
  const followed = fields.map((field) => socket.follow(`subscription { ${field} }`));
  const ofAdmin = openSocket(origin, null, demoted.headers).follow(`subscription { ${fields[2]} }`);
  await eventually(() => followed[2].received.length * ofAdmin.received.length).toBeGreaterThan(0);

  await revoke(workspace.name, leaver);
  await updatePerson(graph, demoted.id, { role: null });
  await workspace.feed(LATER);
  for (const { ended } of followed)
    expect(await ended).toMatchObject([{ message: expect.stringMatching(/no workspace/) }]);
  expect(followed[0].received).toEqual([]);
  expect(await ofAdmin.ended).toMatchObject({ reason: expect.stringMatching(/role has changed/) });
  expect((await fetch(feedUrl)).status).toBe(404);
  deliver();
  const stopped = { status: "STOPPED", problem: expect.stringMatching(/may no longer read/) };
  await eventually(
    async () => (await ask(`{ watchlists(${at}) { destinations { status problem } } }`)).watchlists,
  ).toEqual([{ destinations: [stopped, stopped] }]);
  expect(chat.posts).toEqual([]);
  await ask(`mutation { resumeDestination(${at}, id: "${hook}") { id } }`);
  await eventually(() => chat.posts.length).toBe(2);
});

test("the private addresses that the operator allows are for the installation's admins alone", async () => {
  const { workspace, chat, deliver, variables } = await watchWorkspace(api);
  const [own, demoted] = [await newPerson(), await newPerson("admin")];
  await grant(workspace.name, own, "ADMIN");
  const [at, url] = [`workspace: "${workspace.name}"`, `url: "${chat.origin}/hook"`];
  const hook = `addDestination(${at}, watchlist: "${variables.watchlist}", channel: WEBHOOK, settings: {${url}}) { destination { id } }`;
  const { id } = (await askAs(demoted, `mutation { ${hook} }`)).destination;
  const testing = `mutation { testDestination(${at}, id: "${id}") { id } }`;
  const PRIVATE = expect.stringContaining("is a private, loopback");
  for (const call of [
    hook,
    `setWebhook(${at}, watchlist: "${variables.watchlist}", ${url})`,
    `updateDestination(${at}, id: "${id}", settings: {${url}}) { id }`,
    `addSource(${at}, kind: FEED, ${url}) { name }`,
  ])
    expect(await askAs(own, `mutation { ${call} }`)).toEqual(PRIVATE);
  // Neither a refused change nor a resumption takes it from the admin who set it up.
  await askAs(own, `mutation { resumeDestination(${at}, id: "${id}") { id } }`);
  expect(await askAs(own, testing)).toEqual({ id });

  // A host name is found to be private only at the connection, so the rule is applied there too.
  await updatePerson(graph, demoted.id, { role: "analyst" });
  expect(await askAs(own, testing)).toEqual(PRIVATE);
  await workspace.feed(LATER);
  deliver();
  await eventually(
    async () => (await ask(`{ watchlists(${at}) { destinations { problem } } }`)).watchlists,
  ).toEqual([{ destinations: [{ problem: PRIVATE }] }]);
  expect(chat.posts).toHaveLength(1);
});

test.each(['removePerson(id: "ID")', 'updatePerson(id: "ID", role: ANALYST) { id }'])(
  "after %s an admin has no way back in by a token or an invitation",
  async (call) => {
    const [leaver, stayer] = [await newPerson("admin"), await newPerson("admin")];
    async function make(maker) {
      const { secret } = await askAs(
        maker,
        'mutation { createToken(name: "Spare", role: ADMIN) { secret } }',
      );
      return { headers: { authorization: `Bearer ${secret}` } };
    }
    const first = await make(leaver);
    const tokens = [first, await make(first), await make(stayer)];
    const { link } = await askAs(
      first,
      `mutation { invitePerson(name: "${freshName()}", role: ADMIN) { link } }`,
    );
    expect((await askAs(leaver, "{ me { person { tokenNames } } }")).person.tokenNames).toEqual([
      "Spare",
      "Spare",
    ]);
    await ask(`mutation { ${call.replace("ID", leaver.id)} }`);
    const answers = await Promise.all(tokens.map(({ headers }) => post({ query: "{ me { id } }" }, headers)));
    expect(answers.map(({ status }) => status)).toEqual([401, 401, 200]);
    expect(await readLink(graph, "invitation", link.split("#")[1])).toBe("unknown");
  },
);

describe("a colleague", async () => {
  const [ana, ben] = [await newPerson(), await newPerson()];

  async function share() {
    const { workspace } = await watchWorkspace(api);
    await grant(workspace.name, ana, "ANALYST");
    await grant(workspace.name, ben, "VIEWER");
    return {
      name: workspace.name,
      at: `workspace: "${workspace.name}"`,
      event: await workspace.idAround("flood0"),
    };
  }

  test("is named on corrections and imports, and in a log that quotes nothing", async () => {
    const { name, at, event } = await share();
    const note = await askAs(
      ana,
      `mutation { annotateEvent(${at}, id: "${event}", note: "Zugzwang") { id } }`,
    );
    const { undoCorrection } = await ask(
      `mutation { undoCorrection(${at}, id: "${note.id}") { madeBy { name } undoneBy { name } } }`,
    );
    expect(undoCorrection).toEqual({ madeBy: { name: ana.name }, undoneBy: { name: "GROUNDSWELL_TOKEN" } });
    await askAs(ana, `mutation { correctTriage(${at}, id: "flood0", urgency: 1) { id } }`);
    const sent = await fetch(`${origin}/uploads?name=zugzwang.jsonl`, {
      method: "POST",
      headers: ana.headers,
      body: "{}",
    });
    const started = await askAs(
      ana,
      `mutation { startImport(${at}, uploadIds: ["${(await sent.json()).id}"]) { id startedBy { name } } }`,
    );
    expect(started.startedBy.name).toBe(ana.name);
    for (const id of ["zugzwang1", "zugzwang2"])
      await askAs(ana, `mutation { pushMessages(${at}, deletions: ["${id}"]) { added } }`);
    await askAs(ben, `mutation { confirmEvent(${at}, id: "${event}") { id } }`);
    await (
      await fetch(`${origin}/exports/events.csv?workspace=${name}&query=zugzwang`, { headers: ben.headers })
    ).text();

    const { auditLog } = await ask(
      `{ auditLog(${at}) { nodes { actor { name } action subjectId subjectName details { name value } } } }`,
    );
    expect(auditLog.nodes.toReversed().slice(2)).toMatchObject([
      { action: "grantRight", subjectName: ben.name, details: [{ name: "role", value: "viewer" }] },
      { actor: { name: ana.name }, action: "annotateEvent", subjectId: note.id },
      { action: "undoCorrection", subjectId: note.id },
      { action: "correctTriage", details: [{ name: "urgency", value: "1" }] },
      { action: "startImport", subjectId: started.id },
      { action: "pushMessages" },
      { actor: { name: ben.name }, action: "export", details: [{ value: "events.csv" }, { value: "false" }] },
    ]);
    const stored = await graph.read("MATCH (e:AuditEntry {workspace: $name}) RETURN properties(e)", { name });
    expect(JSON.stringify(stored)).not.toMatch(/zugzwang|flood/i);
  });

  test("reads alerts and looks at an event for themselves alone, even as a viewer", async () => {
    const { name, at, event } = await share();
    const look = (time, replaces = false) =>
      askAs(
        ben,
        `mutation { noteLook(${at}, id: "${event}", at: "2024-03-01T${time}:00Z", replaces: ${replaces}) }`,
      );
    expect(
      [await look("10:00"), await look("09:00"), await look("08:00", true)].map((time) => time.slice(11, 13)),
    ).toEqual(["10", "10", "08"]);
    const mark = () => askAs(ben, `mutation { markAlertsRead(${at}, through: 1) }`);
    expect([await mark(), await mark()]).toEqual([1, 0]);
    const seenBy = async (caller) => [
      (await askAs(caller, `{ alerts(${at}) { nodes { isRead } } }`)).nodes[0].isRead,
      (await askAs(caller, `{ alerts(${at}, unread: true) { totalCount } }`)).totalCount,
      (await askAs(caller, `{ watchlists(${at}) { alertCount(unread: true) } }`))[0].alertCount,
      (await askAs(caller, `{ event(${at}, id: "${event}") { lastLookAt } }`)).lastLookAt,
    ];
    expect(await seenBy(ben)).toEqual([true, 0, 0, "2024-03-01T08:00:00.000Z"]);
    expect(await seenBy(ana)).toEqual([false, 1, 1, null]);
    await ask(`mutation { deleteWorkspace(name: "${name}") }`);
    expect(await graph.read("MATCH (l:Look) WHERE l.key STARTS WITH $name RETURN l", { name })).toEqual([]);
  });
});

test("a file on the server is shown by its name, after a replay and in an import's failure", async () => {
  const [workspace, path] = [freshWorkspace(), scratchFile([POST])];
  await replayFiles(graph, workspace, [path], { speed: 1000, report: emptyReport() });
  rmSync(path);
  await expect(runJobHere(graph, importRequest(workspace, planImport([path])))).rejects.toThrow(
    "does not exist",
  );
  const at = `workspace: "${workspace}"`;
  const answer = await ask(
    `{ message(${at}, id: "1") { file } imports(${at}) { nodes { inputs failure job { title failure } } } }`,
  );
  expect(answer.message.file).toBe(basename(path));
  expect(answer.imports.nodes[0].failure).toContain(basename(path));
  expect(JSON.stringify(answer)).not.toContain(dirname(path));
});

test("a command says who can read the workspace that it makes, which is private if the last of its name was", async () => {
  const user = newUser({ NEO4J_URI: graph.address.uri, NEO4J_PASSWORD: graph.address.password });
  const [open, secret] = [freshWorkspace(), freshWorkspace()];
  await ask(`mutation { createWorkspace(name: "${secret}") { name } deleteWorkspace(name: "${secret}") }`);
  const add = async (name: string) => [
    (await user.run("source", "add", "folder", scratchDirectory(), "--workspace", name)).stderr,
    (await readWorkspace(graph, name))?.isPrivate,
  ];
  expect(await add(open)).toEqual([expect.stringContaining("is new, and open to everyone"), false]);
  expect(await add(secret)).toEqual([expect.stringContaining("is new, and private"), true]);
  for (const name of [open, secret]) await ask(`mutation { deleteWorkspace(name: "${name}") }`);
});

test("the command line grants, lists and revokes rights, and is named in the log", async () => {
  const user = newUser({ NEO4J_URI: graph.address.uri, NEO4J_PASSWORD: graph.address.password });
  const [name, ana] = [freshWorkspace(), await newPerson("viewer")];
  await ask(`mutation { createWorkspace(name: "${name}") { name } }`);
  const run = (...args) => user.run("rights", ...args, "--workspace", name);
  expect((await run("grant", ana.name.toUpperCase(), "analyst")).stderr).toContain("has the analyst role");
  expect((await run("list")).stdout).toContain(`analyst  granted       ${ana.name}`);
  await run("open");
  expect((await run("revoke", ana.id)).stderr).toMatch(
    /has the viewer role .* by their role in the installation/,
  );
  expect(await run("grant", "Nobody", "admin")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/no person or token/),
  });
  const { auditLog } = await ask(
    `{ auditLog(workspace: "${name}", actor: "command-line") { nodes { action } } }`,
  );
  expect(auditLog.nodes.map(({ action }) => action)).toEqual(["revokeRight", "setPrivacy", "grantRight"]);
});
