// Selects the events and messages of an export, and passes them through its mask. Every format reads them from here,
// so all of them honour the same filters and pseudonyms.

import type { Graph } from "#graph/connection/graph.ts";
import type { EventFilter, EventRow } from "#graph/queries/events.ts";
import { listEvents, readEvents, readSubstoryIds } from "#graph/queries/events.ts";
import type { FullMessage } from "#graph/queries/exportedMessages.ts";
import { readFullMessages, readHolderIds, selectMessageIds } from "#graph/queries/exportedMessages.ts";
import type { Listing } from "#graph/queries/paging.ts";
import { readMainPlaces } from "#graph/queries/places.ts";
import type { Scope } from "#graph/queries/scope.ts";
import { searchEvents } from "#graph/queries/search.ts";
import { readAreCoordinated } from "#pipeline/coordination/evidence.ts";
import { chooseReadings, openQuery } from "#pipeline/search/search.ts";
import type { BriefChoices } from "#schema/brief.ts";
import { inBatches } from "#schema/helpers.ts";
import type { Place } from "#schema/place.ts";
import type { Readings } from "#schema/query.ts";
import { toLoosest } from "#schema/query.ts";
import type { Reader } from "#schema/translation.ts";
import type { Mask } from "./pseudonyms/mask.ts";

/** What an export is drawn from. */
export interface ExportSource {
  graph: Graph;
  scope: Scope;
  /** One event or sub-story. Without it, the workspace. */
  event?: EventRow;
  query?: string;
  /** Unless it is given, events are found by the query's meaning too, and stories and messages by its words. */
  byMeaning?: boolean;
  filter: EventFilter;
  /** Everything that came from a message or an analyst passes through this on its way out. */
  mask: Mask;
  isSample: boolean;
  /** The zone of the brief's times. Data files are always in UTC. */
  timeZone: string;
  choices?: BriefChoices;
  /** For whom the brief is translated. Data files never are. */
  reader?: Reader;
}

/** Reads a list in one page, highest first, since scores that changed between two pages would repeat or skip an event. */
export async function readAll(listing: Listing<EventRow>): Promise<EventRow[]> {
  return (await listing.page({ limit: 2 ** 31 - 2, after: null, descending: true })).map(({ row }) => row);
}

/** Gives the events that the overview lists, in its order. If one event is exported, gives it and its sub-stories. */
export async function selectEvents(source: ExportSource): Promise<EventRow[]> {
  const { graph, scope, event, filter } = source;
  if (event) {
    const ids = (await readSubstoryIds(graph, scope, [event.id])).get(event.id) ?? [];
    const substories = await readEvents(graph, scope, ids);
    return [event, ...ids.flatMap((id) => substories.get(id) ?? [])];
  }
  const readings = await readQuery(source, true);
  return readAll(
    readings ? searchEvents({ graph, scope, readings, filter }) : listEvents(graph, scope, filter, "score"),
  );
}

/** The readings of an export's query, if it has one. */
export async function readQuery(
  { graph, scope, query, filter, byMeaning }: ExportSource,
  isByMeaningByDefault: boolean,
): Promise<Readings | undefined> {
  if (!query) return undefined;
  const search = { graph, scope, filter, query: await openQuery(graph, scope, query) };
  return chooseReadings(search, byMeaning ?? isByMeaningByDefault);
}

export interface PlacedEvent extends ShownEvent {
  coordinated: boolean;
  summary: FullMessage[];
  places: Place[];
}

export const BATCH_EVENTS = 200;

/** The selected events as they may be shown, in batches. */
export async function* streamEvents(source: ExportSource): AsyncGenerator<PlacedEvent[]> {
  const { graph, scope, mask } = source;
  for (const rows of inBatches(await selectEvents(source), BATCH_EVENTS)) {
    const ids = rows.map(({ id }) => id);
    const [quoted, places, areCoordinated] = await Promise.all([
      readQuoted(source, rows),
      readMainPlaces(graph, scope, ids),
      readAreCoordinated(graph, scope, ids),
    ]);
    const shown = await presentEvents(source, rows, quoted);
    const shownPlaces = await mask.places(ids.map((id) => places.get(id) ?? []));
    yield rows.map(({ id, summaryMessageIds }, index) => ({
      ...shown[index],
      coordinated: areCoordinated.get(id) ?? false,
      summary: summaryMessageIds.flatMap((each) => quoted.get(each) ?? []).map(mask.message),
      places: shownPlaces[index],
    }));
  }
}

/** What a message tells of the event or the story that it is in. */
type Holder = Pick<ShownEvent, "id" | "title" | "type" | "status" | "review" | "verdict">;

