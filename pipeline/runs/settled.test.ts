import { expect, test } from "vitest";
import { cancelJob } from "#graph/jobs/queue.ts";
import { readSettledWorkspace } from "#graph/runs/settled.ts";
import { importFiles } from "#pipeline/import/runImport.ts";
import { runQueuedJobs } from "#pipeline/jobs/foreground.ts";
import { sampleMessages } from "#test/e2e/sampleMessages.ts";
import { scratchFile } from "#test/support/scratchDirectory.ts";
import { freshWorkspace, testGraph } from "#test/support/testGraph.ts";
import { requestDetection } from "./requests.ts";

const graph = await testGraph();

test("a start may skip detection only after one that succeeded, saw every message and followed the last migration", async () => {
  const workspace = freshWorkspace();
  const read = () => readSettledWorkspace(graph, workspace);
  const detect = async () => {
    await requestDetection(graph, workspace);
    await runQueuedJobs(graph, workspace);
  };
  const [first, second] = sampleMessages();
  await importFiles(graph, workspace, [scratchFile([first])]);
  expect(await read()).toBeUndefined();
  await detect();
  expect(await read()).toEqual({ isSample: false });

  await cancelJob(graph, (await requestDetection(graph, workspace)).id);
  expect(await read()).toBeUndefined();
  await detect();
  await importFiles(graph, workspace, [scratchFile([second])]);
  expect(await read()).toBeUndefined();
  await detect();
  expect(await read()).toBeDefined();

  await graph.write(
    "MATCH (job:Job {workspace: $workspace}), (f:Format) SET job.startedAt = coalesce(f.changedAt, 0) - 1",
    { workspace },
  );
  expect(await read()).toBeUndefined();
});
