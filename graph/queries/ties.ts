// Reads messages with their ties to other accounts, for a network or an edge list.

import type { Graph, Parameters } from "#graph/connection/graph.ts";
import { unpackFeatures } from "#graph/messages/features.ts";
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
export function readMessageTies(graph: Graph, scope: Scope, ids: string[]): Promise<TiedMessage[]> {
  return readTiedMessages(graph, EACH_MESSAGE, { ...scope, ids });
}

/** Lists take half the time of maps to send and to read. */
type Item = [id: string, createdAt: Instant | null, author: string | null];

async function readTiedMessages(graph: Graph, match: string, parameters: Parameters): Promise<TiedMessage[]> {
  const groups = await readAddressingGroups<Item>(
    graph,
    `${match} WITH message WHERE EXISTS { (message)-[:REPOST_OF|REPLY_TO|QUOTES|MENTIONS]->() }`,
    parameters,
    "[message.id, message.createdAt, message.author]",
    "message.copyKey",
  );
  const messages: TiedMessage[] = [];
  for (const { ties: all, items, key: copyKey } of groups) {
    const targets = all.map(({ target }) => toAccountKey(target));
    for (const [id, createdAt, author] of items) {
      // Neo4j isolates no read from a commit, so a message that is deleted meanwhile comes without its properties.
      if (createdAt === null || author === null) continue;
      const own = targets.indexOf(toAccountKey(author));
      const ties = own < 0 ? all : all.toSpliced(own, 1);
      if (ties.length > 0) messages.push({ id, createdAt, author: author.replace(/^@/, ""), ties, copyKey });
    }
  }
  return messages.sort((a, b) => a.createdAt - b.createdAt || (a.id < b.id ? -1 : 1));
}

/** What some messages say, by which their communities are named. */
export async function readWordings(graph: Graph, scope: Scope, ids: string[]): Promise<Map<string, Wording>> {
  // The driver reads one string much faster than lists of them.
  const [{ rows }] = await graph.read<{ rows: [string, string, string, string][] }>(
    `${EACH_MESSAGE}
     WITH [id, message.text, message.language, message.features] AS row
     WHERE none(each IN row WHERE each IS NULL) RETURN collect(row) AS rows`,
    { ...scope, ids },
  );
  return new Map(
    rows.map(([id, text, language, packed]) => {
      const features = unpackFeatures(packed);
      const [hashtags, entities, words] = [features.hashtags, features.entities, features.words].map((each) =>
        each.map(({ form }) => form),
      );
      return [id, { text, language, hashtags, entities, words }];
    }),
  );
}
