// Reads messages with their ties to other accounts, for a network or an edge list.

import type { Graph, Parameters } from "#graph/connection/graph.ts";
import type { Feature } from "#schema/analysis.ts";
import type { Instant } from "#schema/message.ts";
import type { TiedMessage, TieKind, Wording } from "#schema/ties.ts";
import { findTies } from "#schema/ties.ts";
import type { MessageFilter } from "./messages.ts";
import { passesFilter } from "./messages.ts";
import type { Scope } from "./scope.ts";
import { EACH_EVENT, EACH_MESSAGE, MEMBERS } from "./scope.ts";

/** The messages of an event or a story that have a tie, by time. */
export function readEventTies(
  graph: Graph,
  scope: Scope,
  eventId: string,
  filter: MessageFilter,
): Promise<TiedMessage[]> {
  const match = `${EACH_EVENT} ${MEMBERS} WHERE ${passesFilter(filter)}`;
  return readTiedMessages(graph, match, { ...scope, ids: [eventId], filter });
}

/** Those of some messages that have a tie, by time. */
export function readTies(graph: Graph, scope: Scope, ids: string[]): Promise<TiedMessage[]> {
  return readTiedMessages(graph, EACH_MESSAGE, { ...scope, ids });
}

type Features = [keys: string[] | null, forms: string[] | null];

/** One text with its reposts and copies. Lists take half the time of maps to send and to read. */
interface Row {
  key: string;
  language: string;
  hashtags: Features;
  entities: Features;
  words: Features;
  copies: [
    id: string,
    createdAt: Instant | null,
    author: string | null,
    references: [edge: string, id: string, author: string][],
    own: [text: string | null, mentions: string[] | null, isRepost: boolean, isReply: boolean] | null,
  ][];
}

const KINDS: Record<string, TieKind> = { REPOST_OF: "repost", REPLY_TO: "reply", QUOTES: "quote" };

async function readTiedMessages(graph: Graph, match: string, parameters: Parameters): Promise<TiedMessage[]> {
  const rows = await graph.read<Row>(
    `${match}
     WITH message, message.createdAt AS createdAt, message.id AS id, message.author AS author WHERE author IS NOT NULL
     WITH *, [(message)-[edge:REPOST_OF|REPLY_TO|QUOTES]->(other WHERE other.createdAt <= $asOf AND other.author IS NOT NULL)
       | [type(edge), other.id, other.author]] AS references
     WITH * WHERE size(references) > 0 OR size(message.mentionForms) > 0
     WITH * ORDER BY createdAt, id
     WITH message.copyKey AS key, head(collect(message)) AS first, collect([id, createdAt, author, references,
       CASE WHEN none(each IN references WHERE each[0] = 'REPOST_OF')
         THEN [message.text, message.mentionForms, message.repostOf IS NOT NULL, message.replyTo IS NOT NULL] END
     ]) AS copies
     RETURN key, first.language AS language, [first.hashtagKeys, first.hashtagForms] AS hashtags,
       [first.entityKeys, first.entityForms] AS entities, [first.wordKeys, first.wordForms] AS words, copies`,
    parameters,
  );
  return rows.flatMap(toMessages).sort((a, b) => a.createdAt - b.createdAt || (a.id < b.id ? -1 : 1));
}

/** Neo4j isolates no read from a commit, so a message that is deleted meanwhile comes without its properties. */
function toMessages({ key, language, hashtags, entities, words, copies }: Row): TiedMessage[] {
  const wording: Wording = {
    key,
    language,
    hashtags: toFeatures(hashtags),
    entities: toFeatures(entities),
    words: toFeatures(words),
  };
  return copies.flatMap(([id, createdAt, author, held, own]) => {
    if (createdAt === null || author === null) return [];
    const [text, mentions, isRepost, isReply] = own ?? ["", [], true, false];
    const references = held.map(([edge, targetMessageId, target]) => ({
      kind: KINDS[edge],
      target: withoutSign(target),
      targetMessageId,
    }));
    const ties = findTies({
      author,
      text: text ?? "",
      mentions: mentions ?? [],
      isRepost,
      isReply,
      references,
    });
    return ties.length > 0 ? { id, createdAt, author: withoutSign(author), ties, wording } : [];
  });
}

function toFeatures([keys, forms]: Features): Feature[] {
  return keys && forms ? keys.map((key, index) => ({ key, form: forms[index] })) : [];
}

function withoutSign(account: string): string {
  return account.replace(/^@/, "");
}
