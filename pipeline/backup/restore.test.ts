import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { startApi } from "#apps/api/server.ts";
import { listAuditEntries, recordAction } from "#graph/auditLog.ts";
import type { Graph } from "#graph/connection/graph.ts";
import { createToken, readGrants, revokeGrant } from "#graph/credentials.ts";
import { deleteWorkspace } from "#graph/emptying.ts";
import { writeStoresOnlyEvents } from "#graph/erasure/chatter.ts";
import { submitJob } from "#graph/jobs/queue.ts";
import { applyMigrations, HalfRestored, migrate } from "#graph/migrations/migrate.ts";
import {
  acceptInvitation,
  changePassword,
  ensureOwner,
  invitePerson,
  readPassword,
  readPeople,
  removePerson,
  updatePerson,
} from "#graph/people.ts";
import { LATEST } from "#graph/queries/scope.ts";
import { readWorkspace } from "#graph/queries/workspaces.ts";
import { setPrivacy, setRight } from "#graph/rights.ts";
import { listAlerts } from "#graph/watchlists/alerts.ts";
import { ensureWorkspace, writeWorkspaceProperties } from "#graph/workspaces.ts";
import { readGroups, toClearRequest } from "#pipeline/coordination/groups.ts";
import { logCorrection } from "#pipeline/correct/logCorrection.ts";
import { erasureRequest } from "#pipeline/erase/requests.ts";
import { importFiles } from "#pipeline/import/runImport.ts";
import { runJobHere, runQueuedJobs } from "#pipeline/jobs/foreground.ts";
import { storeBatch } from "#pipeline/messages/storeBatch.ts";
import { translateTexts } from "#pipeline/translate/translate.ts";
import { releaseHeld } from "#pipeline/watch/liveWatch.ts";
import { saveWatchlist } from "#pipeline/watch/watchlists.ts";
import type { Deletion } from "#schema/reading.ts";
import { OPERATOR } from "#schema/rights.ts";
import { detected, SAMPLE } from "#test/api/detected.ts";
import { notice } from "#test/support/plantedCampaign.ts";
import { scratchDirectory, scratchFile } from "#test/support/scratchDirectory.ts";
import { lines } from "#test/support/scriptedDetector.ts";
import { ScriptedWorkspace } from "#test/support/scriptedWorkspace.ts";
import { borrowEmptyGraph } from "#test/support/testGraph.ts";
import { toTranslation, useTranslationServer } from "#test/support/translationServer.ts";
import { checkBackup, writeBackup } from "./backupFile.ts";
import { restoreBackup } from "./restore.ts";

// A restore replaces the whole store, so these tests cannot use the one that the others share.
const graph = await borrowEmptyGraph();
afterAll(graph.close);
await migrate(graph);

async function backUp(): Promise<string> {
  const path = join(scratchDirectory(), "store.backup");
  await writeBackup(graph, path);
  return path;
}

const restore = async (path: string, into: Graph = graph) =>
  restoreBackup(into, path, await checkBackup(path));
const textOf = (backup: string) => gunzipSync(readFileSync(backup)).toString().toLowerCase();
const erase = async (workspace: string, author: string) =>
  runJobHere(graph, await erasureRequest(graph, workspace, author));
const tokenNames = async () => (await readGrants(graph)).map(({ name }) => name).sort();
const post = (id: string, author: string, text: string, more = {}) => ({
  id,
  author,
  text,
  createdAt: "2025-03-10T05:40:00Z",
  ...more,
});

async function startEmpty(): Promise<void> {
  await graph.write("MATCH (n) WHERE NOT n:Format DETACH DELETE n");
}

async function shownIds(workspace: string): Promise<string[]> {
  const rows = await graph.read<{ id: string }>(
    "MATCH (m:Message {workspace: $workspace}) WHERE NOT m.id STARTS WITH 'sample' RETURN m.id AS id ORDER BY id",
    { workspace },
  );
  return rows.map(({ id }) => id);
}

function remove(workspace: string, kind: "import" | "source", ...targets: Deletion[]) {
  return storeBatch(
    graph,
    { workspace, origin: { kind, id: "later" }, remembersUnknown: true },
    targets.map((target) => ({ outcome: "deletion", target })),
  );
}

