import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { listAlerts } from "#graph/watchlists/alerts.ts";
import { findCoordination } from "#pipeline/coordination/findCoordination.ts";
import { detectInWorkspace } from "#pipeline/detect/detectJob.ts";
import { importFiles } from "#pipeline/import/runImport.ts";
import { runQueuedJobs } from "#pipeline/jobs/foreground.ts";
import { storeBatch } from "#pipeline/messages/storeBatch.ts";
import { newUser } from "#test/e2e/launch.ts";
import { inventedTexts } from "#test/support/inventedStream.ts";
import { at, CAMPAIGN, NOTICES, notice, PASTE } from "#test/support/plantedCampaign.ts";
import { scratchDirectory, scratchFile } from "#test/support/scratchDirectory.ts";
import { lines } from "#test/support/scriptedDetector.ts";
import { ScriptedWorkspace } from "#test/support/scriptedWorkspace.ts";
import { detected } from "./detected.ts";
import { ADMIN_TOKEN, testApi } from "./testApi.ts";

const { graph, origin, ask, refusal } = await testApi();
const workspace = await detected(graph, CAMPAIGN);
const scope = (asOf?: string) => `workspace: "${workspace}"${asOf ? `, asOf: "${asOf}"` : ""}`;

async function readGroups(asOf?: string) {
  const { coordinatedGroups } = await ask(`{ coordinatedGroups(${scope(asOf)}) { nodes {
    id accountCount isCleared formedAt accounts(first: 3) { author } messages { totalCount } events { messageCount }
    evidenceCounts { kind count } evidence { kind messageCount examples { text } } clearance { id note }
  } } }`);
  return coordinatedGroups.nodes;
}
const sizes = async (asOf?: string) => (await readGroups(asOf)).map(({ accountCount }) => accountCount);

async function readFire(asOf?: string) {
  const { message } = await ask(`{ message(${scope(asOf)}, id: "report30") { event {
    id messageCount coordinated coordination { messageCount share accountCount isNotable groups { group { id } } }
    counts(filter: {coordinated: false}) { messageCount authorCount }
    messages(filter: {coordinated: false}) { totalCount }
    volume(filter: {coordinated: true}) { buckets { messageCount } }
  } } }`);
  return message.event;
}
const countFlagged = async () =>
  (await ask(`{ messages(${scope()}, filter: {coordinated: true}) { totalCount } }`)).messages.totalCount;

test("groups come with their evidence, the largest first", async () => {
  expect(await readGroups()).toMatchObject([
    {
      accountCount: 40,
      formedAt: at(61.75),
      messages: { totalCount: 40 },
      events: [{ messageCount: 40 }],
      evidence: [
        { kind: "TEXT", messageCount: 40, examples: Array(3).fill({ text: `${PASTE} #LisbonFire` }) },
      ],
    },
    {
      accounts: [{ author: "Paper" }, { author: "PaperSport" }],
      evidenceCounts: [{ kind: "TEXT", count: 2 }],
    },
  ]);
});

test("a paste inside a large event is a warning there, and the event can be read without it", async () => {
  const [{ id }] = await readGroups();
  const { messageCount, coordinated, coordination, counts, messages, volume } = await readFire();
  expect(messageCount).toBeGreaterThan(140);
  expect(coordinated).toBe(false);
  expect(coordination).toEqual({
    ...{ messageCount: 40, share: 40 / messageCount, accountCount: 40, isNotable: true },
    groups: [{ group: { id } }],
  });
  expect([counts.messageCount, counts.authorCount, messages.totalCount]).toEqual(
    Array(3).fill(messageCount - 40),
  );
  expect(volume.buckets.reduce((sum, bucket) => sum + bucket.messageCount, 0)).toBe(40);
  const { message } = await ask(
    `{ message(${scope()}, id: "paste9") { coordinated substory { coordinated } } }`,
  );
  expect(message).toEqual({ coordinated: true, substory: { coordinated: true } });
  const exported = (path: string) =>
    fetch(`${origin}/exports/${path}&workspace=${workspace}`, {
      headers: { authorization: `Bearer ${ADMIN_TOKEN}` },
    });
  expect(await (await exported("messages.csv?coordinated=false")).text()).toMatch(/^(?!.*Paster).*witness/s);
  expect(await (await exported(`brief.md?event=${(await readFire()).id}`)).text()).toContain(
    "40 coordinated accounts",
  );
});

