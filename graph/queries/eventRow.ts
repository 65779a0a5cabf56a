import type { EventFacts } from "#schema/event.ts";

export interface EventRow extends EventFacts {
  id: string;
}

/** An EventVersion's properties. Neo4j stores no null and no list of maps. */
export interface StoredEvent
  extends Omit<EventFacts, "languages" | "titleMessageId" | "mergedInto" | "parentId" | "review"> {
  eventId: string;
  languages: string;
  titleMessageId?: string;
  mergedInto?: string;
  parentId?: string;
  review?: EventFacts["review"];
}

export function toEventRow({ eventId, languages, ...facts }: StoredEvent): EventRow {
  return {
    titleMessageId: null,
    mergedInto: null,
    parentId: null,
    review: null,
    ...facts,
    id: eventId,
    languages: JSON.parse(languages),
  };
}
