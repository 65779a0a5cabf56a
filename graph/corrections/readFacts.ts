import type { Statements } from "#graph/connection/graph.ts";
import { EACH_EVENT, visible } from "#graph/queries/patterns.ts";
import type { Scope } from "#graph/queries/scope.ts";
import type { EventFacts } from "#schema/event.ts";

/** Events exactly as the tracker gave them, with nothing that the store adds. */
export async function readFacts(
  graph: Statements,
  scope: Scope,
  ids: string[],
): Promise<Map<string, EventFacts>> {
  const rows = await graph.read<{ id: string; facts: EventFacts; languages: string }>(
    `${EACH_EVENT} MATCH (event)-[:DESCRIBED_BY]->(version WHERE ${visible("version")})
     RETURN id, version.languages AS languages, version {
       .title, .titleMessageId, .keywords, .summaryMessageIds, .messageCount, .distinctMessageCount, .authorCount,
       .startedAt, .lastMessageAt, .status, .burst, .score, .coordinated, .mergedInto, .parentId, .review, .notes
     } AS facts`,
    { ...scope, ids },
  );
  return new Map(
    rows.map(({ id, facts, languages }) => [id, { ...facts, languages: JSON.parse(languages) }]),
  );
}