/** The store, until a statement holds this text. */
function failingAt(text: string): Graph {
  const write: Graph["write"] = (cypher, parameters) =>
    `${cypher} ${JSON.stringify(parameters)}`.includes(text)
      ? Promise.reject(new Error("Interrupted"))
      : graph.write(cypher, parameters);
  return { ...graph, write };
}

test("a revoked token stays revoked, and one that the replaced store never knew works", async () => {
  await startEmpty();
  const leaver = await createToken(graph, "Leaver", "admin");
  const monday = await backUp();
  await createToken(graph, "Newcomer", "viewer");
  const tuesday = await backUp();
  await revokeGrant(graph, leaver.id);
  const wednesday = await backUp();

  expect((await restore(monday)).tokenNames).toEqual(["Leaver"]);
  expect(await tokenNames()).toEqual([]);
  await restore(tuesday);
  expect(await tokenNames()).toEqual(["Newcomer"]);

  // A backup takes the revocations to another store.
  await startEmpty();
  for (const backup of [wednesday, wednesday, tuesday]) await restore(backup);
  expect(await tokenNames()).toEqual(["Newcomer"]);
  expect(await graph.read("MATCH (r:Revocation) RETURN r.id AS id")).toEqual([{ id: leaver.id }]);
});

test("no removed person, old password or old role comes back, and a new home gets the backup's people", async () => {
  await startEmpty();
  const invite = (name: string) =>
    invitePerson(graph, { name, email: `${name}@desk.example`, role: "admin" });
  const people = async () => (await readPeople(graph)).map(({ name, role }) => `${name} ${role}`);
  await ensureOwner(graph);
  await updatePerson(graph, "owner", { name: "Ines" });
  const [ana, leaver] = [await invite("Ana"), await invite("Leaver")];
  const holder = await acceptInvitation(graph, ana.code, { passwordHash: "old" });
  await createToken(graph, "Spare", "admin", ana.person.id);
  const monday = await backUp();
  await changePassword(graph, holder, "new");
  await updatePerson(graph, ana.person.id, { role: "viewer" });
  await removePerson(graph, leaver.person.id);
  await invite("Newcomer");
  const tuesday = await backUp();

  expect((await restore(monday)).personNames).toEqual(["Leaver"]);
  expect(await people()).toEqual(["Ines admin", "Ana viewer", "Newcomer admin"]);
  expect((await readPassword(graph, "Ana")).passwordHash).toBe("new");

  // The new home has been started once, and has an Ana of its own.
  await startEmpty();
  await ensureOwner(graph);
  const namesake = await invite("Ana");
  for (const backup of [tuesday, monday]) await restore(backup);
  // This home never knew the token, but knows that its maker is an admin no more.
  expect(await tokenNames()).toEqual([]);
  const renamed = `Ana ${ana.person.id}`;
  expect(await people()).toEqual(["Ines admin", `${renamed} viewer`, "Newcomer admin", "Ana admin"]);
  expect((await readPassword(graph, renamed)).passwordHash).toBe("new");
  const withAddress = (await readPeople(graph)).filter(({ email }) => email === "ana@desk.example");
  expect(withAddress.map(({ id }) => id)).toEqual([namesake.person.id]);
});

test("a backup that is made through the API is downloaded by an admin alone, and can be restored", async () => {
  await startEmpty();
  const api = await startApi({ graph, port: 0 });
  onTestFinished(api.close);
  const [admin, analyst] = [
    await createToken(graph, "Admin", "admin"),
    await createToken(graph, "Desk", "analyst"),
  ];
  const get = (path: string, { secret } = admin, init = {}) =>
    fetch(api.origin + path, {
      headers: { authorization: `Bearer ${secret}`, "content-type": "application/json" },
      ...init,
    });
  const ask = async (query: string) =>
    (await (await get("/graphql", admin, { method: "POST", body: JSON.stringify({ query }) })).json()).data;
  expect((await ask("mutation { createBackup { status path } }")).createBackup).toEqual({
    status: "RUNNING",
    path: null,
  });
  await expect
    .poll(async () => (await ask("{ backup { status } }")).backup.status, { timeout: 60_000 })
    .toBe("READY");
  const { path, bytes } = (await ask("{ backup { path bytes } }")).backup;
  expect((await get(path, analyst)).status).toBe(403);
  await (await get(path)).body.cancel();
  const file = join(scratchDirectory(), "downloaded.backup");
  writeFileSync(file, Buffer.from(await (await get(path)).arrayBuffer()));
  expect(readFileSync(file)).toHaveLength(bytes);
  const { auditLog } = await ask('{ auditLog(actions: ["downloadBackup"]) { totalCount } }');
  expect(auditLog.totalCount).toBe(2);
  await startEmpty();
  await restore(file);
  expect(await tokenNames()).toEqual(["Admin", "Desk"]);
});

