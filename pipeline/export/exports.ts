// Every export. To add one, write a module with its ExportDefinition, and name that in EXPORTS.

import { BRIEF_HTML, BRIEF_MARKDOWN } from "./brief/files.ts";
import type { ExportDefinition } from "./definition.ts";
import { EVENTS_CSV, MESSAGES_CSV, STORIES_CSV, TIES_CSV, URGENT_CSV } from "./formats/csv.ts";
import { PLACES_GEOJSON } from "./formats/geoJson.ts";
import { ACCOUNTS_GEXF, NETWORK_GEXF } from "./formats/gexf.ts";
import { EVENTS_JSONL, MESSAGES_JSONL, STORIES_JSONL, TIES_JSONL } from "./formats/jsonLines.ts";
import { openMask } from "./pseudonyms/mask.ts";
import type { ExportSource } from "./selection.ts";

/** In the order in which they are offered. */
export const EXPORTS: readonly ExportDefinition[] = [
  BRIEF_HTML,
  BRIEF_MARKDOWN,
  MESSAGES_CSV,
  EVENTS_CSV,
  STORIES_CSV,
  URGENT_CSV,
  MESSAGES_JSONL,
  EVENTS_JSONL,
  STORIES_JSONL,
  TIES_CSV,
  TIES_JSONL,
  ACCOUNTS_GEXF,
  NETWORK_GEXF,
  PLACES_GEOJSON,
];

/** Gives an export a piece at a time. Nothing is read until the first piece is asked for. */
export async function* openExport(
  { write }: ExportDefinition,
  source: Omit<ExportSource, "mask">,
  { pseudonymise }: { pseudonymise: boolean },
): AsyncGenerator<string> {
  const mask = await openMask(source.graph, source.scope, pseudonymise);
  yield* write({ ...source, mask });
}
