// Reads messages with their ties to other accounts, for a network or an edge list.

import type { Graph, Parameters } from "#graph/connection/graph.ts";
import type { Feature } from "#schema/analysis.ts";
import type { Instant } from "#schema/message.ts";
import { toAccountKey } from "#schema/spelling.ts";
import type { TiedMessage, Wording } from "#schema/ties.ts";
import { readAddressingGroups } from "./addressing.ts";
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

/** Lists take half the time of maps to send and to read. */
type Item = [id: string, createdAt: Instant | null, author: string | null];
type Text = [key: string, language: string, hashtags: Features, entities: Features, words: Features];

async function readTiedMessages(graph: Graph, match: string, parameters: Parameters): Promise<TiedMessage[]> {
  const groups = await readAddressingGroups<Item, Text>(
    graph,
    `${match}
     WITH message WHERE EXISTS { (message)-[:REPOST_OF|REPLY_TO|QUOTES|MENTIONS]->() }
     WITH message ORDER BY message.createdAt`,
    parameters,
    "[message.id, message.createdAt, message.author]",
    `[copyKey, first.language, [first.hashtagKeys, first.hashtagForms], [first.entityKeys, first.entityForms],
      [first.wordKeys, first.wordForms]]`,
  );
  const messages: TiedMessage[] = [];
  for (const {
    ties: all,
    items,
    text: [key, language, ...features],
  } of groups) {
    const [hashtags, entities, words] = features.map(toFeatures);
    const wording: Wording = { key, language, hashtags, entities, words };
    for (const [id, createdAt, author] of items) {
      // Neo4j isolates no read from a commit, so a message that is deleted meanwhile comes without its properties.
      if (createdAt === null || author === null) continue;
      const ties = all.filter(({ target }) => toAccountKey(target) !== toAccountKey(author));
      if (ties.length > 0) messages.push({ id, createdAt, author: author.replace(/^@/, ""), ties, wording });
    }
  }
  return messages.sort((a, b) => a.createdAt - b.createdAt || (a.id < b.id ? -1 : 1));
}

function toFeatures([keys, forms]: Features): Feature[] {
  return keys && forms ? keys.map((key, index) => ({ key, form: forms[index] })) : [];
}
