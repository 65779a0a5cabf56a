import { randomBytes } from "node:crypto";
import type { Graph } from "#graph/connection/graph.ts";
import { writeCorrection } from "#graph/corrections/writeCorrection.ts";
import { ensureActiveRun } from "#graph/runs/ensureActiveRun.ts";
import { lockWorkspace } from "#graph/runs/lockWorkspace.ts";
import type { Correction, CorrectionRequest } from "#schema/correction.ts";
import { anchorRequest } from "./anchorRequest.ts";
import { enforceLog } from "./enforceLog.ts";
import { tidyRequest } from "./tidyRequest.ts";

/** Adds a correction to the workspace's log, and resolves once the events show it. */
export async function applyCorrection(
  graph: Graph,
  workspace: string,
  asked: CorrectionRequest,
): Promise<Correction> {
  const request = tidyRequest(asked);
  const { subject, target } = await anchorRequest(graph, await ensureActiveRun(graph, workspace), request);
  const correction: Correction = {
    id: newId(),
    kind: request.kind,
    request,
    subject,
    target,
    eventId: request.kind === "split" ? newId() : ((target ?? subject)?.eventId ?? null),
    madeAt: Date.now(),
    undoneAt: null,
  };
  await graph.transaction(async (transaction) => {
    await lockWorkspace(transaction, workspace);
    await writeCorrection(transaction, workspace, correction);
  });
  await enforceLog(graph, workspace);
  return correction;
}

function newId(): string {
  return randomBytes(8).toString("hex");
}
