// The lists of rows that a watched folder keeps of its files. They belong to a source's cursor, and are stored with it.

import type { RowListChanges } from "#schema/source.ts";
import type { Statements } from "./connection/graph.ts";
import type { Lease } from "./leases.ts";
import { writeLeased } from "./leases.ts";

export async function saveRowLists(
  statements: Statements,
  lease: Lease,
  { pages, kept }: RowListChanges,
): Promise<void> {
  await writeLeased(
    statements,
    lease,
    `WITH source
     CALL (source) {
       UNWIND $pages AS row
       MERGE (page:RowPage {key: row.list + '/' + toString(toInteger(row.page))})
       ON CREATE SET page.list = row.list, page.page = row.page, page.entries = ''
       SET page.entries = page.entries + row.entries
       MERGE (page)-[:LISTED_BY]->(source)
     }
     CALL (source) { MATCH (page:RowPage)-[:LISTED_BY]->(source) WHERE NOT page.list IN $kept DETACH DELETE page }
     RETURN 1`,
    { pages, kept },
  );
}

/** Gives the entries of each of a list's pages, in order. */
export async function readRowList({ read }: Statements, list: string): Promise<string[]> {
  const pages = await read<{ entries: string }>(
    "MATCH (page:RowPage) WHERE page.key STARTS WITH $list + '/' RETURN page.entries AS entries ORDER BY page.page",
    { list },
  );
  return pages.map(({ entries }) => entries);
}
