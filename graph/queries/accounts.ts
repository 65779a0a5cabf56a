// One account's traffic: the messages that it sent and those that it received, over time and by the account at the
// other end.

import { ascending, sort } from "d3-array";
import type { Graph } from "#graph/connection/graph.ts";
import type { Instant } from "#schema/message.ts";
import { toAccountKey } from "#schema/spelling.ts";
import type { TieKind } from "#schema/ties.ts";
import { readAddressingGroups } from "./addressing.ts";
import type { MessageFilter, MessageRow } from "./messages.ts";
import { passesFilter } from "./messages.ts";
import { listMatchedMessages, REFERS_TO } from "./network.ts";
import type { Listing } from "./paging.ts";
import type { Scope } from "./scope.ts";
import { EACH_MESSAGE } from "./scope.ts";
import { respell } from "./spellings.ts";
import type { VolumeBucket } from "./timelines.ts";
import { COUNT_BY_LANGUAGE } from "./timelines.ts";

/** One side of an account's messages. `id` is the account's key. */
export interface Traffic {
  id: string;
  side: "sent" | "received";
}

/** Binds `account` to the one with `$id`. */
export const ACCOUNT_NODE = "MATCH (account:User {key: $workspace + '/' + $id})";

/** Each binds `message`, once for each message of that side. */
const SIDES: Record<Traffic["side"], string> = {
  sent: `${ACCOUNT_NODE} MATCH (account)<-[:POSTED_BY]-(message) WHERE message.createdAt <= $asOf`,
  received: `${ACCOUNT_NODE}
    CALL (account) {
      MATCH (account)<-[:MENTIONS]-(message) RETURN message
      UNION MATCH (account)<-[:POSTED_BY]-(own)<-[:${REFERS_TO}]-(message) RETURN message
    }
    WITH message WHERE message.createdAt <= $asOf AND NOT toLower(coalesce(message.author, '')) IN [$id, '@' + $id]`,
};

export interface TrafficSpan {
  messageCount: number;
  firstAt: Instant | null;
  lastAt: Instant | null;
}

export async function readTrafficSpan(
  graph: Graph,
  scope: Scope,
  { id, side }: Traffic,
): Promise<TrafficSpan> {
  const [span] = await graph.read<TrafficSpan>(
    `${SIDES[side]} WITH message.createdAt AS at RETURN count(*) AS messageCount, min(at) AS firstAt, max(at) AS lastAt`,
    { ...scope, id },
  );
  return span;
}

export async function readTrafficVolume(
  graph: Graph,
  scope: Scope,
  { id, side }: Traffic,
  filter: MessageFilter,
  intervalMs: number,
): Promise<VolumeBucket[]> {
  const [row] = await graph.read<{ value: VolumeBucket[] }>(
    `${SIDES[side]} WITH $id AS id, message WHERE ${passesFilter(filter)} ${COUNT_BY_LANGUAGE}`,
    { ...scope, id, filter, intervalMs },
  );
  return row?.value ?? [];
}

export interface TrafficSelection {
  filter: MessageFilter;
  eventId: string | null;
  /** The key of the account at the other end. */
  otherId: string | null;
}

export async function listTraffic(
  graph: Graph,
  scope: Scope,
  { id, side }: Traffic,
  { otherId, ...selection }: TrafficSelection,
): Promise<Listing<MessageRow>> {
  if (otherId === null) return listMatchedMessages(graph, SIDES[side], { ...scope, id }, selection);
  const [sender, receiver] = side === "sent" ? [id, otherId] : [otherId, id];
  const groups = await readAddressingGroups<string>(
    graph,
    `${SIDES.sent} AND (EXISTS { (message)-[:MENTIONS]->(other WHERE other.key = $otherKey) }
       OR EXISTS { (message)-[:${REFERS_TO}]->()-[:POSTED_BY]->(other WHERE other.key = $otherKey) })`,
    { ...scope, id: sender, otherKey: `${scope.workspace}/${receiver}` },
    "message.id",
  );
  const ids = groups.flatMap(({ ties, items }) =>
    ties.some(({ target }) => toAccountKey(target) === receiver) ? items : [],
  );
  return listMatchedMessages(graph, EACH_MESSAGE, { ...scope, ids }, selection);
}

type TieCounts = Record<`${TieKind}Count`, number>;

interface Counterpart extends TieCounts {
  kind: "account";
  id: string;
  name: string;
  firstAt: Instant;
}

/** The counts are of all ties, with those of messages that have no author. */
export interface Counterparts extends TieCounts {
  totalCount: number;
  amplifyingCount: number;
  nodes: Counterpart[];
}

/**
 * The accounts at the other end of one side's ties. Those with the most reposts and quotes come first, and among
 * equals the earliest.
 */
export async function readCounterparts(
  graph: Graph,
  scope: Scope,
  { id, side }: Traffic,
  limit: number,
): Promise<Counterparts> {
  const groups = await readAddressingGroups<[author: string, createdAt: Instant]>(
    graph,
    side === "sent" ? `${SIDES.sent} AND EXISTS { (message)-[:MENTIONS|${REFERS_TO}]->() }` : SIDES.received,
    { ...scope, id },
    `[${side === "sent" ? "''" : "coalesce(message.author, '')"}, message.createdAt]`,
  );
  const totals = countNothing();
  const others = new Map<string, Counterpart>();
  const add = (account: string, kind: TieKind, at: Instant): void => {
    const key = toAccountKey(account);
    if (key === id) return;
    totals[`${kind}Count`]++;
    if (key === "") return;
    const other = others.get(key) ?? {
      kind: "account",
      id: key,
      name: account,
      firstAt: at,
      ...countNothing(),
    };
    other[`${kind}Count`]++;
    other.firstAt = Math.min(other.firstAt, at);
    others.set(key, other);
  };
  for (const { ties, items } of groups) {
    for (const { kind, target } of ties) {
      if (side === "received" && toAccountKey(target) !== id) continue;
      for (const [author, at] of items) add(side === "sent" ? target : author, kind, at);
    }
  }
  const ranked = sort(
    others.values(),
    (a, b) =>
      countAmplifications(b) - countAmplifications(a) ||
      b.replyCount + b.mentionCount - a.replyCount - a.mentionCount ||
      a.firstAt - b.firstAt ||
      ascending(a.id, b.id),
  );
  return {
    ...totals,
    totalCount: ranked.length,
    amplifyingCount: ranked.filter((other) => countAmplifications(other) > 0).length,
    nodes: await respell(graph, scope, ranked.slice(0, limit)),
  };
}

function countNothing(): TieCounts {
  return { repostCount: 0, quoteCount: 0, replyCount: 0, mentionCount: 0 };
}

function countAmplifications({ repostCount, quoteCount }: TieCounts): number {
  return repostCount + quoteCount;
}
