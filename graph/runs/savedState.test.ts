import { randomBytes } from "node:crypto";
import { expect, test } from "vitest";
import { sweepBlobs } from "#graph/blobs.ts";
import { ensureWorkspace } from "#graph/workspaces.ts";
import { freshWorkspace, testGraph } from "#test/support/testGraph.ts";
import { deleteRun, ensureActiveRun } from "./lifecycle.ts";
import { readState, stageState, writeState } from "./savedState.ts";

const graph = await testGraph();

test("a large state is kept in pieces, which go with the next state or with the run", async () => {
  const workspace = freshWorkspace();
  await ensureWorkspace(graph, workspace);
  const { id } = await ensureActiveRun(graph, workspace);
  const blobIds = [];
  const stored = async () => {
    await sweepBlobs(graph);
    return (await graph.read("MATCH (b:Blob) WHERE b.id IN $blobIds RETURN b.id AS id", { blobIds })).map(
      (row) => row.id,
    );
  };
  // The commit of this one never comes.
  blobIds.push((await stageState(graph, id, randomBytes(5e6))).blobId);
  for (const size of [3e6, 10, 2.5e6]) {
    const state = randomBytes(size).toString("hex");
    const staged = await stageState(graph, id, state);
    expect(staged.blobId !== null).toBe(size > 10);
    blobIds.push(staged.blobId ?? "");
    await graph.transaction((transaction) => writeState(transaction, id, staged));
    await expect.poll(stored, { timeout: 30_000 }).toEqual([staged.blobId ?? []].flat());
    expect((await readState(graph, id)) === state).toBe(true);
  }
  await deleteRun(graph, id);
  await expect.poll(stored, { timeout: 30_000 }).toEqual([]);
});
