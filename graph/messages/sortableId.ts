/**
 * An id's UTF-8 bytes, a character each. Neo4j's ORDER BY and its ">" disagree about emoji, and a page
 * that relied on both would skip messages; about these characters they agree.
 */
export function sortableId(id: string): string {
  return Buffer.from(id).toString("latin1");
}
