import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { readMemberships } from "#graph/queries/eventMessages.ts";
import { readEvents } from "#graph/queries/events.ts";
import { readEvolution, readStages } from "#graph/queries/timelines.ts";
import { ensureActiveRun } from "#graph/runs/lifecycle.ts";
import { readDetectionBacklog } from "#graph/runs/run.ts";
import { runJobHere } from "#pipeline/jobs/foreground.ts";
import { requestDetection } from "#pipeline/runs/requests.ts";
import { randomScript } from "#test/support/randomScript.ts";
import { lines, scriptedDetector } from "#test/support/scriptedDetector.ts";
import { ScriptedWorkspace } from "#test/support/scriptedWorkspace.ts";
import { testGraph } from "#test/support/testGraph.ts";
import { TrackedRun } from "#test/support/trackedRun.ts";
import { advanceRun } from "./advanceRun.ts";
import { followImport } from "./followImport.ts";
import { writeRun } from "./writer.ts";

const graph = await testGraph();

test("readers find in Neo4j what the tracker knew at each moment", async () => {
  const pieces = fc.sample(randomScript, { seed: 3, numRuns: 30 }).sort((a, b) => b.length - a.length)[0];
  const imports = [0, 6, 12, 18].map((start) => pieces.slice(start, start + 6).flat());
  const [workspace, run] = [
    await new ScriptedWorkspace(graph).feed(...imports),
    await new TrackedRun().feed(...imports),
  ];
  expect(new Set(run.changes.evolution.map(({ kind }) => kind)).size).toBe(3);
  const ids = [...run.view().events.keys()];
  const moments = [...new Set(run.changes.events.map(({ knownFrom }) => knownFrom))];
  for (const asOf of moments.filter((_, index) => (moments.length - 1 - index) % 7 === 0)) {
    const [scope, view] = [await workspace.scope(asOf), run.view(asOf)];
    const events = await readEvents(graph, scope, ids);
    // An event that is still empty, and whose first message lies ahead, is kept from readers.
    const shown = [...view.events].filter(([, facts]) => facts.messageCount > 0 || facts.earliestAt <= asOf);
    expect(events.size).toBe(shown.length);
    for (const [id, facts] of shown) expect({ titleMessageId: null, ...events.get(id) }).toMatchObject(facts);
    const memberships = await readMemberships(
      graph,
      scope,
      run.script.map(({ id }) => id),
      { substory: false },
    );
    for (const { id } of run.script) expect(memberships.get(id)?.eventId ?? null).toBe(view.eventOf(id));
    const stages = [...(await readStages(graph, scope, ids)).values()].flat();
    expect(new Map(stages.map(({ eventId, slot, ...facts }) => [`${eventId} ${slot}`, facts]))).toEqual(
      view.stages,
    );
    const edges = [...(await readEvolution(graph, scope, ids, {})).values()].flat();
    expect(
      new Set(
        edges.map(({ kind, from, to }) => `${kind} ${from.eventId} ${from.slot} ${to.eventId} ${to.slot}`),
      ),
    ).toEqual(view.edges);
  }
});

test("a detection that broke off in a commit, or after a page, goes on from there", async () => {
  const workspace = new ScriptedWorkspace(graph);
  await workspace.import([
    ...lines("fire", 20, 0, "Fire closes the port", { group: 1 }),
    ...lines("chat", 2600, 1, "Morning"),
    ...lines("talk", 2600, 2, "Morning"),
    ...lines("more", 5, 3, "Fire closes the port", { group: 1 }),
  ]);
  const detector = scriptedDetector(workspace.script);
  // This one fails while the next page is being detected.
  const commit = vi.fn().mockRejectedValue(new Error("Refused"));
  const work = (writer) => advanceRun(Object.assign(writer, { commit }));
  const run = await ensureActiveRun(graph, workspace.name);
  await expect(writeRun(graph, run, { detector }, work)).rejects.toThrow("Refused");
  expect(commit).toHaveBeenCalledOnce();

  const pages: string[] = [];
  const advance: typeof detector.advance = (state, tick) => {
    if (tick.firstRow === 0 && pages.push(tick.snapshot.ids[0]) === 2) throw new Error("Broken off");
    return detector.advance(state, tick);
  };
  await expect(workspace.detect({ ...detector, advance })).rejects.toThrow("Broken off");
  expect(await workspace.around("fire0")).toMatchObject({ messageCount: 20 });
  // The first page ends with the last whole minute of its 5,000 messages, 39 minutes into the talk.
  expect(await readDetectionBacklog(graph, workspace.name)).toBe(265);
  await workspace.detect({ ...detector, advance });
  expect(pages).toEqual(["fire0", "talk2340", "talk2340"]);
  expect(await workspace.around("fire0")).toMatchObject({ messageCount: 25 });
});

test("a detection that follows an import leaves its latest minute, and gives way to the next detection", async () => {
  const workspace = new ScriptedWorkspace(graph);
  const { name } = workspace;
  const [early, late] = [0, 1].map((hour) =>
    lines(`fire${hour}-`, 12, hour, "Fire closes the port", { group: 1 }),
  );
  await workspace.import([...early, ...late.map((line) => ({ ...line, createdAt: late[0].createdAt }))]);
  const detector = scriptedDetector(workspace.script);
  const handler = async ({ id }): Promise<void> => {
    const following = followImport(graph, name, id, { detector }, 20);
    await expect.poll(() => readDetectionBacklog(graph, name), { timeout: 60_000 }).toBe(late.length);
    await requestDetection(graph, name);
    await following;
  };
  await runJobHere(graph, { kind: "import", workspace: name, title: "Import", input: null }, { handler });
  expect((await workspace.around(early[0].id))?.messageCount).toBe(early.length);
  await workspace.detect();
  expect((await workspace.around(late[0].id))?.messageCount).toBe(early.length + late.length);
});
