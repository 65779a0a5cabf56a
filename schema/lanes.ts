import { JOB_KINDS } from "./job.ts";

/** What a worker can be told to take: each kind of job, and the parts into which other workers' jobs divide. */
export const LANES = [...JOB_KINDS, "parts"] as const;
export type Lane = (typeof LANES)[number];

/** How many of each a worker does at once. No lane waits for another, so a long training holds up no detection. */
export const LANE_WIDTHS: Record<Lane, number> = {
  import: 2,
  detect: 2,
  redetect: 1,
  train: 1,
  evaluate: 1,
  inspect: 1,
  erase: 1,
  parts: 1,
};
