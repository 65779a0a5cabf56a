// Reads what the search for coordination needs of a workspace's messages.

import type { Statements } from "#graph/connection/graph.ts";
import type { SeqRange } from "#graph/messages/reads.ts";
import { IN_RANGE, readUntilWhole, walkInTimeOrder } from "#graph/messages/reads.ts";
import type { Post } from "#schema/coordination.ts";
import type { Instant } from "#schema/message.ts";

const PAGE = 5000;

const POST = `m {
  .id, .author, .text, .createdAt, .editedAt, .repostOf, .copyKey,
  words: m.wordKeys, links: m.linkKeys, hashtags: m.hashtagKeys
}`;
const NEVER_NULL = ["text", "createdAt", "copyKey", "words", "links", "hashtags"] as const;

/** The messages of a range that have an author, by time and then id, a page at a time. */
export async function* readPosts(
  graph: Statements,
  workspace: string,
  range: SeqRange,
): AsyncGenerator<Post[]> {
  const pages = walkInTimeOrder(graph, workspace, range, PAGE, (match, parameters) =>
    readUntilWhole(
      async () =>
        (await graph.read<{ post: Post }>(`${match} RETURN ${POST} AS post`, parameters)).map(
          ({ post }) => post,
        ),
      (posts) => posts.every((post) => NEVER_NULL.every((field) => post[field] !== null)),
    ),
  );
  for await (const posts of pages) yield posts.filter(({ author }) => author !== null);
}

export async function countPostsBefore(
  { read }: Statements,
  workspace: string,
  range: SeqRange,
  time: Instant,
): Promise<number> {
  const [{ count }] = await read<{ count: number }>(
    `MATCH (m:Message) USING INDEX m:Message(workspace, seq)
     WHERE ${IN_RANGE} AND m.createdAt < $time AND m.author IS NOT NULL RETURN count(*) AS count`,
    { workspace, ...range, time },
  );
  return count;
}
