// Finds messages' places with no database: for an import, for `detect`, and for what is shown of one message.

import { rollup } from "d3-array";
import { analyse } from "#ingest/analysis/analyse.ts";
import type { AnchorCounts } from "#ingest/places/context.ts";
import { Contexts, toDay } from "#ingest/places/context.ts";
import { findEntry, toPlace } from "#ingest/places/gazetteer.ts";
import { locate } from "#ingest/places/locate.ts";
import { toMeanings } from "#ingest/places/meanings.ts";
import { findAnchors, resolveToponyms } from "#ingest/places/resolve.ts";
import { findToponyms } from "#ingest/places/toponyms.ts";
import { triageMessage } from "#ml/triage/triage.ts";
import type { AnalysedMessage, Analysis } from "#schema/analysis.ts";
import { memoizeByText } from "#schema/helpers.ts";
import type { Message } from "#schema/message.ts";
import type { Place, PlaceCorrection } from "#schema/place.ts";

export function findPlaceById(id: string): Place | undefined {
  const entry = findEntry(id);
  return entry && toPlace(entry);
}

/** The messages with their places, as an import would store them. The first call loads the gazetteer. */
export function locateAll(messages: readonly AnalysedMessage[]): AnalysedMessage[] {
  return messages.map((analysed) => ({ ...analysed, whereabouts: locate(analysed) }));
}

const triageText = memoizeByText(
  (analysis: Analysis) => triageMessage(analysis),
  ({ language }) => language,
);

/** Finds a message's words, names, places and triage, as an import stores them. */
export function analyseFully(message: Message): AnalysedMessage {
  const analysis = analyse(message);
  return { message, analysis, whereabouts: locate({ message, analysis }), triage: triageText(analysis) };
}

/** The places that each message names in the context of its event, as a workspace has them once it has detected. */
export function placeAll(
  messages: readonly AnalysedMessage[],
  eventOf: ReadonlyMap<string, string | null>,
): Place[][] {
  const rows = messages.map(({ message: { id, createdAt }, analysis }) => ({
    eventId: eventOf.get(id) ?? null,
    createdAt,
    copyKey: analysis.copyKey,
    toponyms: findToponyms(analysis),
  }));
  const anchors = rows.flatMap((row) => findAnchors(row.toponyms).anchorIds.map((id) => ({ row, id })));
  const count = (some: typeof anchors): AnchorCounts =>
    rollup(
      some,
      (uses) => new Set(uses.map(({ row }) => row.copyKey)).size,
      ({ id }) => id,
    );
  const contexts = new Contexts(
    rollup(anchors, count, ({ row }) => row.eventId),
    rollup(anchors, count, ({ row }) => toDay(row.createdAt)),
  );
  return rows.map((row) => resolveToponyms(row.toponyms, contexts.find(row)));
}

/** The words of a text that can be read as a place, such as "Sta Mesa". */
export function findWrittenName(
  text: string,
  placeId: string,
  corrections: readonly PlaceCorrection[] = [],
): string | undefined {
  const toponyms = findToponyms(analyse({ id: "", createdAt: 0, text }), toMeanings(corrections));
  return toponyms.find(({ candidates }) => candidates.some(({ entry }) => entry.id === placeId))?.written;
}
