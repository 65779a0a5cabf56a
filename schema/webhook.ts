import type { Instant } from "./message.ts";

/** What may be shown of a watchlist's webhook. */
export interface Webhook {
  url: string;
  /** The number of the last alert that it has taken. */
  deliveredThrough: number;
  failures: number;
  problem: string | null;
  retryAt: Instant | null;
}
