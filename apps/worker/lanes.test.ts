import { randomUUID } from "node:crypto";
import { expect, onTestFinished, test } from "vitest";
import { readReadyJobs } from "#graph/jobs/claims.ts";
import { deleteJobs } from "#graph/jobs/queue.ts";
import { ensureWorkspace, writeWorkspaceProperties } from "#graph/workspaces.ts";
import { LARGE_ROUND } from "#pipeline/detect/advanceRun.ts";
import { SERIAL_KINDS } from "#pipeline/jobs/kinds.ts";
import { requestDetection, requestFollowing } from "#pipeline/runs/requests.ts";
import { testGraph } from "#test/support/testGraph.ts";
import { chooseLane } from "./lanes.ts";

const graph = await testGraph();

test.each([
  ["follows an import", 0, "backlog"],
  ["comes after a large import", LARGE_ROUND, "backlog"],
  ["takes a stream's next messages", 50, "detect"],
])("a detection that %s, with %i messages to go, runs in the %s lane", async (_name, lastSeq, lane) => {
  const workspace = `lanes-${randomUUID()}`;
  await ensureWorkspace(graph, workspace);
  await writeWorkspaceProperties(graph, workspace, { lastSeq });
  onTestFinished(() => deleteJobs(graph, workspace));
  await (lastSeq === 0 ? requestFollowing(graph, workspace, "import") : requestDetection(graph, workspace));
  const [job] = (await readReadyJobs(graph, SERIAL_KINDS)).filter((each) => each.workspace === workspace);
  expect(await chooseLane(graph, job)).toBe(lane);
});
