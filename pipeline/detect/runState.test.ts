import { expect, test } from "vitest";
import { writeStoresOnlyEvents } from "#graph/erasure/chatter.ts";
import { ensureActiveRun } from "#graph/runs/lifecycle.ts";
import { readActiveRun } from "#graph/runs/run.ts";
import { summariseCache } from "#graph/runs/savedState.ts";
import { ensureWorkspace, readWorkspaceProperty } from "#graph/workspaces.ts";
import { createGraphDetector } from "#ml/detectors/graph/graphDetector.ts";
import { readAnalysed } from "#pipeline/files/analysedFiles.ts";
import { storeBatch } from "#pipeline/messages/storeBatch.ts";
import { requestDetection } from "#pipeline/runs/requests.ts";
import { once } from "#schema/helpers.ts";
import type { Message } from "#schema/message.ts";
import type { Outcome } from "#schema/reading.ts";
import { lines, scriptedDetector } from "#test/support/scriptedDetector.ts";
import { ScriptedWorkspace } from "#test/support/scriptedWorkspace.ts";
import { testGraph } from "#test/support/testGraph.ts";
import { advanceRun } from "./advanceRun.ts";
import { detectInWorkspace } from "./detectJob.ts";
import { ENTRY_WEIGHT, takeWarm } from "./runState.ts";
import { followWithdrawals } from "./withdrawals.ts";
import { writeRun } from "./writer.ts";

const graph = await testGraph();
const sample = (await readAnalysed(["sample/sample.jsonl"])).messages
  .map(({ message }) => message)
  .slice(0, 180);
const detector = createGraphDetector("normal");
const outcomesOf = (messages: Message[]): Outcome[] =>
  messages.map((message) => ({ outcome: "message", message }));

async function follow(restarts: boolean) {
  const workspace = new ScriptedWorkspace(graph);
  const { name } = workspace;
  workspace.detector = detector;
  await ensureWorkspace(graph, name);
  workspace.script.push(...(sample as never[]));
  const forget = async () => {
    const run = await readActiveRun(graph, name);
    takeWarm(run?.id ?? "");
  };
  async function take(outcomes: Outcome[]) {
    await storeBatch(graph, { workspace: name, origin: { kind: "source", id: "test" } }, outcomes);
    if (restarts) await forget();
    await workspace.detect(detector);
    return summariseCache(graph, (await workspace.scope()).runId ?? "");
  }
  const createdAt = sample[0].createdAt;
  const first = await take(
    outcomesOf(
      Array.from({ length: 1000 }, (_, index) => ({ id: `filler${index}`, text: "Morning", createdAt })),
    ),
  );
  await take(outcomesOf(sample.slice(0, 60)));
  const [{ id: eventId }] = (await workspace.everything()).events.values();
  await workspace.correct({ kind: "rename", eventId, title: "Renamed" });
  const purged = await take([
    ...outcomesOf(sample.slice(60, 120)),
    ...sample.slice(10, 20).map(({ id }): Outcome => ({ outcome: "deletion", target: { id } })),
  ]);
  await workspace.correct({ kind: "annotate", eventId, note: "Noted" });
  // Its journal entry only names the messages that are in the window.
  const { firstReportId } = (await workspace.everything()).events.get(eventId);
  await workspace.undo(
    (await workspace.correct({ kind: "move", messageId: firstReportId, toEventId: null })).id,
  );
  const last = await take(outcomesOf(sample.slice(120)));
  return {
    workspace,
    forget,
    take,
    first,
    purged,
    last,
    everything: await workspace.everything(),
  };
}

test("small steps go into the journal, from which a restart reaches the very same events", async () => {
  const [steady, restarted] = [await follow(false), await follow(true)];
  expect(steady.everything.events.size).toBeGreaterThan(2);
  expect(restarted.everything).toEqual(steady.everything);
  // A deletion empties the journal, and a correction after it saves no state.
  expect(restarted.purged.weight).toBe(0);
  expect(restarted.last.savedAt).toBe(restarted.purged.savedAt);
  expect(restarted.last.weight).toBeGreaterThan(60);

  // A detector that has changed since cannot go on from the journal, so its state is rebuilt.
  await restarted.forget();
  const reports: string[] = [];
  const onProgress = ({ activity }) => reports.push(activity);
  const changed = createGraphDetector("normal", ["time"]);
  await writeRun(
    graph,
    await ensureActiveRun(graph, restarted.workspace.name),
    { detector: changed, onProgress },
    async () => {},
  );
  expect(reports).toEqual([expect.stringContaining("Rebuilding")]);
  const { memberships } = await restarted.workspace.everything();
  for (const [id, { eventId }] of steady.everything.memberships)
    expect(memberships.get(id)?.eventId).toBe(eventId);

  const more = Array.from({ length: 700 }, (_, index) => ({ ...sample[179], id: `more${index}` }));
  expect(await steady.take(outcomesOf(more))).toMatchObject({ weight: 0 });
}, 300_000);

