import type { EventFacts, EventStatus } from "#schema/event.ts";
import type { Instant } from "#schema/message.ts";
import { SLOT_MS } from "#schema/run.ts";
import { slotOf } from "../slotOf.ts";

/** A trend compares this many slots with as many before them. */
const TREND_SLOTS = 3;
/** Longer than a night. */
const SILENT_SLOTS = 12;
/** In standard deviations, were the rate the same in both spans. */
const CLEAR_CHANGE = 2;

/** Where an event is in its life during the slot `now`, from its number of messages in each slot. */
export function statusOf(
  slots: ReadonlyMap<Instant, number>,
  { startedAt, lastMessageAt }: Pick<EventFacts, "startedAt" | "lastMessageAt">,
  now: Instant,
): EventStatus {
  if (now - slotOf(lastMessageAt) >= SILENT_SLOTS * SLOT_MS) return "ended";
  if (now - slotOf(startedAt) < TREND_SLOTS * SLOT_MS) return "emerging";
  let recent = 0;
  let before = 0;
  for (let age = 0; age < TREND_SLOTS; age++) {
    recent += slots.get(now - age * SLOT_MS) ?? 0;
    before += slots.get(now - (age + TREND_SLOTS) * SLOT_MS) ?? 0;
  }
  if (recent === 0) return "fading";
  const change = (recent - before) / Math.sqrt(recent + before);
  if (change >= CLEAR_CHANGE) return "growing";
  return change <= -CLEAR_CHANGE ? "fading" : "steady";
}