test("a past moment knows only the evidence that there was", async () => {
  expect([await sizes(at(19)), await sizes(at(61.5)), await sizes(at(62))]).toEqual([[], [2], [9, 2]]);
  expect((await readFire(at(61.5))).coordination.messageCount).toBe(0);
  // The ninth is not in the event until its minute is over.
  expect((await readFire(at(62))).coordination.accountCount).toBe(8);
});

test("a cleared group stays cleared as a stream adds to it, until that is undone", async () => {
  const [, { id }] = await readGroups();
  const clear = `mutation { clearGroup(${scope()}, id: "${id}", note: " Ours ") { id state accountCount group { id } } }`;
  const { clearGroup } = await ask(clear);
  expect(clearGroup).toMatchObject({ state: "APPLIED", accountCount: 2, group: { id } });
  expect((await refusal(clear)).message).toBe("That group has already been cleared.");
  expect(await countFlagged()).toBe(40);

  for (const number of [2, 3])
    await detected(graph, notice(number, 130 + number, ["Paper", "PaperArts"]), { workspace });
  expect((await readGroups())[1]).toMatchObject({ id, accountCount: 3, clearance: { note: "Ours" } });
  expect(await countFlagged()).toBe(40);
  expect((await readGroups(at(100)))[1].isCleared).toBe(false);

  await ask(`mutation { undoCorrection(${scope()}, id: "${clearGroup.id}") { id } }`);
  expect((await readGroups())[1].isCleared).toBe(false);
  expect(await countFlagged()).toBe(48);
});

test("messages from before the latest are compared with those of their own time", async () => {
  await detected(graph, [...notice(0, 10, ["PaperCity"]), ...notice(1, 20, ["PaperCity"])], { workspace });
  expect(await sizes(at(21))).toEqual([3]);
});

test("a deleted message is evidence no more, and a group that has other evidence stays", async () => {
  const deletions = ["paste20", "PaperArts-2"].map(
    (id) => ({ outcome: "deletion", target: { id } }) as const,
  );
  await storeBatch(graph, { workspace, origin: { kind: "source", id: "test" } }, deletions);
  await detectInWorkspace(graph, workspace);
  expect(await sizes()).toEqual([39, 3]);
  const { message } = await ask(`{ message(${scope()}, id: "PaperArts-3") { coordinated } }`);
  expect(message.coordinated).toBe(false);
  expect(await countFlagged()).toBe(39 + 8);
});

test("an erased account leaves its group, the ties and the clearance", async () => {
  const [, { id }] = await readGroups();
  await ask(`mutation { clearGroup(${scope()}, id: "${id}") { id } }`);
  await ask(`mutation { eraseAuthor(${scope()}, author: "PaperSport") { id } }`);
  await runQueuedJobs(graph, workspace);
  expect((await readGroups())[1]).toMatchObject({ accountCount: 2, isCleared: true });
  const stored = await graph.read(
    `MATCH (n:Tie|Correction) WHERE n.key STARTS WITH $workspace OR (n)-->(:Workspace {name: $workspace})
     RETURN properties(n)`,
    { workspace },
  );
  expect(JSON.stringify(stored)).toMatch(/^(?!.*papersport).*papercity/is);
  // An erasure detects all events again, and the clearance has outlasted that.
  expect(await countFlagged()).toBe(39);
});

/** Two accounts that post two notices together, with ids that begin with their names. */
const pair = (name: string, first: number) =>
  [first, first + 1].flatMap((number) => notice(number, 140 + number, [`${name}A`, `${name}B`]));