test("no right that was taken away comes back, the log stays whole, and a new home gets the backup's rights", async () => {
  await startEmpty();
  const [stayer, leaver, demoted] = await Promise.all(
    ["a", "b", "c"].map((name) => createToken(graph, name, null)),
  );
  await ensureWorkspace(graph, "floods");
  for (const { id } of [stayer, leaver, demoted]) await setRight(graph, "floods", id, "analyst");
  const record = (action: string) => recordAction(graph, OPERATOR, { action, workspace: "floods" });
  await record("before");
  const backup = await backUp();
  await setRight(graph, "floods", leaver.id, null);
  await setRight(graph, "floods", demoted.id, "viewer");
  await setPrivacy(graph, "floods", true);
  await record("after");
  await ensureWorkspace(graph, "later", { id: stayer.id, name: "a", role: null });
  await remove("later", "source", { id: "gone" });
  const rightsOf = async (name: string) => {
    const { isPrivate, members } = await readWorkspace(graph, name);
    return { isPrivate, members };
  };

  await restore(backup);
  expect(await rightsOf("floods")).toEqual({
    isPrivate: true,
    members: { [stayer.id]: "analyst", [demoted.id]: "viewer" },
  });
  expect(await rightsOf("later")).toEqual({ isPrivate: true, members: { [stayer.id]: "admin" } });
  expect(await listAuditEntries(graph, {}).count()).toBe(2);

  // The same holds where the workspace is gone, and another has taken its name.
  await setRight(graph, "floods", demoted.id, null);
  await deleteWorkspace(graph, "floods");
  await ensureWorkspace(graph, "floods");
  await restore(backup);
  expect(await rightsOf("floods")).toEqual({ isPrivate: true, members: { [stayer.id]: "analyst" } });

  await startEmpty();
  await ensureWorkspace(graph, "floods");
  await restore(backup);
  expect(Object.values((await rightsOf("floods")).members)).toEqual(["analyst", "analyst", "analyst"]);
});

test("a token that was revoked in format 1, which kept no record of that, stays revoked", async () => {
  await startEmpty();
  await ensureWorkspace(graph, "floods");
  await erase("floods", "nobody");
  await createToken(graph, "Stayer", "viewer");
  await createToken(graph, "Leaver", "admin");
  const backup = await backUp();
  await graph.write("MATCH (c:Credential {name: 'Leaver'}) DELETE c");
  await applyMigrations(graph, 1);
  await restore(backup);
  expect(await tokenNames()).toEqual(["Stayer"]);
});

test("an inactive account's posts survive a backup out of sight, and a later suspension outlasts a restore", async () => {
  await startEmpty();
  const ids = ["at://did:plc:early/post/1", "at://did:plc:late/post/1"];
  const setStatus = (name: string, isActive: boolean, at: number) =>
    remove("floods", "source", { idPrefix: `at://did:plc:${name}/`, status: { isActive, at } });
  await ensureWorkspace(graph, "floods");
  await storeBatch(
    graph,
    { workspace: "floods", origin: { kind: "source", id: "live" } },
    ids.map((id) => ({ outcome: "message", message: { id, text: "Flood", createdAt: 1 } })),
  );
  await setStatus("early", false, 10);
  const backup = await backUp();
  await setStatus("late", false, 20);
  await restore(backup);
  await setStatus("late", true, 15);
  expect(await shownIds("floods")).toEqual([]);
  for (const name of ["early", "late"]) await setStatus(name, true, 30);
  expect(await shownIds("floods")).toEqual(ids);
});

