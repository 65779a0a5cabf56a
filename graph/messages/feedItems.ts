// Finds the stored items of feeds that new items may be copies of.

import type { Statements } from "#graph/connection/graph.ts";
import type { Instant } from "#schema/message.ts";
import type { Lookalike } from "./lookalikes.ts";
import { LOOKALIKE, matchOpening, toOpeningQuery } from "./lookalikes.ts";

const ITEM = `${LOOKALIKE} AS item`;

/** Gives the messages whose ids are `feed:HASH/GUID`, for any hash. Only the index is read of the other items. */
export async function readFeedItems(
  { read }: Statements,
  workspace: string,
  guids: readonly string[],
): Promise<Lookalike[]> {
  const rows = await read<{ item: Lookalike }>(
    `MATCH (m:Message) WHERE m.key STARTS WITH $prefix AND substring(m.key, size($prefix) + 12) IN $guids
     RETURN ${ITEM}`,
    { prefix: `${workspace}/feed:`, guids },
  );
  return rows.map(({ item }) => item);
}

/** Gives the items that have one of these ids or times, or that begin like one of these texts. */
export async function readFeedItemsAt(
  { read }: Statements,
  workspace: string,
  ids: readonly string[],
  times: readonly Instant[],
  texts: readonly string[],
): Promise<Lookalike[]> {
  const rows = await read<{ item: Lookalike }>(
    `UNWIND $ids AS wanted MATCH (m:Message {key: $workspace + '/' + wanted}) RETURN ${ITEM}
     UNION
     UNWIND $times AS time MATCH (m:Message {workspace: $workspace, createdAt: time})
     USING INDEX m:Message(workspace, createdAt) WHERE m.platform = 'feed' RETURN ${ITEM}
     UNION
     UNWIND $queries AS query ${matchOpening("query")} WHERE m.platform = 'feed' RETURN ${ITEM}`,
    { workspace, ids, times, queries: texts.map((text) => toOpeningQuery(workspace, text)) },
  );
  return rows.map(({ item }) => item);
}
