// The nodes and edges of a network file: accounts with their ties and communities and, if they are wanted, the events,
// hashtags, entities and places of their messages. It is built in memory, and all that it holds has been masked.

import { setImmediate } from "node:timers/promises";
import { readWordings } from "#graph/queries/ties.ts";
import { buildNetwork } from "#ml/network/network.ts";
import { readCoordinatedAccounts } from "#pipeline/coordination/groups.ts";
import type { AccountNetwork } from "#schema/accountNetwork.ts";
import { listRoles, NO_COMMUNITY } from "#schema/accountNetwork.ts";
import { addCount } from "#schema/helpers.ts";
import type { Instant } from "#schema/message.ts";
import type { NodeKind } from "#schema/network.ts";
import type { Place } from "#schema/place.ts";
import { toAccountKey } from "#schema/spelling.ts";
import type { TiedMessage } from "#schema/ties.ts";
import type { ExportSource, ShownMessage } from "./selection.ts";
import { streamMessages } from "./selection.ts";
import { presentCommunities, readBatchTies } from "./ties.ts";

export interface FileNode {
  number: number;
  kind: NodeKind;
  id: string;
  /** How often each spelling was used. */
  spellings: Map<string, number>;
  /** The messages in which it has any part. */
  messageCount: number;
  firstAt: Instant;
  /** What else is known of it, under the names of the file's attributes. */
  facts: Record<string, string | number | boolean | null | undefined>;
  /** The communities that an account has been in, in order. */
  spells: { community: number; from: Instant; until: Instant }[];
}

export interface FileEdge {
  source: FileNode;
  target: FileNode;
  kind: string;
  messageCount: number;
  firstAt: Instant;
}

export interface FileNetwork {
  nodes: Map<string, FileNode>;
  edges: Map<string, FileEdge>;
}

/** It gives way to other work after so many. */
const ACCOUNTS_AT_ONCE = 5000;

export async function collectNetwork(
  source: ExportSource,
  { accountsOnly }: { accountsOnly: boolean },
): Promise<FileNetwork> {
  const file: FileNetwork = { nodes: new Map(), edges: new Map() };
  const messages: TiedMessage[] = [];
  const authors = new Set<string>();
  for await (const batch of streamMessages(source)) {
    const tied = await readBatchTies(source, batch);
    messages.push(...tied);
    const byId = new Map(tied.map((message) => [message.id, message]));
    for (const shown of batch) {
      const ties = (byId.get(shown.stored.id)?.ties ?? []).map(({ kind, target }) => ({
        kind,
        name: source.mask.account(target),
      }));
      if (shown.stored.author) authors.add(shown.stored.author);
      addMessage(file, shown, ties, accountsOnly);
    }
  }
  const findNode = (account: string): FileNode | undefined =>
    file.nodes.get(`account:${toAccountKey(source.mask.account(account))}`);
  const network = await buildNetwork(messages, (ids) => readWordings(source.graph, source.scope, ids));
  const everybody = [...authors, ...network.accounts.map(({ name }) => name)];
  for (const [account, group] of await readCoordinatedAccounts(source.graph, source.scope, everybody))
    Object.assign(findNode(account)?.facts ?? {}, { coordinated_group: source.mask.groupId(group) });
  const names = await presentCommunities(source, network);
  for (const [index, account] of network.accounts.entries()) {
    if (index % ACCOUNTS_AT_ONCE === 0) await setImmediate();
    const node = findNode(account.name);
    if (!node) continue;
    node.spellings = new Map([[source.mask.account(account.name), 1]]);
    node.spells = listSpells(network, index, messages[messages.length - 1].createdAt);
    Object.assign(node.facts, {
      community: network.communities[account.community]?.number,
      community_name: names[account.community],
      roles: listRoles(account).join(" "),
      reach: account.reach,
    });
  }
  if (accountsOnly)
    for (const [key, { facts }] of file.nodes) if (!("reach" in facts)) file.nodes.delete(key);
  return file;
}

const FROM_ACCOUNT: Record<Exclude<NodeKind, "account">, string> = {
  event: "posted in",
  hashtag: "used",
  entity: "named",
  place: "posted from",
};

/** Messages come by time, so the first that has a node or an edge dates it. */
function addMessage(
  { nodes, edges }: FileNetwork,
  shown: ShownMessage,
  ties: { kind: string; name: string }[],
  accountsOnly: boolean,
): void {
  const { createdAt: firstAt, author: authorName } = shown.message;
  const met = new Set<FileNode>();
  const node = (kind: NodeKind, id: string, name: string, facts: FileNode["facts"] = {}): FileNode => {
    const key = `${kind}:${id}`;
    const found = nodes.get(key) ?? {
      number: nodes.size,
      kind,
      id,
      spellings: new Map(),
      messageCount: 0,
      firstAt,
      facts,
      spells: [],
    };
    nodes.set(key, found);
    addCount(found.spellings, name, 1);
    if (!met.has(found)) found.messageCount++;
    met.add(found);
    return found;
  };
  const account = (name: string): FileNode => node("account", toAccountKey(name), name);
  const place = ({ id, name, latitude, longitude }: Place): FileNode =>
    node("place", id, name, { latitude, longitude });
  const tie = (source: FileNode, kind: string, target: FileNode): void => {
    const key = `${source.number} ${kind} ${target.number}`;
    const edge = edges.get(key) ?? { source, target, kind, messageCount: 0, firstAt };
    edge.messageCount++;
    edges.set(key, edge);
  };

  const author = authorName ? account(authorName) : undefined;
  if (author) for (const { kind, name } of ties) tie(author, kind, account(name));
  if (accountsOnly) return;
  const contents = [
    ...shown.hashtags.map(({ key, form }) => node("hashtag", key, form)),
    ...shown.entities.map(({ key, form }) => node("entity", key, form)),
  ];
  const { event, sentFrom, namedPlaces } = shown;
  const holder =
    event && node("event", event.id, event.title, { analyst_verdict: event.verdict, event_type: event.type });
  if (holder)
    for (const target of new Set([...contents, ...namedPlaces.map(place)])) tie(holder, "holds", target);
  if (!author) return;
  for (const target of new Set([holder, ...contents, sentFrom && place(sentFrom)]))
    if (target) tie(author, FROM_ACCOUNT[target.kind as keyof typeof FROM_ACCOUNT], target);
}

/** Gephi refuses intervals that overlap, so each ends a millisecond before the next step. */
function listSpells({ steps }: AccountNetwork, account: number, end: Instant): FileNode["spells"] {
  const spells: FileNode["spells"] = [];
  for (const [index, { at, membership }] of steps.entries()) {
    const community = membership[account] ?? NO_COMMUNITY;
    if (community === NO_COMMUNITY) continue;
    const until = index + 1 < steps.length ? steps[index + 1].at - 1 : end;
    if (steps[index - 1]?.membership[account] === community) spells[spells.length - 1].until = until;
    else spells.push({ community, from: at, until });
  }
  return spells;
}
