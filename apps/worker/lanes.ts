// Decides in which of a worker's lanes a job runs. That is the lane of its kind, except that the detection of a large
// import has a lane of its own: it takes minutes, and other workspaces' live messages and corrections must not wait for it.

import type { Statements } from "#graph/connection/graph.ts";
import type { ReadyJob } from "#graph/jobs/claims.ts";
import { readDetectionBacklog } from "#graph/runs/run.ts";
import { LARGE_ROUND } from "#pipeline/detect/advanceRun.ts";
import type { Lane } from "#pipeline/jobs/kinds.ts";
import { JOBS } from "#pipeline/jobs/kinds.ts";

export type WorkerLane = Lane | "backlog";

export async function chooseLane(
  graph: Statements,
  { kind, workspace, hasInput }: ReadyJob,
): Promise<WorkerLane> {
  if (kind !== "detect") return kind;
  // The input of a detection names the import that it follows.
  return hasInput || (await readDetectionBacklog(graph, workspace)) >= LARGE_ROUND ? "backlog" : kind;
}

/** The lanes of a worker that takes these kinds of work. */
export function listLanes(kinds: readonly Lane[]): WorkerLane[] {
  return kinds.includes("detect") ? [...kinds, "backlog"] : [...kinds];
}

export function getLaneWidth(lane: WorkerLane): number {
  return lane === "parts" ? 1 : JOBS[lane === "backlog" ? "detect" : lane].laneWidth;
}