test("erased accounts and deleted messages stay so, under another key and after interruptions", async () => {
  await startEmpty();
  const flood = "Inondation à Valmérane, l'Orsève déborde";
  const messages = [
    post("own", "Odile_Verne", `${flood} zugzwang`),
    post("repost", "fan", `RT @Odile_Verne: ${flood} zugzwang`, { repostOf: "own" }),
    post("mention", "friend", "@odile_verne are you safe?"),
    post("pending", "paul_queued", `${flood} quixotry`),
    post("pushed", "ana", `${flood} syzygy`),
    post("complied", "bo", `${flood} borborygm`),
    post("at://did:plc:gone/post/1", "cy", `${flood} floccule`),
  ];
  await detected(graph, [...SAMPLE.slice(0, 12), ...messages], { workspace: "floods" });
  await erase("floods", "early_bird");
  const backup = await backUp();

  // Another store, whose workspace of that name hashes with a key of its own and has never held these messages.
  await startEmpty();
  for (const workspace of ["floods", "later"]) {
    await ensureWorkspace(graph, workspace);
    await erase(workspace, "@odile_verne");
  }
  await submitJob(graph, await erasureRequest(graph, "floods", "paul_queued"));
  await remove("floods", "source", { id: "pushed" }, { idPrefix: "at://did:plc:gone/" });
  await remove("floods", "import", { id: "complied" });

  for (const moment of ["CREATE (from)-[edge", '"erasedMarks":']) {
    await expect(restore(backup, failingAt(moment))).rejects.toThrow("Interrupted");
    await expect(migrate(graph)).rejects.toThrow(HalfRestored);
  }
  expect(await restore(backup)).toEqual({
    tokenNames: [],
    personNames: [],
    deletedMessages: 3,
    erasedIn: ["floods"],
  });
  await migrate(graph);
  expect(await shownIds("floods")).toEqual(["mention"]);
  const words = /odile|paul_queued|zugzwang|quixotry|syzygy|borborygm|floccule|carried/g;
  expect(textOf(await backUp()).match(words)).toBeNull();
  expect(await graph.read("MATCH (n:Carried) RETURN 1")).toEqual([]);

  const again = [
    ...messages,
    ...["Odile_Verne", "early_bird", "paul_queued", "welcome"].map((author) => post(author, author, "Hello")),
    post("at://did:plc:gone/post/2", "cy", "Hello"),
  ];
  await importFiles(graph, "floods", [scratchFile(again)]);
  expect(await shownIds("floods")).toEqual(["mention", "welcome"]);
  await importFiles(graph, "later", [scratchFile([messages[0], messages[4]])]);
  expect(await shownIds("later")).toEqual(["pushed"]);
});

test("a cleared group comes back cleared, without an erased account that only its clearance still named", async () => {
  await startEmpty();
  const authors = ["Paper", "PaperSport", "Quitter"];
  await detected(graph, [...notice(0, 10, authors), ...notice(1, 20, authors)], { workspace: "floods" });
  const groups = () => readGroups(graph, { workspace: "floods", asOf: LATEST });
  const [{ id }] = await groups();
  const cleared = await logCorrection(
    graph,
    "floods",
    await toClearRequest(graph, "floods", { id, note: null }),
  );
  await remove("floods", "source", { id: "Quitter-0" }, { id: "Quitter-1" });
  const backup = await backUp();
  await erase("floods", "quitter");

  expect((await restore(backup)).erasedIn).toEqual(["floods"]);
  expect(await groups()).toMatchObject([
    { accounts: new Set(["paper", "papersport"]), clearanceId: cleared.id },
  ]);
  // The ids of its deleted messages stay, so that they are not stored again.
  expect(textOf(await backUp())).not.toMatch(/quitter(?!-)/);
});

