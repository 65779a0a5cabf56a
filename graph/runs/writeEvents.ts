import type { Statements } from "#graph/connection/graph.ts";
import { toSearchText } from "#graph/queries/toSearchText.ts";
import type { EventChange } from "#schema/changes.ts";
import { historiesOf, OPEN, type Version } from "./historiesOf.ts";
import { writePointers } from "./writePointers.ts";

/** What the overview shows now. These few have a label and indexes of their own, so a page of them needs no sorting. */
const IS_LISTED = `version.knownUntil = ${OPEN} AND version.parentId IS NULL AND version.messageCount > 0
  AND coalesce(version.review, '') <> 'dismissed'`;

/** Adds versions of events, and the edges that repeat their pointers. Gives the ids of the events that are new. */
export async function writeEvents(
  transaction: Statements,
  runId: string,
  changes: EventChange[],
): Promise<string[]> {
  if (changes.length === 0) return [];
  const histories = historiesOf(changes, ({ eventId }) => eventId);
  // A live event has thousands of versions. The one that is open is the newest, so LIMIT ends the search at once.
  const [{ createdIds }] = await transaction.write<{ createdIds: string[] }>(
    `MATCH (run:Run {id: $runId})
     UNWIND $rows AS row
     MERGE (event:Event {key: $runId + '/' + row.eventId}) 
     WITH run, event, row, event.id IS NULL AS isNew
     FOREACH (_ IN CASE WHEN isNew THEN [1] END |
       SET event.run = $runId, event.id = row.eventId CREATE (event)-[:FOUND_BY]->(run))
     WITH event, row, isNew
     CALL (event, row) {
       MATCH (event)-[:DESCRIBED_BY]->(open:EventVersion WHERE open.knownUntil = ${OPEN})
       WITH open, row LIMIT 1
       SET open.knownUntil = row.versions[0].knownFrom REMOVE open:Listed
     }
     UNWIND row.versions AS properties
     CREATE (event)-[:DESCRIBED_BY]->(version:EventVersion) SET version = properties, version.run = $runId
     FOREACH (_ IN CASE WHEN ${IS_LISTED} THEN [1] END | SET version:Listed)
     RETURN collect(DISTINCT CASE WHEN isNew THEN row.eventId END) AS createdIds`,
    {
      runId,
      rows: histories.map((history) => ({ eventId: history[0].eventId, versions: history.map(toStored) })),
    },
  );
  for (const field of ["mergedInto", "parentId"] as const)
    await writePointers(transaction, runId, histories, field);
  return createdIds;
}

function toStored({ facts, ...version }: Version<EventChange>): object {
  return {
    ...version,
    ...facts,
    languages: JSON.stringify(facts.languages),
    languageCodes: facts.languages.map(({ language }) => language),
    searchText: toSearchText([facts.title, ...facts.keywords].join(" ")),
  };
}
