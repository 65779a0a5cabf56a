// Finds the stored messages that new ones, which have other ids, may be copies of.

import type { Statements } from "#graph/connection/graph.ts";
import { MESSAGE_SEARCH_INDEX, toPhraseQuery, toSearchText } from "#graph/queries/searchText.ts";
import type { Origin } from "#schema/import.ts";
import type { Instant } from "#schema/message.ts";

/** Where a message was read. One that has been removed has neither. */
export interface ReadPlace {
  origin: Origin | null;
  line: number | null;
}

export interface Lookalike extends ReadPlace {
  id: string;
  text: string;
  createdAt: Instant;
  author: string | null;
  url: string | null;
}

export const LOOKALIKE =
  "m {.id, text: coalesce(m.sourceText, m.text), .createdAt, .author, .url, .origin, .line}";
const [FIRST_WORDS, MOST_FOUND] = [30, 20];

/** Binds some of the messages `m` that a query of `toOpeningQuery` finds. */
export function matchOpening(query: string): string {
  return `UNWIND [each IN [${query}] WHERE each IS NOT NULL] AS opening
    CALL db.index.fulltext.queryNodes('${MESSAGE_SEARCH_INDEX}', opening, {limit: ${MOST_FOUND}}) YIELD node AS m`;
}

/** Asks for the messages that hold the first words of a text. It is null for a text without words. */
export function toOpeningQuery(workspace: string, text: string): string | null {
  const words = toSearchText(text.slice(0, 2000).split(/https?:\/\//)[0] || text.slice(0, 2000));
  return words === "" ? null : toPhraseQuery(workspace, words.split(" ", FIRST_WORDS).join(" "));
}

/** For each message, some that begin like it, and some of its time from near its line. None was brought by `origin`. */
export async function readLookalikes(
  { read }: Statements,
  workspace: string,
  origin: Origin,
  messages: readonly { text: string; createdAt: Instant; line: number }[],
): Promise<Lookalike[][]> {
  const probes = messages.map(({ text, ...place }) => ({ ...place, query: toOpeningQuery(workspace, text) }));
  // The claims are JSON, in which a text's own quotation marks are escaped.
  const rows = await read<{ found: Lookalike[] }>(
    `UNWIND range(0, size($probes) - 1) AS index WITH index, $probes[index] AS probe
     RETURN COLLECT {
       CALL (probe) {
         ${matchOpening("probe.query")} RETURN m
         UNION
         MATCH (m:Message {workspace: $workspace, createdAt: probe.createdAt}) USING INDEX m:Message(workspace, createdAt)
         WITH m LIMIT 2000 RETURN m ORDER BY abs(m.line - probe.line) LIMIT ${MOST_FOUND}
       }
       WITH m WHERE m.text IS NOT NULL AND m.origin <> $origin
         AND NOT coalesce(m.claims, '') CONTAINS '"' + $origin + '"'
       RETURN ${LOOKALIKE}
     } AS found ORDER BY index`,
    { workspace, origin, probes },
  );
  return rows.map(({ found }) => found);
}

/** Gives those of the ids that the workspace knows. */
export async function readPlacesOfIds(
  { read }: Statements,
  workspace: string,
  ids: readonly string[],
): Promise<Map<string, ReadPlace>> {
  const rows = await read<ReadPlace & { id: string }>(
    `UNWIND $ids AS id MATCH (m:Message|Absent {key: $workspace + '/' + id})
     RETURN id, m.origin AS origin, m.line AS line`,
    { workspace, ids },
  );
  return new Map(rows.map((row) => [row.id, row]));
}

/** Tells whether another import has brought messages, and whether any message has an id with one of these beginnings. */
export async function readWhatIsHeld(
  { read }: Statements,
  { id, workspace }: { id: string; workspace: string },
  prefixes: readonly string[],
): Promise<{ hasOtherImports: boolean; hasPrefixedIds: boolean }> {
  const [held] = await read<{ hasOtherImports: boolean; hasPrefixedIds: boolean }>(
    `RETURN EXISTS {
       MATCH (:Workspace {name: $workspace})<-[:IMPORTED_INTO]-(import)
       WHERE import.id <> $id AND NOT import.isSample AND import.state <> 'undone'
     } AS hasOtherImports, EXISTS {
       UNWIND $prefixes AS prefix MATCH (m:Message) WHERE m.key STARTS WITH $workspace + '/' + prefix
     } AS hasPrefixedIds`,
    { id, workspace, prefixes },
  );
  return held;
}
