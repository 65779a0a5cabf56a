import type { Instant } from "#schema/message.ts";
import { SLOT_MS } from "#schema/run.ts";

/** The start of the slot that holds a moment. */
export function slotOf(moment: Instant): Instant {
  return Math.floor(moment / SLOT_MS) * SLOT_MS;
}