test("ties that an interrupted search had stored are shown after the next", async () => {
  await importFiles(graph, workspace, [scratchFile(pair("Late", 4))]);
  let commits = 0;
  const transaction: typeof graph.transaction = (work) =>
    ++commits === 2 ? Promise.reject(new Error("Interrupted")) : graph.transaction(work);
  await expect(findCoordination({ ...graph, transaction }, workspace)).rejects.toThrow("Interrupted");
  await findCoordination(graph, workspace);
  expect([await sizes(), await countFlagged()]).toEqual([[39, 2, 2], 39 + 4]);
});

test("where forming the groups is slow, a busy stream's new ties wait for it, and show when the stream pauses", async () => {
  const own = await detected(graph, CAMPAIGN.slice(0, 2));
  const count = async () =>
    (await ask(`{ coordinatedGroups(workspace: "${own}") { totalCount } }`)).coordinatedGroups.totalCount;
  const isPaste = ({ id }) => id.startsWith("paste");
  const search = async (messages: object[], isBusy: boolean) => {
    if (messages.length > 0) await importFiles(graph, own, [scratchFile(messages)]);
    let now = Date.now();
    const clock = vi.spyOn(Date, "now").mockImplementation(() => (now += 60));
    onTestFinished(() => clock.mockRestore());
    await findCoordination(graph, own, { isStreamBusy: async () => isBusy });
    clock.mockRestore();
    return count();
  };
  expect(await search(CAMPAIGN.filter(isPaste), false)).toBe(1);
  expect(
    await search(
      CAMPAIGN.filter((message) => !isPaste(message)),
      true,
    ),
  ).toBe(1);
  expect(await search([], false)).toBe(2);
});

test("a suspended account leaves its group at once, and is back in it when it is reinstated", async () => {
  const [a, b] = ["at://did:plc:a/", "at://did:plc:b/"];
  const target = { workspace, origin: { kind: "source", id: "test" } } as const;
  const messages = pair("Sky", 6).map(({ id, createdAt, ...rest }, index) => ({
    ...rest,
    id: `${index % 2 ? b : a}post/${id}`,
    createdAt: Date.parse(createdAt),
  }));
  await storeBatch(
    graph,
    target,
    messages.map((message) => ({ outcome: "message", message })),
  );
  const setStatus = (isActive: boolean, at: number) =>
    storeBatch(graph, target, [{ outcome: "deletion", target: { idPrefix: a, status: { isActive, at } } }]);
  await findCoordination(graph, workspace);
  expect(await sizes()).toEqual([39, 2, 2, 2]);
  await setStatus(false, 1);
  expect(await sizes()).toEqual([39, 2, 2]);
  await findCoordination(graph, workspace);
  expect(await countFlagged()).toBe(39 + 4);
  await setStatus(true, 2);
  await findCoordination(graph, workspace);
  expect([await sizes(), await countFlagged()]).toEqual([[39, 2, 2, 2], 39 + 8]);
});

test("a ring is one source of a story, a toll and a doubt, from when it is found and until it is cleared", async () => {
  const ring = ["RingA", "RingB", "RingC", "RingD"];
  const fillers = inventedTexts(12, [], 5).map((text) => text.split(" "));
  const reports = [...ring, "witness1", "witness2"].map((author, index) => {
    const [a, b, c] = fillers[index];
    const text = `Zamran refinery ${a} explosion ${b} #ZamranBlast: 9 people killed, ${c}`;
    return { id: `blast${index}`, author, text, createdAt: at(index) };
  });
  const doubts = ring.map((author, index) => ({
    ...{ id: `doubt${index}`, author, replyTo: "blast4", createdAt: at(7) },
    text: "This is false, the Zamran refinery explosion is a hoax",
  }));
  const own = await detected(graph, [...reports, ...doubts, ...notice(0, 20, ring), ...notice(1, 30, ring)]);
  async function count(asOf = "") {
    const { message } = await ask(`{ message(workspace: "${own}", id: "blast4" ${asOf}) {
      event { sourceCount doubtCount tolls { latest { sourceCount } } }
    } }`);
    const { sourceCount, doubtCount, tolls } = message.event;
    return [sourceCount, tolls[0].latest.sourceCount, doubtCount];
  }
  expect(await count()).toEqual([3, 3, 1]);
  expect(await count(`asOf: "${at(15)}"`)).toEqual([6, 6, 4]);
  const { coordinatedGroups } = await ask(`{ coordinatedGroups(workspace: "${own}") { nodes { id } } }`);
  await ask(`mutation { clearGroup(workspace: "${own}", id: "${coordinatedGroups.nodes[0].id}") { id } }`);
  expect(await count()).toEqual([6, 6, 4]);
});

