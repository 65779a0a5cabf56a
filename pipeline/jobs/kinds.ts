// Every kind of job. To add one, write its handler, give it an entry in JOBS and run `npm run codegen`. The queue,
// the workers, `groundswell worker --only` and the GraphQL enum all follow from this table.

import type { JobKind } from "#schema/job.ts";
import type { JobHandler } from "./runningJob.ts";

interface JobDefinition {
  /** What the GraphQL schema says of it. */
  description: string;
  /** How many of them one worker does at once. */
  laneWidth: number;
  /** Whether each builds on the one before, so that a workspace must run them one at a time and in order. */
  isSerial: boolean;
  /** A handler is loaded when a job needs it, so that a process which only detects never loads the trainer. */
  loadHandler(): Promise<JobHandler>;
}

export const JOBS = {
  import: {
    description: "Reads files into a workspace, or undoes that.",
    laneWidth: 2,
    isSerial: true,
    loadHandler: async () => (await import("#pipeline/import/importJob.ts")).importJob,
  },
  detect: {
    description: "Continues detection through new messages.",
    laneWidth: 2,
    isSerial: true,
    loadHandler: async () => (await import("#pipeline/detect/detectJob.ts")).detectJob,
  },
  redetect: {
    description: "Detects all events anew, and switches to them when they are complete.",
    laneWidth: 1,
    isSerial: true,
    loadHandler: async () => (await import("#pipeline/detect/redetect.ts")).redetectJob,
  },
  reanalyse: {
    description: "Triages the stored messages again, after corrections or an upgrade.",
    laneWidth: 1,
    isSerial: true,
    loadHandler: async () => (await import("#pipeline/triage/reanalyseJob.ts")).reanalyseJob,
  },
  train: {
    description: "Trains a model.",
    laneWidth: 1,
    isSerial: false,
    loadHandler: async () => (await import("#pipeline/models/trainJob.ts")).trainJob,
  },
  evaluate: {
    description: "Scores events against labels.",
    laneWidth: 1,
    isSerial: false,
    loadHandler: async () => (await import("#pipeline/evaluate/evaluateJob.ts")).evaluateJob,
  },
  inspect: {
    description: "Runs a model without changing it: a transfer check, or a projection.",
    laneWidth: 1,
    isSerial: false,
    loadHandler: async () => (await import("#pipeline/models/inspectJob.ts")).inspectJob,
  },
  erase: {
    description:
      "Erases an account, or deletes the messages that are past the workspace's retention or in no event.",
    laneWidth: 1,
    isSerial: true,
    loadHandler: async () => (await import("#pipeline/erase/eraseJob.ts")).eraseJob,
  },
} satisfies Record<string, JobDefinition>;

// This makes the table's names the values of JobKind, so that the compiler refuses a misspelt kind in any layer.
declare module "#schema/job.ts" {
  interface JobKinds extends Record<keyof typeof JOBS, true> {}
}

export const JOB_KINDS = Object.keys(JOBS) as JobKind[];
export const SERIAL_KINDS: JobKind[] = JOB_KINDS.filter((kind) => JOBS[kind].isSerial);

/**
 * A worker has a lane for each kind of job, and one for the parts into which other workers' jobs divide. No lane waits
 * for another, so a long training holds up no detection.
 */
export type Lane = JobKind | "parts";
export const LANES: readonly Lane[] = [...JOB_KINDS, "parts"];
