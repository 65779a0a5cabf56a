// Reads whom many messages address, as `findTies` tells it. Messages that address alike come as one group, so a post
// with 100,000 reposts costs one text and one list.

import type { Graph, Parameters } from "#graph/connection/graph.ts";
import { listForms, listItems } from "#graph/messages/features.ts";
import type { Tie, TieKind } from "#schema/ties.ts";
import { findTies } from "#schema/ties.ts";

interface AddressingGroup<Item> {
  /** They may include a tie to a message's own author, since the group has many authors. */
  ties: Tie[];
  items: Item[];
  key: string;
}

type Row<Item> = [
  references: [edge: string, author: string, id: string][],
  own: [text: string | null, mentions: string[] | null, isRepost: boolean, isReply: boolean] | null,
  items: Item[],
  key: string,
];

const KINDS: Record<string, TieKind> = { REPOST_OF: "repost", REPLY_TO: "reply", QUOTES: "quote" };

/**
 * Groups each `message` that `match` binds. `item` is the Cypher for what is kept of each, and must not be null. `key`
 * is the Cypher for a text that a group's messages must also have in common.
 */
export async function readAddressingGroups<Item>(
  graph: Graph,
  match: string,
  parameters: Parameters,
  item: string,
  key: string = "''",
): Promise<AddressingGroup<Item>[]> {
  // Only a message that names an account, and is no repost of one that is held, needs its text read.
  const [{ rows }] = await graph.read<{ rows: Row<Item>[] }>(
    `${match}
     WITH message, [(message)-[edge:REPOST_OF|REPLY_TO|QUOTES]->(other WHERE other.createdAt <= $asOf AND other.author IS NOT NULL)
       | [type(edge), other.author, other.id]] AS references
     WITH references, CASE WHEN none(each IN references WHERE each[0] = 'REPOST_OF') AND size(${listItems("message", "mentions")}) > 0
       THEN [message.text, ${listForms("message", "mentions")}, message.repostOf IS NOT NULL, message.replyTo IS NOT NULL] END AS own,
       ${key} AS key, collect(${item}) AS items
     RETURN collect([references, own, items, key]) AS rows`,
    parameters,
  );
  return rows.map(([held, own, items, key]) => {
    const [text, mentions, isRepost = false, isReply = false] = own ?? [];
    const references = held.map(([edge, author, targetMessageId]) => ({
      kind: KINDS[edge],
      target: author.replace(/^@/, ""),
      targetMessageId,
    }));
    const addressing = { text: text ?? "", mentions: mentions ?? [], isRepost, isReply, references };
    return { ties: findTies({ ...addressing, author: "" }), items, key };
  });
}
