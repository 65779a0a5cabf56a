import type { Graph, Neo4jAddress } from "#graph/connection/graph.ts";
import { claimJob } from "#graph/jobs/claims.ts";
import { attendJob } from "#pipeline/jobs/execution.ts";
import { SERIAL_KINDS } from "#pipeline/jobs/kinds.ts";
import { getLaneWidth, type WorkerLane } from "./lanes.ts";
import { RunnerDied, type RunnerPool } from "./runnerPool.ts";

export interface AttendantParts {
  graph: Graph;
  address: Neo4jAddress;
  pool: RunnerPool;
  signal: AbortSignal;
  /** Receives a line for each failure. */
  onTrouble(line: string): void;
  /** Receives a line at the start and the end of each job, except `detect` jobs, which are too many. */
  onNews?(line: string): void;
}

/** Claims jobs for one worker, and keeps each claim alive while a process of the pool does the job. */
export class Attendant {
  private readonly parts: AttendantParts;
  private readonly attended: Map<string, { lane: WorkerLane; ended: Promise<void> }> = new Map();

  constructor(parts: AttendantParts) {
    this.parts = parts;
  }

  hasRoomIn(lane: WorkerLane): boolean {
    return [...this.attended.values()].filter((job) => job.lane === lane).length < getLaneWidth(lane);
  }

  /** Resolves when this worker is done with the job, or has found that it cannot have it. It never rejects. */
  async attend(id: string, lane: WorkerLane): Promise<void> {
    if (this.attended.has(id) || this.parts.signal.aborted) return;
    const ended = this.claimAndRun(id)
      .catch((error: Error) => {
        if (!this.parts.signal.aborted)
          this.parts.onTrouble(`The ${lane} job ${id} stopped. ${error.message}`);
      })
      .finally(() => this.attended.delete(id));
    this.attended.set(id, { lane, ended });
    await ended;
  }

  async allEnded(): Promise<void> {
    await Promise.all([...this.attended.values()].map(({ ended }) => ended));
  }

  private async claimAndRun(id: string): Promise<void> {
    const { graph, address, pool, signal: stopping, onNews } = this.parts;
    const claim = await graph.transaction((transaction) => claimJob(transaction, id, SERIAL_KINDS));
    if (claim === undefined) return;
    const tell = claim.kind === "detect" ? undefined : onNews;
    tell?.(`Took the ${claim.kind} job ${id} in "${claim.workspace}".`);
    await attendJob(graph, claim, async ({ scratchDirectory, signal }) => {
      await pool.run({ type: "job", address, claim, scratchDirectory }, signal).catch((error: unknown) => {
        const wasKilledByUs = error instanceof RunnerDied && (signal.aborted || stopping.aborted);
        if (!wasKilledByUs) throw error;
      });
    });
    tell?.(`Left the ${claim.kind} job ${id}.`);
  }
}
