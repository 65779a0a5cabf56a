import { expect, test } from "vitest";
import { submitJob } from "#graph/jobs/queue.ts";
import { readMemberships } from "#graph/queries/eventMessages.ts";
import { readEvents } from "#graph/queries/events.ts";
import { readWorkspace } from "#graph/queries/workspaces.ts";
import { createRun } from "#graph/runs/lifecycle.ts";
import { readActiveRun, readRuns, toPresentScope } from "#graph/runs/run.ts";
import { readWorkspaceProperty } from "#graph/workspaces.ts";
import { logCorrection } from "#pipeline/correct/logCorrection.ts";
import { readAnalysed } from "#pipeline/files/analysedFiles.ts";
import { importFiles } from "#pipeline/import/runImport.ts";
import { runQueuedJobs } from "#pipeline/jobs/foreground.ts";
import { redetectRequest } from "#pipeline/runs/requests.ts";
import { DEFAULT_RUN_SETTINGS } from "#schema/run.ts";
import { lines } from "#test/support/scriptedDetector.ts";
import { ScriptedWorkspace } from "#test/support/scriptedWorkspace.ts";
import { freshWorkspace, testGraph } from "#test/support/testGraph.ts";
import { detectInWorkspace } from "./detectJob.ts";
import { detectInMemory } from "./inMemory.ts";
import { redetect } from "./redetect.ts";

const graph = await testGraph();
const SAMPLE = ["sample/sample.jsonl"];

test("a workspace gets the events found in memory, and re-detection replaces them and keeps a name", async () => {
  const workspace = freshWorkspace();
  await importFiles(graph, workspace, SAMPLE);
  await detectInWorkspace(graph, workspace);
  const [first] = await readRuns(graph, workspace);
  const { eventOf, events } = await detectInMemory(
    (await readAnalysed(SAMPLE)).messages,
    DEFAULT_RUN_SETTINGS,
  );
  const stored = await readMemberships(graph, toPresentScope(first), [...eventOf.keys()], {
    substory: false,
  });
  expect(new Map([...eventOf.keys()].map((id) => [id, stored.get(id)?.eventId ?? null]))).toEqual(eventOf);

  const [eventId, { titleMessageId }] = [...events].sort(([, a], [, b]) => b.score - a.score)[0];
  await logCorrection(graph, workspace, { kind: "rename", eventId, title: "Named" });
  await expect(redetect(graph, workspace, { ...first.settings, detector: "nope" })).rejects.toThrow(
    "no detector",
  );
  await createRun(graph, workspace, first.settings);
  await redetect(graph, workspace, { ...first.settings, granularity: "broad" });

  const kept = async () => (await readRuns(graph, workspace)).sort((a, b) => +b.isActive - +a.isActive);
  const runs = await kept();
  expect(runs).toMatchObject([{ isActive: true, settings: { granularity: "broad" } }, { id: first.id }]);
  expect(await readWorkspace(graph, workspace)).toMatchObject({ granularity: "broad", runId: runs[0].id });
  const [{ eventId: newId }] = (
    await readMemberships(graph, toPresentScope(runs[0]), [titleMessageId ?? ""], { substory: false })
  ).values();
  expect((await readEvents(graph, toPresentScope(runs[0]), [newId])).get(newId)?.title).toBe("Named");

  // A run takes the place of an earlier one with the same settings.
  await redetect(graph, workspace, first.settings);
  expect(await kept()).toMatchObject([{ settings: first.settings }, { id: runs[0].id }]);
  expect(
    await graph.read(
      `MATCH (node:Event|Stage) WHERE node.key STARTS WITH $id RETURN node
       UNION MATCH (node:EventVersion {run: $id}) RETURN node`,
      { id: first.id },
    ),
  ).toEqual([]);
});

test.each([
  ["A re-detection", (workspace: string) => redetectRequest(workspace, {})],
  [
    "An erasure",
    (workspace: string) => ({ kind: "erase", workspace, title: "Erase", input: { account: "nobody" } }),
  ],
])("%s that is stopped just after its switch still gets its places", async (_, toRequest) => {
  const { name } = await new ScriptedWorkspace(graph).feed(
    lines("fire", 6, 0, "Fire in Paris", { group: 1 }),
  );
  const readRunId = async () => (await readActiveRun(graph, name))?.id;
  const formerId = await readRunId();
  const stop = new AbortController();
  // The anchors of the former run are the first thing that is read after the switch.
  const read: typeof graph.read = async (...query) => {
    if ((await readRunId()) === formerId || !query[0].includes("EventAnchor")) return graph.read(...query);
    stop.abort();
    throw new Error("Stopped");
  };
  await submitJob(graph, toRequest(name));
  await expect(runQueuedJobs({ ...graph, read }, name, { signal: stop.signal })).rejects.toThrow();
  await runQueuedJobs(graph, name);
  expect(await readWorkspaceProperty(graph, name, "placeProgress")).toContain(await readRunId());
});
