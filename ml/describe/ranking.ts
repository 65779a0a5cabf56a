import type { EventFacts } from "#schema/event.ts";
import { SLOT_MS } from "#schema/run.ts";

/** Without it, an event that is over within the hour would count as flat. */
const SHORTEST_SPAN_SLOTS = 24;

export interface Reach extends Pick<EventFacts, "distinctMessageCount" | "burst" | "coordinated"> {
  /** Distinct authors, with each message that has none counted as one. */
  speakers: number;
}

/**
 * A voice is an author with a text of their own, so neither one busy account nor one pasted text makes many.
 * The others echo, and count by their square root. Each sixteenfold burst adds as much again.
 */
export function scoreOf({ speakers, distinctMessageCount, burst, coordinated }: Reach): number {
  const voices = Math.min(speakers, distinctMessageCount);
  return coordinated ? voices : (voices + Math.sqrt(speakers - voices)) * (1 + Math.log2(burst) / 4);
}

export function burstOf(
  peak: number,
  messageCount: number,
  { startedAt, lastMessageAt }: Pick<EventFacts, "startedAt" | "lastMessageAt">,
): number {
  const slots = Math.floor(lastMessageAt / SLOT_MS) - Math.floor(startedAt / SLOT_MS) + 1;
  return (peak * Math.max(slots, SHORTEST_SPAN_SLOTS)) / messageCount;
}
