// Finds the stored items of feeds by their guids.

import type { Statements } from "#graph/connection/graph.ts";
import type { Instant } from "#schema/message.ts";

export interface FeedItem {
  id: string;
  text: string;
  createdAt: Instant;
  author: string | null;
  url: string | null;
}

/** Gives the messages whose ids are `feed:HASH/GUID`, for any hash. Only the index is read of the other items. */
export function readFeedItems(
  { read }: Statements,
  workspace: string,
  guids: readonly string[],
): Promise<FeedItem[]> {
  return read(
    `MATCH (m:Message) WHERE m.key STARTS WITH $prefix AND substring(m.key, size($prefix) + 12) IN $guids
     RETURN m.id AS id, coalesce(m.sourceText, m.text) AS text, m.createdAt AS createdAt, m.author AS author, m.url AS url`,
    { prefix: `${workspace}/feed:`, guids },
  );
}
