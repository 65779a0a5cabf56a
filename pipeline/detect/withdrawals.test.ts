import { expect, test } from "vitest";
import { readRunsToPurge } from "#graph/erasure/withdrawals.ts";
import { readEvents } from "#graph/queries/events.ts";
import { parseQuery } from "#graph/queries/queryParser.ts";
import { searchEvents } from "#graph/queries/search.ts";
import { readStages } from "#graph/queries/timelines.ts";
import { ensureActiveRun } from "#graph/runs/lifecycle.ts";
import type { IncomingRecord } from "#pipeline/messages/enterBatch.ts";
import { storeBatch } from "#pipeline/messages/storeBatch.ts";
import { hour, type Line, lines, scriptedDetector } from "#test/support/scriptedDetector.ts";
import { ScriptedWorkspace } from "#test/support/scriptedWorkspace.ts";
import { testGraph } from "#test/support/testGraph.ts";
import { advanceRun } from "./advanceRun.ts";
import { followImport } from "./followImport.ts";
import { purgeDueRuns } from "./purge.ts";
import { followWithdrawals } from "./withdrawals.ts";
import { writeRun } from "./writer.ts";

const graph = await testGraph();
const STORIES = [
  ...lines("fire", 6, 0, "Fire closes the port of Alden", { group: 1 }),
  ...lines("blaze", 2, 1, "Blaze at the quay spreads to a warehouse", { group: 3 }),
  ...lines("flood", 3, 2, "River floods the old town", { group: 2, join: [3, 1] }),
];
const A_MONTH_LATER = [1, 2].flatMap((group) =>
  lines(`quiet${group}_`, 6, 720 + group, "Good night", { retire: group }),
);

const send = ({ name }: ScriptedWorkspace, entries: IncomingRecord[]) =>
  storeBatch(graph, { workspace: name, origin: { kind: "source", id: "live" } }, entries);
const deletionOf = (id: string): IncomingRecord => ({ outcome: "deletion", target: { id } });
const editOf = ({ id, createdAt, author, lang }: Line, text: string): IncomingRecord => ({
  outcome: "message",
  message: { id, createdAt, author, lang, text, editedAt: hour(900) },
});

async function everyTitle(workspace: ScriptedWorkspace): Promise<string> {
  const rows = await graph.read<{ title: string }>(
    "MATCH (v:EventVersion {run: $runId}) WHERE v.knownUntil > 0 RETURN v.title AS title",
    { ...(await workspace.scope()) },
  );
  return rows.map(({ title }) => title).join("\n");
}

test.each([
  ["in the window", []],
  ["that the tracker has forgotten", [A_MONTH_LATER]],
])("deletions and edits reach the counts, stages and all titles of events %s", async (_, later) => {
  const workspace = await new ScriptedWorkspace(graph).feed(STORIES, ...later);
  const [fireId, floodId] = [await workspace.idAround("fire0"), await workspace.idAround("flood0")];
  await workspace.correct({ kind: "annotate", eventId: fireId, note: "checked" });
  expect(await everyTitle(workspace)).toMatch(/Blaze at the quay/);

  const floods = STORIES.filter(({ id }) => id.startsWith("flood"));
  await send(workspace, [
    ...["fire0", "blaze0", "blaze1"].map(deletionOf),
    ...floods.map((line) => editOf(line, line.text.replace("old town", "new market"))),
  ]);
  await workspace.detect();
  const scope = await workspace.scope();
  const events = await readEvents(graph, scope, [fireId, floodId]);
  expect(events.get(fireId)).toMatchObject({
    messageCount: 5,
    authorCount: 5,
    startedAt: hour(0) + 1000,
    notes: ["checked"],
  });
  expect(events.get(floodId)).toMatchObject({
    messageCount: 3,
    title: expect.stringMatching(/floods the new market/),
  });
  expect(
    (await readStages(graph, scope, [fireId])).get(fireId)?.map(({ messageCount }) => messageCount),
  ).toEqual([5]);
  expect(await everyTitle(workspace)).not.toMatch(/Blaze at the quay|the old town/);
});

test("a deletion and an edit reach a story that is over, and the event that goes on", async () => {
  const early = lines("fire", 120, 0, "Fire closes the port of Alden", { group: 1 });
  const story = early.slice(50, 54);
  for (const line of story)
    Object.assign(line, { subgroup: 1, text: "Crews rescue a sailor from the tanker" });
  const workspace = await new ScriptedWorkspace(graph).feed(
    early,
    lines("late", 6, 100, "Fire in Alden is out", { group: 1 }),
  );
  const edits = story.slice(1).map((line) => editOf(line, "Crews rescue a sailor from the ferry"));
  await send(workspace, [deletionOf("fire50"), ...edits]);
  await workspace.detect();
  const stories = await graph.read(
    `MATCH (v:EventVersion {run: $runId}) WHERE v.knownUntil > 9e15 AND v.parentId IS NOT NULL
     RETURN v.title AS title, v.messageCount AS messageCount`,
    { ...(await workspace.scope()) },
  );
  expect(stories).toEqual([{ title: "Crews rescue a sailor from the ferry", messageCount: 3 }]);
  expect(await workspace.around("late0")).toMatchObject({ messageCount: 125 });
  expect(await everyTitle(workspace)).not.toMatch(/tanker/);
});