test("translations come back with their messages, but not those of one that has been deleted since", async () => {
  await startEmpty();
  const requests = await useTranslationServer();
  const messages = ["quai", "tunnel"].map((id) =>
    post(id, "ana", `Le ${id} est sous les eaux`, { lang: "fr" }),
  );
  await importFiles(graph, "floods", [scratchFile(messages)]);
  const translate = (some: typeof messages) =>
    translateTexts(
      graph,
      { workspace: "floods", runId: null, asOf: LATEST },
      some.map(({ id, text }) => ({ text, messageId: id })),
      { id: "reader", language: "en", waitMs: 10_000 },
    );
  await translate(messages);
  const backup = await backUp();
  await remove("floods", "import", { id: "tunnel" });
  await restore(backup);

  expect(textOf(await backUp()).match(/übersetzt le \w+/g)).toEqual(["übersetzt le quai"]);
  // A new translator remembers nothing.
  vi.stubEnv("GROUNDSWELL_TRANSLATION_KEY", "another");
  expect(await translate([messages[0]])).toMatchObject([{ text: toTranslation(messages[0].text) }]);
  expect(requests).toHaveLength(2);
});

test("an account stays erased from a workspace that has been deleted since the backup", async () => {
  await startEmpty();
  const file = scratchFile([
    post("own", "odile", "The quay is under water"),
    post("other", "ana", "So it is"),
  ]);
  await importFiles(graph, "floods", [file]);
  const before = await backUp();
  await erase("floods", "odile");
  await deleteWorkspace(graph, "floods");
  await importFiles(graph, "floods", [file]);
  const anew = await backUp();

  await restore(anew);
  expect(await shownIds("floods")).toEqual(["other", "own"]);
  await restore(before);
  expect(await shownIds("floods")).toEqual(["other"]);
});

test("a restored watchlist sends what it held back, and not what it had sent", async () => {
  await startEmpty();
  const report = (name: string, hours: number, group: number) =>
    lines(name, 3, hours, "A bridge is closed", { group });
  const workspace = await new ScriptedWorkspace(graph).feed(lines("hello", 1, 0, "Good morning"));
  await saveWatchlist(graph, workspace.name, { triggers: ["new_event"], alertsPerHour: 1 });
  await workspace.feed(report("sent", 1, 1), report("held", 2, 2));
  await restore(await backUp());
  await workspace.feed(report("again", 3, 1));
  await releaseHeld(graph, Date.now() + 3_600_000);
  const alerts = await listAlerts(graph, workspace.name, {}).page({
    limit: 9,
    after: null,
    descending: false,
  });
  expect(alerts.map(({ row }) => row.findings.map(({ messageId }) => messageId))).toEqual([
    ["sent0"],
    ["held0"],
  ]);
});

test("a workspace that stores only events goes on with that after a restore, and keeps what it held before", async () => {
  await startEmpty();
  const chatter = (id: string, hours: number) => lines(id, 1, hours, "Good morning");
  const workspace = await new ScriptedWorkspace(graph).feed(chatter("older", 0));
  const { name } = workspace;
  const take = async (...messages: ReturnType<typeof lines>[]) => {
    await writeWorkspaceProperties(graph, name, { chatterTurnAt: 0 });
    await workspace.feed(messages.flat());
    await runQueuedJobs(graph, name, { kinds: ["erase"] });
  };
  await writeStoresOnlyEvents(graph, name, true);
  await take(chatter("gone", 1), lines("bridge", 3, 2, "A bridge is closed", { group: 1 }));
  await take(chatter("waiting", 100), lines("quay", 3, 101, "A quay is flooded", { group: 2 }));
  const readChatter = async () => (await shownIds(name)).filter((id) => !/bridge|quay|mill/.test(id));
  expect(await readChatter()).toEqual(["older0", "waiting0"]);
  const backup = await backUp();
  expect(textOf(backup)).not.toContain("gone_author");

  await startEmpty();
  await restore(backup);
  expect(await readChatter()).toEqual(["older0", "waiting0"]);
  await take(chatter("latest", 200), lines("mill", 12, 201, "A mill burns", { group: 3 }));
  expect(await readChatter()).toEqual(["latest0", "older0"]);
  expect(await workspace.around("bridge0")).toMatchObject({ messageCount: 3 });
});
