import type { Happening } from "#schema/change.ts";
import type { Changes } from "#schema/changes.ts";
import type { EventFacts } from "#schema/event.ts";

/** What a commit did, in an order in which no event is named before it was created. */
export function happeningsOf({ events, evolution }: Changes, createdIds: readonly string[]): Happening[] {
  const created = new Set(createdIds);
  const latest = new Map(events.map(({ eventId, facts }) => [eventId, facts]));
  const splits = evolution.filter(({ kind, holds }) => kind === "splits" && holds);
  return [
    ...createdIds.map((eventId): Happening => ({ kind: "created", eventId })),
    ...splits.map(
      ({ from, to }): Happening => ({ kind: "split", eventId: to.eventId, otherEventId: from.eventId }),
    ),
    ...[...latest]
      .map(([eventId, facts]) => outcomeOf(eventId, facts))
      .filter(({ kind, eventId = "" }) => kind !== "updated" || !created.has(eventId)),
  ];
}

function outcomeOf(eventId: string, { mergedInto, messageCount, review }: EventFacts): Happening {
  if (mergedInto !== null) return { kind: "merged", eventId, otherEventId: mergedInto };
  return { kind: messageCount === 0 || review === "dismissed" ? "removed" : "updated", eventId };
}