test("a deletion leaves the saving to its purge, though the journal is long enough for a quiet stream to save", async () => {
  const workspace = await new ScriptedWorkspace(graph).feed(lines("filler", 1000, 0, "Morning"));
  const deletions = workspace.script.slice(0, 500).map(({ id }) => ({ outcome: "deletion", target: { id } }));
  await storeBatch(graph, { workspace: workspace.name, origin: { kind: "source", id: "test" } }, deletions);
  const run = await ensureActiveRun(graph, workspace.name);
  await writeRun(graph, run, { detector: scriptedDetector([]) }, followWithdrawals);
  expect(await summariseCache(graph, run.id)).toMatchObject({
    savedAt: expect.toSatisfy((commits) => commits <= run.commits),
    weight: ENTRY_WEIGHT + 500,
  });
});

test("a detection leaves the messages that keep coming to the next, even if they are fewer each time", async () => {
  const workspace = new ScriptedWorkspace(graph);
  let pieces = 0;
  const arrive = () =>
    workspace.import(lines(`piece${pieces++}-`, 12 - pieces, 0, "Fire closes the port", { group: 1 }));
  await arrive();
  const advance = async (state, tick) => {
    if (pieces < 10) await arrive();
    return scriptedDetector(workspace.script).advance(state, tick);
  };
  await workspace.detect({ ...scriptedDetector(workspace.script), advance });
  expect(pieces).toBe(2);
});

test("the messages that a busy stream brings during a save get their places and ties in the same job", async () => {
  const workspace = new ScriptedWorkspace(graph);
  const { name } = workspace;
  await workspace.import(lines("filler", 1000, 0, "Morning"));
  // Deleting chatter begins with a save, and a queued detection is what tells that a stream is busy.
  await graph.transaction((transaction) => writeStoresOnlyEvents(transaction, name, true));
  await requestDetection(graph, name);
  const arrive = once(() => workspace.import(lines("more", 3, 1, "Fire closes the port", { group: 1 })));
  const advance = (state, tick) =>
    arrive().then(() => scriptedDetector(workspace.script).advance(state, tick));
  const detector = { ...scriptedDetector(workspace.script), advance, isRepeatable: true };
  await detectInWorkspace(graph, name, { detector, mayDeferPurges: true });
  for (const progress of ["placeProgress", "tieProgress"])
    expect(JSON.parse(await readWorkspaceProperty(graph, name, progress)).seq).toBe(1003);
});

test("a busy stream goes on while its state is saved, and a crash within a purge leads to a rebuild", async () => {
  const workspace = await new ScriptedWorkspace(graph).feed(
    lines("fire", 6, 0, "Fire closes the port", { group: 1 }),
  );
  const run = await ensureActiveRun(graph, workspace.name);
  const reports: string[] = [];
  const write = (work, keepUp?) => {
    takeWarm(run.id);
    const detector = { ...scriptedDetector(workspace.script), isRepeatable: true };
    return writeRun(
      graph,
      run,
      { detector, keepUp, onProgress: ({ activity }) => reports.push(activity) },
      work,
    );
  };
  await workspace.import(lines("more", 3, 1, "Fire closes the port", { group: 1 }));
  await write((writer) => writer.save({ isPurge: true }), advanceRun);
  expect(await summariseCache(graph, run.id)).toMatchObject({
    savedAt: run.commits + 1,
    weight: ENTRY_WEIGHT + 3,
  });
  await write(async ({ tracker }) => expect(tracker.window.size).toBe(9));
  expect(reports.join()).not.toContain("Rebuilding");

  const crash = () => Promise.reject(new Error("Crashed"));
  await expect(write((writer) => writer.save({ isPurge: true }), crash)).rejects.toThrow("Crashed");
  await write(async () => {});
  expect(reports.join()).toContain("Rebuilding");
  expect(await workspace.around("more0")).toMatchObject({ messageCount: 9 });
});
