// What `groundswell detect --details` adds to each message's line.

import { triageMessage } from "#ml/triage/triage.ts";
import { placeAll } from "#pipeline/places.ts";
import type { AnalysedMessage } from "#schema/analysis.ts";
import type { CoordinatedGroup } from "#schema/coordination.ts";
import type { Place } from "#schema/place.ts";
import { toAccountKey } from "#schema/spelling.ts";
import type { Triage } from "#schema/triage.ts";
import type { Assignment } from "./inMemory.ts";

/** Gives the details in the order of the messages. They are those of a workspace that has no corrections. */
export function listDetails(
  messages: readonly AnalysedMessage[],
  { eventOf }: Assignment,
  groupOf: Map<string, CoordinatedGroup>,
): (Triage & { places: Place[]; coordinated: boolean })[] {
  const places = placeAll(messages, eventOf);
  return messages.map(({ message: { author }, analysis }, index) => ({
    places: places[index],
    ...triageMessage(analysis),
    coordinated: author !== undefined && groupOf.has(toAccountKey(author)),
  }));
}
