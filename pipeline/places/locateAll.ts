import { locate } from "#ingest/places/locate.ts";
import type { AnalysedMessage } from "#schema/analysis.ts";

/** The messages with their places, as an import would store them. The first call loads the gazetteer. */
export function locateAll(messages: readonly AnalysedMessage[]): AnalysedMessage[] {
  return messages.map((analysed) => ({ ...analysed, whereabouts: locate(analysed) }));
}