const RING = ["RingA", "RingB", "RingC", "RingD"];
const FILLERS = inventedTexts(40, [], 9).map((text) => text.split(" "));

test("a ring's toll raises no alert, also in the step that finds the ring, and `detect` counts its sources as a workspace does", async () => {
  const report = (author: string, index: number, claim: string) => {
    const [a, b, c] = FILLERS[index];
    const text = `Zamran refinery ${a} explosion ${b} #ZamranBlast: ${claim}, ${c}`;
    return { id: `blast${index}`, author, text, createdAt: at(index + 2) };
  };
  const messages = [
    ...[...notice(0, 1, RING), ...notice(1, 2, RING)],
    ...RING.map((author, index) => report(author, index, "90 people killed")),
    ...["witness1", "witness2"].map((author, index) => report(author, 4 + index, "12 people injured")),
  ];
  const own = await detected(graph, notice(2, 0, ["Early"]));
  await ask(
    `mutation { createWatchlist(workspace: "${own}", input: {triggers: [TOLL], query: "Zamran"}) { id } }`,
  );
  await detected(graph, messages, { workspace: own });
  const alerts = await listAlerts(graph, own, {}).page({ limit: 9, after: null, descending: false });
  expect(alerts.flatMap(({ row }) => row.findings.map(({ toll }) => toll?.count))).toEqual([12]);

  const folder = scratchDirectory();
  const [out, events] = [join(folder, "out"), join(folder, "events")];
  await newUser().run("detect", scratchFile(messages), "--out", out, "--events", events);
  const listed = readFileSync(events, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(listed.find(({ title, parentId }) => !parentId && /Zamran/.test(title))).toMatchObject({
    messageCount: 6,
    sourceCount: 3,
  });
});

test("a story that only a ring tells is no key development, and raises no alert in the step that finds the ring", async () => {
  const tell = (story: number, authors: string[]) =>
    lines(`story${story}-`, authors.length, 1 + (story % 11) / 10, "", { group: 1, subgroup: story + 1 }).map(
      (line, index) => ({
        ...line,
        author: authors[index],
        text: `Zamran ${FILLERS[3 * story + index].slice(0, 3).join(" ")} explosion ${FILLERS[3 * story + index][3]} kills workers, police say`,
      }),
    );
  const notices = [0, 1].flatMap((number) =>
    lines(`notice${number}-`, RING.length, number / 10, "").map((line, index) => ({
      ...line,
      author: RING[index],
      text: NOTICES[number],
    })),
  );
  const scripted = await new ScriptedWorkspace(graph).feed(lines("early", 1, 0, "Good morning"));
  const own = `workspace: "${scripted.name}"`;
  await ask(`mutation { createWatchlist(${own}, input: {triggers: [NEW_STORY], query: "Zamran"}) { id } }`);
  const honest = Array.from({ length: 11 }, (_, story) =>
    tell(
      story,
      ["a", "b", "c"].map((name) => name + story),
    ),
  );
  await scripted.feed([...notices, ...honest.flat(), ...tell(11, RING)]);
  const { event, alerts } = await ask(`{
    event(${own}, id: "${await scripted.idAround("story0-0")}") { stories(filter: {keyOnly: true}) { nodes { messageCount } } }
    alerts(${own}) { nodes { findingCount } }
  }`);
  expect(event.stories.nodes).toEqual(Array(11).fill({ messageCount: 3 }));
  expect(alerts.nodes).toEqual([{ findingCount: 11 }]);
});
