import { step } from "#ml/step.ts";
import { buildSnapshot } from "#pipeline/snapshot/buildSnapshot.ts";
import type { AnalysedMessage } from "#schema/analysis.ts";
import type { EventFacts } from "#schema/event.ts";
import type { RunSettings } from "#schema/run.ts";
import { createDetector } from "./createDetector.ts";

export interface Detection {
  /** Each message's final top-level event, in the order given. */
  eventOf: Map<string, string | null>;
  /** With sub-stories, and with the events that merged or emptied. */
  events: Map<string, EventFacts>;
}

/** The detection that a workspace would get, with no database. */
export async function detectInMemory(
  messages: readonly AnalysedMessage[],
  settings: RunSettings,
  onProgress?: (line: string) => void,
): Promise<Detection> {
  const detector = await createDetector(settings, onProgress);
  onProgress?.(`Detecting events in ${messages.length.toLocaleString("en")} messages`);
  const { changes } = await step(detector, null, buildSnapshot(messages));
  const events = new Map(changes.events.map(({ eventId, facts }) => [eventId, facts]));
  const successorOf = (id: string): string => {
    const next = events.get(id)?.mergedInto;
    return next ? successorOf(next) : id;
  };
  const eventOf = new Map<string, string | null>(messages.map(({ message }) => [message.id, null]));
  for (const { messageId, seat } of changes.memberships)
    eventOf.set(messageId, seat && successorOf(seat.eventId));
  return { eventOf, events };
}
