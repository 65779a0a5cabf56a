import type { Graph } from "#graph/connection/graph.ts";
import type { Instant } from "#schema/message.ts";
import { listedEvents } from "./listEvents.ts";
import { readEvents } from "./readEvents.ts";
import type { Scope } from "./scope.ts";

export interface RelatedEvent {
  eventId: string;
  sharedKeywords: string[];
}

interface Described {
  id: string;
  keywords: string[];
  startedAt: Instant;
  lastMessageAt: Instant;
}

const WEEK_MS = 7 * 86_400_000;
const NAME = /^\p{Lu}/u;

/** The listed events that share keywords with each, closest first. */
export async function readRelatedEvents(
  graph: Graph,
  scope: Scope,
  ids: readonly string[],
): Promise<Map<string, RelatedEvent[]>> {
  const events = [...(await readEvents(graph, scope, ids)).values()];
  const others = await graph.read<Described>(
    `${listedEvents(scope, {})} AND any(keyword IN version.keywords WHERE toLower(keyword) IN $keywords)
     RETURN version.eventId AS id, version.keywords AS keywords,
       version.startedAt AS startedAt, version.lastMessageAt AS lastMessageAt`,
    { ...scope, filter: {}, keywords: events.flatMap(({ keywords }) => keywords.map(lower)) },
  );
  return new Map(
    events.map((event) => [
      event.id,
      rank(
        event,
        others.filter(({ id }) => id !== event.id && id !== event.parentId),
      ),
    ]),
  );
}

/** A keyword counts for less the more events have it, and an event for less the further off it is in time. */
function rank(event: Described, others: Described[]): RelatedEvent[] {
  const lists = others.map(({ keywords }) => new Set(keywords.map(lower)));
  const holders = new Map(
    event.keywords.map((word) => [word, lists.filter((list) => list.has(lower(word))).length]),
  );
  return others
    .map((other, index) => {
      const shared = event.keywords.filter((word) => lists[index].has(lower(word)));
      const gap = Math.max(0, other.startedAt - event.lastMessageAt, event.startedAt - other.lastMessageAt);
      const weight = shared.reduce((sum, word) => sum + 1 / Math.sqrt(holders.get(word) ?? 1), 0);
      // A name says as much as two common words, and events of different weeks need more to be more than chance.
      const isRelated =
        shared.length + shared.filter((word) => NAME.test(word)).length >= (gap < WEEK_MS ? 2 : 3);
      return {
        eventId: other.id,
        sharedKeywords: shared,
        closeness: isRelated ? weight / Math.sqrt(1 + gap / WEEK_MS) : 0,
      };
    })
    .filter(({ closeness }) => closeness > 0)
    .sort((a, b) => b.closeness - a.closeness || a.eventId.localeCompare(b.eventId));
}

function lower(word: string): string {
  return word.toLowerCase();
}
