// The events that a search finds, by their titles and through the full-text index of messages.

import { once } from "#schema/helpers.ts";
import type { EventRow } from "./events.ts";
import { listedEvents, passesEventFilter } from "./events.ts";
import type { Listing } from "./paging.ts";
import { RecentReads } from "./recentReads.ts";
import { EACH_EVENT, matchVersion } from "./scope.ts";
import type { EventSearch, Holder, HolderFacts } from "./searchHolders.ts";
import { HOLDER_FACTS, listHolders, SAMPLE_SIZE, toHolders } from "./searchHolders.ts";

/** Events whose title and keywords match the query, or that have a message that does. */
export function searchEvents(search: EventSearch, sampleSize: number = SAMPLE_SIZE): Listing<EventRow> {
  const listed = once(() => readListed(search));
  const readSome = async (isFound: (event: Holder) => boolean): Promise<Holder[]> =>
    keepPassing(search, (await listed()).filter(isFound));
  function readHolders(ids: string[]): Promise<Holder[]> {
    const wanted = new Set(ids);
    return readSome(({ id }) => wanted.has(id));
  }
  const readNamed = (): Promise<Holder[]> => readSome(({ grade }) => grade > 0);
  return listHolders(search, { name: "event", readNamed, readHolders }, sampleSize);
}

/** Every search goes through the titles of all listed events, whatever it asks for. */
const recentTitles = new RecentReads<HolderFacts[]>(8);

async function readListed({
  graph,
  scope,
  readings,
  filter,
  sortBy = "score",
}: EventSearch): Promise<Holder[]> {
  const listed = { dismissed: filter.dismissed };
  const titles = await recentTitles.recall(graph, scope, [listed, sortBy], async () => {
    const [{ events }] = await graph.read<{ events: HolderFacts[] }>(
      `${listedEvents(scope, listed)} RETURN collect(${HOLDER_FACTS}) AS events`,
      { ...scope, filter: listed, sortBy },
    );
    return events;
  });
  return toHolders(titles, readings);
}

/** A filter may have to read an event's messages, so it is tried only on those that were found. */
async function keepPassing({ graph, scope, filter }: EventSearch, events: Holder[]): Promise<Holder[]> {
  const passes = passesEventFilter(filter);
  if (passes === "true") return events;
  const rows = await graph.read<{ id: string }>(
    `${EACH_EVENT} ${matchVersion("event")} WITH id, version WHERE ${passes} RETURN id`,
    { ...scope, filter, ids: events.map(({ id }) => id) },
  );
  const passing = new Set(rows.map(({ id }) => id));
  return events.filter(({ id }) => passing.has(id));
}