export interface ShownMessage extends FullMessage {
  /** By which to read more of it. No file may hold these, since the mask has not seen them. */
  stored: Pick<FullMessage["message"], "id" | "author">;
  /** Its top-level event, or null for chatter. */
  event: Holder | null;
  story: Holder | null;
}

/** The selected messages as they may be shown, by time and in batches. */
export async function* streamMessages(source: ExportSource): AsyncGenerator<ShownMessage[]> {
  const { graph, scope, event, filter, mask } = source;
  const readings = await readQuery(source, false);
  const selection = { filter, eventId: event?.id, query: readings && toLoosest(readings) };
  const met = new Map<string, Holder>();
  for await (const ids of selectMessageIds(graph, scope, selection)) {
    const [messages, { events, stories }] = await Promise.all([
      readFullMessages(graph, scope, ids),
      readHolderIds(graph, scope, ids),
    ]);
    await meetHolders(source, [...events.values(), ...stories.values()], met);
    await mask.study(messages);
    yield messages.flatMap((full) => {
      const [holder, story] = [events, stories].map(
        (holders) => met.get(holders.get(full.message.id) ?? "") ?? null,
      );
      return isWanted(holder, filter)
        ? { ...mask.message(full), stored: full.message, event: holder, story }
        : [];
    });
  }
}

/** Adds to `met` those of some events and stories that no earlier batch needed. */
async function meetHolders(source: ExportSource, ids: string[], met: Map<string, Holder>): Promise<void> {
  const unmet = new Set(ids.filter((id) => !met.has(id)));
  if (unmet.size === 0) return;
  const rows = [...(await readEvents(source.graph, source.scope, [...unmet])).values()];
  for (const [index, { id, title, type, status, review, verdict }] of (
    await presentEvents(source, rows)
  ).entries())
    met.set(rows[index].id, { id, title, type, status, review, verdict });
}

/** The conditions that a message can meet only through its event. */
function isWanted(event: Holder | null, { statuses, dismissed }: EventFilter): boolean {
  if (statuses && !(event && statuses.includes(event.status))) return false;
  return !dismissed || event?.review === "dismissed";
}

type Kept = "type" | "status" | "review" | "startedAt" | "lastMessageAt" | "score" | "burst";
type Counts = "messageCount" | "distinctMessageCount" | "authorCount";

/** An event as it may be shown. */
export interface ShownEvent
  extends Pick<EventRow, Kept | Counts | "id" | "parentId" | "title" | "keywords" | "notes"> {
  verdict: EventRow["verdict"];
  verdictNote: string | null;
  languages: string[];
}

/** The messages of some events' titles and summaries. */
async function readQuoted(
  { graph, scope }: ExportSource,
  rows: EventRow[],
): Promise<Map<string, FullMessage>> {
  const ids = rows.flatMap(({ titleMessageId, summaryMessageIds }) =>
    summaryMessageIds.concat(titleMessageId ?? []),
  );
  return new Map(
    (await readFullMessages(graph, scope, [...new Set(ids)])).map((full) => [full.message.id, full]),
  );
}

/** Passes events through the mask. They come back in the same order. `known` is their `readQuoted`, if it is at hand. */
export async function presentEvents(
  source: ExportSource,
  rows: EventRow[],
  known?: Map<string, FullMessage>,
): Promise<ShownEvent[]> {
  const { mask } = source;
  // Only pseudonyms need the messages that a title or a keyword was cut from.
  const quoted =
    known ?? (mask.isPseudonymous ? await readQuoted(source, rows) : new Map<string, FullMessage>());
  await mask.study(
    [...quoted.values()],
    rows.flatMap(({ title, keywords, notes, verdictNote }) => [
      title,
      ...keywords,
      ...notes,
      verdictNote ?? "",
    ]),
  );
  return rows.map((row) => {
    const summary = row.summaryMessageIds.flatMap((id) => quoted.get(id) ?? []);
    const titleMessage = quoted.get(row.titleMessageId ?? "");
    const sources = summary.concat(titleMessage ?? []);
    return {
      id: mask.eventId(row.id),
      parentId: row.parentId && mask.eventId(row.parentId),
      title: mask.title(row.title, titleMessage ? [titleMessage] : sources),
      type: row.type,
      status: row.status,
      review: row.review,
      verdict: row.verdict,
      verdictNote: row.verdictNote && mask.text(row.verdictNote, sources),
      startedAt: row.startedAt,
      lastMessageAt: row.lastMessageAt,
      messageCount: row.messageCount,
      distinctMessageCount: row.distinctMessageCount,
      authorCount: row.authorCount,
      score: row.score,
      burst: row.burst,
      languages: row.languages.map(({ language }) => language),
      keywords: mask.terms(row.keywords, sources),
      notes: row.notes.map((note) => mask.text(note, sources)),
    };
  });
}
