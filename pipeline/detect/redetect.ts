import { setTimeout } from "node:timers/promises";
import type { Graph } from "#graph/connection/graph.ts";
import { activateRun } from "#graph/runs/activateRun.ts";
import { createRun } from "#graph/runs/createRun.ts";
import { deleteRun } from "#graph/runs/deleteRun.ts";
import { LeaseLost, renewLease, withLease } from "#graph/runs/lease.ts";
import { readRuns } from "#graph/runs/run.ts";
import type { RunSettings } from "#schema/run.ts";
import { UserError } from "#schema/userError.ts";
import { advanceRun } from "./advanceRun.ts";
import { createDetector } from "./createDetector.ts";
import { detectInWorkspace } from "./detectInWorkspace.ts";
import { openWriter, RETRY_MS } from "./writer.ts";

const INTERRUPTED = "Another command replaced this workspace's events meanwhile; run the re-detection again.";

/** Detects a workspace's events afresh. Readers see the old run until the new one is whole, corrections included. */
export async function redetect(
  graph: Graph,
  workspace: string,
  settings: RunSettings,
  onProgress?: (line: string) => void,
): Promise<void> {
  const detector = await createDetector(settings, onProgress);
  const run = await graph.transaction((transaction) => createRun(transaction, workspace, settings));
  const hasSwitched = await withLease(graph, run.id, async (lease) => {
    await advanceRun(await openWriter(graph, lease, run), detector, onProgress);
    await graph.transaction(async (transaction) => {
      await renewLease(transaction, lease);
      await activateRun(transaction, run);
    });
  }).catch((error: unknown) => {
    if (!(error instanceof LeaseLost)) throw error;
  });
  if (!hasSwitched) throw new UserError(INTERRUPTED);
  // Messages and corrections may have come in just before the switch.
  await detectInWorkspace(graph, workspace, onProgress);
  await removeInactiveRuns(graph, workspace);
}

/** Takes the former run, and any that a broken re-detection left. One that is being written is waited for. */
async function removeInactiveRuns(graph: Graph, workspace: string): Promise<void> {
  const inactiveIds = async (): Promise<string[]> =>
    (await readRuns(graph, workspace)).flatMap(({ id, isActive }) => (isActive ? [] : id));
  for (let [id] = await inactiveIds(); id !== undefined; [id] = await inactiveIds()) {
    const hadLease = await withLease(graph, id, async () => {
      if ((await inactiveIds()).includes(id)) await deleteRun(graph, id);
    });
    if (!hadLease) await setTimeout(RETRY_MS);
  }
}
