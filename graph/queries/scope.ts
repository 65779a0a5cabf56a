import type { Instant } from "#schema/message.ts";

/** What a query looks at. Every query here receives it as `$workspace`, `$runId` and `$asOf`. */
export interface Scope {
  workspace: string;
  /** Null until the workspace's first detection, and then no event matches. */
  runId: string | null;
  asOf: Instant;
}

/** Later than any message, and earlier than the `knownUntil` of an open record. */
export const LATEST: Instant = Number.MAX_SAFE_INTEGER - 1;
