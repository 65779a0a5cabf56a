// Finds the stored items of feeds that new items may be copies of.

import type { Statements } from "#graph/connection/graph.ts";
import type { Instant } from "#schema/message.ts";

export interface FeedItem {
  id: string;
  text: string;
  createdAt: Instant;
  author: string | null;
  url: string | null;
}

const ITEM =
  "m.id AS id, coalesce(m.sourceText, m.text) AS text, m.createdAt AS createdAt, m.author AS author, m.url AS url";

/** Gives the messages whose ids are `feed:HASH/GUID`, for any hash. Only the index is read of the other items. */
export function readFeedItems(
  { read }: Statements,
  workspace: string,
  guids: readonly string[],
): Promise<FeedItem[]> {
  return read(
    `MATCH (m:Message) WHERE m.key STARTS WITH $prefix AND substring(m.key, size($prefix) + 12) IN $guids
     RETURN ${ITEM}`,
    { prefix: `${workspace}/feed:`, guids },
  );
}

/** Gives the items that have one of these ids, or one of these times. */
export function readFeedItemsAt(
  { read }: Statements,
  workspace: string,
  ids: readonly string[],
  times: readonly Instant[],
): Promise<FeedItem[]> {
  return read(
    `UNWIND $ids AS wanted MATCH (m:Message {key: $workspace + '/' + wanted}) RETURN ${ITEM}
     UNION
     UNWIND $times AS time MATCH (m:Message {workspace: $workspace, createdAt: time})
     USING INDEX m:Message(workspace, createdAt) WHERE m.platform = 'feed' RETURN ${ITEM}`,
    { workspace, ids, times },
  );
}
