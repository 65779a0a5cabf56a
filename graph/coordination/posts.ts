// Reads what the search for coordination needs of a workspace's messages.

import type { Statements } from "#graph/connection/graph.ts";
import type { Row } from "#graph/connection/rows.ts";
import { Columns } from "#graph/connection/rows.ts";
import { unpackFeatures } from "#graph/messages/features.ts";
import type { SeqRange } from "#graph/messages/reads.ts";
import { IN_RANGE, readUntilWhole, walkInTimeOrder } from "#graph/messages/reads.ts";
import type { Post } from "#schema/coordination.ts";
import type { Instant } from "#schema/message.ts";

const PAGE = 5000;

type StoredPost = Omit<Post, "words" | "links" | "hashtags"> & { features: string };

const POST = new Columns<StoredPost>([
  "id",
  "author",
  "text",
  "createdAt",
  "editedAt",
  "repostOf",
  "copyKey",
  "features",
]);
const NEVER_NULL = ["text", "createdAt", "copyKey", "features"] as const;

/** The messages of a range that have an author, by time and then id, a page at a time. */
export async function* readPosts(
  graph: Statements,
  workspace: string,
  range: SeqRange,
): AsyncGenerator<Post[]> {
  const pages = walkInTimeOrder(graph, workspace, range, PAGE, (match, parameters) =>
    readUntilWhole(
      async () =>
        (await graph.read<{ row: Row }>(`${match} RETURN ${POST.rowOf("m")} AS row`, parameters)).map(
          ({ row }) => POST.fromRow(row),
        ),
      (posts) => posts.every((post) => NEVER_NULL.every((field) => post[field] !== null)),
    ),
  );
  for await (const posts of pages) yield posts.filter(({ author }) => author !== null).map(toPost);
}

function toPost({ features, ...post }: StoredPost): Post {
  const unpacked = unpackFeatures(features);
  const [words, links, hashtags] = [unpacked.words, unpacked.links, unpacked.hashtags].map((list) =>
    list.map(({ key }) => key),
  );
  return { ...post, words, links, hashtags };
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