test("a correction between a deletion and its detection counts the deletion once, and outlives it", async () => {
  const workspace = await new ScriptedWorkspace(graph).feed(STORIES, A_MONTH_LATER);
  const [eventId, intoEventId] = [await workspace.idAround("flood0"), await workspace.idAround("fire0")];
  await send(workspace, ["fire1", "flood1"].map(deletionOf));
  const merge = await workspace.correct({ kind: "merge", eventId, intoEventId });
  await workspace.detect();
  expect(await workspace.around("flood0")).toMatchObject({ id: intoEventId, messageCount: 9 });
  await workspace.undo(merge.id);
  expect(await workspace.around("flood0")).toMatchObject({ id: eventId, messageCount: 2 });
  expect(await workspace.around("fire0")).toMatchObject({ messageCount: 7 });
});

test("a message that is deleted while the detector is looking at it ends in no event", async () => {
  const workspace = new ScriptedWorkspace(graph);
  await workspace.import([...STORIES, ...A_MONTH_LATER]);
  const scripted = scriptedDetector(workspace.script);
  await workspace.detect({
    ...scripted,
    async advance(state: Map<string, number>, tick) {
      if (tick.firstArrival === 0) await send(workspace, [deletionOf("fire3")]);
      return scripted.advance(state, tick);
    },
  });
  await workspace.detect();
  expect(await workspace.around("fire0")).toMatchObject({ messageCount: 7 });
});

test("an edit that says something else leaves its event, and is detected anew under another event id", async () => {
  const workspace = await new ScriptedWorkspace(graph).feed(STORIES);
  const floodId = await workspace.idAround("flood0");
  const founder = STORIES[8];
  await send(workspace, [editOf(founder, "Lovely breakfast with pancakes")]);
  await workspace.detect(scriptedDetector([{ ...founder, group: 9, join: undefined }]));
  expect(await workspace.around("flood1")).toMatchObject({ id: floodId, messageCount: 2 });
  expect(await workspace.around("flood0")).toMatchObject({
    messageCount: 1,
    title: "Lovely breakfast with pancakes",
  });
});

test("a busy stream's purge waits for others, and detection goes on while it searches the store", async () => {
  const workspace = await new ScriptedWorkspace(graph).feed(STORIES);
  await send(workspace, [deletionOf("blaze0"), deletionOf("blaze1")]);
  await workspace.import(lines("more", 2, 3, "Fire closes the port of Alden", { group: 1 }));
  const options = { detector: scriptedDetector(workspace.script), keepUp: advanceRun };
  await purgeDueRuns(graph, workspace.name, true, options);
  expect(await readRunsToPurge(graph, workspace.name)).toHaveLength(1);
  await purgeDueRuns(graph, workspace.name, false, options);
  expect(await readRunsToPurge(graph, workspace.name)).toEqual([]);
  expect(await workspace.around("more1")).toMatchObject({ messageCount: 8 });
  expect(await everyTitle(workspace)).not.toMatch(/warehouse/i);
});

test("a purge that was left to the next job does not wait for an import which that job follows", async () => {
  const workspace = await new ScriptedWorkspace(graph).feed(STORIES);
  await send(workspace, [deletionOf("blaze0")]);
  await followImport(graph, workspace.name, "any", { detector: scriptedDetector(workspace.script) });
  expect(await readRunsToPurge(graph, workspace.name)).toEqual([]);
});

test("a search that was made during a purge does not go on finding the deleted words", async () => {
  const workspace = await new ScriptedWorkspace(graph).feed(STORIES, A_MONTH_LATER);
  await send(workspace, ["flood0", "flood1", "flood2"].map(deletionOf));
  const options = { detector: scriptedDetector(workspace.script) };
  await writeRun(graph, await ensureActiveRun(graph, workspace.name), options, followWithdrawals);
  const scope = { ...(await workspace.scope()), asOf: hour(5) };
  const countFound = () =>
    searchEvents({ graph, scope, readings: [parseQuery("river")], filter: {} }).count();
  expect(await countFound()).toBe(1);
  // A reader searches between all the purge's transactions.
  const transaction: typeof graph.transaction = (...task) =>
    countFound().then(() => graph.transaction(...task));
  await purgeDueRuns({ ...graph, transaction }, workspace.name, false, options);
  expect(await countFound()).toBe(0);
});
